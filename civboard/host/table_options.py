"""The settings that belong to a table, and not to one screen."""

from typing import NamedTuple


class TableOptions(NamedTuple):
    open_hands: bool = False
    """The people at one keyboard keep no secrets from each other."""
    pause: float = 0.5
    """Seconds for which a computer's choice stays in view."""
    proposals: bool = True
    """Computers may propose deals to people."""
