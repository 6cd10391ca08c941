"""What the cards of the Civilizations expansion do."""
