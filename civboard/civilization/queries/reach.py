"""What could happen on the map: routes, building sites, city sites and the reach of armies."""

from collections.abc import Sequence

from civboard.civilization.rules import cities, figures, production, routes
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.option_values import Discovery
from civboard.civilization.state.game import Move, State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import around, steps_between
from civboard.civilization.view import View
from civboard.engine.decision import Option


def army_reach(state: State, player: Player, aims: Sequence[int] | None = None) -> set[int]:
    """Where a player's armies could end a fresh move, if nothing else changed.

    With `aims`, armies that are too far from all of those squares are left out.
    """
    found: set[int] = set()
    speed = figures.travel_speed(state, player, 1, 0)
    for square, stack in figures.stacks_of(state, player).items():
        if stack.armies and (aims is None or any(steps_between(square, a) <= speed for a in aims)):
            found.update(routes.reach(state, player, Move(square, 1, 0, speed)).endings)
    return found


def threats(view: View, seat: int) -> dict[int, list[int]]:
    """For each square, the rivals whose armies could reach it."""
    state = view.state.copy()
    state.board.halted = ()
    found: dict[int, list[int]] = {}
    for rival in state.rivals(state.players[seat]):
        for square in army_reach(state, rival):
            found.setdefault(square, []).append(rival.seat)
    return found


def city_sites(view: View, seat: int) -> dict[int, tuple[int, int]]:
    """Each square where the seat could found a city, with its production and trade."""
    state, found = view.state, {}
    for square in state.board.land:
        if not cities.site_obstacle(state, state.players[seat], square):
            icons = [icons_at(state, other) for other in around(square)]
            found[square] = sum(i.production for i in icons), sum(i.trade for i in icons)
    return found


def covered(view: View, square: int) -> tuple[bool, int]:
    """A sort key for building sites: whether a marker lies there, and how many icons show."""
    icons = icons_at(view.state, square)
    shown = icons.production + icons.trade + icons.culture + icons.coins + bool(icons.resource)
    return square in view.state.board.markers, shown


def route(view: View, option: Option) -> tuple[int, ...]:
    """The squares that the moving figures would pass for an option, in order."""
    state, move = view.state, view.state.move
    if move is None or option.place is None:
        return ()
    end = option.value.start if isinstance(option.value, Discovery) else option.place
    return routes.reach(state, state.active, move).paths.get(end, ())


def building_sites(view: View, seat: int, city: int, option: Option) -> list[int]:
    """Where the thing that an option produces could go."""
    if not isinstance(option.value, production.Product):
        return []
    player = view.state.players[seat]
    return production.sites(view.state, player, player.city_at(city), option.value.id)
