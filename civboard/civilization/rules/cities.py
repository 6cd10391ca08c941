"""Founding and razing cities."""

from typing import Final

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules import figures, gathering, markers
from civboard.civilization.rules.decks import back_of, discard
from civboard.civilization.rules.geography import icons_at, rival_on
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import around, square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.wording import because

STARTING_LIMIT: Final = 2


def city_limit(state: State, player: Player) -> int:
    return STARTING_LIMIT + stats.CITY_LIMIT(state, player)


def site_obstacle(state: State, player: Player, square: int) -> str:
    """Why no city can be founded on a revealed square. Empty if one can."""
    board, ring = state.board, around(square)
    if board.land[square][0] == WATER:
        return "a city cannot stand on water"
    if not all(map(board.land.__contains__, ring)):
        return "a city needs eight revealed squares around it"
    apart = set(ring).isdisjoint
    for owner in state.players:
        for city in owner.cities:
            if not apart(city.outskirts):
                return "its outskirts would overlap another city's"
    if square in board.tokens or board.markers.get(square) not in (None, *state.catalog.outposts):
        return "something else lies there"
    for other in ring:
        if other in board.tokens:
            token = back_of(state, board.tokens[other])
            if token != "hut" or not may(state, player, Permit.SETTLE_BY_HUTS):
                return f"it is next to a {token}"
        if rival_on(state, player, other):
            return "it is next to a rival's figure"
        if other in board.markers:
            return f"it is next to {state.catalog.name(board.markers[other])}"
    return ""


def site_yield(state: State, square: int) -> str:
    """Words for what a city on this square would have in its outskirts."""
    icons = [icons_at(state, other) for other in around(square)]
    extras = sorted({i.resource for i in icons if i.resource})
    extras += ["culture"] if any(i.culture for i in icons) else []
    extras += ["coin"] if any(i.coins for i in icons) else []
    made, trade = sum(i.production for i in icons), sum(i.trade for i in icons)
    return ", ".join([f"{made} production", f"{trade} trade", *extras])


def settlers(state: State, player: Player) -> list[int]:
    """The squares with a figure that could found a city."""
    armies_too = may(state, player, Permit.ARMIES_FOUND_CITIES)
    stacks = figures.stacks_of(state, player)
    return [square for square, stack in stacks.items() if stack.scouts or armies_too]


def found(state: State, player: Player, square: int) -> Flow[None]:
    stack = state.board.stacks[square]
    options = [Option("figure:scout", "A scout", value="scout")] if stack.scouts else []
    if stack.armies and may(state, player, Permit.ARMIES_FOUND_CITIES):
        options.append(Option("figure:army", "An army", value="army"))
    settler = yield from choose(player, DecisionKind.SETTLER, "Give up which figure?", options)
    figures.lift(state, square, *figures.ONE[settler])
    city = City((square,))
    player.cities.append(city)
    gathering.reopen(state, player, city)
    state.unsettled = True
    text = f"{player.name} founds a city at {square_name(square)}."
    tell(state, player, EventKind.CITY_FOUNDED, text, places=(square,))
    triggers.CITY_PLACED.answers(state, player)
    if landmark := state.board.markers.pop(square, None):
        discard(state, landmark)
        card = state.catalog[landmark]
        yield from triggers.BUILT_OVER.fire_for(state, player, card, square)
    yield from figures.step_aside(state, player, square)
    yield from triggers.CITY_FOUNDED.fire(state, player, city)


def raze(state: State, owner: Player, city: City, cause: str) -> Flow[None]:
    text = f"{owner.name}'s {city.name} is destroyed{because(cause)}."
    tell(state, owner, EventKind.CITY_RAZED, text, places=city.centres)
    for square in city.outskirts:
        marker = state.board.markers.get(square)
        if marker and marker not in state.catalog.landmarks:
            yield from markers.destroy(state, owner, square, "the city fell")
    owner.cities.remove(city)
    owner.sent = {square: to for square, to in owner.sent.items() if to != city.square}
    state.unsettled = True
