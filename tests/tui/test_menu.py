import subprocess
import sys

import pytest

from civboard.civilization.ruleset import RULES
from civboard.storage.journal import Journal
from civboard.tui import launch
from civboard.tui.app import CivboardApp
from tests.tui.user import FROZEN, opened, with_a_save


def names(folder):
    return sorted(path.stem for path in folder.glob("*.jsonl"))


def test_the_menu_imports_no_rule():
    code = "import sys, civboard.tui.launch; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    heavy = ("pydantic", "civboard.civilization", "civboard.tui.civilization", "tomlkit")
    assert [name for name in done.stdout.split() if name.startswith(heavy)] == []


async def test_the_form_sets_up_a_game_with_arrows_and_enter(saves):
    async with opened(saves) as user:
        await user.pick("New game")
        await user.type("[red]a@b[/]")
        await user.press("right", "enter")
        await user.pick("Rome")
        assert "Starts as a Republic" in user.text
        await user.press("down", "down", "enter")
        await user.pick("Computer, hard")
        await user.press("down", "down", "down", "enter")
        assert "[x] Great person deck" in user.text
        await user.mash(*["down"] * 6)
        await user.type("42")
        await user.press("down")
        await user.mash("enter", "enter")
        setup = user.app.journal.driver.setup
    assert [tuple(seat.values()) for seat in setup["players"]] == [
        ("[red]a@b[/]", "rome", None),
        ("Player 2", None, None),
        ("Player 3", None, "hard"),
    ]
    assert (setup["seed"], setup["expansions"]) == (42, ["fame-and-fortune"])
    assert setup["variants"] == ["great-person-deck", "investments"]
    assert len(names(saves)) == 1


async def test_the_form_says_what_is_wrong_and_keeps_what_was_typed(saves):
    async with opened(saves) as user:
        await user.pick("New game")
        await user.type("player 2")
        await user.press("ctrl+s")
        assert "is used twice" in user.words
        await user.press("up", "up", "up")
        await user.type("[/]")
        await user.press("ctrl+s")
        assert "The seed must be a whole number" in user.words
        assert "player 2" in user.text
    assert names(saves) == []


async def test_a_variant_brings_its_expansion_and_leaves_with_it(saves):
    async with opened(saves) as user:
        await user.pick("New game")
        await user.click("Advanced Arabia")
        assert user.text.count("[x]") == 4
        await user.click("Fame and Fortune")
        assert "[x]" not in user.text


async def test_continue_opens_the_last_game_and_leaving_lets_go_of_it(saves):
    path = with_a_save(saves)
    async with opened(saves) as user:
        assert "evening: turn 5" in user.text
        await user.press("enter", "enter")
        assert user.app.journal.path == path
        await user.press("ctrl+s")
        await user.type("../spare")
        await user.press("enter", "q")
        assert user.screen == "MenuScreen"
        assert "evening: turn 5" in user.text
        Journal.open(RULES, path).close()
    assert names(saves) == ["evening", "spare"]


async def test_games_are_copied_renamed_and_deleted(saves):
    with_a_save(saves)
    async with opened(saves) as user:
        await user.pick("Load")
        await user.press("c", "enter", "n")
        await user.type("evening")
        await user.press("enter")
        assert "already a game of that name" in user.words
        await user.type(" two")
        await user.press("enter")
        assert names(saves) == ["evening", "evening two"]
        await user.press("d")
        await user.mash("enter", "enter")
        assert len(names(saves)) == 2
        assert user.screen == "SavesScreen"
        await user.press("d")
        await user.pick("Delete it")
    assert names(saves) == ["evening"]


async def test_a_damaged_save_is_recovered_into_a_new_file(saves):
    path = with_a_save(saves)
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:60], b"[red]oops[/]\n", *lines[61:]])
    path.write_bytes(damaged)
    (saves / "junk.jsonl").write_bytes(b"\x00\x1b[2J")
    async with opened(saves) as user:
        await user.pick("Load")
        await user.pick("junk")
        assert "cannot be opened" in user.text
        await user.press("enter")
        await user.pick("evening")
        assert "line 61" in user.words
        await user.press("enter")
        assert user.app.journal.path.stem == "evening recovered"
    assert path.read_bytes() == damaged


async def test_a_game_that_is_not_on_disk_is_not_left_unasked(tmp_path):
    (tmp_path / "file").touch()
    with Journal.open(RULES, with_a_save(tmp_path)) as source:
        journal = Journal.create(source.driver.copy(), tmp_path / "file" / "game.jsonl")
    (tmp_path / "other").mkdir()
    async with opened(tmp_path / "file", journal=journal) as user:
        await user.press("ctrl+q")
        await user.pick("Save it elsewhere")
        await user.type(str(tmp_path / "other"))
        await user.press("enter")
        assert (journal.path, journal.error) == (tmp_path / "other" / "game.jsonl", "")


def test_a_bug_is_reported_with_the_save_and_without_the_state(saves, monkeypatch, capsys):
    path, run = with_a_save(saves), CivboardApp.run

    async def play(pilot):
        await pilot.press("enter", "m")

    monkeypatch.setattr(CivboardApp, "run", lambda app: run(app, headless=True, auto_pilot=play))
    monkeypatch.setattr(CivboardApp, "action_reference", lambda app, page: 1 / 0)
    assert launch.run(saves_dir=saves, ascii_only=False, journal=Journal.open(RULES, path)) == 1
    said = capsys.readouterr().err
    assert str(path) in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in next(saves.glob("crash-*")).read_text("utf-8")
    assert path.read_bytes() == FROZEN.read_bytes()


@pytest.mark.parametrize("typed", ["market", "mrkt"])
async def test_the_palette_runs_a_command_by_name(saves, typed):
    with_a_save(saves)
    async with opened(saves) as user:
        await user.press("enter", "enter", "ctrl+p")
        await user.type(typed)
        await user.press("enter")
        assert user.app.screen.page == "market"
