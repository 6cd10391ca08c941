"""Clash of Cultures: Monumental Edition."""
