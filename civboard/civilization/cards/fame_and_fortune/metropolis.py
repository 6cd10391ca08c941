"""Agriculture, and the metropolis that it grows."""

from collections.abc import Iterable

from civboard.civilization.cards.relics import FAME
from civboard.civilization.content.cards import Tech
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import TriggerOrder, Use
from civboard.civilization.rules import figures, markers, setup
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.geography import all_cities, rival_on
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.player import City
from civboard.civilization.state.squares import SIDES, around, square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell


def _can_grow_into(use: Use, square: int) -> bool:
    state, capital = use.state, use.player.capital
    board = state.board
    others = {s for _, city in all_cities(state) if city is not capital for s in city.outskirts}
    gained = [square, *(s for s in around(capital.square, square) if s not in capital.outskirts)]
    return not rival_on(state, use.player, square) and all(
        other in board.land
        and other not in others
        and other not in board.tokens
        and board.markers.get(other) not in state.catalog.landmarks
        for other in gained
    )


def _room_to_grow(use: Use) -> list[int]:
    capital = use.player.capital
    if len(capital.centres) > 1:
        return []
    return [s for s in sorted(capital.square + side for side in SIDES) if _can_grow_into(use, s)]


def _grow(use: Use, among: Iterable[int] | None = None) -> Flow[None]:
    state, player, capital = use.state, use.player, use.player.capital
    squares = [square for square in _room_to_grow(use) if among is None or square in among]
    if not squares:
        return
    square = yield from choose_square(
        state,
        player,
        "Your capital grows into which square?",
        squares,
        kind=DecisionKind.METROPOLIS,
        topic=use.card.id,
        detail=lambda square: markers.covers(state, square),
    )
    markers.overbuild(state, player, square)
    capital.centres += (square,)
    player.sent.pop(square, None)
    state.unsettled = True
    text = f"{player.name}'s capital grows into a metropolis, over {square_name(square)}."
    tell(state, player, EventKind.METROPOLIS, text, places=capital.centres, topic=use.card.id)
    yield from figures.step_aside(state, player, square)


@triggers.CAPITAL_PLACED.on("agriculture")
def start_with_a_metropolis(use: Use) -> Flow[None]:
    yield from _grow(use, setup.capital_sites(use.state, use.player))


@triggers.TECH_LEARNED.on("agriculture")
def grow_at_once(use: Use, tech: Tech) -> Flow[None]:
    if tech is use.card:
        yield from _grow(use)


triggers.TURN_STARTS.on(
    "agriculture",
    order=TriggerOrder(awaits=Change.CITY, due=_room_to_grow, does="the capital grows"),
)(_grow)


@stats.ARTS.on(FAME, label="metropolis")
def metropolis_arts(use: Use, city: City) -> int:
    return use["metropolis_arts"] if len(city.centres) > 1 else 0


@stats.DEFENCE_BONUS.on(FAME, label="metropolis")
def metropolis_defence(use: Use, battle: Battle) -> int:
    centres = use.player.capital.centres
    return use["metropolis_defence"] if len(centres) > 1 and battle.square in centres else 0
