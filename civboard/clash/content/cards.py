"""One model for each kind of component. The files in `assets/` must match them."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from civboard.clash.content.terms import Good, Icon, Permit, Terrain
from civboard.kit.assets import Component, Printed

Tile: TypeAlias = Annotated[str, Field(pattern=r"^[PFMBS]{4}$")]
"""A region's terrain, in the order top, left, right, bottom."""


class Card(Component):
    """Any component. What it does as plain data works for whoever has it in play."""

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
    """What it lets a city collect from each terrain."""
    caps: dict[Good, PositiveInt] = Field(default_factory=dict)
    """New limits on resources. A later card's limit replaces an earlier one's."""
    immune: tuple[str, ...] = ()
    """The families of events whose text it wards off."""
    lends: dict[str, str] = Field(default_factory=dict)
    """For each advance owned, another that may be used."""

    @property
    def halves(self) -> tuple[str, ...]:
        """The ids of its top and bottom, if it is a card of two halves."""
        return ()


class Category(Card):
    government: bool = False


class Advance(Card):
    """The first advance listed in a category is its top one."""

    category: str
    needs: str = ""
    """What a government's top advance needs."""
    bonus: Literal["mood", "culture"] | None = None
    starting: bool = False


class CivilizationAdvance(Card):
    civilization: str
    linked: str
    """The advance that brings it, or `government` for any government advance."""


class Civilization(Card):
    aliases: tuple[str, ...] = ()
    home: str = ""
    """Its own home region, if it has one."""


class LeaderAbility(Printed):
    name: str
    text: str


class Leader(Card):
    civilization: str
    abilities: tuple[LeaderAbility, LeaderAbility]


class Piece(Card):
    """A kind of miniature. `copies` is one player's supply."""

    barbarian: NonNegativeInt = 0
    """The barbarians' supply, or the pirates'."""


class UnitType(Piece):
    building: str = ""
    """The building that a city needs to recruit it."""


class BuildingType(Piece):
    needs: str
    faces_sea: bool = False
    fortifies: bool = False
    """It defends its city in the first combat round, with or without an army."""
    steadfast: bool = False
    """It cannot be influenced, and keeps its colour when its city is captured."""


class Wonder(Card):
    needs: str
    building: str = ""
    """The building that its city needs."""
    points: PositiveInt = 4
    builder_keeps: bool = False
    """All its points stay with its builder, whatever becomes of its city."""
    wins_ties: bool = False


class Goal(Card):
    """One objective: a half of an objective card."""

    when: Literal["status", "at-once", "either"]


class ObjectiveCard(Card):
    goals: tuple[str, str]

    @property
    def halves(self) -> tuple[str, ...]:
        return self.goals


class Effect(Card):
    """The top half of an action card."""


class Tactic(Card):
    """The bottom half of an action card."""

    forces: tuple[Literal["army", "fortress", "ship"], ...]
    """Its player needs one of these in the battle."""
    role: Literal[
        "any", "attacker", "defender", "attacking-city", "defending-city", "not-attacking-city"
    ] = "any"
    reveal: Literal["first", "early", "usual", "last"] = "usual"
    """When it acts, among the cards that act as they are revealed."""


class ActionCard(Card):
    effect: str
    tactic: str

    @property
    def halves(self) -> tuple[str, ...]:
        return self.effect, self.tactic


class EventCard(Card):
    icon: Icon | None = None
    family: str = ""
    """What protective advances know it as, such as `famine`."""


class Region(Card):
    terrain: Tile


class Rule(Card):
    """An expansion or a variant, which is in play for everybody."""

    excludes: tuple[str, ...] = ()


class Layout(Printed):
    """The map for one number of players. Each slot names its spaces: top, left, right, bottom."""

    high_column: str = Field(pattern=r"^[AB]$")
    """Whether A, C, E... or B, D, F... are the columns that sit half a space higher."""
    homes: tuple[tuple[str, str, str, str], ...]
    home_regions: tuple[str, ...]
    """The standard home region of each seat."""
    slots: tuple[tuple[str, str, str, str], ...]
    rim: tuple[str, ...]
    """The spaces on the edge, clockwise."""
