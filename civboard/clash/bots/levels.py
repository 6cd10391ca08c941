"""What sets `easy` and `normal` apart. `thinking.py` has the budgets of `hard` and `master`."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    noise: float = 0.0
    """How many points its judgement of an action may be off."""
    fights: bool = True
    """Whether the bot looks for attacks, and guards against them."""
    seeks_objectives: bool = True
    proposes: bool = True


LEVELS: Final = {
    "easy": Level(noise=0.5, fights=False, seeks_objectives=False, proposes=False),
    "normal": Level(),
}
