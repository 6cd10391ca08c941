"""Games saved in format 1 go on under today's rules, from the middle of an action too."""

from dataclasses import replace

import pytest

from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import SecondItem
from civboard.engine.driver import Step
from civboard.storage.history import History, StoredMoment
from civboard.storage.journal import Journal
from civboard.storage.loading import ASKED_AGAIN, load
from civboard.storage.scribe import Scribe
from tests.civilization.scenes import FameTable
from tests.civilization.table import Table, sq


@pytest.fixture
def old_save(tmp_path):
    """Writes a table as format 1 had it, with the pending answers as (seat, option) pairs."""

    def write(table, *answers):
        state = RULES.dump(table._build())
        del state["recalled"]
        for player in state["players"]:
            del player["received"], player["passed_up"], player["refused"]
        for stack in state["board"]["stacks"].values():
            del stack[6:]
        state["second_item"] = state["second_item"] and state["second_item"][:3]
        ids = tuple(option for _, option in answers)
        moments = [
            StoredMoment(state, 1, ids[:n], state["turn"], state["phase"], None)
            for n in range(len(ids) + 1)
        ]
        steps = [Step(seat, option, (), "") for seat, option in answers]
        names = tuple(player["name"] for player in state["players"])
        path = tmp_path / "old.jsonl"
        history = History(names, {}, (None,) * len(names), (), steps, moments)
        path.write_text(Scribe(replace(RULES, format=1)).whole(history))
        return path

    return write


def resumed(path, *choices, notices=()):
    """Plays on in the file itself, and checks that the file then loads to the same place."""
    with Journal.open(RULES, path) as journal:
        assert journal.notices == notices
        for choice in choices:
            journal.driver.choose(choice)
    again = load(RULES, path)
    assert (again.driver.state, again.driver.decision, again.notices) == (
        journal.driver.state,
        journal.driver.decision,
        (),
    )
    return again.driver


def test_greece_goes_on_with_the_ability_that_it_began_with(old_save):
    table = FameTable("research").player("Ann", "greece", trade=9)
    ann = resumed(old_save(table), "research:writing").state.players[0]
    assert (ann.culture, ann.trade) == (1, 0)


def test_a_game_without_greece_gains_no_variant(old_save):
    assert (
        resumed(old_save(FameTable("trade", variants=()).player("Ann", trade=1))).state.variants
        == ()
    )


def test_a_target_that_was_the_only_one_is_not_asked_for(old_save):
    table = Table("start-of-turn").player(
        "Ann", hand=["sabotage"], scouts=["m13"], markers={"a1": "library"}
    )
    table.player("Bo", hand=["bread-and-circuses"], markers={"n14": "library"})
    driver = resumed(old_save(table, (0, "play:sabotage")))
    assert (driver.decision.seat, driver.decision.kind, driver.decision.place) == (
        1,
        "respond",
        sq("n14"),
    )


def test_an_effect_that_came_first_unasked_stays_first(old_save):
    table = (
        FameTable("start-of-turn")
        .player("Ann", scouts=["h8"])
        .player("Bo", cards=["atlantis"], hand=["hut-teacher"])
    )
    driver = resumed(old_save(table, (0, "done"), (1, "learn:agriculture")))
    assert (driver.decision.seat, driver.decision.kind) == (1, "metropolis")


def test_the_second_half_of_an_old_split_is_declared_by_itself(old_save):
    def split(state):
        state.second_item = SecondItem(sq("b2"), 5)

    table = (
        Table()
        .player("Ann", techs=["engineering"])
        .player("Bo", techs=["writing"], hand=["hut-spy"])
    )
    path = old_save(table.edit(split), (0, "build:army"), (0, "square:a1"))
    assert resumed(path, "pass").state.board.stacks[sq("a1")].armies == 1


def engineering_against_writing():
    table = Table(land="F F F / F G F").player("Ann", techs=["engineering"])
    return table.player("Bo", techs=["writing"], hand=["hut-spy"])


FIRST_HALF = (0, "city:b2"), (0, "build:army"), (0, "square:a1")


def test_an_answer_to_the_first_half_of_an_old_split_stands(old_save):
    driver = resumed(old_save(engineering_against_writing(), *FIRST_HALF, (1, "use:writing")))
    assert (driver.decision.seat, driver.decision.kind) == (1, "pay")


def test_an_old_split_stopped_at_its_first_half_still_gets_its_second(old_save):
    path = old_save(engineering_against_writing(), *FIRST_HALF)
    state = resumed(path, "pass", "build:scout", "square:c1", "pass").state
    assert [state.board.stacks[sq(square)].size for square in ("a1", "c1")] == [1, 1]


def test_answers_that_no_longer_fit_are_asked_again_and_the_rest_stand(old_save):
    path = old_save(engineering_against_writing(), *FIRST_HALF[:2], (0, "square:h8"))
    driver = resumed(path, "square:a1", notices=(ASKED_AGAIN,))
    assert (driver.decision.seat, driver.decision.kind) == (1, "respond")
    assert "an army on A1" in driver.decision.prompt
