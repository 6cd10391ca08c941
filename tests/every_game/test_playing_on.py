"""Playing on from a replay repeats no luck, and gives nothing of an unfinished game away."""

import pytest

from civboard import games
from civboard.resources import shipped
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.writing import save
from tests.storage.toy import wander

FINISHED = ("military-victory.jsonl", "clash-base-game.jsonl")
UNFINISHED = ("format-1.jsonl", "format-2.jsonl", "clash-format-1.jsonl")


def recorded(name):
    path = shipped("saves") / name
    return Replay.open(games.of_save(path).rules, path)


def some_starts(replay):
    """Indices, each with that of the rest point at which its action began."""
    indices = range(replay.choices - 1, -1, -replay.choices // 7)
    return [(index, index - len(replay.moments[index].answers)) for index in indices]


@pytest.mark.parametrize("name", FINISHED)
def test_a_finished_game_keeps_its_hands_and_history_and_draws_anew(name, tmp_path):
    replay, path = recorded(name), tmp_path / "on.jsonl"
    for index, start in some_starts(replay)[1::3]:
        path.unlink(missing_ok=True)
        save(replay.play_on(index, 1), path)
        driver, true = load(replay.rules, path).driver, replay.state(start)
        assert len(driver.steps) == start
        assert driver.undo_refusal
        keys = {game.chance.key for game in (true, driver.state, replay.play_on(index, 2).state)}
        assert len(keys) == 3
        driver.state.chance = true.chance
        assert driver.state == true


@pytest.mark.parametrize("name", UNFINISHED)
def test_the_new_file_depends_on_no_secret_of_an_unfinished_game(name, tmp_path):
    replay, path = recorded(name), tmp_path / "on.jsonl"
    for index, start in some_starts(replay):
        path.unlink(missing_ok=True)
        save(replay.play_on(index, 1), path)
        branch = Replay.open(replay.rules, path)
        other_secrets = replay.at(start).redeal(None, 99)
        assert branch.state(0) == other_secrets.redeal(None, 1).state
        assert (branch.choices, "seed" in branch.setup) == (0, False)
        assert str(replay.state(start).chance.key) not in path.read_text()
        heard = [event.told_to(None, reveal=True) for event in branch.events()]
        public = [event.text for event in replay.events(start)]
        assert list(filter(None, heard)) == list(filter(None, public))


def test_the_rules_agree_with_a_game_that_was_played_on(game, tmp_path):
    driver = game.start(game.guided.seats, 1)
    while driver.decision:
        driver.choose(game.decide(driver, "easy"))
    save(driver, tmp_path / "first.jsonl")
    branch = Replay.open(game.rules, tmp_path / "first.jsonl").play_on(40, 1)
    save(wander(branch, 20), tmp_path / "on.jsonl")
    assert first_difference(Replay.open(game.rules, tmp_path / "on.jsonl")) is None
