"""What the prompt lists: rows, and the keys that take them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, NamedTuple

from civboard.engine.decision import Option
from civboard.tui.shell.drawing.canvas import Line

_DIGITS: Final = "1234567890"
_SECOND_DIGITS: Final = "123456789"


class MenuRow(NamedTuple):
    """One line of the prompt: an option, a command, or something unavailable."""

    label: str
    detail: str = ""
    cost: str = ""
    section: str = ""
    key: str = ""
    action: Callable[[], object] | None = None
    """What choosing the row does. Without one, it is unavailable and `detail` says why."""
    option: Option | None = None
    topic: str = ""
    folded: bool = False
    """Whether it is picked on the map, and so is listed only while it is highlighted."""
    previewed: bool = False
    """Whether its preview repeats its detail, which then need not be spelled out again."""
    place: int | None = None
    """Where it is on the map."""
    answers: tuple[str, ...] = ()
    """The ids of the options that it chooses, in order."""
    numbered: bool = True
    """Whether it gets a digit if it has no key of its own."""
    pinned: bool = False
    """Whether it stays on show at the foot of the list when it is scrolled out of sight."""
    drawn: tuple[Line, Line] | None = None
    """A left and a right part in their own colours, drawn in place of label, detail and cost."""
    reveals: bool = False
    """Whether a trial showed that it cannot be undone, though its option does not say so."""

    @property
    def final(self) -> bool:
        """Whether it cannot be undone."""
        return self.reveals or (self.option is not None and self.option.final)

    @property
    def rash(self) -> bool:
        """Whether it is an attack or harms its own player. A digit alone never takes it."""
        return self.option is not None and (self.option.attack or self.option.unwise)

    @property
    def price(self) -> int:
        """All that its option costs, for putting the cheapest way to a place first."""
        return sum(amount for amount, _ in self.option.price) if self.option else 0


@dataclass
class Menu:
    """All that the prompt shows."""

    title: Line
    question: str
    rows: Sequence[MenuRow] = ()
    index: int | None = 0
    foot: str = ""
    idle: str = ""
    """The text in place of the folded rows, while none of them is highlighted."""
    alerts: list[Line] = field(default_factory=list)
    notes: Sequence[Line] = ()
    active: bool = True
    """Whether the arrows move the highlight, and not the cursor on the map."""
    elsewhere: str = "arrows are on the map"
    """The text at the prompt's foot while it is not `active`."""
    corner: Line = ()
    """Text at the right of the title, if there is room."""
    tally: Line = ()
    """Text at the right of the question, if there is room."""

    @property
    def row(self) -> MenuRow | None:
        return self.rows[self.index] if self.index is not None and self.rows else None

    @property
    def listed(self) -> list[int]:
        """The indexes of the rows that are not folded."""
        return [index for index, row in enumerate(self.rows) if not row.folded]

    @property
    def height(self) -> int:
        """The lines that it takes to list all that can be chosen."""
        shown = [row for row in self.rows if row.action and not row.folded]
        sections = ["", *(row.section for row in shown)]
        headings = sum(one != other for one, other in pairwise(sections))
        return len(shown) + headings + any(row.folded for row in self.rows)

    def step(self, by: int) -> None:
        """Move the highlight. Up from the top wraps to the last row that can be chosen."""
        listed = self.listed
        if not listed:
            return
        if self.index not in listed:
            self.index = listed[0]
        elif by < 0 and self.index == listed[0]:
            self.index = max((i for i in listed if self.rows[i].action), default=listed[-1])
        else:
            self.index = listed[(listed.index(self.index) + by) % len(listed)]


def numbered(rows: Sequence[MenuRow]) -> list[MenuRow]:
    """Give a key to each row that can be chosen and has none, in the keyboard's order."""
    wanting = [row for row in rows if row.action and row.numbered and not row.key]
    free = [digit for digit in _DIGITS if all(row.key[:1] != digit for row in rows)]
    keys = dict(zip(map(id, wanting), digit_keys(free, len(wanting)), strict=False))
    return [row._replace(key=keys[id(row)]) if id(row) in keys else row for row in rows]


def digit_keys(digits: Sequence[str], count: int) -> Iterator[str]:
    """Keys for `count` rows. If digits run out, the last start two-digit keys: 8, 91, 92, 0."""
    zero, digits = [d for d in digits if d == "0"], [d for d in digits if d != "0"]
    single = len(digits)
    while single and single + (len(digits) - single) * len(_SECOND_DIGITS) + len(zero) < count:
        single -= 1
    yield from digits[:single]
    yield from (first + second for first in digits[single:] for second in _SECOND_DIGITS)
    yield from zero
