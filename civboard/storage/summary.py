"""What a save is, from its first and last line alone. It needs no rules, so lists are quick."""

import os
from collections.abc import Collection
from io import FileIO
from pathlib import Path
from typing import Any, Final, NamedTuple

from civboard.engine.ruleset import Result
from civboard.storage import files, lines
from civboard.storage.errors import DamagedSave, refusal
from civboard.storage.text import decoded

_GLIMPSE: Final = 2**14
"""The bytes that are read at a time from an end of the file. Most lines are far shorter."""
_LETTER: Final = 4
"""The most bytes that a character takes, in any encoding."""
_WIDEST: Final = _LETTER * lines.LONGEST_LINE


class Summary(NamedTuple):
    game: str
    players: tuple[str, ...]
    turn: int
    phase: str
    result: Result | None


def game_of(path: Path, known: Collection[str]) -> str:
    """The id of the game that a file is a save of. Raises `SaveError`."""
    with files.explained(path, "read"), files.open_save(path) as file:
        return str(_header(path, file, known)["game"])


def setup_of(path: Path, known: Collection[str]) -> object:
    """How a saved game was set up, as its first line has it. Raises `SaveError`."""
    with files.explained(path, "read"), files.open_save(path) as file:
        return _header(path, file, known).get("setup")


def summary_of(path: Path, known: Collection[str]) -> Summary:
    """Summarise a save from its first and last line. Raises `SaveError` if either is bad."""
    with files.explained(path, "read"), files.open_save(path) as file:
        header, last = _header(path, file, known), _last_line(file)
    match header, last:
        case {"names": list(names)}, {"turn": int(turn), "phase": str(phase)} if (
            all(isinstance(name, str) for name in names) and 0 <= turn <= lines.LARGEST_NUMBER
        ):
            match last.get("result"):
                case None:
                    return Summary(header["game"], tuple(names), turn, phase, None)
                case {"winners": list(winners), "victory": str() | None as victory} if all(
                    type(seat) is int and 0 <= seat < len(names) for seat in winners
                ):
                    result = Result(tuple(winners), victory, turn)
                    return Summary(header["game"], tuple(names), turn, phase, result)
    raise refusal(path, "it is damaged; open it to see where")


def _header(path: Path, file: FileIO, known: Collection[str]) -> dict[str, Any]:
    for size in (_GLIMPSE, _WIDEST):
        file.seek(0)
        head = file.read(size)
        number, line = next(lines.numbered(decoded(head)), (1, None))
        if len(head) < size or (line and line.end() < len(line.string)):
            break
    if line is None:
        raise DamagedSave(path, number, "the file is empty")
    try:
        return lines.header_of(line[0], known)
    except ValueError as error:
        raise DamagedSave(path, number, str(error)) from None


def _last_line(file: FileIO) -> Any:
    """The value of the last line or, if that one is torn, of the one before."""
    file.seek(0)
    # Put the file's first bytes before each piece, so that its encoding can be detected. They join
    # the piece's first line, which is incomplete and is skipped.
    mark, end = file.read(_LETTER), file.seek(0, os.SEEK_END)
    for size in (_GLIMPSE, _WIDEST):
        start = file.seek(max(0, end - size) // _LETTER * _LETTER)
        found = lines.LINE.findall(decoded((mark if start else b"") + file.readall()))
        for line in reversed(found[1 if start else 0 :][-2:]):
            try:
                return lines.decode(line)
            except lines.NotJson:
                continue
            except ValueError:
                return None
    return None
