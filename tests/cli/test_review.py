"""`civboard review`."""

import json

import pytest

from civboard import games
from civboard.review import chances_and_luck
from tests.review import games as short

every_game = pytest.mark.parametrize("game_id", games.BY_ID)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_CACHE", str(tmp_path / "cache"))


@every_game
def test_the_json_has_the_chances_and_the_mistakes(game_id, civboard, tmp_path):
    replay = short.saved(short.GAMES[game_id](), tmp_path / "game.jsonl")
    blunder, turn = short.BLUNDERS[game_id], replay.result.turn
    run = civboard("review", replay.path, "--json", "--jobs", 1)
    found = json.loads(run.out)
    assert (run.status, run.err, list(found)) == (0, "", ["chances", "mistakes", "habits"])
    assert found["chances"] == [{"turn": turn, "seats": [blunder.seat, 1 - blunder.seat]}]
    (mistake,) = found["mistakes"]
    assert (mistake.pop("loss") > 0.9, "every time" in mistake.pop("reason")) == (True, True)
    assert mistake == {"turn": turn, **blunder._asdict()}
    winner = civboard("review", replay.path, "--json", "--seat", 1 - blunder.seat)
    assert json.loads(winner.out) == {**found, "mistakes": []}


def test_a_habit_is_printed_for_its_own_seat(civboard, tmp_path):
    path = short.saved(short.angry_city(), tmp_path / "game.jsonl").path
    text, data = (civboard("review", path, "--jobs", 1, *more).out for more in ([], ["--json"]))
    assert ("Ann: habits" in text, "stayed Angry" in text, "Bo: habits" in text) == (1, 1, 0)
    (habit,) = json.loads(data)["habits"]
    assert (habit["seat"], habit["turn"], habit["title"]) == (0, 15, "A city left Angry")


def test_the_text_is_the_same_from_any_number_of_processes(civboard, tmp_path, monkeypatch):
    path = short.saved(short.missed_coin(), tmp_path / "game.jsonl").path
    alone = civboard("review", path, "--jobs", 1).out
    monkeypatch.setenv("CIVBOARD_CACHE", str(tmp_path / "another"))
    assert civboard("review", path, "--jobs", 2).out == alone
    for words in ("Turning points", "Ann had even luck", "Better: uses Pottery", "Bo: mistakes"):
        assert words in alone


def test_an_unfinished_game_and_an_unknown_seat_are_refused(civboard, saved, tmp_path):
    for command in (("review", saved), ("export", saved, tmp_path / "page.html", "--mistakes")):
        run = civboard(*command)
        assert (run.status, run.out, "is not over" in run.err) == (1, "", True)
    path = short.saved(short.missed_coin(), tmp_path / "game.jsonl").path
    run = civboard("review", path, "--seat", 2)
    assert (run.status, "no seat 2" in run.err) == (2, True)


def test_a_bug_in_one_part_is_reported_and_the_rest_is_printed(civboard, tmp_path, monkeypatch):
    monkeypatch.setattr(chances_and_luck, "hindsight", None)
    path = short.saved(short.missed_coin(), tmp_path / "game.jsonl").path
    run = civboard("review", path, "--jobs", 1)
    assert (run.status, "A bug kept" in run.err, "Traceback" in run.err) == (1, True, False)
    assert "Better: uses Pottery" in run.out
