"""What sets the levels apart."""

from typing import Final, NamedTuple

from civboard.civilization.bots.weights import Weights, fitted


class Level(NamedTuple):
    plans: bool = True
    """It picks a road to victory, watches its rivals and proposes deals."""
    looks_ahead: bool = True
    """It tries cards out before playing them."""
    counts_coins: bool = False
    """It plans its own coins turns ahead, and goes after a rival's from the start."""
    loyalty: float = 0.72
    """Its favourite road seems so much shorter, which keeps it from dithering."""
    adapts: bool = False
    """It weighs every road against its land and its rivals, and has no favourite."""
    coordinates: bool = False
    """It plans its cities' actions together, and arms only against what can come in time."""
    learned: bool = False
    """Racing one rival for coins, it corrects its rules of thumb by the lessons of self-play."""
    searches: bool = False
    """It searches battles and attacks."""
    error: float = 0
    """How far, as a share, it may misjudge an option."""
    weights: Weights = Weights()

    def without_search(self) -> "Level":
        """How it plays inside its own search."""
        return self._replace(looks_ahead=False, searches=False)


LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, error=0.25),
    "normal": Level(weights=fitted("normal")),
    "hard": Level(counts_coins=True, loyalty=0.85, searches=True, weights=fitted("hard")),
    "master": Level(
        counts_coins=True,
        adapts=True,
        coordinates=True,
        learned=True,
        searches=True,
        weights=fitted("master"),
    ),
}
