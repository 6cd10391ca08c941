"""The state of a game, as plain data. Collections are tuples if possible, for cheap copies."""
