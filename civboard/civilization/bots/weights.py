"""The factors that a level puts on the rules of thumb, and the file of fitted ones."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Final, NamedTuple

FITTED: Final = files(__package__) / "weights.json"
"""Written by `scripts/fit_bots.py`."""


class Weights(NamedTuple):
    """How much more a level cares for each thing than the plain rule of thumb does."""

    trade: float = 1
    production: float = 1
    arts: float = 1
    coins: float = 1
    urgency: float = 1
    """On the economic road, a coin at the end against one with five turns to go."""
    culture: float = 1
    might: float = 1
    bonus: float = 1
    """A lasting combat bonus, against a unit's strength."""
    horizon: float = 1
    """The turns that are left for an investment to pay off."""
    resources: float = 1
    wonders: float = 1
    unlocks: float = 1
    """The buildings that a tech unlocks."""
    saving: float = 1
    """Keeping trade for a better tech."""
    plan: float = 1
    """A turn that a tech saves in the plan for the economic victory."""
    armies: float = 1
    rearming: float = 1
    """A unit, when there are too few for a battle hand."""
    settlers: float = 1
    gatherers: float = 1
    huts: float = 1
    villages: float = 1
    spoils: float = 1
    """The coin that winning a battle would earn."""
    tiles: float = 1
    raids: float = 1
    blockades: float = 1
    cities: float = 1
    """Attacking one that is not a capital."""
    caution: float = 1
    """The loss from an attack that fails."""
    storming: float = 1
    """The odds that an attack on a capital needs."""
    safety: float = 1
    """Keeping figures out of the reach of armies."""
    defence: float = 1
    """Arming when the capital is in danger."""
    pressure: float = 1
    """Arming when figures are in danger, or a rival is about to win."""
    trading_sites: float = 1
    resource_sites: float = 1
    ready_sites: float = 1
    """City sites with no hut, village or facedown tile in the way."""
    haste: float = 1
    """Near goals for a scout, against better ones further off."""
    details: Mapping[str, float] = {}
    """By a card's id, or by a road and a price or a tech: `culture.arts`, `culture.currency`.

    A road's `length` is a factor on its forecast, and its `crowding` a further one for each
    rival after the first.
    """

    @classmethod
    def from_dict(cls, factors: Mapping[str, float]) -> "Weights":
        details = {name: factor for name, factor in factors.items() if name not in cls._fields}
        named = {name: factor for name, factor in factors.items() if name in cls._fields}
        return cls(**named, details=details)

    def of(self, detail: str) -> float:
        return self.details.get(detail, 1)

    def of_tech(self, tech: str, road: str) -> float:
        return self.details.get(f"{road}.{tech}") or self.details.get(tech, 1)


def fitted(level: str) -> Weights:
    return Weights.from_dict(json.loads(FITTED.read_text(encoding="utf-8"))[level])
