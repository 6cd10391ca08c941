"""A save outlives a change of rules, and a change of format."""

import pytest

from civboard.storage.errors import DamagedSave
from civboard.storage.journal import Journal
from civboard.storage.loading import RESTARTED, load
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.writing import save
from tests.storage.edits import edit_line, records_of
from tests.storage.toy import RULES, RULES_3, orchard_rules, outline, play, start, wander

LONG_WALKS = orchard_rules(walk=5)
NO_PEARS = orchard_rules(fruit=("apple", "plum"))


def test_the_past_stays_as_it_was_played_and_the_future_follows_the_new_rule(path):
    save(start("walk", "walk"), path)
    save(play(load(LONG_WALKS, path).driver, "walk"), path)
    replay = Replay.open(LONG_WALKS, path)
    assert [replay.state(i).scores for i in range(4)] == [[0, 0], [1, 0], [1, 1], [6, 1]]


def test_an_action_that_is_now_refused_starts_again_with_a_notice(path):
    save(start("walk", "pick", "pear"), path)
    with Journal.open(NO_PEARS, path) as journal:
        assert journal.notices == (RESTARTED,)
        assert outline(journal.driver) == outline(start("walk"))
        play(journal.driver, "pick", "plum")
    loaded = load(NO_PEARS, path)
    assert (loaded.notices, outline(loaded.driver)) == ((), outline(start("walk", "pick", "plum")))


def test_a_redealt_game_whose_first_action_is_now_refused_starts_it_again(path):
    save(start("pick", "pear").redeal(0, 1), path)
    with Journal.open(NO_PEARS, path) as journal:
        journal.driver.choose("pick")
    loaded = load(NO_PEARS, path)
    assert (loaded.notices, loaded.driver.decision.kind) == ((), "fruit")


def test_undo_stops_short_of_an_action_that_is_now_refused(path):
    save(start("pick", "pear", "keep", "walk"), path)
    game = load(NO_PEARS, path).driver
    game.undo()
    assert game.state.baskets == [["pear"], []]
    assert game.undo_refusal == "the rules have changed since that choice"


def test_a_replay_shows_the_rest_point_of_an_action_that_is_now_refused(path):
    save(start("pick", "pear", "keep"), path)
    replay = Replay.open(NO_PEARS, path)
    assert [replay.at(i).decision.kind for i in range(4)] == ["act", "fruit", "act", "act"]
    assert replay.state(3).baskets == [["pear"], []]
    assert replay.play_on(2, 1).steps == []


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (RULES, None),
        (RULES_3, None),
        (LONG_WALKS, (2, 4, "'walk' leads to another state, at /scores/1")),
        (NO_PEARS, (4, 7, "'pear' is not on offer")),
        (orchard_rules(fruit=("pear",)), (4, 7, "'pear' is not on offer")),
    ],
)
def test_a_rerun_names_the_first_difference(path, rules, expected):
    save(start("roll", "walk", "pick", "pear", "keep"), path)
    assert first_difference(Replay.open(rules, path)) == expected


def test_a_rerun_notices_a_changed_log(path):
    save(start("walk"), path)
    edit_line(path, 3, b"1 points", b"9 points")
    assert "where the save has 'Ann has 9" in first_difference(Replay.open(RULES, path)).what


def test_an_old_format_is_migrated_through_each_version(path):
    save(wander(start(), 20), path)
    assert outline(load(RULES_3, path).driver) == outline(wander(start(rules=RULES_3), 20))


def test_a_file_goes_on_in_the_new_format_even_after_an_undo_into_the_old(path, tmp_path):
    save(start("walk", "walk", "pick"), path)
    old = path.read_bytes()
    with Journal.open(RULES_3, path) as journal:
        game = play(journal.driver, "pear", "keep")
        for _ in range(4):
            game.undo()
        play(game, "roll", "walk")
    assert path.read_bytes().startswith(old)
    assert "/tally/0" in [operation["path"] for operation in records_of(path)[-1]["patch"]]
    save(load(RULES_3, path).driver, tmp_path / "again")
    for file in (path, tmp_path / "again"):
        expected = start("walk", "roll", "walk", rules=RULES_3)
        assert outline(load(RULES_3, file).driver) == outline(expected)
        with pytest.raises(DamagedSave, match="format 3, newer than") as refused:
            load(RULES, file)
        assert not refused.value.recoverable


def test_a_migration_that_meets_a_damaged_state_is_a_save_error(path):
    save(start(), path)
    edit_line(path, 2, b'"scores"', b'"scares"')
    with pytest.raises(DamagedSave, match=r"line 2: its state is malformed \(it lacks 'scores'\)"):
        load(RULES_3, path)
