import pytest

from civboard.engine.ruleset import Result
from civboard.storage.errors import DamagedSave
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from tests.storage.edits import edit_line
from tests.storage.toy import RULES, start

CHOICES = ("walk", "pick", "pear", "keep", "walk")


@pytest.fixture
def replay(path):
    save(start(*CHOICES, goal=2), path)
    return Replay.open(RULES, path)


def test_each_index_has_its_turn_and_phase(replay):
    assert (replay.choices, replay.result) == (5, Result((0,), "points", 2))
    assert [(moment.turn, moment.phase) for moment in replay.moments] == [
        (1, "morning"),
        *[(1, "evening")] * 3,
        *[(2, "morning")] * 2,
    ]


def test_any_index_shows_the_game_as_it_stood(replay):
    for index in (5, 2, 0, 3, 4, 1):
        then = start(*CHOICES[:index], goal=2)
        assert (replay.state(index), replay.at(index).decision) == (then.state, then.decision)
        assert list(replay.events(index)) == list(then.events())


def test_playing_on_leaves_the_replay_and_its_file_alone(replay, path, tmp_path):
    before = path.read_bytes()
    with Journal.create(replay.play_on(2, 1), tmp_path / "branch") as journal:
        journal.driver.choose("roll")
    branch = Replay.open(RULES, tmp_path / "branch")
    assert [step.option for step in branch.steps] == ["walk", "roll"]
    assert tuple(step.option for step in replay.steps) == CHOICES
    assert path.read_bytes() == before


def test_undone_choices_are_not_replayed(path):
    with Journal.create(start("walk"), path) as journal:
        journal.driver.undo()
        journal.driver.choose("roll")
        for replay in (journal.replay(), Replay.open(RULES, path)):
            assert [step.option for step in replay.steps] == ["roll"]


def test_a_replay_validates_even_a_state_that_the_next_choice_mends(path):
    save(start("walk", "walk", "walk"), path)
    edit_line(path, 3, b'"/seat","value":1', b'"/seat","value":-1')
    with pytest.raises(DamagedSave, match="line 3: a number is not a count"):
        Replay.open(RULES, path, every_state=True)
    replay = Replay.open(RULES, path)
    assert replay.at(2).decision
    with pytest.raises(DamagedSave, match="line 3: a number is not a count"):
        replay.at(1)
