"""Keeps the file of a game in play up to date, choice by choice."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Generic, Self

from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Ruleset, S
from civboard.storage import files
from civboard.storage.errors import failure, refusal
from civboard.storage.history import History, history_of, moment_after
from civboard.storage.loading import load_undamaged, resume
from civboard.storage.reading import read
from civboard.storage.replay import Replay
from civboard.storage.writing import Scribe


class Journal(Generic[S]):
    """A game and its locked file. Trouble with the disk never stops the game: see `error`."""

    def __init__(self, driver: Driver[S], path: Path, notices: tuple[str, ...] = ()) -> None:
        """A journal that has no file yet. Use `create`, `open` or `recover`."""
        self.driver = driver
        self.path = path
        self.notices = notices
        """What the players should be told about the loading."""
        self.error = ""
        """Why the file lags behind the game. Empty while every choice is on disk."""
        self._history = history_of(driver)
        self._scribe = Scribe(driver.rules)
        self._tail: _Tail | None = None
        driver.listeners.append(self._record)

    @classmethod
    def create(cls, driver: Driver[S], path: Path, notices: tuple[str, ...] = ()) -> "Journal[S]":
        """Start a new file. Raises `SaveError` only if the path is taken."""
        check_free(path)
        journal = cls(driver, path, notices)
        try:
            journal.move_to(path)
        except SaveError as error:
            journal.error = str(error)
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
            journal = cls(loaded.driver, path, loaded.notices)
        except BaseException:
            file.close()
            raise
        journal.error = error
        journal._scribe = Scribe(rules, contents.records)
        journal._tail = _Tail(file, contents.size, contents.encoding)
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
        scribe = Scribe(self.driver.rules)
        file = _new_file(path, scribe.whole(self._history))
        if self._tail:
            self._tail.close()
        self._scribe, self._tail = scribe, _Tail(file, file.tell(), "utf-8")
        self.path, self.error = path, ""

    def copy_to(self, path: Path) -> None:
        """Write the whole game to a new file, and stay with this one. Raises `SaveError`."""
        _new_file(path, Scribe(self.driver.rules).whole(self._history)).close()

    def replay(self) -> Replay[S]:
        """The game so far."""
        return Replay(self.driver.rules, self._history.until(len(self._history.steps)), self.path)

    def close(self) -> None:
        """Stop recording, and let go of the file."""
        if self._record in self.driver.listeners:
            self.driver.listeners.remove(self._record)
        if self._tail:
            if self.error:
                self._append("")
            self._tail.close()
            self._tail = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _restart_lines(self, stored: History) -> str:
        """What the file must be told if loading had to take back or redo an unfinished action."""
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
            # As for a reader, the moment before is now in the format of the one after.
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
            self.error = str(error)
        else:
            self.error = ""


class _Tail:
    """The growing end of a file. What cannot be written is kept for the next try."""

    def __init__(self, file: FileIO, whole: int, encoding: str) -> None:
        self.file = file
        self.unwritten = ""
        self._whole = whole
        """The bytes that are known to be good. Any beyond them are a torn line."""
        self._encoding = encoding
        self._size = file.tell()

    def append(self, lines: str, path: Path) -> None:
        self.unwritten += lines
        data = self.unwritten.encode(self._encoding)
        with files.explained(path, "written"):
            if not files.is_at(self.file, path) or self._measured() != self._size:
                raise refusal(path, "another program has moved, changed or deleted it")
            try:
                if self._size != self._whole:
                    self.file.truncate(self._whole)
                self.file.seek(self._whole)
                files.write_through(self.file, data)
            finally:
                self._size = self._measured()
        self._whole, self.unwritten = self._size, ""

    def close(self) -> None:
        # Each write was checked when it was made, so a failure here loses nothing.
        files.flush_drive(self.file)
        with suppress(OSError):
            self.file.close()

    def _measured(self) -> int:
        return os.fstat(self.file.fileno()).st_size


def check_free(path: Path) -> None:
    """Raise `SaveError` if a new game could not have this path."""
    if os.path.lexists(path):
        raise _taken(path)


def _new_file(path: Path, lines: str) -> FileIO:
    with files.explained(path, "written"):
        try:
            return files.create(path, lines.encode())
        except FileExistsError:
            raise _taken(path) from None


def _taken(path: Path) -> SaveError:
    return refusal(path, "it already exists, and is never overwritten; choose another name")
