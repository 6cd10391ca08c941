"""What sets the levels apart."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    plans: bool
    """It picks a road to victory and watches its rivals."""
    looks_ahead: bool
    """It tries cards out before playing them."""
    searches: bool
    """It searches battles, attacks and its cities' turn."""
    whim: float
    """How far, as a share, it may misjudge an option."""


LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, searches=False, whim=0.25),
    "normal": Level(plans=True, looks_ahead=True, searches=False, whim=0),
    "hard": Level(plans=True, looks_ahead=True, searches=True, whim=0),
}
HABIT: Final = Level(plans=True, looks_ahead=False, searches=False, whim=0)
"""How everybody plays inside a search."""
