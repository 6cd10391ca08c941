"""The panels beside the map, and those that take its place."""
