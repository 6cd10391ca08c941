"""How much of the game is left, and so what goods and actions are worth."""

from collections.abc import Mapping
from typing import NamedTuple

from civboard.clash.bots import values
from civboard.clash.bots.values import WEIGHTS
from civboard.clash.rules import status
from civboard.clash.state.game import ROUNDS, State
from civboard.clash.state.player import Player

_USUAL_TURNS = 17


class Horizon(NamedTuple):
    turns: int
    """The rounds after this one."""
    future: float
    """From 1 at the start to 0 in the last round: the weight of what pays off slowly."""
    soon: float
    """1 until the last rounds: the weight of what pays off within a few turns."""
    resource: float
    action: float


def horizon(state: State) -> Horizon:
    turns = max(0, status.last_age(state) * ROUNDS - state.turn)
    future = min(1.0, turns / _USUAL_TURNS)
    resource = WEIGHTS["resource-early"] * future + WEIGHTS["resource-late"] * (1 - future)
    return Horizon(turns, future, min(1.0, turns / 3), resource, 0.5 + 0.3 * future)


def actions_left(state: State, player: Player, ahead: Horizon) -> int:
    return 3 * ahead.turns + (state.actions if state.has_turn(player) else 0)


def goods_worth(goods: Mapping[str, int], ahead: Horizon, actions: int) -> float:
    """Each further one of a kind is worth less, and none beyond what there is time to spend."""
    total, held = 0.0, 0
    for good, amount in goods.items():
        if amount:
            amount = min(amount, 9)
            total += values.GOODS[good] * amount * (1 - WEIGHTS["glut"] * (amount - 1))
            held += amount
    total += (WEIGHTS["mood"] - 1) * min(goods["mood"], 6)
    total += (WEIGHTS["culture"] - 1) * min(goods["culture"], 6)
    sets = min(goods["food"], goods["wood"], goods["ore"], 2)
    return (total + WEIGHTS["sets"] * sets) * ahead.resource * min(1.0, 3 * actions / (held or 1))
