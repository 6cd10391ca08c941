"""Learning a game's win chance. `scripts/train_model.py` is the way in."""
