"""The shapes of `Option.value` that have more than one part.

Any other value is a square, a seat, a number, a component's id or a `production.Product`.
"""

from typing import NamedTuple

from civboard.civilization.hooks.registry import Ability


class AbilityChoice(NamedTuple):
    card: str
    ability: Ability


class UnitPlay(NamedTuple):
    unit: str
    front: int | None
    """The front that the unit attacks, or None to open a new one."""


class Discovery(NamedTuple):
    start: int
    """Where the figures stand."""
    beyond: int
    """The facedown square next to `start`."""


class Group(NamedTuple):
    armies: int
    scouts: int


class DealItem(NamedTuple):
    lot: int
    """0 if the proposer gives it, 1 if the partner does."""
    item: str
    """Trade, culture, a resource, a card or a card's back."""
    dropped: bool = False
    """Whether a counter-offer removes the item, rather than adding it."""
