"""What every game uses unchanged. Nothing here imports a game."""
