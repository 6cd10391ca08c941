"""The 48 advances, in the order of the board. Those that are plain data have no code."""
