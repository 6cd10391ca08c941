"""Distances over the map, for journeys of several turns."""

from functools import lru_cache
from typing import Final

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import SIDES

FAR: Final = 99


class Atlas:
    """Facedown tiles count as open country, and figures, which move on, as not there."""

    def __init__(self, state: State, player: Player) -> None:
        board = state.board
        if may(state, player, Permit.CROSS_WATER):
            passable = set(board.land)
        else:
            passable = {square for square, code in board.land.items() if code[0] != WATER}
        passable.update(facedown_squares(board.facedown))
        centres = [s for rival in state.rivals(player) for c in rival.cities for s in c.centres]
        self._ground = frozenset(passable)
        self._stops = frozenset([*board.tokens, *centres])

    def steps_from(self, square: int) -> dict[int, int]:
        return _flood(self._ground, self._stops, square)


@lru_cache(maxsize=128)
def _flood(ground: frozenset[int], stops: frozenset[int], start: int) -> dict[int, int]:
    """A square that stops a move can be reached, but going on from it takes three more steps."""
    steps = {start: 0}
    waves: list[list[int]] = [[start], [], [], []]
    distance = 0
    while any(waves):
        distance += 1
        wave = waves.pop(0)
        waves.append([])
        for here in wave:
            for side in SIDES:
                square = here + side
                if square in ground and square not in steps:
                    steps[square] = distance
                    waves[3 if square in stops else 0].append(square)
    return steps
