"""The host's side of a game with guests: invitations, and who is connected."""
