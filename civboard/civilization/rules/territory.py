"""What counts as a player's outskirts, for every rule and card that speaks of them.

A city's outskirts are the squares around all of its centres, and for a capital also the outposts
(city-states) that its owner holds. A gathered square lends its contents to the city that it is
sent to, but stays where it is: nothing is built or placed on it, and it closes no border.
"""

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules.geography import city_around, rival_on
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player


def outposts_held(state: State, player: Player) -> list[int]:
    outposts = state.catalog.outposts
    if not outposts:
        return []
    markers, seat = state.board.markers, player.seat
    return sorted(
        square
        for square, stack in state.board.stacks.items()
        if stack.seat == seat and markers.get(square) in outposts
    )


def outskirts(state: State, player: Player, city: City) -> list[int]:
    """The squares that belong to a city, blockaded or not."""
    return [*city.outskirts, *outposts_held(state, player)] if city.capital else [*city.outskirts]


def own_squares(state: State, player: Player, city: City) -> list[int]:
    """A city's outskirts without the blockaded squares. A capital has the outposts too."""
    stacks, seat = state.board.stacks, player.seat
    squares = []
    for square in city.outskirts:
        if square not in stacks or stacks[square].seat == seat:
            squares.append(square)
    if city.capital and state.catalog.outposts:
        squares += outposts_held(state, player)
    return squares


def worked_squares(state: State, player: Player, city: City) -> list[int]:
    """The squares that yield for a city this turn, after gathering."""
    squares = own_squares(state, player, city)
    if not player.sent:
        return squares
    here, stacks = city.centres[0], state.board.stacks
    for square, to in sorted(player.sent.items()):
        if (to == here) == (square in squares):
            continue
        stack = stacks.get(square)
        # A square stays gathered all turn, unless a rival enters it. A square in a city's
        # outskirts, or an outpost, is gathered only while the figure stays.
        if (stack.seat != player.seat) if stack else _has_a_home(state, square):
            continue
        if to == here:
            squares.append(square)
        else:
            squares.remove(square)
    return squares


def _has_a_home(state: State, square: int) -> bool:
    outpost = state.board.markers.get(square) in state.catalog.outposts
    return outpost or city_around(state, square) is not None


def gatherers(state: State, player: Player) -> list[int]:
    """The squares where the player has a figure that gathers."""
    armies_too, seat = may(state, player, Permit.ARMIES_GATHER), player.seat
    stacks = state.board.stacks.items()
    return sorted([s for s, stack in stacks if stack.seat == seat and (stack.scouts or armies_too)])


def counted_squares(state: State, player: Player, city: City) -> list[int]:
    """The squares whose markers a city counts as its own this turn, blockaded or not."""
    blockaded = [square for square in city.outskirts if rival_on(state, player, square)]
    return worked_squares(state, player, city) + blockaded


def claimants(state: State, square: int) -> list[Player]:
    """The players for whose cities a square counts: its owner, and whoever gathers or holds it."""
    found = [home[0]] if (home := city_around(state, square)) else []
    if (stack := state.board.stacks.get(square)) is not None:
        holder = state.players[stack.seat]
        if holder not in found and (
            square in holder.sent or square in outposts_held(state, holder)
        ):
            found.append(holder)
    return found
