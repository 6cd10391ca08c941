"""Each limit of `docs/save-format.md`, just under and just over, and numbers read strictly."""

import queue
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from civboard import api, games
from civboard.engine.errors import SaveError
from civboard.storage import files, summary
from civboard.storage.errors import DamagedSave
from civboard.storage.folder import SavesFolder
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.writing import save
from tests.storage import heavy
from tests.storage.edits import edit_line, records_of, rewrite
from tests.storage.toy import RULES, outline, start


@pytest.mark.parametrize(
    ("forge", "under", "over", "cause"),
    [
        (heavy.long_line, 1_000_000, 1_000_001, "line 3: it is longer than 1,000,000"),
        (heavy.pending_answers, 2000, 2001, "line 2003: one action runs to more than 2,000"),
        (heavy.long_actions, 1, 2, "far more memory"),
        (heavy.copied_list, 55, 65, "line 3: its state has the unknown field"),
    ],
)
def test_a_save_loads_just_under_a_limit_and_is_refused_just_over(path, forge, under, over, cause):
    assert load(RULES, forge(start(), under).write(path)).driver.decision
    with pytest.raises(DamagedSave, match=cause):
        load(RULES, forge(start(), over).write(path))


def test_nesting_is_limited(path):
    assert load(RULES, heavy.deep_line(start(), 32).write(path)).driver.decision
    with pytest.raises(DamagedSave, match=r"line 1: .*nested more than 32"):
        load(RULES, heavy.deep_line(start(), 33).write(path))


def test_the_answers_of_a_snapshot_and_the_size_of_a_state_are_limited(path):
    save(start(), path)
    header, snapshot = records_of(path)
    rewrite(path, [header, {**snapshot, "answers": ["~redeal:0:1"] * 2001}])
    with pytest.raises(DamagedSave, match="more than 2,000 choices"):
        load(RULES, path)
    snapshot["state"]["baskets"][0] = ["pear"] * 28_000
    rewrite(path, [header, snapshot])
    assert load(RULES, path).driver.decision
    snapshot["state"]["baskets"][0] = ["pear"] * 29_000
    rewrite(path, [header, snapshot])
    with pytest.raises(DamagedSave, match="larger than 200,000"):
        load(RULES, path)


@pytest.mark.parametrize(
    ("forge", "count", "undoable"),
    [
        (heavy.pending_answers, 2000, 2000),
        (heavy.undos, 5000, 0),
        (heavy.undoable_choices, 5000, 1000),
    ],
)
def test_a_small_file_cannot_make_the_rules_work_for_long(path, forge, count, undoable):
    calls = []

    def counted(work):
        return lambda *arguments: calls.append(work) or work(*arguments)

    rules = replace(RULES, redeal=counted(RULES.redeal), parse=counted(RULES.parse))
    driver = load(rules, forge(start(), count).write(path)).driver
    assert len(driver.trail) >= undoable
    assert len(calls) < 4100


def test_the_list_reads_only_the_ends_of_each_file(tmp_path, monkeypatch):
    heavy.undos(start(), 5000).write(tmp_path / "undos.jsonl")
    decoded, decode = [], summary.lines.decode
    monkeypatch.setattr(summary.lines, "decode", lambda line: decoded.append(line) or decode(line))
    (entry,) = SavesFolder([RULES.name], tmp_path).entries()
    assert (entry.game, entry.players, entry.error, len(decoded)) == (
        "orchard",
        start().state.names,
        "",
        2,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_list_reads_a_long_last_line_in_any_encoding(path, encoding):
    text = heavy.long_line(start("walk"), 100_000).write(path).read_text()
    path.write_bytes(text.replace("\n", "\r\n\r\n").encode(encoding))
    (entry,) = SavesFolder([RULES.name], path.parent).entries()
    assert (entry.error, entry.phase) == ("", "evening")


def test_the_list_of_saves_imports_no_rules():
    code = """
import pathlib, sys
from civboard import games
from civboard.storage.folder import SavesFolder
entries = SavesFolder(games.BY_ID, pathlib.Path("saves")).entries()
assert entries and all(games.BY_ID[e.game].where(e.turn, e.phase) for e in entries)
print([name for name in sys.modules if "pydantic" in name or name.endswith(".rules")])
"""
    ran = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True
    )
    assert (ran.stdout.strip(), ran.stderr) == (b"[]", b"")


@pytest.mark.parametrize("game", games.BY_ID)
@pytest.mark.parametrize("number", [b'"1_0"', b'"1"', b"1.0", b"true", b"NaN", b"1e999"])
def test_only_a_whole_number_passes_for_one(path, game, number):
    driver = api.start(["Ann", "Bo"], seed=1, game=game)
    save(driver, path)
    key = b'"key":%d' % driver.state.chance.key
    edit_line(path, 2, key, b'"key":' + number)
    with pytest.raises(DamagedSave, match=r"line 2: .*(chance.key|not finite)"):
        load(driver.rules, path)


def test_a_line_cannot_end_a_game_that_its_state_goes_on_with(path):
    save(start("walk"), path)
    edit_line(
        path, 3, b'"seat":0', b'"result":{"winners":[1],"victory":"points","turn":1},"seat":0'
    )
    with pytest.raises(DamagedSave, match="line 3: it disagrees with its state"):
        load(RULES, path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows removes no file that is open")
def test_a_file_removed_in_mid_game_is_reported_at_once_and_nothing_is_lost(path, tmp_path):
    with Journal.create(start(), path) as journal:
        path.unlink()
        journal.driver.choose("walk")
        assert "deleted" in journal.error
        journal.move_to(tmp_path / "rescued")
    assert outline(load(RULES, journal.path).driver) == outline(start("walk"))


def test_a_folder_that_turns_read_only_loses_no_choice(path):
    with Journal.create(start(), path) as journal:
        path.parent.chmod(0o500)
        try:
            journal.driver.choose("walk")
        finally:
            path.parent.chmod(0o700)
        assert journal.error == ""
        assert outline(load(RULES, path).driver) == outline(start("walk"))


def test_a_write_that_the_system_really_cuts_short_is_reported_and_made_good(path):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Journal.create(start(), path) as journal:
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 20, usual[1]))
        try:
            journal.driver.choose("walk")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert "cannot be written" in journal.error
        journal.driver.choose("roll")
        assert journal.error == ""
    assert outline(load(RULES, path).driver) == outline(start("walk", "roll"))


@pytest.mark.parametrize("name", ["CON", "nul", "aux.jsonl", "COM1"])
def test_a_name_that_windows_reserves_is_a_real_file_or_a_save_error(tmp_path, name):
    folder = SavesFolder([RULES.name], tmp_path / "Zoë's games")
    folder.add(name, lambda path: save(start("walk"), path))
    assert [entry.error for entry in folder.entries()] == [""]
    try:
        save(start("walk"), tmp_path / name)
    except SaveError:
        assert sys.platform == "win32"
    else:
        assert load(RULES, tmp_path / name).driver.steps


@pytest.mark.skipif(sys.platform == "win32", reason="it has no fcntl")
def test_on_macos_each_choice_is_flushed_past_the_drives_cache(path, monkeypatch):
    flushes = queue.Queue()
    monkeypatch.setattr(files.sys, "platform", "darwin")
    monkeypatch.setattr(files.fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(files.fcntl, "fcntl", lambda file, command: flushes.put(command))
    with Journal.create(start(), path) as journal:
        assert flushes.get_nowait() == 51
        for _ in range(3):
            journal.driver.choose("walk")
            assert flushes.get(timeout=30) == 51
