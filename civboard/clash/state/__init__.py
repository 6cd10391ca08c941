"""The state of a game: plain data, which a save holds."""
