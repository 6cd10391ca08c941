"""The rulebook's vocabulary."""

from enum import IntEnum, StrEnum
from typing import Final, Literal, TypeAlias

Good: TypeAlias = Literal["food", "wood", "ore", "ideas", "gold", "mood", "culture"]
RESOURCES: Final = ("food", "wood", "ore", "ideas", "gold")
TOKENS: Final = ("mood", "culture")
GOODS: Final = (*RESOURCES, *TOKENS)
CAPTIVE: Final = "captive"
"""A captured unit. It is not a good, but some cards let it be spent like one."""

Terrain: TypeAlias = Literal["P", "F", "M", "B", "S"]
PLAINS: Final = "P"
FOREST: Final = "F"
MOUNTAIN: Final = "M"
BARREN: Final = "B"
SEA: Final = "S"
FACEDOWN: Final = "?"
OFF_MAP: Final = "."
TERRAIN_NAMES: Final = {
    PLAINS: "plains",
    FOREST: "forest",
    MOUNTAIN: "mountain",
    BARREN: "barren",
    SEA: "sea",
    FACEDOWN: "unexplored",
}

SETTLEMENT: Final = "settlement"
SETTLER: Final = "settler"
INFANTRY: Final = "infantry"
SHIP: Final = "ship"
CAVALRY: Final = "cavalry"
ELEPHANT: Final = "elephant"
LEADER: Final = "leader"
ARMY: Final = frozenset({INFANTRY, CAVALRY, ELEPHANT, LEADER})

BARBARIANS: Final = 9
"""The owner of the pieces that belong to no seat. Its ships are the pirates."""

ACTION: Final = "action"
OBJECTIVE: Final = "objective"
WONDER: Final = "wonder"
EVENT: Final = "event"
HAND: Final = (ACTION, OBJECTIVE, WONDER)
"""The decks whose cards are held in hand."""
DECKS: Final = (*HAND, EVENT)
HIDDEN: Final = "?"
"""In a view, a card that its seat cannot see."""


class Mood(IntEnum):
    ANGRY = 0
    NEUTRAL = 1
    HAPPY = 2

    @property
    def word(self) -> str:
        return self.name.title()


class Row(IntEnum):
    """The sources of victory points, in the order in which they break ties."""

    PIECES = 0
    ADVANCES = 1
    OBJECTIVES = 2
    WONDERS = 3
    EVENTS = 4
    LEADERS = 5


class Icon(StrEnum):
    """The icon in the corner of an event card."""

    GOLD_MINE = "gold-mine"
    EXHAUSTED_LAND = "exhausted-land"
    BARBARIANS_SPAWN = "barbarians-spawn"
    BARBARIANS_MOVE = "barbarians-move"
    PIRATES = "pirates"


class Permit(StrEnum):
    """What a card allows, or makes true of, the player that it works for."""

    MOVE_ARMIES = "move-armies"
    COMBAT_CARDS = "combat-cards"
    NAVIGATION = "navigation"
    WONDERS = "wonders"
    FOUND_ON_BARREN = "found-on-barren"
    SAIL_AFTER_BATTLE = "sail-after-battle"
    SHARE_WITH_PIRATES = "share-with-pirates"
    CONTAGION = "contagion"
    NAMES_FIRST_PLAYER = "names-first-player"
    DRAWS_DISCARDS = "draws-discards"
    """The player may draw the top action or event discard, and discards under those piles."""
    OPEN_WONDERS = "open-wonders"
    RANDOM_LEADERS = "random-leaders"
    DEALT_LEADERS = "dealt-leaders"
