"""The kinds of decision, and the small questions that many rules and cards ask.

In every decision the first option is the sensible default.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, Final

from civboard.clash.rules.words import space_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import declining


class Kind(StrEnum):
    """What a decision is about. The comments say what its options' values are."""

    TURN = "turn"  # MainAction, or AbilityChoice for a card's ability
    PAY = "pay"  # Payment, or None to go on to PAY_MIX
    PAY_MIX = "pay-mix"  # picks of a good
    ADVANCE = "advance"  # an advance's id
    ACTIVATE = "activate"  # a city's space; the decision's topic is the action
    COLLECT = "collect"  # picks of Source
    BUILDING = "building"  # a building's or a wonder's id
    PORT = "port"  # a space
    RECRUIT = "recruit"  # picks of Enlistment
    FOUND = "found"  # a space
    HAPPINESS = "happiness"  # picks of (space, Mood)
    INFLUENCE = "influence"  # Aim
    BOOST = "boost"  # True
    MOVE = "move"  # the space that a group starts from
    GROUP = "group"  # picks of Unit
    DESTINATION = "destination"  # Route
    PASSENGERS = "passengers"  # picks of Unit
    ORIENTATION = "orientation"  # the region's terrain: top, left, right, bottom
    TACTIC = "tactic"  # an action card's id
    CASUALTIES = "casualties"  # picks of Unit
    RETREAT = "retreat"  # True to retreat
    CLAIM = "claim"  # (objective card, goal)
    BARBARIAN_SITE = "barbarian-site"  # a space
    BARBARIAN_UNIT = "barbarian-unit"  # (space, kind)
    BARBARIAN_STEP = "barbarian-step"  # (from, to)
    PIRATES = "pirates"  # a space
    EXHAUST = "exhaust"  # a space
    RAZE = "raze"  # a city's space
    GOVERNMENT = "government"  # a category's id
    FIRST_PLAYER = "first-player"  # a seat
    LEADER = "leader"  # a leader's id
    TRADE_PARTNER = "trade-partner"  # a seat
    TRADE_TERMS = "trade-terms"  # picks of DealItem
    TRADE_CARD = "trade-card"  # (deck, card, shown)
    TRADE_ANSWER = "trade-answer"  # True to accept, or an Objection
    ROUTES = "routes"  # picks of (a city's space, Pay)
    DRAW = "draw"  # a faceup card's id, or None for the deck
    GAIN = "gain"  # Payment: goods to gain
    GAIN_MIX = "gain-mix"  # picks of a good
    LOSE = "lose"  # picks of a good
    OFFER = "offer"  # True to pay the option's price; the topic is the card
    CITY = "city"  # a city's space; from here on, the topic is the card that asks
    SPACE = "space"  # a space
    UNITS = "units"  # picks of Unit
    PLAYER = "player"  # a seat
    CARD = "card"  # a card's id
    CHOICE = "choice"  # depends on the card
    CONFIRM = "confirm"
    AMOUNT = "amount"
    RESPOND = "respond"  # AbilityChoice


GIVE_UP: Final = declining("Give up")


def ask(
    player: Player,
    kind: Kind,
    prompt: str,
    options: Iterable[Option],
    topic: str = "",
    place: int | None = None,
) -> Flow[Any]:
    """Ask a question that everybody may see, and return the chosen option's value."""
    option = yield Decision(player.seat, kind, prompt, options, topic=topic, place=place)
    return option.value


def ask_about_hand(
    player: Player,
    kind: Kind,
    prompt: str,
    options: Callable[[], Iterable[Option]],
    topic: str = "",
    *,
    decline: str = "",
) -> Flow[Any]:
    """Ask a question whose options depend on secret cards, even if it has only one option.

    The options are worked out again after a redeal. If that leaves none, the player gives up.
    """

    def offered() -> list[Option]:
        found = list(options())
        return [*found, declining(decline)] if decline else found or [GIVE_UP]

    secrecy = Secrecy.VEILED if decline else Secrecy.PRIVATE
    option = yield Decision(player.seat, kind, prompt, offered, secrecy=secrecy, topic=topic)
    return option.value


@lru_cache(maxsize=4096)
def space_option(verb: str, space: int, detail: str = "") -> Option:
    return Option(f"{verb}:{space_id(space)}", space_name(space), detail, place=space, value=space)


def card_option(state: State, verb: str, card_id: str, *, secret: bool = False) -> Option:
    card = state.catalog[card_id]
    return Option(
        f"{verb}:{card_id}", card.name, card.text, topic=card_id, secret=secret, value=card_id
    )


def choose_space(
    state: State,
    player: Player,
    prompt: str,
    spaces: Iterable[int],
    topic: str = "",
    *,
    kind: Kind = Kind.SPACE,
    place: int | None = None,
) -> Flow[int]:
    options = [space_option("space", space, space_text(state, space)) for space in spaces]
    space: int = yield from ask(player, kind, prompt, options, topic, place)
    return space


def city_options(cities: Iterable[City]) -> list[Option]:
    return [space_option("city", c.space, f"size {c.size}, {c.mood.word}") for c in cities]


def choose_city(
    state: State, player: Player, prompt: str, cities: Iterable[City], topic: str = ""
) -> Flow[City]:
    return state.city_at[(yield from ask(player, Kind.CITY, prompt, city_options(cities), topic))]


def offer_city(
    state: State, player: Player, prompt: str, cities: Iterable[City], topic: str, decline: str
) -> Flow[City | None]:
    """Ask for one of these cities, or None.

    The player can decline only if `decline` has a label.
    """
    options = city_options(cities)
    options += [declining(decline)] if decline or not options else []
    return state.city_at.get((yield from ask(player, Kind.CITY, prompt, options, topic)))


def choose_player(
    state: State,
    player: Player,
    prompt: str,
    among: Sequence[Player],
    topic: str = "",
    *,
    kind: Kind = Kind.PLAYER,
) -> Flow[Player]:
    options = [Option(f"player:{one.seat}", one.name, value=one.seat) for one in among]
    seat: int = yield from ask(player, kind, prompt, options, topic)
    return state.players[seat]
