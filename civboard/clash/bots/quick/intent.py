"""What a player means to do with one option of the turn's menu."""

from typing import NamedTuple


class Leg(NamedTuple):
    """One group of a Move."""

    gain: float
    start: int
    to: int
    soldiers: int = 0
    settlers: int = 0
    ships: int = 0
    by_road: bool = False
    target: int | None = None
    """The space that it is heading for."""


class Intent(NamedTuple):
    """A plan for one action, which answers its questions. The rest is chosen when asked."""

    gain: float
    """In victory points, by the quick policy's rating, without the cost of the action."""
    option: str
    city: int | None = None
    subject: str = ""
    """The id of an advance or a building."""
    goods: tuple[str, ...] = ()
    """The goods that a Collect leans towards."""
    recruits: tuple[int, int, int] = (0, 0, 0)
    """How many soldiers, settlers and ships to recruit."""
    legs: tuple[Leg, ...] = ()
    groups: int = 0
    """How many groups may still move when the first leg does."""
    target: int | None = None
    """The space that recruits are to attack."""
