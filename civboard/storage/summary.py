"""What a save is, from its first and last line alone. It needs no rules, so lists are quick."""

import os
from collections.abc import Collection
from io import FileIO
from pathlib import Path
from typing import Any, Final, NamedTuple

from civboard.engine.ruleset import Result
from civboard.storage import files, lines
from civboard.storage.errors import DamagedSave, refusal

_GLIMPSE: Final = 2**14
"""The bytes that are read at a time from an end of the file. Most lines are far shorter."""
_WIDEST: Final = 4 * lines.LONGEST_LINE


class Summary(NamedTuple):
    game: str
    players: tuple[str, ...]
    turn: int
    phase: str
    result: Result | None


def game_of(path: Path, known: Collection[str]) -> str:
    """The id of the game that a file is a save of. Raises `SaveError`."""
    with files.explained(path, "read"), files.open_save(path) as file:
        return str(_header(path, file, known)[0]["game"])


def setup_of(path: Path, known: Collection[str]) -> object:
    """How a saved game was set up, as its first line has it. Raises `SaveError`."""
    with files.explained(path, "read"), files.open_save(path) as file:
        return _header(path, file, known)[0].get("setup")


def summary_of(path: Path, known: Collection[str]) -> Summary:
    """Raises `SaveError`. Damage between the two lines shows only when the game is opened."""
    with files.explained(path, "read"), files.open_save(path) as file:
        header, encoding = _header(path, file, known)
        last = _last_line(file, encoding)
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


def _header(path: Path, file: FileIO, known: Collection[str]) -> tuple[dict[str, Any], str]:
    for size in (_GLIMPSE, _WIDEST):
        file.seek(0)
        head = file.read(size)
        encoding = lines.encoding_of(head)
        number, line = next(lines.numbered(lines.as_text(head, encoding)), (1, None))
        if len(head) < size or (line and line.end() < len(line.string)):
            break
    if line is None:
        raise DamagedSave(path, number, "the file is empty")
    try:
        return lines.header_of(line[0], known), encoding
    except ValueError as error:
        raise DamagedSave(path, number, str(error)) from None


def _last_line(file: FileIO, encoding: str) -> Any:
    """The value of the last line or, if that one is torn, of the one before."""
    end = file.seek(0, os.SEEK_END)
    for size in (_GLIMPSE, _WIDEST):
        # An even offset, so that UTF-16 is not cut inside a character.
        start = file.seek(max(0, end - size) // 2 * 2)
        found = lines.LINE.findall(lines.as_text(file.readall(), encoding))
        for line in reversed(found[1 if start else 0 :][-2:]):
            try:
                return lines.decode(line)
            except lines.NotJson:
                continue
            except ValueError:
                return None
    return None
