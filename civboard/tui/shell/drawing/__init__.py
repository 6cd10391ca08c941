"""Drawing text on a grid of cells, for any terminal."""
