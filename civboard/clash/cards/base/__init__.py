"""What the cards of the base game do."""
