"""The folder where games are kept, and the names of their files."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

from civboard.engine.errors import SaveError
from civboard.engine.ruleset import Result, Ruleset
from civboard.storage import files, reading, records
from civboard.storage.errors import refusal
from civboard.storage.text import printable

SUFFIX: Final = ".jsonl"
_GLIMPSE: Final = 2**16
"""The bytes that are read from each end of a file to list it."""
_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_Summary: TypeAlias = tuple[tuple[str, ...], int, str, Result | None]


def file_name(text: str) -> str:
    """A file name, valid on every system, that reads like a player's text and is never a path."""
    text = unicodedata.normalize("NFC", text).strip().removesuffix(SUFFIX)
    kept = [c if unicodedata.category(c)[0] in "LMN" or c in "-_,'()&+" else " " for c in text]
    name = " ".join("".join(kept).split())[:50].strip(" -") or "game"
    return f"{name} game{SUFFIX}" if _DEVICE.fullmatch(name) else name + SUFFIX


class Entry(NamedTuple):
    """A save as a list shows it. A bad file has only a path, a date and an error."""

    path: Path
    modified: datetime
    players: tuple[str, ...] = ()
    turn: int = 0
    phase: str = ""
    result: Result | None = None
    error: str = ""

    @property
    def name(self) -> str:
        return printable(self.path.stem)


class SavesFolder:
    """Every method that changes a file raises `SaveError` if it cannot."""

    def __init__(self, rules: Ruleset[Any], path: Path) -> None:
        self.rules = rules
        self.path = path

    def entries(self) -> list[Entry]:
        """The latest first. Only the ends of each file are read, so damage between shows later."""
        try:
            paths = [path for path in self.path.iterdir() if path.suffix.lower() == SUFFIX]
        except OSError:
            return []
        entries = [self._entry(path) for path in sorted(paths) if not path.name.startswith(".")]
        return sorted(entries, key=lambda entry: entry.modified, reverse=True)

    def latest(self) -> Entry | None:
        """The unfinished game that was played last."""
        return next((e for e in self.entries() if not e.error and e.result is None), None)

    def new_path(self, text: str) -> Path:
        """A free path in the folder, named after the text. It makes the folder if it can."""
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)
        wanted = self.path / file_name(text)
        return next(path for path in _numbered(wanted) if not os.path.lexists(path))

    def rename(self, path: Path, text: str) -> Path:
        renamed = path.with_name(file_name(text))
        with files.explained(path, "renamed"), files.claimed(path):
            if os.path.lexists(renamed) and not renamed.samefile(path):
                raise refusal(renamed, "there is already a game of that name")
            return path.rename(renamed)

    def copy(self, path: Path, text: str) -> Path:
        data, copied = reading.read_bytes(path), self.new_path(text)
        with files.explained(copied, "written"):
            files.create(copied, data).close()
        return copied

    def delete(self, path: Path) -> None:
        with files.explained(path, "deleted"), ExitStack() as stack:
            # What is too large or too odd to be opened is not being played either.
            if path.is_file() and path.stat().st_size <= files.LARGEST_FILE:
                stack.enter_context(files.claimed(path))
            path.unlink()

    def _entry(self, path: Path) -> Entry:
        modified = datetime.min
        try:
            with files.explained(path, "read"):
                modified = datetime.fromtimestamp(path.stat().st_mtime)
                return Entry(path, modified, *(self._glimpse(path) or self._read(path)))
        except SaveError as error:
            return Entry(path, modified, error=str(error))

    def _glimpse(self, path: Path) -> _Summary | None:
        with files.open_save(path) as file:
            head = file.read(_GLIMPSE)
            file.seek(max(0, file.seek(0, os.SEEK_END) - _GLIMPSE))
            tail = file.readall()
        try:
            header = reading.read_header(self.rules, head.splitlines()[0].decode("utf-8-sig"))
            last = records.as_record(records.decode(tail.rstrip().splitlines()[-1].decode()))
        except (ValueError, IndexError):
            return None
        result = last.result.result() if last.result else None
        if result and any(seat >= len(header.names) for seat in result.winners):
            return None
        return header.names, last.turn, last.phase, result

    def _read(self, path: Path) -> _Summary:
        history = reading.read(self.rules, path, reading.read_bytes(path)).history
        last = history.moments[-1]
        return history.names, last.turn, last.phase, last.result


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem} ({number})")
