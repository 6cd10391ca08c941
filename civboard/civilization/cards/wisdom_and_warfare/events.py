"""The culture events of Wisdom and Warfare."""

from collections.abc import Iterator

from civboard.civilization.cards import common
from civboard.civilization.cards.wisdom_and_warfare import policies
from civboard.civilization.content.ground import VILLAGE
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import battle, combat, decks, figures, geography, routes
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_city, choose_square
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.battle import Side
from civboard.civilization.state.game import Move
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import distinct

_SETTLERS = ("migrants", "colonists", "immigrants")


def _wilds(use: Use) -> list[int]:
    settled = {square for _, city in geography.all_cities(use.state) for square in city.outskirts}
    return [square for square in geography.empty_squares(use.state) if square not in settled]


@played(
    "barbarian-encampment",
    at=Timing.START_OF_TURN,
    does="put a village on an empty square",
    draws=True,
    needs={
        "no village is left": lambda use: decks.cards_left(use.state, "village"),
        "no square is empty": _wilds,
    },
)
def encampment(use: Use) -> Flow[None]:
    state, player, prompt = use.state, use.player, "Where does the village go?"
    square = yield from choose_square(state, player, prompt, _wilds(use), topic=use.card.id)
    if (yield from commit(use, places=(square,))) and (token := decks.draw(state, "village")):
        state.board.tokens[square] = token
        text = f"A village appears at {square_name(square)}."
        tell(state, player, EventKind.VILLAGE, text, places=(square,))


played(
    *_SETTLERS,
    at=Timing.CITY_MANAGEMENT,
    does="switch up to {switches} of your policies",
    key="switch",
    label="switch policies",
)(policies.switch)


def _migrations(use: Use) -> Iterator[tuple[int, tuple[int, int], list[int]]]:
    """Each figure that can be shifted: its square, its (armies, scouts), and where it can go."""
    state, player = use.state, use.player
    empty = set(geography.empty_squares(state))
    for square, stack in figures.stacks_of(state, player).items():
        for group in [(1, 0)] * bool(stack.armies) + [(0, 1)] * bool(stack.scouts):
            endings = routes.reach(state, player, Move(square, *group, use["steps"])).endings
            if squares := sorted(empty.intersection(endings)):
                yield square, group, squares


@played(
    *_SETTLERS,
    at=Timing.MOVEMENT,
    does="one figure goes up to {steps} squares",
    key="shift",
    label="shift a figure",
    needs={"no figure can be shifted": lambda use: next(_migrations(use), None)},
)
def migrate(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    ways = {(square, group): squares for square, group, squares in _migrations(use)}
    origins = distinct(square for square, _ in ways)
    origin = yield from choose_square(
        state, player, "Shift a figure from where?", origins, topic=topic
    )
    armies, scouts = (int((origin, figures.ONE[figure]) in ways) for figure in figures.FIGURES)
    group = yield from figures.choose_group(player, "Which figure?", armies, scouts, 1, topic)
    to = yield from choose_square(state, player, "Where to?", ways[origin, group], topic=topic)
    if (yield from commit(use, places=(origin, to))):
        figures.relocate(state, origin, to, use.name, group)


def _prey(use: Use) -> dict[int, Player]:
    state, board = use.state, use.state.board
    camps = [square for square, code in board.land.items() if VILLAGE in code]
    camps += [s for s, token in board.tokens.items() if decks.back_of(state, token) == "village"]
    found, in_range = {}, geography.near(state, camps, use["range"])
    for rival in common.victims(use):
        targets = [(s,) for s, stack in figures.stacks_of(state, rival).items() if stack.armies]
        for squares in (*targets, *(city.centres for city in rival.cities)):
            if not in_range.isdisjoint(squares):
                found[squares[0]] = rival
    return found


@played(
    "roaming-horde",
    at=Timing.MOVEMENT,
    does="barbarians attack a rival's army or city",
    draws=True,
    needs={"no army or city is near a village": _prey},
)
def roaming_horde(use: Use) -> Flow[None]:
    state, player, prey = use.state, use.player, _prey(use)
    prompt = "Where do the barbarians attack?"
    square = yield from choose_square(state, player, prompt, prey, topic=use.card.id)
    if (yield from commit(use, f"on {square_name(square)}", [prey[square]], (square,))):
        horde = Side(player.seat, barbarian_rank=use["rank"])
        battle.begin(state, combat.facing(state, horde, square))


@played("supply-drop", at=Timing.START_OF_TURN, does="+{trade} trade", key="trade", label="trade")
def supplies_for_trade(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        gain_trade(use.state, use.player, use["trade"], use.name)


@played(
    "supply-drop",
    at=Timing.CITY_MANAGEMENT,
    does="one more action for a city other than your capital",
    key="action",
    label="extra action",
    needs={"you have only your capital": lambda use: use.player.cities[1:]},
)
def supplies_for_a_city(use: Use) -> Flow[None]:
    city = yield from choose_city(
        use.player, "Which city acts again?", use.player.cities[1:], use.card.id
    )
    if (yield from commit(use, f"on the {city.name}", places=(city.square,))):
        city.extra_actions += 1
