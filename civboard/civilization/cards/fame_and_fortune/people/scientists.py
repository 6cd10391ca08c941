"""The great scientists. Marie Curie is wholly described by her asset."""

from typing import NamedTuple

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import NUMERALS
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Timing, Use, action, played
from civboard.civilization.rules import city_actions, decks, figures, geography, techs, yields
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square, city_option
from civboard.civilization.rules.city_actions import ARTS
from civboard.civilization.rules.treasury import MAX_TRADE, gain_culture, gain_trade
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, choose_amount, declining

deck.kept("alan-turing", "charles-darwin", "louis-pasteur")


@triggers.INCOME.on("alan-turing")
def turing(use: Use) -> dict[str, int]:
    amount = deck.armies_at_home(use) // use["per"]
    return {"trade": amount, "culture": amount}


class Conversion(NamedTuple):
    sign: int
    """1 from trade to culture, -1 from culture to trade."""
    most: int


def _conversions(use: Use) -> list[Option]:
    player = use.player
    ways = {
        "culture": ("Trade into culture", 1, player.trade),
        "trade": ("Culture into trade", -1, min(player.culture, MAX_TRADE - player.trade)),
    }
    return [
        Option(f"gain:{key}", label, value=Conversion(sign, most))
        for key, (label, sign, most) in ways.items()
        if most
    ]


@played(
    "albert-einstein",
    at=Timing.CITY_MANAGEMENT,
    does="turn trade into culture, or back",
    needs={"nothing to convert": _conversions},
)
def einstein(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    sign, most = yield from choose(
        player, DecisionKind.CONVERT, "Which way?", _conversions(use), use.card.id
    )
    amount = yield from choose_amount(player, "How much?", most, use.card.id)
    yield from commit(use)
    gain_trade(state, player, -sign * amount, use.name)
    gain_culture(state, player, sign * amount, use.name)


@action(
    "charles-darwin",
    at=Timing.CITY_ACTION,
    does="the arts yield trade, not culture",
    key="arts",
    label="the arts, for trade",
    needs={**common.city_may(ARTS)},
)
def darwin(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, use.city
    doing = f"is devoted to the arts, for {yields.arts(state, player, city)} trade ({use.name})"
    if (yield from city_actions.begin(state, player, city, ARTS, doing)):
        yield from commit(use, quiet=True)
        gain_trade(state, player, yields.arts(state, player, city), use.name)
        yield from city_actions.finish(state, player, city, ARTS)


@deck.ARTS_EVERYWHERE.on("charles-darwin")
def darwin_in_one_city(use: Use) -> Flow[City | None]:
    state, player, once = use.state, use.player, f"{use.card.id}:arts"
    if once in player.used:
        return None
    options = [city_option(c, f"{yields.arts(state, player, c)} trade") for c in player.cities]
    prompt = f"{use.name}: which city's arts yield trade?"
    options.insert(0, declining("None", "all yield culture"))
    square = yield from choose(player, DecisionKind.PICK_CITY, prompt, options, use.card.id)
    if square is None:
        return None
    player.used += (once,)
    gain_trade(state, player, yields.arts(state, player, player.city_at(square)), use.name)
    return player.city_at(square)


def _landings(use: Use, origin: int) -> list[int]:
    state = use.state
    stack, edge = state.board.stacks[origin], geography.outer_edge(state)
    squares = [square for square in geography.empty_squares(state) if square in edge]
    return figures.standing_room(state, use.player, squares, stack.size) if origin in edge else []


def _voyagers(use: Use) -> list[int]:
    return [square for square in figures.stacks_of(use.state, use.player) if _landings(use, square)]


@played(
    "galileo-galilei",
    at=Timing.CITY_MANAGEMENT,
    does="figures jump along the map's edge",
    needs={"you have no figure on the map's outer edge": _voyagers},
)
def galileo(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    origin = yield from choose_square(state, player, "Which figures?", _voyagers(use), topic=topic)
    to = yield from choose_square(state, player, "Where to?", _landings(use, origin), topic=topic)
    yield from commit(use, places=(origin, to))
    figures.relocate(state, origin, to, use.name, tiring=True)


@played("sir-isaac-newton", at=Timing.RESEARCH, does="fill a space in your pyramid")
def newton(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    options = [
        Option(f"row:{row}", f"Level {NUMERALS[row]}", value=row)
        for row in reversed(techs.open_rows(player))
        if row < 5
    ]
    row = yield from choose(
        player, DecisionKind.ROW, "Fill a space in which row?", options, use.card.id
    )
    yield from commit(use, f"as a level {NUMERALS[row]} tech")
    decks.take_from_table(state, player, use.card.id)
    player.techs += (use.card.id,)
    player.rows += (row,)
