"""Drives any game whose rules are generators of decisions. It knows no game."""
