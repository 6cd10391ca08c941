"""What the prompt lists: rows, and the keys that take them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, NamedTuple

from civboard.engine.decision import Option
from civboard.tui.shell.canvas import Line

_DIGITS: Final = "1234567890"
_SECOND_DIGITS: Final = "123456789"


class Row(NamedTuple):
    label: str
    detail: str = ""
    cost: str = ""
    section: str = ""
    key: str = ""
    action: Callable[[], object] | None = None
    """What choosing it does. Without one, the row is unavailable and its detail says why."""
    option: Option | None = None
    topic: str = ""
    folded: bool = False
    """It is picked elsewhere on the screen, and listed only while it is highlighted."""
    previewed: bool = False
    """The notes say all that its detail does."""
    place: int | None = None
    """Where it is on the map."""
    answers: tuple[str, ...] = ()
    """The ids of the options that it chooses, in order."""
    numbered: bool = True
    """Without a key of its own, it is given digits."""
    pinned: bool = False
    """Its key and label stay on show under a list that is too long to reach it."""
    drawn: tuple[Line, Line] | None = None
    """Its left and right ends in their own colours, on one line, in place of its words."""
    reveals: bool = False
    """Trying it showed that it cannot be undone, though its option does not say so."""

    @property
    def final(self) -> bool:
        """It cannot be undone."""
        return self.reveals or (self.option is not None and self.option.final)

    @property
    def rash(self) -> bool:
        """It is an attack, or harms its own player. A slip of the finger must not take it."""
        return self.option is not None and (self.option.attack or self.option.unwise)

    @property
    def price(self) -> int:
        """All that its option costs, for putting the cheapest way to a place first."""
        return sum(amount for amount, _ in self.option.price) if self.option else 0


@dataclass
class Menu:
    title: Line
    question: str
    rows: Sequence[Row] = ()
    index: int | None = 0
    foot: str = ""
    idle: str = ""
    """Stands in the place of the folded rows while none of them is highlighted."""
    alerts: list[Line] = field(default_factory=list)
    notes: Sequence[Line] = ()
    active: bool = True
    """The arrows move its highlight, and not the cursor on the map."""
    elsewhere: str = "arrows are on the map"
    """Said at its foot while it is not active."""
    corner: Line = ()
    """At the right of the title, if there is room."""
    tally: Line = ()
    """At the right of the question, if there is room."""

    @property
    def row(self) -> Row | None:
        return self.rows[self.index] if self.index is not None and self.rows else None

    @property
    def listed(self) -> list[int]:
        return [index for index, row in enumerate(self.rows) if not row.folded]

    @property
    def height(self) -> int:
        """The lines that it takes to list all that can be chosen."""
        shown = [row for row in self.rows if row.action and not row.folded]
        sections = ["", *(row.section for row in shown)]
        headings = sum(one != other for one, other in pairwise(sections))
        return len(shown) + headings + any(row.folded for row in self.rows)

    def step(self, by: int) -> None:
        """Up from the top goes to the last row that can be chosen, not to the unavailable."""
        listed = self.listed
        if not listed:
            return
        if self.index not in listed:
            self.index = listed[0]
        elif by < 0 and self.index == listed[0]:
            self.index = max((i for i in listed if self.rows[i].action), default=listed[-1])
        else:
            self.index = listed[(listed.index(self.index) + by) % len(listed)]


def numbered(rows: Sequence[Row]) -> list[Row]:
    """Give a key to each row that can be chosen and has none, in the keyboard's order."""
    wanting = [row for row in rows if row.action and row.numbered and not row.key]
    free = [digit for digit in _DIGITS if all(row.key[:1] != digit for row in rows)]
    keys = dict(zip(map(id, wanting), _keys(free, len(wanting)), strict=False))
    return [row._replace(key=keys[id(row)]) if id(row) in keys else row for row in rows]


def _keys(digits: Sequence[str], count: int) -> Iterator[str]:
    """Where the digits run out, the last ones before 0 start keys of two: 7, 8, 91, 92, 0."""
    zero, digits = [d for d in digits if d == "0"], [d for d in digits if d != "0"]
    single = len(digits)
    while single and single + (len(digits) - single) * len(_SECOND_DIGITS) + len(zero) < count:
        single -= 1
    yield from digits[:single]
    yield from (first + second for first in digits[single:] for second in _SECOND_DIGITS)
    yield from zero
