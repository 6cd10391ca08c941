"""Keeps the file of a game in play up to date, choice by choice."""

import os
import sys
from io import FileIO
from pathlib import Path
from typing import Generic, Self

from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Ruleset, S
from civboard.storage import files
from civboard.storage.errors import PathTaken, failure
from civboard.storage.history import History, history_of, moment_after
from civboard.storage.loading import load_undamaged, resume
from civboard.storage.reading import read
from civboard.storage.replay import Replay
from civboard.storage.scribe import Scribe
from civboard.storage.tail import Tail


class Journal(Generic[S]):
    """A game and its locked file. Trouble with the disk never stops the game: see `error`."""

    def __init__(self, driver: Driver[S], path: Path, notices: tuple[str, ...] = ()) -> None:
        """A journal that has no file yet. Use `create`, `open` or `recover`."""
        self.driver = driver
        self.path = path
        self.notices = notices
        """What the players should be told about the loading."""
        self._write_error = ""
        self._history = history_of(driver)
        self._scribe = Scribe(driver.rules)
        self._tail: Tail | None = None
        driver.listeners.append(self._record)

    @property
    def error(self) -> str:
        """Why the file lacks some of the game's choices. Empty while every choice is saved."""
        if not self._write_error and self._tail and (failed := self._tail.flush_failure):
            return str(failure(self.path, "written", failed))
        return self._write_error

    @classmethod
    def create(cls, driver: Driver[S], path: Path, notices: tuple[str, ...] = ()) -> "Journal[S]":
        """Start a new file. Raises only `PathTaken`: any other trouble becomes its `error`."""
        check_free(path)
        journal = cls(driver, path, notices)
        try:
            journal.move_to(path)
        except PathTaken:
            journal.close()
            raise
        except SaveError as error:
            journal._write_error = str(error)
        return journal

    @classmethod
    def open(cls, rules: Ruleset[S], path: Path) -> "Journal[S]":
        """Go on with a save. Raises `SaveError` if it is bad or is being played."""
        error = ""
        with files.explained(path, "read"):
            try:
                file = files.claim(path, "r+")
            except OSError as read_only:
                file, error = files.claim(path), str(failure(path, "written", read_only))
        try:
            with files.explained(path, "read"):
                data = file.readall()
            contents = read(rules, path, data)
            loaded = resume(rules, path, contents)
            whole = contents.text.encode()
            if not (error or data.startswith(whole)):
                file, error = _as_utf_8(file, path, whole)
            journal = cls(loaded.driver, path, loaded.notices)
        except BaseException:
            file.close()
            raise
        journal._write_error = error
        journal._scribe = Scribe(rules, contents.records)
        journal._tail = Tail(file, len(whole))
        # The last whole line is kept without its line break, which it may have lost.
        journal._tail.unwritten = "\n" + journal._restart_lines(contents.history)
        return journal

    @classmethod
    def recover(cls, rules: Ruleset[S], damaged: Path, path: Path) -> "Journal[S]":
        """Go on from the last good position of a damaged save, in a new file."""
        loaded = load_undamaged(rules, damaged)
        return cls.create(loaded.driver, path, loaded.notices)

    def move_to(self, path: Path) -> None:
        """Write the whole game to a new file and go on there. Raises `SaveError`."""
        scribe, history = Scribe(self.driver.rules), self._history.storable(self.driver.rules)
        file = files.create_save(path, scribe.whole(history).encode())
        if self._tail:
            self._tail.close()
        self._scribe, self._history, self._tail = scribe, history, Tail(file, file.tell())
        self.path, self._write_error = path, ""

    def copy_to(self, path: Path) -> None:
        """Write the whole game to a new file, and stay with this one. Raises `SaveError`."""
        rules = self.driver.rules
        files.create_save(path, Scribe(rules).whole(self._history.storable(rules)).encode()).close()
        files.date_before(path, self.path)

    def replay(self) -> Replay[S]:
        """A replay of the game so far."""
        return Replay(self.driver.rules, self._history.until(len(self._history.steps)), self.path)

    def close(self) -> None:
        """Stop recording, wait until the disk has every choice, and let go of the file."""
        if self._record in self.driver.listeners:
            self.driver.listeners.remove(self._record)
        if self._tail:
            self._tail.wait()
            if self.error:
                self._append("")
            self._tail.close()
            self._write_error, self._tail = self.error, None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _restart_lines(self, stored: History) -> str:
        """The lines that record how loading took back or redid an unfinished action, if it did."""
        history, kept = self._history, self.driver.origin_index
        lines, now = "", history.moments[kept]
        if kept < len(stored.steps):
            lines += self._scribe.undo(len(stored.steps) - kept, now)
        if stored.moments[kept].answers != now.answers:
            lines += self._scribe.snapshot(now)
        again = history.moments[kept:]
        return lines + "".join(map(self._scribe.choice, again, history.steps[kept:], again[1:]))

    def _record(self) -> None:
        driver, history, lines = self.driver, self._history, ""
        made = len(driver.steps) - len(history.steps)
        if made > 0:
            before, step = history.moments[-1], driver.steps[-1]
            after = moment_after(before, driver)
            lines += self._scribe.choice(before, step, after)
            # Migrate the previous position too, as a reader of the file would.
            history.moments[-1] = before.migrated(driver.rules, after.format)
            history.steps.append(step)
            history.moments.append(after)
        elif made < 0:
            history.take_back(-made)
            lines += self._scribe.undo(-made, history.moments[-1])
        if driver.controllers != history.controllers:
            history.controllers = driver.controllers
            lines += self._scribe.controllers(driver.controllers, history.moments[-1])
        self._append(lines)

    def _append(self, lines: str) -> None:
        if self._tail is None or not self._tail.file.writable():
            return
        try:
            self._tail.append(lines, self.path)
        except SaveError as error:
            self._write_error = str(error)
        else:
            self._write_error = ""


def check_free(path: Path) -> None:
    """Raise `PathTaken` if a new game could not have this path."""
    if os.path.lexists(path):
        raise PathTaken(path)


def _as_utf_8(file: FileIO, path: Path, data: bytes) -> tuple[FileIO, str]:
    """Rewrite a claimed save that an editor left in another encoding, so that it can grow.

    Returns the new claim and no error, or else a claim that cannot write and the reason.
    """
    if sys.platform == "win32":
        file.close()  # Windows replaces no file that is open.
    error = ""
    try:
        files.replace(path, data)
    except OSError as failed:
        error = str(failure(path, "written", failed))
    finally:
        file.close()
    with files.explained(path, "read"):
        file = files.claim(path, "r" if error else "r+")
        file.seek(0, os.SEEK_END)
    return file, error
