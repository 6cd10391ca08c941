"""What sets the levels apart."""

from typing import Final, NamedTuple

from civboard.civilization.bots.plans import EXPERT, PLAIN, Plan
from civboard.kit.search.rollouts import Budget


class Level(NamedTuple):
    plans: bool = True
    """It picks a road to victory, watches its rivals and proposes deals."""
    looks_ahead: bool = True
    """It tries cards out before playing them."""
    expert: bool = False
    """It has no favourite road, and raids a race for coins from its start."""
    thorough: bool = False
    """It searches battles and close attacks."""
    error: float = 0
    """How far, as a share, it may misjudge an option."""
    plan: Plan = PLAIN
    budget: Budget | None = None
    """How hard it searches. With None it follows its rules of thumb."""

    def without_search(self) -> "Level":
        """How it plays inside its own search."""
        return self._replace(looks_ahead=False, thorough=False, budget=None)


UNAIDED: Final = Level(expert=True, thorough=True, plan=EXPERT)
"""The strongest play by rules of thumb alone. It gives the search its first candidate."""
QUICK: Final = UNAIDED.without_search()
"""How every seat plays in a rollout."""
_BUDGET: Final = Budget(
    4, 900, least_samples=1, confidence=1, caution=0, glances=36, hunch_error=0.03
)

LEVELS: Final = {
    "easy": Level(plans=False, looks_ahead=False, error=0.25),
    "normal": Level(),
    "hard": UNAIDED._replace(
        budget=_BUDGET._replace(candidates=2, positions=100, depth=0, most_samples=3)
    ),
    "master": UNAIDED._replace(budget=_BUDGET._replace(least_samples=2)),
}
