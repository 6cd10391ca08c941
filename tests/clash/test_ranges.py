"""A save whose owed tasks or cards do not fit its position is refused."""

import pytest

from civboard.clash.content.terms import Row
from civboard.clash.game import GAME
from civboard.clash.state.game import Lot, Move, Promise, Task
from civboard.clash.state.player import Award, Claim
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


@pytest.mark.parametrize(
    ("holder", "field", "value", "card"),
    [
        ("player", "cards", ("great-wall",), "great-wall"),
        ("player", "lasting", ("great-wall",), "great-wall"),
        ("player", "drawn", ("volcano",), "volcano"),
        ("player", "claims", (Claim("volcano", "goal-rich", 1),), "volcano"),
        ("player", "awards", (Award(Row.EVENTS, "farming", 2),), "farming"),
        ("player", "notes", {"temple": (1,)}, "temple"),
        ("city", "notes", ("farming",), "farming"),
        ("city", "this_turn", ("volcano",), "volcano"),
        ("state", "in_play", ("great-wall",), "great-wall"),
        ("state", "table", ("farming",), "farming"),
        ("state", "promised", (Promise(0, "volcano", 0),), "volcano"),
        ("state", "move", Move(0, 3, source="goal-rich"), "goal-rich"),
        ("state", "deal", (Lot(0, cards=(("wonder", "volcano", True),)), Lot(1)), "volcano"),
    ],
)
def test_a_card_lies_only_where_its_kind_belongs(holder, field, value, card):
    state = moving()
    assert card in state.catalog.cards
    holders = {"state": state, "player": state.players[0], "city": state.cities[0]}
    setattr(holders[holder], field, value)
    with pytest.raises(ValueError, match=f"unknown .* '{card}'"):
        GAME.rules.parse(GAME.rules.dump(state))
