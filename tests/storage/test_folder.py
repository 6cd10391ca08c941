import os
import tempfile
from functools import partial
from pathlib import Path

import pytest

from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Result
from civboard.storage.crash import report_crash
from civboard.storage.folder import SavesFolder, file_name
from civboard.storage.journal import Journal
from civboard.storage.location import saves_dir
from civboard.storage.writing import save_new
from tests.storage.rival import beaten_once
from tests.storage.toy import RULES, start


@pytest.fixture
def folder(tmp_path):
    return SavesFolder([RULES.name], tmp_path / "my games")


def put(folder, name, driver, modified=10**9):
    path = folder.add(name, partial(save_new, driver))
    os.utime(path, (modified, modified))
    return path


def test_the_flag_comes_before_the_variable_and_the_variable_before_the_platform(monkeypatch):
    monkeypatch.setenv("CIVBOARD_SAVES", "~/games")
    assert saves_dir(Path("here")) == Path("here")
    assert saves_dir() == Path.home() / "games"
    monkeypatch.setenv("CIVBOARD_SAVES", "")
    assert saves_dir().parts[-2:] == ("civboard", "saves")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Zoë, 李", "Zoë, 李"),
        ("../../etc/passwd", "etc passwd"),
        (r"C:\games\one?", "C games one"),
        ("[red]x[/]\x1b\0", "red x"),
        ("friday.jsonl", "friday"),
        ("--help", "help"),
        (" .. ", "game"),
        ("NUL", "NUL game"),
        ("李" * 300, "李" * 50),
    ],
)
def test_a_players_text_becomes_a_plain_file_name(text, name):
    assert file_name(text) == f"{name}.jsonl"


def test_a_name_that_is_taken_gets_a_number(folder):
    names = [put(folder, "Ann", start()).name for _ in range(3)]
    assert names == ["Ann.jsonl", "Ann (2).jsonl", "Ann (3).jsonl"]


def test_the_list_is_latest_first_and_continue_takes_the_latest_unfinished_game(folder):
    assert (folder.entries(), folder.latest()) == ([], None)
    put(folder, "old", start(), modified=10**9)
    put(folder, "won", start("walk", goal=1), modified=10**9 + 2)
    put(folder, "going", start("walk", "walk", "walk"), modified=10**9 + 1)
    assert [(e.name, e.players, e.turn, e.phase, e.result) for e in folder.entries()] == [
        ("won", ("Ann", "Zoë"), 1, "morning", Result((0,), "points", 1)),
        ("going", ("Ann", "Zoë"), 2, "evening", None),
        ("old", ("Ann", "Zoë"), 1, "morning", None),
    ]
    assert folder.latest().name == "going"


def test_bad_files_are_listed_with_their_errors_and_a_torn_one_as_a_game(folder):
    torn = put(folder, "torn", start("walk", "pick"))
    torn.write_bytes(torn.read_bytes()[:-9])
    (folder.path / "empty.jsonl").touch()
    (folder.path / "folder.jsonl").mkdir()
    (folder.path / "notes.txt").touch()
    entries = {entry.name: entry for entry in folder.entries()}
    assert entries.keys() == {"torn", "empty", "folder"}
    assert "the file is empty" in entries["empty"].error
    assert "a folder" in entries["folder"].error
    assert (entries["torn"].error, entries["torn"].phase) == ("", "evening")


def test_a_game_is_renamed_copied_and_deleted(folder):
    path = put(folder, "one", start())
    data = path.read_bytes()
    renamed = folder.rename(path, "../two")
    copied = folder.copy(renamed, "three")
    assert sorted(file.name for file in folder.path.iterdir()) == ["three.jsonl", "two.jsonl"]
    folder.delete(renamed)
    assert [file.read_bytes() for file in folder.path.iterdir()] == [data]
    assert folder.rename(copied, "three") == copied


def test_renaming_never_overwrites(folder):
    one, _ = put(folder, "one", start()), put(folder, "two", start())
    with pytest.raises(SaveError, match="already a game of that name"):
        folder.rename(one, "two")


def test_a_game_in_play_is_neither_renamed_nor_deleted(folder):
    with folder.add("one", partial(Journal.create, start())) as journal:
        with pytest.raises(SaveError, match="being played"):
            folder.rename(journal.path, "two")
        with pytest.raises(SaveError, match="being played"):
            folder.delete(journal.path)
        assert [entry.name for entry in folder.entries()] == ["one"]


def test_a_crash_report_names_the_save_and_finds_a_place_for_the_traceback(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "no folder").touch()
    for folder, place in (("saves", tmp_path / "saves"), ("no folder", tmp_path)):
        message = report_crash(KeyError("oops"), tmp_path / folder, Path("friday.jsonl"))
        (report,) = place.glob("crash-*.txt")
        assert "friday.jsonl" in message
        assert str(report) in message
        assert "KeyError: 'oops'" in report.read_text()


def test_a_copy_takes_the_next_name_if_another_program_is_quicker(folder, monkeypatch):
    original = put(folder, "one", start())
    beaten_once(monkeypatch)
    assert folder.copy(original, "two").stem == "two (2)"
    assert (folder.path / "two.jsonl").read_text() == "theirs"


def test_a_new_game_takes_the_next_name_if_another_program_is_quicker(folder, monkeypatch):
    driver = start()
    beaten_once(monkeypatch)
    with folder.add("one", lambda path: Journal.create(driver, path)) as journal:
        assert (journal.path.stem, journal.error, len(driver.listeners)) == ("one (2)", "", 1)
    assert (folder.path / "one.jsonl").read_text() == "theirs"


def test_a_simulated_game_takes_the_next_name_if_another_program_is_quicker(folder, monkeypatch):
    beaten_once(monkeypatch)
    assert folder.add("one", partial(save_new, start())).stem == "one (2)"
    assert (folder.path / "one.jsonl").read_text() == "theirs"
