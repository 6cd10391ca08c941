"""What a player can do besides answering the game's questions."""
