"""The panels that every game's table has."""
