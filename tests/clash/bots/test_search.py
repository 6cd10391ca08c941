"""What the higher levels see that the lower ones do not, and the weights that they judge by."""

import pytest

from civboard.clash.bots import planning, replies, weights
from civboard.clash.bots.levels import LEVELS
from tests.clash.table import Table

MASTER = LEVELS["master"]


def ended_turn(garrison):
    table = Table(turn=8).player("Ann", cities={"d2": "happy", "d4": "temple"}, units=garrison)
    state = table.player("Bo", advances=["tactics"], units={"d5": "infantry " * 2}).state.copy()
    state.actions = 0
    return planning.start(state, state, MASTER)


def test_of_two_plans_the_one_that_loses_no_city_to_the_reply_is_taken():
    bare = ended_turn({"d2": "infantry " * 4})._replace(worth=10.5, first="bare")
    guarded = ended_turn({"d4": "infantry " * 4})._replace(worth=10, first="guarded")
    assert replies.safest([bare, guarded], MASTER).first == "guarded"


def test_a_whole_turn_is_planned_to_its_last_action():
    state = Table(turn=8).player("Ann", food=2, wood=2, ore=2).state.copy()
    plans = planning.search([planning.start(state, state, LEVELS["hard"])], LEVELS["hard"])
    assert plans[0].state.actions == 0
    assert [plan.worth for plan in plans] == sorted((plan.worth for plan in plans), reverse=True)


@pytest.mark.parametrize(
    ("rounds", "parts"),
    [(0, [1, 0, 0, 0]), (2, [0.5, 0.5, 0, 0]), (10, [0, 0, 1, 0]), (23, [0, 0, 0, 1])],
)
def test_a_fitted_weight_lies_between_the_two_nearest_figures(rounds, parts):
    assert weights.shares(rounds) == parts


def test_every_fitted_weight_has_a_figure_for_each_stage_of_the_game():
    assert {len(figures) for figures in weights.FITTED.values()} == {len(weights.KNOTS)}
