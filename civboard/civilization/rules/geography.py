"""Questions about the map: whose a square is, what is near it, what may happen on it."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache

from civboard.civilization.content.ground import ground, under_disaster
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.content.terms import Icons, Terrain
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import (
    SIDES,
    beside,
    square_at,
    square_name,
    tile_squares,
)
from civboard.kit.log import tell
from civboard.kit.wording import because


def terrain(state: State, square: int) -> Terrain:
    return ground(state.board.land[square]).terrain


def icons_at(state: State, square: int) -> Icons:
    """A marker's icons, or else the ground's."""
    icons, marker = state.catalog.icons, state.board.markers.get(square, "")
    return icons[marker] if marker in icons else icons[state.board.land[square]]


def all_cities(state: State) -> Iterator[tuple[Player, City]]:
    return ((player, city) for player in state.players for city in player.cities)


def city_centres(state: State) -> dict[int, int]:
    """The seat that owns each city centre."""
    return {
        centre: player.seat
        for player in state.players
        for city in player.cities
        for centre in city.centres
    }


def city_around(state: State, square: int) -> tuple[Player, City] | None:
    """The city whose outskirts hold the square."""
    for player in state.players:
        for city in player.cities:
            if square in city.outskirts:
                return player, city
    return None


def owner_of(state: State, square: int) -> Player | None:
    """The player whose city has this square in its outskirts, if any."""
    found = city_around(state, square)
    return found[0] if found else None


def rival_on(state: State, player: Player, square: int) -> bool:
    stack = state.board.stacks.get(square)
    return stack is not None and stack.seat != player.seat


def empty_squares(state: State) -> list[int]:
    """Revealed squares with no figure, city, marker or token."""
    board = state.board
    taken = {*board.stacks, *board.markers, *board.tokens, *city_centres(state)}
    return sorted(square for square in board.land if square not in taken)


def within(state: State, player: Player, steps: int | None) -> Set[int]:
    """The squares within `steps` of the player's figures and cities. None means the whole map."""
    if steps is None:
        return state.board.land.keys()
    sources = [s for s, stack in state.board.stacks.items() if stack.seat == player.seat]
    sources += [centre for city in player.cities for centre in city.centres]
    return near(state, sources, steps)


def near(state: State, sources: Iterable[int], steps: int) -> Set[int]:
    """The squares within so many steps. No step crosses a facedown tile or leaves the map."""
    return _flood(tuple(sources), steps, tuple(state.board.tiles))


@lru_cache(maxsize=64)
def _flood(sources: tuple[int, ...], steps: int, tiles: tuple[int, ...]) -> frozenset[int]:
    land, edge, found = _squares_of(tiles), set(sources), set(sources)
    for _ in range(steps):
        edge = (set[int]().union(*map(beside, edge)) - found) & land
        found |= edge
    return land & found


@lru_cache(maxsize=16)
def _squares_of(tiles: tuple[int, ...]) -> frozenset[int]:
    return frozenset(square for origin in tiles for square in tile_squares(origin))


@lru_cache(maxsize=256)
def facedown_squares(tiles: tuple[int, ...]) -> dict[int, int]:
    """For each square of the facedown tiles, the north-west square of its tile."""
    return {square: origin for origin in tiles for square in tile_squares(origin)}


def change_terrain(state: State, player: Player, square: int, to: Terrain, cause: str) -> None:
    state.board.land[square] = under_disaster(state.board.land[square], to)
    state.unsettled = True
    text = f"{square_name(square)} turns to {to}{because(cause)}."
    tell(state, player, EventKind.TERRAIN, text, places=(square,))


def outer_edge(state: State) -> set[int]:
    """The squares, revealed or not, that touch the outside of the map. A hole is not outside."""
    board = state.board
    inside = {*board.land, *facedown_squares(board.facedown)}
    hole: set[int] = set()
    if limits := state.catalog.layouts[len(state.players)].hole:
        west, north, east, south = limits
        hole = {square_at(x, y) for x in range(west, east + 1) for y in range(north, south + 1)}
    return {s for s in inside if any(s + d not in inside and s + d not in hole for d in SIDES)}


@lru_cache(maxsize=256)
def facedown_border(tiles: tuple[int, ...]) -> frozenset[int]:
    """The squares from which one of the facedown tiles can be discovered."""
    return frozenset(square + side for square in facedown_squares(tiles) for side in SIDES)
