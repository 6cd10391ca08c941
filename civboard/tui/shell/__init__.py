"""What the screens of any game need. Nothing here knows which game is played."""
