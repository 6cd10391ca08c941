"""The folder where games are kept, and the names of their files."""

import math
import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Result
from civboard.storage import files
from civboard.storage.companions import delete_companion, move_companion
from civboard.storage.errors import PathTaken, refusal
from civboard.storage.summary import Summary, summary_of
from civboard.storage.text import printable

SUFFIX: Final = ".jsonl"
_REMEMBERED: Final = 20_000
_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_T = TypeVar("_T")


def file_name(text: str) -> str:
    """A file name, valid on every system, that reads like a player's text and is never a path."""
    text = unicodedata.normalize("NFC", text).strip().removesuffix(SUFFIX)
    kept = [c if unicodedata.category(c)[0] in "LMN" or c in "-_,'()&+" else " " for c in text]
    name = " ".join("".join(kept).split())[:50].strip(" -") or "game"
    return f"{name} game{SUFFIX}" if _DEVICE.fullmatch(name) else name + SUFFIX


def usual_name(players: Sequence[str]) -> str:
    """What a new game's save is called, unless its players name it."""
    return ", ".join(players)


class Save(NamedTuple):
    """A file in the folder, as far as it is known without opening it."""

    name: str
    modified: float
    version: tuple[int, ...] = ()
    """The file's size, inode and change time, which differ once it has changed."""


class SaveEntry(NamedTuple):
    """A save as a list shows it. A bad file has only a path, a date and an error."""

    path: Path
    modified: datetime
    game: str = ""
    players: tuple[str, ...] = ()
    turn: int = 0
    phase: str = ""
    result: Result | None = None
    error: str = ""

    @property
    def name(self) -> str:
        return printable(self.path.stem)


class SavesFolder:
    """The folder of saves. Every method that changes a file raises `SaveError` if it cannot."""

    def __init__(self, games: Collection[str], path: Path) -> None:
        """`games` are the ids of the games whose saves can be opened."""
        self.games = games
        self.path = path

    def entries(self) -> list[SaveEntry]:
        """Every save, the latest first. Damage in the middle of a file is not noticed here."""
        return list(self.latest_first())

    def latest(self) -> SaveEntry | None:
        """The unfinished game that was played last. No older file is read."""
        return next((e for e in self.latest_first() if not e.error and e.result is None), None)

    def add(self, text: str, make: Callable[[Path], _T]) -> _T:
        """Have `make` write a new save at a free path named after the text.

        Another program may take that path first. `make` then raises `PathTaken`, and gets the next.
        """
        with suppress(OSError):  # `make` then fails, and says why.
            self.path.mkdir(parents=True, exist_ok=True)
        paths = (one for one in _numbered(self.path / file_name(text)) if not os.path.lexists(one))
        while True:
            with suppress(PathTaken):
                return make(next(paths))

    def rename(self, path: Path, text: str) -> Path:
        renamed = path.with_name(file_name(text))
        with files.explained(path, "renamed"), files.claimed(path):
            if os.path.lexists(renamed) and not renamed.samefile(path):
                raise refusal(renamed, "there is already a game of that name")
            path.rename(renamed)
        move_companion(path, renamed)
        return renamed

    def copy(self, path: Path, text: str) -> Path:
        data = files.read_bytes(path)

        def write(copied: Path) -> Path:
            files.create_save(copied, data).close()
            files.date_before(copied, path)
            return copied

        return self.add(text, write)

    def delete(self, path: Path) -> None:
        with files.explained(path, "deleted"), ExitStack() as stack:
            # A file that cannot be opened as a save is not being played, so it needs no lock.
            if path.is_file() and path.stat().st_size <= files.LARGEST_FILE:
                stack.enter_context(files.claimed(path))
            path.unlink()
        delete_companion(path)

    def latest_first(self) -> Iterator[SaveEntry]:
        return map(self.entry, self.saves())

    def saves(self) -> list[Save]:
        """The save files, the latest first. None is opened, so thousands are listed quickly."""
        try:
            with os.scandir(self.path) as listed:
                found = [
                    _save(each)
                    for each in listed
                    if each.name.lower().endswith(SUFFIX) and not each.name.startswith(".")
                ]
        except OSError:
            return []
        return sorted(found, key=lambda save: (-save.modified, save.name))

    def entry(self, save: Save) -> SaveEntry:
        """Describe a save from its first and last line, which are cached until it changes."""
        path, modified = self.path / save.name, _date(save.modified)
        try:
            return SaveEntry(path, modified, *_summary(path, tuple(self.games), save))
        except SaveError as error:
            return SaveEntry(path, modified, error=str(error))


@lru_cache(maxsize=_REMEMBERED)
def _summary(path: Path, games: tuple[str, ...], version: Save) -> Summary:
    """Cache `summary_of`. `version` is only part of the key, so that a changed file is reread."""
    return summary_of(path, games)


def _save(listed: os.DirEntry[str]) -> Save:
    try:
        status = listed.stat()
    except OSError:
        return Save(listed.name, -math.inf)
    return Save(listed.name, status.st_mtime, (status.st_size, status.st_ino, status.st_ctime_ns))


def _date(seconds: float) -> datetime:
    try:
        return datetime.fromtimestamp(seconds)
    except (OSError, ValueError, OverflowError):
        return datetime.min


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem} ({number})")
