"""The texts of the event cards. `rules/events.py` resolves their icons."""
