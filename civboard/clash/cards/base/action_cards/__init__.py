"""The top halves of the action cards. `tactics.py`, beside this package, has the bottom ones."""
