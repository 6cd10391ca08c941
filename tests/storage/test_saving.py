"""`save` and `load`."""

import os
import random
import stat
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Result
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.writing import Saver, save
from tests.storage.edits import edit_line, records_of
from tests.storage.toy import RULES, outline, play, start, wander


def reloaded(driver, path):
    save(driver, path)
    return load(driver.rules, path).driver


def test_a_game_is_the_same_after_loading_at_every_decision(path):
    game = start(goal=8)
    while game.decision:
        assert outline(reloaded(game, path)) == outline(game)
        wander(game, 1, seed=len(game.steps))
    assert outline(reloaded(game, path)) == outline(game)


def test_the_lines_are_a_header_a_snapshot_and_choices_with_a_snapshot_each_turn(path):
    save(start("walk", "pick", "plum", "eat"), path)
    header, *lines = records_of(path)
    assert (header["game"], header["format"], header["setup"]["seed"]) == ("orchard", 1, 1)
    assert [(line["n"], line["type"], "patch" in line) for line in lines] == [
        (1, "snapshot", False),
        (2, "choice", True),
        (3, "choice", False),
        (4, "choice", False),
        (5, "choice", True),
        (6, "snapshot", False),
    ]


def test_a_finished_game_keeps_its_result(path):
    game = reloaded(start("walk", goal=1), path)
    assert (game.decision, game.state.result) == (None, Result((0,), "points", 1))


def test_undo_reaches_back_to_the_last_draw_after_loading(path):
    game = reloaded(start("walk", "roll", "walk", "pick", "pear"), path)
    for _ in range(3):
        game.undo()
    assert outline(game) == outline(start("walk", "roll"))
    assert game.undo_refusal == "something was drawn at random"


def test_a_loaded_game_can_be_copied_undone_played_on_and_saved(path):
    game = reloaded(start("roll", "walk", "pick"), path).copy()
    game.undo()
    game.undo()
    play(game, "pick", "pear", "keep", "roll")
    assert outline(reloaded(game, path)) == outline(start("roll", "pick", "pear", "keep", "roll"))


def test_a_game_redealt_in_the_middle_of_an_action_is_saved_without_its_past(path):
    game = start("walk", "pick").redeal(0, 5)
    assert outline(reloaded(game, path)) == outline(game)
    assert outline(reloaded(play(game, "pear", "keep", "roll"), path)) == outline(game)
    assert b"walk" not in path.read_bytes()


def test_saving_what_was_loaded_gives_the_same_bytes(path, tmp_path):
    save(reloaded(wander(start(), 50), path), tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == path.read_bytes()


def test_a_path_may_be_a_string_and_an_empty_file_may_be_replaced(path):
    path.touch()
    assert len(reloaded(start("walk"), str(path)).steps) == 1


def test_a_replaced_save_keeps_its_permissions(path):
    save(start(), path)
    path.chmod(0o600)
    mode = stat.S_IMODE(path.stat().st_mode)
    save(start("walk"), path)
    assert stat.S_IMODE(path.stat().st_mode) == mode


def test_a_damaged_save_or_another_kind_of_file_is_not_replaced(path):
    save(start("walk", "walk"), path)
    edit_line(path, 3, b"{", b"?")
    for data in (path.read_bytes(), b"My diary\n"):
        path.write_bytes(data)
        with pytest.raises(SaveError, match="has not been replaced"):
            save(start(), path)
        assert path.read_bytes() == data


def test_a_game_that_is_being_played_is_not_replaced_but_can_be_read(path):
    with Journal.create(start("walk"), path):
        with pytest.raises(SaveError, match="being played"):
            save(start(), path)
        assert len(load(RULES, path).driver.steps) == 1


def test_a_failed_save_leaves_the_old_one_and_no_litter(path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    save(start("walk"), path)
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="cannot be written: no space left on device"):
        save(start(), path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("name", ["absent/game.jsonl", "", "nul\0byte", "x" * 5000], ids=len)
def test_a_path_that_cannot_hold_a_save_is_a_save_error(tmp_path, name):
    with pytest.raises(SaveError):
        save(start(), Path(tmp_path, name))
    with pytest.raises(SaveError):
        load(RULES, Path(tmp_path, name))


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_loop_of_links_is_a_save_error_and_stays(path):
    path.symlink_to(path.with_name("other"))
    path.with_name("other").symlink_to(path)
    for target in (path, path / "game.jsonl"):
        with pytest.raises(SaveError, match="symbolic links"):
            save(start(), target)
    assert path.is_symlink()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_leads_to_the_save_before_and_after_it_exists(path):
    link = path.with_name("link")
    link.symlink_to(path)
    for game in (start(), start("walk")):
        save(game, link)
        assert (link.is_symlink(), outline(load(RULES, path).driver)) == (True, outline(game))


def test_saving_again_and_again_gives_the_bytes_of_saving_once(path, tmp_path):
    game, chance = start(), random.Random(1)
    saver = Saver(game, lambda _: RULES)
    for _ in range(60):
        if game.trail and chance.random() < 0.3:
            game.undo()
        wander(game, chance.choice([0, 1, 1, 2, 20]), seed=chance.random())
        saver.save(path, replace=True)
        save(start(*(step.option for step in game.steps)), tmp_path / "once")
        assert path.read_bytes() == (tmp_path / "once").read_bytes()


def test_saving_again_works_out_only_the_new_choices(path):
    dumped = []
    rules = replace(RULES, dump=lambda state: dumped.append(state) or RULES.dump(state))
    saver = Saver(game := start(*["walk"] * 50, rules=rules), lambda _: rules)
    written = saver.save(path, replace=False)
    dumped.clear()
    game.choose("walk")
    saver.save(path, [written], replace=False)
    assert len(dumped) == 1
