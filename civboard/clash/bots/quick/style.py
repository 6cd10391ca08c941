"""The quick policy's tastes. Sparring partners and training games play with other ones."""

from collections.abc import Mapping
from typing import NamedTuple


class Style(NamedTuple):
    """Amounts are in victory points. One marked "early" shrinks to nothing by the last round."""

    resource: float = 0.17
    resource_early: float = 0.16
    mood: float = 1.3
    """As a share of a resource, like `culture`."""
    culture: float = 1.1
    action: float = 0.7
    collecting: float = 1.15
    """A factor on the gain of a Collect."""
    city_early: float = 4.0
    city_decay: float = 0.8
    """The share of `city_early` that each city beyond the fourth keeps of the one before."""
    settling: float = 1.0
    harvest_early: float = 1.5
    """What one more good in each Collect of the best city is worth."""
    building: float = 1.25
    cheer: float = 0.3
    """What a step of mood is worth for each size of the city, beyond its harvest."""
    tiring: float = 1.0
    """A factor on what a second activation costs."""
    advance: float = 0.5
    powers_early: float = 0.8
    """A factor on the judged worth of an advance's power."""
    objectives: float = 1.0
    wonders: float = 1.0
    influence: float = 0.8
    soldier: float = 0.5
    conquest: float = 0.75
    """The share of a captured city that is expected to be kept."""
    approach: float = 0.5
    """The share of an attack's gain that an army next to its target has already earned."""
    caution: float = 0.4
    """How likely a rival is to make an attack that pays."""
    likes: Mapping[str, float] = {}
    """Early additions to the worth of advances and buildings, by id."""
