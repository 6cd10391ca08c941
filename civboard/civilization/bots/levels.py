"""What sets the levels apart."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    plans: bool
    """It picks a road to victory, watches its rivals, and tries cards out before playing them."""
    searches: bool
    """It searches battles, attacks and its cities' turn."""
    whim: float
    """How far, as a share, it may misjudge an option."""


LEVELS: Final = {
    "easy": Level(plans=False, searches=False, whim=0.25),
    "normal": Level(plans=True, searches=False, whim=0),
    "hard": Level(plans=True, searches=True, whim=0),
}
