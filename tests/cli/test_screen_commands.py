"""The menu, `new`, `load` and the replay viewer, up to where the screen takes over."""

import io
import sys

import pytest

from civboard import api
from civboard.civilization.ruleset import RULES
from civboard.storage.journal import Journal
from tests.storage.edits import edit_line
from tests.storage.rival import beaten_once


def test_the_bare_command_opens_the_menu(civboard, screen, tmp_path):
    assert civboard("--ascii", "--saves-dir", tmp_path / "other").status == 0
    assert (screen.journal, screen.replay) == (None, None)
    assert (screen.ascii_only, screen.saves_dir) == (True, tmp_path / "other")


def test_new_starts_the_game_asked_for_in_the_saves_folder(civboard, screen, saves):
    assert civboard("new", "--players", "Ann:rome, ../Bo@hard", "--seed", 7).status == 0
    assert screen.journal.path == saves / "Ann, Bo.jsonl"
    assert screen.journal.driver.controllers == (None, "hard")
    expected = api.new_game(["Ann:rome", "../Bo"], seed=7)
    assert api.load(screen.journal.path).snapshot() == expected.snapshot()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players Ann", "2 to 4 players"),
        ("--players Ann:atlantis,Bo", "atlantis"),
        ("--players Ann,Bo --variants quick", "quick"),
        ("--players Ann,Bo --expansions more", "more"),
    ],
)
def test_a_bad_set_up_is_status_2_and_makes_no_file(civboard, screen, saves, words, cause):
    result = civboard("new", *words.split())
    assert (result.status, vars(screen), saves.exists()) == (2, {}, False)
    assert cause in result.err


def test_new_takes_the_next_name_if_another_program_is_quicker(
    civboard, screen, saves, monkeypatch
):
    beaten_once(monkeypatch)
    assert civboard("new", "--players", "A,B").status == 0
    assert (screen.journal.path, screen.journal.error) == (saves / "A, B (2).jsonl", "")
    assert (saves / "A, B.jsonl").read_text() == "theirs"


def test_new_never_overwrites(civboard, screen, saved):
    before = saved.read_bytes()
    result = civboard("new", "--players", "A,B", "--save", saved)
    assert (result.status, vars(screen), saved.read_bytes()) == (1, {}, before)
    assert "already exists" in result.err


def test_a_named_file_that_cannot_be_made_stops_the_game_from_starting(civboard, screen, tmp_path):
    result = civboard("new", "--players", "A,B", "--save", tmp_path / "absent" / "game")
    assert (result.status, vars(screen)) == (1, {})
    assert "cannot be written" in result.err


def test_a_saves_folder_that_cannot_be_made_is_left_for_the_screen(civboard, screen, saves):
    saves.touch()
    assert civboard("new", "--players", "A,B").status == 0
    assert "cannot be written" in screen.journal.error


def test_load_hands_over_the_game_and_its_notices(civboard, screen, saved):
    saved.write_bytes(saved.read_bytes() + b'{"type":"cho')
    assert civboard("load", saved).status == 0
    assert len(screen.journal.driver.steps) == 40
    assert "cut short" in screen.notices[0]


def test_a_game_in_play_cannot_be_loaded_but_can_be_watched(civboard, screen, saved):
    with Journal.open(RULES, saved):
        result = civboard("load", saved)
        assert (result.status, "being played" in result.err) == (1, True)
        assert civboard("replay", saved, "--seat", 1).status == 0
    assert (screen.replay.choices, screen.seat) == (40, 1)


@pytest.mark.parametrize(("answer", "status"), [("y\n", 0), ("\n", 1), ("", 1)])
def test_load_offers_to_recover_a_damaged_game(
    civboard, screen, saved, saves, monkeypatch, answer, status
):
    edit_line(saved, 4, b"{", b"?")
    damaged = saved.read_bytes()
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    result = civboard("load", saved)
    assert (result.status, saved.read_bytes()) == (status, damaged)
    assert "line 4" in result.err
    recovered = [len(api.load(path)._driver.steps) for path in saves.glob("* recovered.jsonl")]
    assert recovered == ([] if status else [1])


def test_without_a_terminal_nothing_opens_and_nothing_is_written(civboard, saved, saves):
    before = saved.read_bytes()
    for words in ([], ["new", "--players", "A,B"], ["load", saved], ["replay", saved]):
        result = civboard(*words)
        assert (result.status, "not a terminal" in result.err) == (2, True)
    assert (saves.exists(), saved.read_bytes()) == (False, before)


def test_a_bug_on_screen_says_where_the_save_is(civboard, screen, saved):
    sys.modules["civboard.tui.launch"].run = lambda **arguments: 1 / 0
    result = civboard("load", saved)
    assert result.status == 1
    assert str(saved) in result.err
