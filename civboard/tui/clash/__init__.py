"""Draws Clash of Cultures, and turns its decisions into prompts."""
