"""How much of the game is left, and so what things are worth."""

from collections.abc import Mapping
from typing import NamedTuple

from civboard.clash.bots.weights import WEIGHTS, Counts
from civboard.clash.rules import status
from civboard.clash.state.game import ROUNDS, State
from civboard.clash.state.player import Player

_USUAL_TURNS = 17


class Horizon(NamedTuple):
    turns: int
    """How many rounds are left after this one."""
    future: float
    """The weight of what pays off slowly. It falls from 1 at the start to 0 in the last round."""
    soon: float
    """The weight of what pays off within a few turns. It is 1 until the last three rounds."""
    resource: float
    action: float
    weights: Mapping[str, float]

    def weigh(self, counts: Counts) -> float:
        table = self.weights
        return sum([table[name] * amount for name, amount in counts])


def horizon(state: State) -> Horizon:
    turns = max(0, status.last_age(state) * ROUNDS - state.turn)
    future = min(1.0, turns / _USUAL_TURNS)
    resource, action = 0.12 + 0.09 * future, 0.5 + 0.3 * future
    return Horizon(turns, future, min(1.0, turns / 3), resource, action, WEIGHTS)


def actions_left(state: State, player: Player, ahead: Horizon) -> int:
    return 3 * ahead.turns + (state.actions if state.has_turn(player) else 0)
