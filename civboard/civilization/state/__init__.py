"""Plain data. Collections are tuples where they can be, so that a copy is cheap."""
