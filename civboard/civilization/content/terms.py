"""The rulebook's fixed vocabulary."""

from enum import StrEnum
from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias

from civboard.kit.wording import count, listing

Terrain: TypeAlias = Literal["grassland", "forest", "mountain", "desert", "water"]
UnitType: TypeAlias = Literal["infantry", "mounted", "artillery", "aircraft"]
Resource: TypeAlias = Literal["wheat", "silk", "incense", "iron", "spy", "uranium", "any"]

MARKET_RESOURCES: Final = ("wheat", "silk", "incense", "iron")
GROUND_UNITS: Final[tuple[UnitType, ...]] = ("infantry", "mounted", "artillery")
UNIT_TYPES: Final[tuple[UnitType, ...]] = (*GROUND_UNITS, "aircraft")
NUMERALS: Final = ("", "I", "II", "III", "IV", "V")
ERAS: Final = ("", "ancient", "medieval", "modern")


@cache
def figures_text(armies: int, scouts: int) -> str:
    parts = [count(armies, "army", "armies")] if armies else []
    return listing([*parts, count(scouts, "scout")] if scouts else parts)


class Icons(NamedTuple):
    """What a square or a marker shows."""

    production: int = 0
    trade: int = 0
    culture: int = 0
    coins: int = 0
    combat: int = 0
    resource: str = ""

    @cache  # noqa: B019  (there are only a few, and they are values)
    def describe(self) -> str:
        parts = [
            f"{self.production} production" if self.production else "",
            f"{self.trade} trade" if self.trade else "",
            f"{self.culture} culture" if self.culture else "",
            f"{self.coins} coin" if self.coins else "",
            f"+{self.combat} combat" if self.combat else "",
            "any resource" if self.resource == "any" else self.resource,
        ]
        return ", ".join(filter(None, parts)) or "nothing"


class Permit(StrEnum):
    """A rule that a card switches on for its owner."""

    CROSS_WATER = "cross-water"
    STOP_ON_WATER = "stop-on-water"
    FLY = "fly"
    ARMIES_FOUND_CITIES = "armies-found-cities"
    ARMIES_GATHER = "armies-gather"
    SCOUTS_EXPLORE_HUTS = "scouts-explore-huts"
    PEACEFUL_VILLAGES = "peaceful-villages"
    SETTLE_BY_HUTS = "settle-by-huts"
    NO_CITY_ATTACKS = "no-city-attacks"
    CLOSED_OUTSKIRTS = "closed-outskirts"
    IDLE_CAPITAL = "idle-capital"
    VARIED_ACTIONS = "varied-actions"
    HARVEST_ANYWHERE = "harvest-anywhere"
    SPLIT_PRODUCTION = "split-production"
    WILD_RESOURCES = "wild-resources"
    ALL_GOVERNMENTS = "all-governments"
    NO_ANARCHY = "no-anarchy"
    SURE_EVENTS = "sure-events"
    SURE_ACTIONS = "sure-actions"
    SHIELDED = "shielded"
    SEES_BATTLE_HANDS = "sees-battle-hands"
    NEVER_TRUMPED = "never-trumped"
