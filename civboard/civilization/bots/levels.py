"""What sets the levels apart."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Taste(NamedTuple):
    """Factors on the rules of thumb: how much more a level cares for each thing."""

    trade: float = 1
    production: float = 1
    arts: float = 1
    coins: float = 1
    culture: float = 1
    might: float = 1
    resources: float = 1
    wonders: float = 1
    first_settler: float = 1
    second_settler: float = 1
    gatherers: float = 1
    armies: float = 1
    huts: float = 1
    villages: float = 1
    discovery: float = 1
    raids: float = 1
    blockades: float = 1
    caution: float = 1
    """About attacking."""
    safety: float = 1
    """Of figures, from being attacked."""
    defence: float = 1
    saving: float = 1
    trading_sites: float = 1
    ready_sites: float = 1
    techs: Mapping[str, float] = {}


class Level(NamedTuple):
    plans: bool = True
    """It picks a road to victory and watches its rivals."""
    looks_ahead: bool = True
    """It tries cards out before playing them."""
    shrewd: bool = False
    """It takes the surest road, keeps out of reach of armies, and goes after a hoarder's coins."""
    searches: bool = False
    """It searches battles, attacks, and the race to victory."""
    whim: float = 0
    """How far, as a share, it may misjudge an option."""
    taste: Taste = Taste()

    def habitual(self) -> "Level":
        """How it plays inside its own search."""
        return self._replace(looks_ahead=False, searches=False)


# Fitted to games against `normal`.
_FITTED: Final = Taste()

LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, whim=0.25),
    "normal": Level(),
    "hard": Level(shrewd=True, searches=True, taste=_FITTED),
}
