"""The kinds of decision, option and log event that screens and bots tell apart.

The values are part of the API and of saved games, so they never change.
"""

from enum import StrEnum
from typing import Final

from civboard.engine.decision import Option


class DecisionKind(StrEnum):
    # Menus, which also offer the abilities of cards.
    START_OF_TURN = "start-of-turn"
    TRADE = "trade"
    CITY_MANAGEMENT = "city-management"
    MOVEMENT = "movement"
    RESEARCH = "research"
    CITY_ACTION = "city-action"
    MOVING = "moving"
    BATTLE_TURN = "battle-turn"

    # Questions within an action.
    ADOPT_POLICY = "adopt-policy"
    ADVANCE = "advance"
    AMOUNT = "amount"
    CAPITAL = "capital"
    CITY_MARKER = "city-marker"
    CIVILIZATION = "civilization"
    COIN = "coin"
    CONFIRM = "confirm"
    CONVERT = "convert"
    DEAL_ANSWER = "deal-answer"
    DEAL_DRAFT = "deal-draft"
    DEAL_PICK = "deal-pick"
    DECK = "deck"
    DISCARD = "discard"
    DROP_POLICY = "drop-policy"
    FREE_ITEM = "free-item"
    FRONT = "front"
    GOVERNMENT = "government"
    GROUP = "group"
    INVEST = "invest"
    KEEP = "keep"
    LEARN = "learn"
    LOOT = "loot"
    METROPOLIS = "metropolis"
    ORDER = "order"
    PAY = "pay"
    PICK_CITY = "pick-city"
    PLACE_FIGURE = "place-figure"
    PLACE_MARKER = "place-marker"
    PLAYER = "player"
    RESOURCE = "resource"
    RESPOND = "respond"
    ROW = "row"
    SAVE_UNIT = "save-unit"
    SECOND_ITEM = "second-item"
    SETTLER = "settler"
    SQUARE = "square"
    TARGET = "target"
    TERRAIN = "terrain"
    UNIT = "unit"


class Verb(StrEnum):
    """What an option does: the part of its id before any colon."""

    ADVANCE = "advance"
    ARTS = "arts"
    ASK = "ask"
    BUILD = "build"
    CITY = "city"
    COLLECT = "collect"
    DEAL = "deal"
    DISCOVER = "discover"
    DONE = "done"
    FOUND = "found"
    GIVE = "give"
    GOVERNMENT = "government"
    HARVEST = "harvest"
    LEARN = "learn"
    MOVE = "move"
    PASS = "pass"
    PLACE = "place"
    PLAY = "play"
    PLAYER = "player"
    RESEARCH = "research"
    SEND = "send"
    SQUARE = "square"
    STOP = "stop"
    USE = "use"
    VIA = "via"
    OTHER = ""


_VERBS: Final = {verb.value: verb for verb in Verb}


def verb_of(option: Option) -> Verb:
    return _VERBS.get(option.id.partition(":")[0], Verb.OTHER)


class EventKind(StrEnum):
    ABILITY = "ability"
    BATTLE = "battle"
    BATTLE_RESULT = "battle-result"
    CANCELLED = "cancelled"
    CAPITAL = "capital"
    CARD_DRAWN = "card-drawn"
    CITY_ACTION = "city-action"
    CITY_FOUNDED = "city-founded"
    CITY_RAZED = "city-razed"
    CITY_STATE = "city-state"
    CIVILIZATION = "civilization"
    COIN = "coin"
    DEAL = "deal"
    DEAL_REFUSED = "deal-refused"
    DESTROYED = "destroyed"
    DISCARD = "discard"
    DISCOVERY = "discovery"
    EVENT_DRAWN = "event-drawn"
    EXPLORED = "explored"
    FREE_UNIT = "free-unit"
    GOVERNMENT = "government"
    GREAT_PERSON = "great-person"
    INTERRUPTED = "interrupted"
    KILLED = "killed"
    LOOT = "loot"
    MARKET = "market"
    METROPOLIS = "metropolis"
    MOVE = "move"
    NOTE = "note"
    OBSOLETE = "obsolete"
    OFFER = "offer"
    PEEK = "peek"
    PHASE = "phase"
    PLACED = "placed"
    POLICY = "policy"
    RELIC = "relic"
    REPLACED = "replaced"
    REVEAL = "reveal"
    SCORE = "score"
    SENT = "sent"
    STANDING = "standing"
    TECH = "tech"
    TERRAIN = "terrain"
    TRACK = "track"
    TURN = "turn"
    UNIT_KILLED = "unit-killed"
    VICTORY = "victory"
    VICTORY_REACHED = "victory-reached"
    VILLAGE = "village"
    WONDER = "wonder"

    # Bookkeeping.
    APPROACH = "approach"
    BATTLE_HAND = "battle-hand"
    CULTURE = "culture"
    DETAIL = "detail"
    PAID = "paid"
    PRODUCTION = "production"
    REFUND = "refund"
    RESOURCE = "resource"
    TRADE = "trade"
    UNIT = "unit"
    UNIT_PLAYED = "unit-played"
    UPGRADE = "upgrade"
    WOUND = "wound"


BOOKKEEPING: Final = frozenset(
    {
        EventKind.APPROACH,
        EventKind.BATTLE_HAND,
        EventKind.CULTURE,
        EventKind.DETAIL,
        EventKind.PAID,
        EventKind.PRODUCTION,
        EventKind.REFUND,
        EventKind.RESOURCE,
        EventKind.TRADE,
        EventKind.UNIT,
        EventKind.UNIT_PLAYED,
        EventKind.UPGRADE,
        EventKind.WOUND,
    }
)
"""The kinds of log line that a screen may fold away, because another line sums them up."""
