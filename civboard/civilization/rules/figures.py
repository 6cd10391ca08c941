"""Armies and scouts: how many there are, where they may stand, putting them on and off the map."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, TypeAlias

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import Permit, figures_text
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.powers import may, may_after_move, powers
from civboard.civilization.rules import territory
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.geography import city_centres, icons_at
from civboard.civilization.rules.option_values import Group
from civboard.civilization.state.board import Stack
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import around, square_name, steps_between
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.wording import because

Figure: TypeAlias = Literal["army", "scout"]
FIGURES: Final[tuple[Figure, ...]] = ("army", "scout")
ONE: Final = {"army": (1, 0), "scout": (0, 1)}
"""A single figure, as a number of armies and of scouts."""
ARMIES: Final = 6
SCOUTS: Final = 2
_CLOSED: Final = Permit.CLOSED_OUTSKIRTS


def stacks_of(state: State, player: Player) -> dict[int, Stack]:
    seat, stacks = player.seat, state.board.stacks
    return dict(sorted([item for item in stacks.items() if item[1].seat == seat]))


def on_map(state: State, player: Player) -> tuple[int, int]:
    """How many armies and scouts the player has on the map."""
    armies = scouts = 0
    for stack in state.board.stacks.values():
        if stack.seat == player.seat:
            armies += stack.armies
            scouts += stack.scouts
    if state.battle and state.battle.attacker.seat == player.seat:
        armies += state.battle.attacker.armies
    return armies, scouts


def unbuilt(state: State, player: Player) -> dict[str, int]:
    """How many more of each figure the player could build."""
    armies, scouts = on_map(state, player)
    return {
        "army": ARMIES + stats.ARMIES(state, player) - armies,
        "scout": SCOUTS + stats.SCOUTS(state, player) - scouts,
    }


def stacking_limit(state: State, player: Player) -> int:
    return powers(state, player).stacking + stats.STACKING_LIMIT(state, player)


def travel_speed(state: State, player: Player, armies: int = 0, scouts: int = 0) -> int:
    speed = powers(state, player).speed + stats.TRAVEL_SPEED(state, player, armies, scouts)
    return speed << stats.SPEED_DOUBLINGS(state, player)


def closed_to(state: State, player: Player) -> set[int]:
    """Rivals' outskirts in which the player's figures may not stop."""
    if _CLOSED not in state.catalog.permits:
        return set()
    return {
        square
        for rival in state.players
        if rival.wonders and rival is not player and may_after_move(state, rival, _CLOSED)
        for city in rival.cities
        for square in territory.outskirts(state, rival, city)
    }


def barred_to(state: State, player: Player, armies: int) -> set[int]:
    """The squares that a group with so many armies cannot enter."""
    return {square for found in triggers.BARRED.answers(state, player, armies) for square in found}


def stays_afloat(state: State, player: Player, square: int) -> bool:
    """Whether a square is land, or is water that the player's figures may stop on."""
    return state.board.land[square][0] != WATER or may(state, player, Permit.STOP_ON_WATER)


def standing_room(
    state: State, player: Player, squares: tuple[int, ...] | list[int], size: int = 1
) -> list[int]:
    """The squares among these where `size` more figures could stand without a battle."""
    board = state.board
    swims = may(state, player, Permit.STOP_ON_WATER)
    room = stacking_limit(state, player) - size
    taken = {*city_centres(state), *board.tokens, *closed_to(state, player)}
    return [
        square
        for square in squares
        if square in board.land
        and square not in taken
        and (swims or board.land[square][0] != WATER)
        and (
            room >= 0
            if (stack := board.stacks.get(square)) is None
            else stack.seat == player.seat and stack.size <= room
        )
    ]


def put(
    state: State, player: Player, square: int, armies: int, scouts: int, *, moved: bool = False
) -> None:
    arriving = Stack(player.seat, armies, scouts, armies * moved, scouts * moved)
    put_stack(state, square, arriving)


def put_stack(state: State, square: int, arriving: Stack) -> None:
    there = state.board.stacks.get(square)
    if there is not None:
        arriving = Stack(
            there.seat,
            there.armies + arriving.armies,
            there.scouts + arriving.scouts,
            there.moved_armies + arriving.moved_armies,
            there.moved_scouts + arriving.moved_scouts,
            *_habit(there, arriving),
        )
    state.board.stacks[square] = arriving
    _disturb(state, square)


def _habit(there: Stack, arriving: Stack) -> tuple[int | None, int | None]:
    """The city to which a joined stack sends its square's icons, and where that was chosen.

    Of the two stacks' choices, that of a stack with a scout is kept, then that of one that has
    chosen at all, then that of the one that was there first.
    """
    keeper = max(there, arriving, key=lambda one: (one.scouts > 0, one.sends_to is not None))
    return keeper.sends_to, keeper.sent_from


def lift(state: State, square: int, armies: int, scouts: int, *, moved: bool = False) -> Stack:
    """Take figures off a square, and return them. Unmoved ones go first, unless `moved` is set."""
    stack = state.board.stacks[square]
    if moved:
        spent = min(armies, stack.moved_armies), min(scouts, stack.moved_scouts)
    else:
        spent = max(0, armies - stack.ready[0]), max(0, scouts - stack.ready[1])
    if armies == stack.armies and scouts == stack.scouts:
        del state.board.stacks[square]
    else:
        state.board.stacks[square] = Stack(
            stack.seat,
            stack.armies - armies,
            stack.scouts - scouts,
            stack.moved_armies - spent[0],
            stack.moved_scouts - spent[1],
            stack.sends_to,
            stack.sent_from,
        )
    _disturb(state, square)
    return Stack(stack.seat, armies, scouts, *spent, stack.sends_to, stack.sent_from)


def _disturb(state: State, square: int) -> None:
    if square in state.board.markers or icons_at(state, square).coins:
        state.unsettled = True


def relocate(
    state: State,
    origin: int,
    to: int,
    cause: str,
    group: tuple[int, int] | None = None,
    *,
    tiring: bool = False,
) -> None:
    """Put figures, by default all in the square, on another square without a move.

    With `tiring` they count as having moved this turn.
    """
    there = state.board.stacks[origin]
    armies, scouts = group or (there.armies, there.scouts)
    stack = lift(state, origin, armies, scouts)
    put_stack(
        state, to, stack._replace(moved_armies=armies, moved_scouts=scouts) if tiring else stack
    )
    player = state.players[stack.seat]
    route = f"from {square_name(origin)} to {square_name(to)}"
    text = f"{player.name} shifts {figures_text(armies, scouts)} {route}{because(cause)}."
    tell(state, player, EventKind.MOVE, text, places=(origin, to))


def kill(state: State, square: int, armies: int, scouts: int, cause: str) -> None:
    """Kill figures on a square. Those in the middle of a move die first."""
    move = state.move
    moving = move is not None and move.square == square
    player = state.players[lift(state, square, armies, scouts, moved=moving).seat]
    if move is not None and moving:
        move = move._replace(
            armies=max(0, move.armies - armies), scouts=max(0, move.scouts - scouts)
        )
        state.move = move if move.armies or move.scouts else None
    lost = f"{figures_text(armies, scouts)} at {square_name(square)}"
    tell(
        state,
        player,
        EventKind.KILLED,
        f"{player.name} loses {lost}{because(cause)}.",
        places=(square,),
    )


def kill_all(state: State, square: int, cause: str) -> None:
    if stack := state.board.stacks.get(square):
        kill(state, square, stack.armies, stack.scouts, cause)


@cache
def group_options(armies: int, scouts: int, most: int) -> Sequence[Option]:
    """An option for each group of up to `most` of these figures, the largest first."""
    return [
        Option(f"group:{a}-armies-{s}-scouts", figures_text(a, s), value=Group(a, s))
        for a in range(armies, -1, -1)
        for s in range(scouts, -1, -1)
        if 0 < a + s <= most
    ]


def choose_group(
    player: Player, prompt: str, armies: int, scouts: int, most: int, topic: str = ""
) -> Flow[Group]:
    options = group_options(armies, scouts, most)
    group: Group = yield from choose(player, DecisionKind.GROUP, prompt, options, topic)
    return group


def step_aside(state: State, player: Player, square: int) -> Flow[None]:
    """Move the player's figures off a square that has become a city centre."""
    while stack := state.board.stacks.get(square):
        figure = "army" if stack.armies else "scout"
        squares = standing_room(state, player, around(square))
        if not squares:
            anywhere = standing_room(state, player, sorted(state.board.land))
            nearest = min((steps_between(square, other) for other in anywhere), default=0)
            squares = [other for other in anywhere if steps_between(square, other) == nearest]
        if not squares:
            kill_all(state, square, "no room")
            return
        prompt = f"Where does the {figure} at {square_name(square)} step aside to?"
        to = yield from choose_square(
            state, player, prompt, squares, kind=DecisionKind.PLACE_FIGURE
        )
        relocate(state, square, to, "making room for the city", ONE[figure])
