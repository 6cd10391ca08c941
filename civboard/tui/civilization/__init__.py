"""What draws Civilization: the square map, sheets, fronts, pyramid and five phase screens."""
