"""The quick policy's weights. Sparring partners and training games play with other values."""

from collections.abc import Mapping
from typing import NamedTuple


class Style(NamedTuple):
    """Amounts are in victory points. One marked "early" shrinks to nothing by the last round."""

    resource: float = 0.22
    resource_early: float = 0.22
    mood: float = 1.75
    """The worth of a mood token, counted in resources. `culture` is the same for culture tokens."""
    culture: float = 0.76
    action: float = 0.82
    collecting: float = 1.35
    """A factor on the gain of a Collect."""
    city_early: float = 4.62
    city_decay: float = 0.87
    """The share of `city_early` that each city beyond the fourth keeps of the one before."""
    settling: float = 0.65
    harvest_early: float = 1.2
    """What one more good in each Collect of the best city is worth."""
    building: float = 1.55
    cheer: float = 0.4
    """What a step of mood is worth for each size of the city, beyond its harvest."""
    tiring: float = 1.6
    """A factor on what a second activation costs."""
    advance: float = 0.7
    powers_early: float = 1.15
    """A factor on the judged worth of an advance's power."""
    objectives: float = 1.0
    wonders: float = 0.9
    influence: float = 0.7
    soldier: float = 1.2
    conquest: float = 1.05
    """A factor on what a captured city is worth."""
    holding: float = 0.8
    """A factor on the risk of losing a captured city again."""
    approach: float = 0.7
    """The share of an attack's gain that an army next to its target has already earned."""
    caution: float = 0.6
    """How likely a rival is to make an attack that pays."""
    likes: Mapping[str, float] = {
        "storage": -0.4,
        "tactics": 0.3,
        "myths": -0.5,
        "writing": -0.5,
        "fishing": -0.3,
        "voting": 0.7,
        "economic-liberty": -0.3,
        "nationalism": 0.8,
        "absolute-power": -0.5,
        "dogma": 0.3,
        "draft": 1.4,
        "steel-weapons": -0.3,
        "arts": 0.6,
        "math": 0.3,
        "irrigation": 0.3,
        "fortress": 0.3,
    }
    """Early additions to the worth of advances and buildings, by id."""
