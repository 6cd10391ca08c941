"""A review goes on where it stopped, and never trusts a cache that is not its own."""

import shutil

import pytest

from civboard.review import cache as cache_module
from civboard.review import chances_and_luck, jobs
from civboard.review.review import Review
from tests.review.games import missed_coin, reviewed, saved


@pytest.fixture
def replay(tmp_path):
    return saved(missed_coin(), tmp_path / "game.jsonl")


def left(replay):
    return [part.kind for part in Review(replay).parts_left([0])]


def test_it_resumes_with_the_next_job_and_leaves_the_save_alone(replay):
    before, review = replay.path.read_bytes(), Review(replay)
    assert (left(replay), review.progress([0])) == (["curve", "luck", "habits", "suspects"], 0)
    review.record(jobs.do(review.job(next(review.parts_left([0])))))
    assert (left(replay), Review(replay).curve) == (["luck", "habits", "suspects"], review.curve)
    whole = reviewed(replay, [0])
    assert (left(replay), Review(replay).mistakes(0)) == ([], whole.mistakes(0))
    assert (Review(replay).progress([0]), replay.path.read_bytes()) == (1, before)


def test_a_copy_shares_the_review_and_another_game_or_model_does_not(replay, tmp_path, monkeypatch):
    reviewed(replay, [0])
    copy = shutil.copy(replay.path, tmp_path / "copy.jsonl")
    assert left(type(replay).open(replay.rules, copy)) == []
    assert "curve" in left(saved(missed_coin(hand=["hut-spy"]), tmp_path / "other.jsonl"))
    (tmp_path / "civilization").mkdir()
    (tmp_path / "civilization" / "win_chance.json").write_text("another model")
    monkeypatch.setattr(cache_module, "shipped", lambda _: tmp_path)
    assert "curve" in left(replay)


def test_the_same_choices_logged_in_other_words_get_their_own_review(replay, tmp_path):
    reviewed(replay, [0])
    reworded = tmp_path / "reworded.jsonl"
    reworded.write_bytes(replay.path.read_bytes().replace(b'"text":"', b'"text":"Then '))
    assert "suspects" in left(type(replay).open(replay.rules, reworded))


def test_a_line_that_is_damaged_or_cut_short_is_worked_out_again(replay, cache):
    mistakes = reviewed(replay, [0]).mistakes(0)
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes().replace(b'"curve",0,0],[[0', b'"curve",0,0],[[9')[:-5])
    assert left(replay) == ["curve", "verdict"]
    assert reviewed(replay, [0]).mistakes(0) == mistakes
    assert left(replay) == []


def test_a_cache_that_cannot_be_written_loses_no_finding(replay, cache):
    cache.parent.write_text("a file is in the way")
    assert len(reviewed(replay, [0]).mistakes(0)) == 1


def test_a_job_that_failed_is_tried_again_the_next_time(replay, monkeypatch):
    monkeypatch.setattr(chances_and_luck, "hindsight", None)
    review = Review(replay)
    review.record(jobs.do(review.job(next(review.parts_left([])))))
    assert "TypeError" in review.faults[0]
    assert "curve" in left(replay)
