"""What sets the levels apart."""

from typing import Final, NamedTuple

from civboard.civilization.bots.weights import Weights, fitted


class Level(NamedTuple):
    plans: bool = True
    """It picks a road to victory, watches its rivals and proposes deals."""
    looks_ahead: bool = True
    """It tries cards out before playing them."""
    wary: bool = False
    """It goes after a rival's coins long before they would win."""
    adapts: bool = False
    """It weighs every road against its land and its rivals, and has no favourite."""
    searches: bool = False
    """It searches battles and attacks."""
    race_turns: float = 0
    """Within so many turns of victory, it plays its best options on to the end."""
    error: float = 0
    """How far, as a share, it may misjudge an option."""
    weights: Weights = Weights()

    def without_search(self) -> "Level":
        """How it plays inside its own search."""
        return self._replace(looks_ahead=False, searches=False, race_turns=0)


LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, error=0.25),
    "normal": Level(),
    "hard": Level(wary=True, searches=True, weights=fitted("hard")),
    "master": Level(wary=True, adapts=True, searches=True, weights=fitted("master")),
}
