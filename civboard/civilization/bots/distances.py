"""Distances over the map, for journeys of several turns. A set of squares is an int's bits."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import WIDTH, coordinates, square_at, steps_between

FAR: Final = 99
DELAY: Final = 3
"""The steps that are lost by going on from a square that ends a move."""


def nearest_square(tile: int, square: int) -> int:
    """The square of a tile, given by its north-west corner, that is nearest to `square`."""
    (west, north), (x, y) = coordinates(tile), coordinates(square)
    return square_at(min(max(x, west), west + 3), min(max(y, north), north + 3))


def _bits(squares: Iterable[int]) -> int:
    return sum([1 << square for square in squares])


@lru_cache(maxsize=32)
def _ground(
    squares: tuple[int, ...], codes: tuple[str, ...], facedown: tuple[int, ...], wades: bool
) -> int:
    dry = [s for s, code in zip(squares, codes, strict=True) if wades or code[0] != WATER]
    return _bits(dry) | _bits(facedown_squares(facedown))


class Distances:
    """The number of steps from one square to every other."""

    def __init__(self, ground: int, stops: int, start: int) -> None:
        self._start = start
        seen = wave = 1 << start
        self._within = within = [seen]
        delayed = [0] * DELAY
        while wave or any(delayed):
            wave = (wave << 1 | wave >> 1 | wave << WIDTH | wave >> WIDTH) & ground & ~seen
            seen |= wave
            within.append(seen)
            delayed.append(wave & stops)
            wave = wave & ~stops | delayed.pop(0)

    def to(self, square: int) -> int:
        """The steps to a square, or `FAR` if it cannot be reached."""
        within, steps = self._within, steps_between(self._start, square)
        if not within[-1] >> square & 1:
            return FAR
        while not within[steps] >> square & 1:
            steps += 1
        return steps


_distances = lru_cache(maxsize=1024)(Distances)


class Pathfinder:
    """Finds distances for one player. Facedown tiles count as land, and figures are ignored."""

    def __init__(self, state: State, player: Player) -> None:
        board, wades = state.board, may(state, player, Permit.CROSS_WATER)
        self._ground = _ground(tuple(board.land), tuple(board.land.values()), board.facedown, wades)
        centres = [s for rival in state.rivals(player) for c in rival.cities for s in c.centres]
        self._stops = _bits(board.tokens) | _bits(centres)

    def steps_from(self, square: int) -> Distances:
        return _distances(self._ground, self._stops, square)


def _beside(squares: int) -> int:
    """These squares and all that touch them, diagonals included."""
    squares |= squares << 1 | squares >> 1
    return squares | squares << WIDTH | squares >> WIDTH


def city_sites(state: State, player: Player) -> int:
    """The squares where the player could found a city now, whatever figures stand in the way."""
    board, by_huts = state.board, may(state, player, Permit.SETTLE_BY_HUTS)
    land = tuple(board.land), tuple(board.land.values())
    revealed, dry = (_ground(*land, (), wades) for wades in (True, False))
    taken = [s for other in state.players for city in other.cities for s in city.outskirts]
    taken += [s for s, token in board.tokens.items() if not by_huts or "hut" not in token]
    # The top row has no row above it that could count as unrevealed.
    edge = _beside(revealed) & ~revealed
    return dry & ~_beside(edge | _bits({*taken, *board.markers})) & ~((1 << WIDTH) - 1)


def steps_to_any(square: int, goals: int, most: int = 12) -> int:
    """The steps to the nearest of some squares, whatever lies between, or `FAR`."""
    wave = 1 << square
    for steps in range(most + 1):
        if wave & goals:
            return steps
        wave |= wave << 1 | wave >> 1 | wave << WIDTH | wave >> WIDTH
    return FAR
