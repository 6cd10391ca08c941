"""One model for each kind of component. The files in `assets/` must match them."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from civboard.civilization.content.ground import ground
from civboard.civilization.content.terms import Icons, Permit, Resource, Terrain, UnitType
from civboard.kit.assets import Component, Printed

CardLevel: TypeAlias = Annotated[int, Field(ge=1, le=3)]
ByRank: TypeAlias = tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]


class Exchange(Printed):
    """Once a turn, `takes` resources of any kind pay for one `gives`."""

    gives: Resource
    takes: PositiveInt


class Card(Component):
    """Any component of this game, with the fields that its ability may use."""

    modifiers: dict[str, int] = {}
    """Flat changes to derived numbers, by the name of a `Stat` in `hooks/stats.py`."""
    permits: tuple[Permit, ...] = ()
    numbers: dict[str, int] = {}
    """The figures that the card's ability reads."""
    cost: tuple[Resource, ...] = ()
    """The resources that the card's ability costs."""
    resources: tuple[Resource, ...] = ()
    """The resources that the card or token can be spent as."""
    exchange: Exchange | None = None

    @property
    def deck(self) -> str:
        """The facedown pile that the card is drawn from, if any."""
        return ""

    @property
    def back(self) -> str:
        """The card's back: all that rivals know of it while it is held facedown."""
        return self.deck


class Civilization(Card):
    leader: str
    aliases: tuple[str, ...] = ()
    tech: str
    government: str
    extra_units: tuple[UnitType, ...] = ()
    variant: str = ""
    """A variant that playing this civilization switches on."""


class Tech(Card):
    level: int = Field(ge=1, le=5)
    unlocks: tuple[str, ...] = ()
    """The buildings and governments that the tech unlocks."""
    ranks: dict[UnitType, int] = Field(default_factory=dict)
    speed: int = 0
    stacking: int = 0


class Government(Card):
    initial: bool = False
    """Whether the government is unlocked from the start."""
    transitional: bool = False
    suspends: str = ""
    """A kind of card that has no effect under this government."""


class Marker(Card):
    """A piece that lies on a square. Its icons, if it has any, replace the square's."""

    icons: Icons | None = None


class Building(Marker):
    price: PositiveInt
    terrain: Terrain | Literal["land", "centre"]
    limited: bool = False
    upgrades: str = ""
    """For an upgraded building, the basic building on the other side of its marker."""


class Wonder(Marker):
    era: CardLevel
    price: PositiveInt
    discount_tech: str = ""
    discount: NonNegativeInt = 0

    @property
    def deck(self) -> str:
        return f"wonder-{self.era}"


class GreatPerson(Marker):
    @property
    def deck(self) -> str:
        return "great-person"


class Landmark(Marker):
    """A marker that no player built: nothing is built on it, and no city next to it."""

    outpost: bool = False
    """Whether a figure on it adds it to the capital's outskirts, and a city may replace it."""

    @property
    def deck(self) -> str:
        return self.kind if self.outpost else ""


class Person(Card):
    """A great person card. It works only while its owner has a marker of its type on the map."""

    marker: str
    kept: bool = False
    """Whether the card stays faceup once revealed. Otherwise it is discarded when used."""

    @property
    def deck(self) -> str:
        return "great-person-card"

    @property
    def back(self) -> str:
        return f"{self.marker}-card"


class CultureEvent(Card):
    level: CardLevel

    @property
    def deck(self) -> str:
        return f"event-{self.level}"


class UnitCard(Card):
    type: UnitType
    strength: ByRank
    health: ByRank | None = None
    """Health by rank. If there is none, strength serves, and wounds do not lower the score."""

    @property
    def deck(self) -> str:
        return self.type


class Token(Card):
    """A hut or a village."""

    kept: bool = True
    """Whether the token is kept facedown until spent. Otherwise it takes effect when found."""

    @property
    def deck(self) -> str:
        return self.kind


class Tile(Card):
    rows: tuple[str, str, str, str]
    home: str = ""
    relic: str = ""

    @field_validator("rows")
    @classmethod
    def _four_squares_each(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        for row in rows:
            if len([ground(code) for code in row.split()]) != 4:
                raise ValueError(f"{row!r} does not have four squares")
        return rows

    @property
    def deck(self) -> str:
        return "" if self.home else "tile"


class Investment(Card):
    thresholds: tuple[PositiveInt, ...]
    amounts: tuple[NonNegativeInt, ...]


class Policy(Card):
    reverse: str


class Rule(Card):
    """An expansion or a variant. It is in play for every player."""

    leaves_out: tuple[str, ...] = ()
    """Civilizations that cannot be played with this expansion or variant."""
    usual: bool = False
    """Whether the new-game form ticks this variant by default."""
    wonders: bool = True
    """Whether the wonder deck is used."""
    civilizations_drawn: PositiveInt = 1
    """How many civilizations a player draws, to keep one."""


class MapLayout(Printed):
    homes: tuple[tuple[int, int, Literal["N", "E", "S", "W"]], ...]
    neutral: tuple[tuple[int, int], ...]
    hole: tuple[int, int, int, int] | None = None
    """West, north, east and south limits of a gap whose rim is not the map's outer edge."""


class TrackSpace(Printed):
    level: CardLevel
    culture: PositiveInt
    trade: NonNegativeInt
    reward: Literal["event", "great-person", "victory"]


class UnitLine(Printed):
    names: tuple[str, str, str, str]
    prices: ByRank
    trumps: UnitType | None = None
