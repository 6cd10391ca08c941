"""What the players say to the table, or whisper to one another."""

import unicodedata
from collections import deque
from collections.abc import Iterable, Set
from typing import Final, NamedTuple

LONGEST_LINE: Final = 300
MOST_LINES: Final = 2_000
"""How many lines are kept. Older ones are forgotten."""


class Said(NamedTuple):
    """One line of talk."""

    seat: int
    text: str
    to: int | None = None
    """The seat that it was whispered to, or None if it was said to the table."""
    turn: int = 0


class Talk:
    def __init__(self, lines: Iterable[Said] = ()) -> None:
        self.lines = deque((_tidied(line) for line in lines), maxlen=MOST_LINES)

    def add(self, line: Said) -> None:
        line = _tidied(line)
        if line.text:
            self.lines.append(line)

    def heard_by(self, seats: Set[int]) -> list[Said]:
        return [line for line in self.lines if line.to is None or seats & {line.seat, line.to}]


def _tidied(line: Said) -> Said:
    """The line as plain text, without control characters or right-to-left marks."""
    text = line.text[:LONGEST_LINE]
    kept = (" " if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in text)
    return line._replace(text=" ".join("".join(kept).split()))
