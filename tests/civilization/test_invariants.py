"""States that no game reaches are refused when they are loaded."""

import pytest

from civboard.civilization.game import GAME
from tests.every_game import tables


def test_a_side_that_has_finished_a_battle_holds_no_unit():
    met = tables.positions(tables.largest(GAME))
    state = next(d.state for d in met if d.decision.kind == "battle-turn").copy()
    GAME.check(state)
    next(side for side in state.battle.sides if side.hand).finished = True
    with pytest.raises(ValueError, match="has finished"):
        GAME.check(state)
