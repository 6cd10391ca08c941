"""What sets the levels apart."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Weights(NamedTuple):
    """Factors on the rules of thumb: how much more a level cares for each thing."""

    trade: float = 1
    production: float = 1
    arts: float = 1
    coins: float = 1
    culture: float = 1
    might: float = 1
    resources: float = 1
    armies: float = 1
    huts: float = 1
    villages: float = 1
    raids: float = 1
    caution: float = 1
    """About attacking."""
    safety: float = 1
    """Of figures, from being attacked."""
    defence: float = 1
    trading_sites: float = 1
    ready_sites: float = 1
    techs: Mapping[str, float] = {}


class Level(NamedTuple):
    plans: bool = True
    """It picks a road to victory and watches its rivals."""
    looks_ahead: bool = True
    """It tries cards out before playing them."""
    wary: bool = False
    """It takes the surest road, keeps out of reach of armies, and goes after a hoarder's coins."""
    searches: bool = False
    """It searches battles, attacks, and the race to victory."""
    error: float = 0
    """How far, as a share, it may misjudge an option."""
    weights: Weights = Weights()

    def without_search(self) -> "Level":
        """How it plays inside its own search."""
        return self._replace(looks_ahead=False, searches=False)


# Fitted to two-player games against `normal`, by varying all factors at random.
_FITTED: Final = Weights(
    trade=0.9,
    production=0.7,
    arts=0.85,
    coins=1.25,
    culture=1.1,
    might=1.5,
    resources=1.35,
    armies=1.25,
    huts=1.15,
    villages=0.9,
    raids=0.85,
    caution=1.1,
    safety=0.7,
    defence=0.85,
    trading_sites=1.4,
    ready_sites=1.25,
    techs={
        "code-of-laws": 1.45,
        "democracy": 1.55,
        "metalworking": 1.25,
        "navigation": 0.7,
        "pottery": 1.15,
        "printing-press": 0.9,
    },
)

LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, error=0.25),
    "normal": Level(),
    "hard": Level(wary=True, searches=True, weights=_FITTED),
}
