"""Where a group of figures can go."""

from typing import Literal, NamedTuple, TypeAlias

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import figures
from civboard.civilization.rules.decks import back_of
from civboard.civilization.rules.geography import city_centres
from civboard.civilization.state.game import Move, State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import SIDES, beside, steps_between

Path: TypeAlias = tuple[int, ...]
Ending: TypeAlias = Literal["move", "hut", "village", "figures", "city"]


class Reach(NamedTuple):
    paths: dict[int, Path]
    """A shortest path, without its start, to each square that can be stopped on or passed."""
    endings: dict[int, Ending]
    """The squares where the move can end, other than its start, and what it meets there."""
    pauses: list[int]
    """The squares on the way where the group would meet nothing, its start first."""
    passed: list[int]
    """The squares that the group could move on from, if it had movement left."""


def reach(state: State, player: Player, move: Move, home: int | None = None) -> Reach:
    """Find where a moving group can go with the movement that it has left.

    `home` is where the group stands on the map, if that is not yet `move.square`.
    """
    board, seat = state.board, player.seat
    land, stacks, tokens, halted = board.land, board.stacks, board.tokens, board.halted
    permits = powers(state, player).permits
    wades, swims = Permit.CROSS_WATER in permits, Permit.STOP_ON_WATER in permits
    flies, fights = Permit.FLY in permits, not move.scouts
    room = figures.stacking_limit(state, player) - move.armies - move.scouts
    centres, closed = city_centres(state), figures.closed_to(state, player)
    seen = {move.square, *figures.barred_to(state, player, move.armies)}
    eventful = {*centres, *stacks, *tokens, *closed, *halted}
    found = Reach({move.square: ()}, {}, [move.square], [])
    paths, endings, pauses, passed = found
    frontier = [] if move.square in halted else [move.square]
    passed += frontier
    for _ in range(move.left):
        onward = []
        for here in frontier:
            way = paths[here]
            for square in beside(here):
                if square in seen or square not in land:
                    continue
                seen.add(square)
                wet = land[square][0] == WATER
                if (not wet or (swims and wades)) and square not in eventful:
                    # Most squares are like this, and need none of the tests below.
                    endings[square] = "move"
                    paths[square] = way + (square,)  # noqa: RUF005  (twice as quick as unpacking)
                    pauses.append(square)
                    onward.append(square)
                    continue
                stack = stacks.get(square)
                ending: Ending | None = None
                if square in centres:
                    passable, wet = flies or centres[square] == seat, False
                    if centres[square] != seat and fights and Permit.NO_CITY_ATTACKS not in permits:
                        ending = "city"
                elif wet and not wades:
                    continue
                elif stack is not None and stack.seat != seat:
                    passable, ending = flies, "figures" if fights else None
                elif square in tokens:
                    passable = flies
                    if back_of(state, tokens[square]) == "village":
                        ending = "village" if fights else None
                    elif fights or Permit.SCOUTS_EXPLORE_HUTS in permits:
                        ending = "hut"
                elif stack is not None and stack.size > room and square != home:
                    continue
                else:
                    passable, ending = True, "move"
                    pauses.append(square)
                if ending and (swims or not wet) and square not in closed:
                    endings[square] = ending
                elif not passable:
                    continue
                paths[square] = (*way, square)
                if passable and square not in halted:
                    onward.append(square)
        frontier = onward
        passed += onward
    return found


def may_stop(state: State, player: Player, square: int) -> bool:
    """Whether a group that meets nothing on a square may end its move there."""
    return figures.stays_afloat(state, player, square) and square not in figures.closed_to(
        state, player
    )


def can_finish(
    state: State, player: Player, move: Move, found: Reach, square: int, left: int
) -> bool:
    """Whether the move could still end legally after a pause with so much movement left."""
    if square in found.endings or (square == move.square and may_stop(state, player, square)):
        return True
    onward = reach(state, player, Move(square, move.armies, move.scouts, left), move.square)
    return bool(onward.endings)


def path_into(found: Reach, move: Move, squares: tuple[int, ...]) -> Path | None:
    """The shortest path that ends by stepping into one of these squares, whatever is there."""
    for here in found.passed:
        if len(found.paths[here]) < move.left:
            for square in squares:
                if square - here in SIDES:
                    return (*found.paths[here], square)
    return None


def in_range(move: Move, squares: tuple[int, ...]) -> bool:
    """A quick test that rules out squares too far away for any route."""
    return any(steps_between(move.square, square) <= move.left for square in squares)
