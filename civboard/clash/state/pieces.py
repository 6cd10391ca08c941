"""The units and cities on the map."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from civboard.clash.content.terms import BARBARIANS, Mood

# A unit's or a city's marks are bits, which last until the end of the turn.
IN_MOUNTAINS: Final = 1
IN_FOREST: Final = 2
FOUGHT: Final = 4
HALTED: Final = 8
"""A card has ended the piece's movement for the turn."""
SAILED: Final = 16
CROSSED_PLAINS: Final = 32
"""The unit has crossed plains. This is marked only while a card in play needs to know."""
ALL_MARKS: Final = 63


class Unit(NamedTuple):
    """A unit on the map. It keeps its id for life; any change makes a new tuple."""

    id: int
    owner: int
    kind: str
    space: int
    marks: int = 0
    borrowed: bool = False
    """Whether the unit is a barbarian or pirate piece that a player controls."""

    @property
    def colour(self) -> int:
        return BARBARIANS if self.borrowed else self.owner


class Building(NamedTuple):
    kind: str
    colour: int


@dataclass(slots=True)
class City:
    id: int
    owner: int
    space: int
    mood: Mood = Mood.NEUTRAL
    buildings: tuple[Building, ...] = ()
    wonders: tuple[str, ...] = ()
    port: int | None = None
    """The sea space that the city's port faces."""
    activations: int = 0
    spent: bool = False
    """Whether the city was activated while Angry this turn, which it can be only once."""
    marks: int = 0
    this_turn: tuple[str, ...] = ()
    """The cards that affect the city until the turn ends."""
    notes: tuple[str, ...] = ()
    """A card's id for each token that it has put on the city. A change of owner clears them."""

    @property
    def size(self) -> int:
        return 1 + len(self.buildings) + len(self.wonders)

    @property
    def influenced(self) -> bool:
        return any(building.colour != self.owner for building in self.buildings)

    def has(self, kind: str) -> bool:
        return self.colour_of(kind) is not None

    def colour_of(self, kind: str) -> int | None:
        for building in self.buildings:
            if building.kind == kind:
                return building.colour
        return None

    def copy(self) -> "City":
        return City(
            self.id,
            self.owner,
            self.space,
            self.mood,
            self.buildings,
            self.wonders,
            self.port,
            self.activations,
            self.spent,
            self.marks,
            self.this_turn,
            self.notes,
        )


class UnitIndex:
    """The units, looked up by space and by owner. States share it, so it never changes."""

    __slots__ = ("by_owner", "by_space", "units")

    def __init__(self, units: tuple[Unit, ...]) -> None:
        self.units = units
        self.by_space: dict[int, list[Unit]] = {}
        self.by_owner: dict[int, list[Unit]] = {}
        for unit in units:
            self.by_space.setdefault(unit.space, []).append(unit)
            self.by_owner.setdefault(unit.owner, []).append(unit)
