"""One model for each kind of component. The files in `assets/` must match them."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from civboard.clash.content.terms import Good, Icon, Permit, Terrain
from civboard.kit.assets import Component, Printed

RegionTerrain: TypeAlias = Annotated[str, Field(pattern=r"^[PFMBS]{4}$")]
"""A region's terrain, in the order top, left, right, bottom."""


class Card(Component):
    """Any component of this game. The effects in its fields work for whoever has it in play."""

    text: str = ""
    """A leader, objective card or action card takes its text from its two parts."""
    price: dict[Good, PositiveInt] = Field(default_factory=dict)
    """What it costs to build, recruit, play or use."""
    numbers: dict[str, int] = Field(default_factory=dict)
    """The figures that its ability reads."""
    modifiers: dict[str, int] = Field(default_factory=dict)
    """Flat changes to derived numbers, by the name of a `Stat` in `hooks/stats.py`."""
    permits: tuple[Permit, ...] = ()
    yields: dict[Terrain, tuple[Good, ...]] = Field(default_factory=dict)
    """What the card lets a city collect from each terrain."""
    caps: dict[Good, PositiveInt] = Field(default_factory=dict)
    """New limits on resources. A later card's limit replaces an earlier one's."""
    immune: tuple[str, ...] = ()
    """The families of events whose text the card protects against."""
    lends: dict[str, str] = Field(default_factory=dict)
    """Owning the advance in a key gives the use of the advance in its value."""

    @property
    def halves(self) -> tuple[str, ...]:
        """The ids of the card's top and bottom halves, if it has them."""
        return ()


class Category(Card):
    government: bool = False


class Advance(Card):
    """An advance on the player board. The first one listed in a category is its top one."""

    category: str
    needs: str = ""
    """For a government's top advance, the advance that it needs."""
    bonus: Literal["mood", "culture"] | None = None
    starting: bool = False


class CivilizationAdvance(Card):
    civilization: str
    linked: str
    """The advance that brings this one, or `government` for any government advance."""


class Civilization(Card):
    aliases: tuple[str, ...] = ()
    home: str = ""
    """The civilization's own home region, if it has one."""


class LeaderAbility(Printed):
    name: str
    text: str


class Leader(Card):
    civilization: str
    abilities: tuple[LeaderAbility, LeaderAbility]


class Piece(Card):
    """A kind of miniature. `copies` is one player's supply."""

    barbarian: NonNegativeInt = 0
    """How many such pieces the barbarians, or the pirates, have."""


class UnitType(Piece):
    building: str = ""
    """The building that a city needs to recruit this unit."""


class BuildingType(Piece):
    needs: str
    faces_sea: bool = False
    fortifies: bool = False
    """Whether the building defends its city in the first combat round, even without an army."""
    steadfast: bool = False
    """Whether the building cannot be influenced, and keeps its colour in a capture."""


class Wonder(Card):
    needs: str
    building: str = ""
    """The building that a city needs to build this wonder."""
    points: PositiveInt = 4
    builder_keeps: bool = False
    """Whether the builder keeps all of the points, whatever becomes of the city."""
    wins_ties: bool = False


class Goal(Card):
    """One objective: a half of an objective card."""

    when: Literal["status", "at-once", "either"]


class ObjectiveCard(Card):
    goals: tuple[str, str]

    @property
    def halves(self) -> tuple[str, ...]:
        return self.goals


class TopHalf(Card):
    """The top half of an action card."""


class Tactic(Card):
    """The bottom half of an action card."""

    forces: tuple[Literal["army", "fortress", "ship"], ...]
    """The player needs one of these in the battle to lay the card."""
    role: Literal[
        "any", "attacker", "defender", "attacking-city", "defending-city", "not-attacking-city"
    ] = "any"
    reveal: Literal["first", "early", "usual", "last"] = "usual"
    """When the tactic acts, among those that act as they are revealed."""


class ActionCard(Card):
    effect: str
    tactic: str

    @property
    def halves(self) -> tuple[str, ...]:
        return self.effect, self.tactic


class EventCard(Card):
    icon: Icon | None = None
    family: str = ""
    """The family by which advances protect against the event, such as `famine`."""


class Region(Card):
    terrain: RegionTerrain


class Rule(Card):
    """An expansion or a variant, which is in play for everybody."""

    excludes: tuple[str, ...] = ()


class MapLayout(Printed):
    """The map for one number of players. Each slot names its spaces: top, left, right, bottom."""

    high_column: str = Field(pattern=r"^[AB]$")
    """Whether A, C, E... or B, D, F... are the columns that sit half a space higher."""
    homes: tuple[tuple[str, str, str, str], ...]
    home_regions: tuple[str, ...]
    """The standard home region of each seat."""
    slots: tuple[tuple[str, str, str, str], ...]
    rim: tuple[str, ...]
    """The spaces on the edge, clockwise."""
