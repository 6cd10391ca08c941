"""What the driver holds a game's rules to."""

from dataclasses import replace

import pytest

from civboard.engine.decision import Decision
from civboard.engine.errors import RulesFault
from tests.storage.toy import RULES, options, start


def with_step(step):
    return start(rules=replace(RULES, step=step))


def ask(*ids, rest=False):
    return Decision(0, "act", "Do what?", options(*ids), rest=rest)


def test_a_rest_point_that_leans_on_a_local_is_refused():
    def step(state):
        first = yield ask("a", "b", rest=True)
        yield ask(first.id, "c", rest=True)

    game = with_step(step)
    with pytest.raises(RulesFault, match="does not determine a rest point"):
        game.choose("a")
    assert (game.steps, game.decision) == ([], ask("a", "b"))


def test_a_rest_point_with_work_left_behind_it_is_refused():
    def menu():
        yield ask("a", "b", rest=True)

    def step(state):
        yield from menu()
        yield from menu()
        state.scores[0] += 1

    game = with_step(step)
    game.choose("a")
    with pytest.raises(RulesFault, match="in another state"):
        game.choose("a")


def test_a_decision_without_options_is_a_fault_and_changes_nothing():
    def step(state):
        yield ask("a", "b", rest=True)
        state.scores[0] += 1
        yield ask()

    game = with_step(step)
    with pytest.raises(RulesFault, match="nothing to choose"):
        game.choose("a")
    assert game.state.scores == [0, 0]


def test_rules_that_never_ask_are_stopped():
    with pytest.raises(RulesFault, match="without asking"):
        with_step(lambda state: iter(()))
