"""What sets the levels apart. Their search is counted in positions, never in seconds."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    beam: int = 1
    """How many positions are followed up at each step of a turn's plan."""
    depth: int = 1
    """How many actions and free actions a plan may have."""
    replies: int = 0
    """How many of the best plans are tried against the rivals' armies."""
    details: int = 0
    """How many advances, cities or buildings are each followed up by a plan."""
    samples: int = 1
    """How often an action that rolls dice is tried."""
    noise: float = 0.0
    """How many points its judgement of an action may be off."""
    fights: bool = True
    """It looks for attacks, and guards against them."""
    seeks_objectives: bool = True
    proposes: bool = True


LEVELS: Final = {
    "easy": Level(noise=0.5, fights=False, seeks_objectives=False, proposes=False),
    "normal": Level(),
    "hard": Level(beam=3, depth=5, samples=2),
    "master": Level(beam=4, depth=6, samples=3, replies=4, details=3),
}
