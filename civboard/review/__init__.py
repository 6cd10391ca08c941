"""The review of a finished game: its curve, luck and mistakes. `docs/review.md` explains it."""
