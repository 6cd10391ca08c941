"""What sets the levels apart. Their search is counted in positions, never in seconds."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    fitted: bool = False
    """Whether the bot judges by the weights that self-play has corrected."""
    beam: int = 0
    """How many plans are followed up, of those that leave the same number of actions."""
    details: int = 1
    """How many answers are tried to a question inside an action, such as which advance."""
    replies: int = 0
    """How many of the best plans are played on through the rivals' next turns."""
    samples: int = 1
    """How often an action that rolls dice is tried."""
    noise: float = 0.0
    """How many points its judgement of an action may be off."""
    fights: bool = True
    """Whether the bot looks for attacks, and guards against them."""
    seeks_objectives: bool = True
    proposes: bool = True


LEVELS: Final = {
    "easy": Level(noise=0.5, fights=False, seeks_objectives=False, proposes=False),
    "normal": Level(),
    "hard": Level(fitted=True, beam=2, samples=2),
    "master": Level(fitted=True, beam=3, details=3, samples=3, replies=8),
}
