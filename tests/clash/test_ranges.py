"""A save whose owed tasks do not fit its position is refused."""

import pytest

from civboard.clash.game import GAME
from civboard.clash.state.game import Task
from tests.clash.table import Table


def moving():
    return Table().player("Ann", units={"d2": "settler", "d4": "settler"}).choose("move").state


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda state: setattr(state.players[1], "tracker", 0), "event tracker for Bo"),
        (lambda state: state.tasks.append(state.tasks[-1]), "move"),
        (lambda state: state.tasks.reverse(), "next turn"),
        (lambda state: state.tasks.append(Task("round", 0)), "next turn"),
    ],
)
def test_tasks_must_fit_the_position(change, cause):
    state = moving()
    GAME.rules.parse(GAME.rules.dump(state))
    change(state)
    with pytest.raises(ValueError, match=cause):
        GAME.rules.parse(GAME.rules.dump(state))
