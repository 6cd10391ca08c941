"""The ways in to a hosted game: invitations, SSH and the web. It knows no rule and no game."""
