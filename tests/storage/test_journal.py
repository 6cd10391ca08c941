"""The file of a game in play."""

import os
import queue
import threading
import time
from contextlib import contextmanager

import pytest

from civboard.engine.errors import SaveError
from civboard.storage import files
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.writing import save
from tests.storage.edits import records_of
from tests.storage.toy import RULES, outline, play, start


def on_disk(path):
    return outline(load(RULES, path).driver)


@contextmanager
def full_disk():
    """Each write gets a few bytes out, and then fails."""

    def write_all(file, data):
        file.write(data[:9])
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "write_all", write_all)
        yield


def test_each_choice_undo_and_change_of_controller_is_on_disk_at_once(path):
    game = start()
    with Journal.create(game, path):
        for act in ("roll", "walk", None, "pick", "pear", None, "plum", "keep", None, "eat"):
            before = path.read_bytes()
            game.choose(act) if act else game.undo()
            assert on_disk(path) == outline(game)
            assert path.read_bytes().startswith(before)
        game.hand_over(1, "easy")
        assert on_disk(path)["controllers"] == (None, "easy")


def test_a_choice_is_flushed_by_another_thread_without_waiting_for_the_next(path, monkeypatch):
    flushed, slow_disk = queue.Queue(), threading.Event()

    def fsync(descriptor):
        assert slow_disk.wait(30)
        flushed.put((threading.current_thread(), os.fstat(descriptor).st_size))

    with Journal.create(start(), path) as journal:
        monkeypatch.setattr(os, "fsync", fsync)
        journal.driver.choose("walk")
        assert on_disk(path) == outline(start("walk"))
        slow_disk.set()
        thread, size = flushed.get(timeout=30)
        assert (thread is threading.current_thread(), size) == (False, path.stat().st_size)


def test_a_slow_disk_gets_one_flush_for_all_the_choices_that_it_missed(path, monkeypatch):
    sizes, slow_disk = [], threading.Event()

    def fsync(descriptor):
        sizes.append(os.fstat(descriptor).st_size)
        assert slow_disk.wait(30)

    with Journal.create(start(), path) as journal:
        monkeypatch.setattr(os, "fsync", fsync)
        play(journal.driver, *["walk"] * 20)
        slow_disk.set()
    assert (len(sizes) <= 2, sizes[-1]) == (True, path.stat().st_size)


def test_a_failed_flush_is_reported_and_what_it_lost_is_written_again(path, monkeypatch):
    def losing(descriptor):
        with path.open("r+b") as file:
            file.seek(-20, os.SEEK_END)
            file.write(bytes(20))
        raise OSError(5, "Input/output error")

    with Journal.create(start(), path) as journal:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", losing)
            journal.driver.choose("walk")
            deadline = time.monotonic() + 30
            while not journal.error and time.monotonic() < deadline:
                time.sleep(0.001)
        assert journal.error == f"{path}: cannot be written: input/output error."
        journal.driver.choose("roll")
    assert (journal.error, on_disk(path)) == ("", outline(start("walk", "roll")))


def test_a_save_in_utf_16_goes_on_as_utf_8_and_stays_locked(path):
    save(start("walk"), path)
    path.write_text(path.read_text(), "utf-16")
    with Journal.open(RULES, path) as journal:
        journal.driver.choose("roll")
        with pytest.raises(SaveError, match="being played"):
            Journal.open(RULES, path)
    assert path.read_bytes().startswith(b'{"type":"header"')
    assert (journal.error, on_disk(path)) == ("", outline(start("walk", "roll")))


def test_a_reopened_game_goes_on_in_the_same_file(path):
    Journal.create(start("walk", "pick"), path).close()
    with Journal.open(RULES, path) as journal:
        journal.driver.undo()
        journal.driver.undo()
        play(journal.driver, "roll", "walk")
    assert on_disk(path) == outline(start("roll", "walk"))


def test_a_new_game_never_overwrites_a_file(path):
    path.write_text("precious")
    with pytest.raises(SaveError, match="already exists"):
        Journal.create(start(), path)
    with Journal.create(start(), path.with_name("other")) as journal:
        for write in (journal.move_to, journal.copy_to):
            with pytest.raises(SaveError, match="already exists"):
                write(path)
    assert path.read_text() == "precious"


def test_a_game_is_open_only_once_at_a_time(path):
    with Journal.create(start(), path), pytest.raises(SaveError, match="being played"):
        Journal.open(RULES, path)
    with Journal.open(RULES, path), pytest.raises(SaveError, match="being played"):
        Journal.open(RULES, path)


def test_a_closed_journal_records_nothing(path):
    with Journal.create(start(), path) as journal:
        pass
    journal.driver.choose("walk")
    assert on_disk(path) == outline(start())


def test_a_torn_line_stays_until_something_is_appended(path):
    save(start("walk", "pick"), path)
    torn = path.read_bytes()[:-5]
    path.write_bytes(torn)
    with Journal.open(RULES, path) as journal:
        assert "line 4: the last line was cut short" in journal.notices[0]
        assert path.read_bytes() == torn
        journal.driver.choose("roll")
    assert load(RULES, path).notices == ()
    assert on_disk(path) == outline(start("walk", "roll"))


def test_the_game_goes_on_when_the_disk_is_full_and_the_file_catches_up(path):
    with Journal.create(start(), path) as journal:
        journal.driver.choose("walk")
        with full_disk():
            play(journal.driver, "roll", "walk")
        assert journal.error == f"{path}: cannot be written: no space left on device."
        assert on_disk(path) == outline(start("walk"))
        journal.driver.choose("pick")
        assert journal.error == ""
        assert on_disk(path) == outline(start("walk", "roll", "walk", "pick"))


def test_closing_makes_a_last_try(path):
    with Journal.create(start(), path) as journal, full_disk():
        journal.driver.choose("walk")
    assert on_disk(path) == outline(start("walk"))


def test_a_game_that_could_not_be_written_moves_elsewhere_whole(path, tmp_path):
    with full_disk():
        journal = Journal.create(start("walk"), path)
    with journal:
        journal.driver.choose("roll")
        assert "no space left" in journal.error
        assert not path.exists()
        journal.move_to(tmp_path / "elsewhere")
        journal.driver.choose("pick")
    assert (journal.path.name, journal.error) == ("elsewhere", "")
    assert on_disk(journal.path) == outline(start("walk", "roll", "pick"))


def test_a_read_only_save_opens_with_an_error_and_moves_elsewhere(path, tmp_path, monkeypatch):
    # Permissions do not bind an administrator, so the refusal is staged.
    def open_save(path, mode="r", real=files.open_save):
        if mode != "r":
            raise PermissionError(13, "Permission denied")
        return real(path)

    save(start("walk"), path)
    monkeypatch.setattr(files, "open_save", open_save)
    with Journal.open(RULES, path) as journal:
        journal.driver.choose("roll")
        assert journal.error == f"{path}: cannot be written: permission denied."
        journal.move_to(tmp_path / "elsewhere")
    assert on_disk(path) == outline(start("walk"))
    assert on_disk(journal.path) == outline(start("walk", "roll"))


def test_a_file_changed_by_another_program_is_reported_and_left_alone(path):
    with Journal.create(start(), path) as journal:
        path.write_text("edited")
        journal.driver.choose("walk")
        assert "another program" in journal.error
    assert path.read_text() == "edited"


def test_a_copy_stays_where_it_was_made(path, tmp_path):
    with Journal.create(start("walk"), path) as journal:
        journal.copy_to(tmp_path / "copy")
        journal.driver.choose("walk")
    assert on_disk(tmp_path / "copy") == outline(start("walk"))
    assert on_disk(path) == outline(start("walk", "walk"))


def test_a_choice_that_hits_a_bug_is_not_recorded(path):
    game = start("pick", "pear")
    with Journal.create(game, path):
        game.state.baskets = None
        with pytest.raises(TypeError):
            game.choose("keep")
    assert records_of(path)[-1]["option"] == "pear"
    assert on_disk(path) == outline(start("pick", "pear"))
