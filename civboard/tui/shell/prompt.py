"""The question at hand: a list of rows with their keys, and what the chosen row would do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from civboard.engine.decision import Option
from civboard.tui.shell.canvas import HEAVY, Canvas, Line, cells, paragraphs
from civboard.tui.shell.panel import Panel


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
    """Give the free digits to the first listed rows that can be chosen and have no key."""
    taken = {row.key for row in rows}
    digits = (digit for digit in "1234567890" if digit not in taken)
    return [
        row._replace(key=next(digits, "")) if row.action and not (row.key or row.folded) else row
        for row in rows
    ]


class Prompt(Panel):
    def __init__(self, point: Callable[[int], None], pick: Callable[[int], None]) -> None:
        """`point` is told which row the mouse is over, and `pick` which was clicked."""
        super().__init__()
        self.menu = Menu((), "")
        self._point, self._pick = point, pick
        self._top = 0
        self._drawn: dict[int, int] = {}

    def show(self, menu: Menu) -> None:
        if menu.rows is not self.menu.rows:
            self._top = 0
        self.menu = menu
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        menu = self.menu
        foot = [(menu.foot, "muted")] if menu.foot else []
        room = canvas.box(canvas.area, "accent", menu.title, foot, HEAVY)
        head = paragraphs([*menu.alerts, [(menu.question, "foreground bold")]], room.width)
        head = head[: max(1, room.height - min(3, len(menu.rows)))]
        canvas.lines(room, head)
        room = room.shrink((len(head), 0, 0, 0))
        entries = self._entries()
        notes = paragraphs(menu.notes, room.width)
        # The list keeps its height as the highlight moves, unless a long note needs the room.
        reserved = 5 if room.width > 40 else 7
        usual = max(room.height - reserved, min(menu.height, room.height - 3))
        height = min(room.height, len(entries), max(3, min(usual, room.height - len(notes) - 1)))
        if len(entries) + len(notes) < room.height:
            height = len(entries)
        self._list(canvas, Region(room.x, room.y, room.width, height), entries)
        below = room.shrink((height + 1, 0, 0, 0))
        if notes and below.height > 0:
            canvas.rule(room, below.y - 1)
            canvas.lines(below, notes)
        if (more := len(entries) - self._top - height) > 0 and room.height > height:
            canvas.rule(room, room.y + height)
            canvas.right(room.right, room.y + height, [(f" ↓ {more} more", "muted")])

    def _entries(self) -> list[int | str | None]:
        """What is on each line: a row's index, a heading, or None for the idle text."""
        menu, section = self.menu, ""
        entries: list[int | str | None] = []
        if any(row.folded for row in menu.rows):
            entries.append(menu.index if menu.row and menu.row.folded else None)
        for index in menu.listed:
            if menu.rows[index].section != section:
                section = menu.rows[index].section
                entries.append(section)
            entries.append(index)
        return entries

    def _list(self, canvas: Canvas, room: Region, entries: list[int | str | None]) -> None:
        menu = self.menu
        if menu.index is not None and menu.index in entries:
            at = entries.index(menu.index)
            self._top = max(min(self._top, at - 1), at - room.height + 1)
        self._top = max(0, min(self._top, len(entries) - room.height))
        offered = [row for row in menu.rows if row.action and row.detail]
        column = max((len(cells(row.label)) for row in offered), default=0)
        self._drawn = {}
        for y, entry in enumerate(entries[self._top : self._top + room.height], room.y):
            if entry is None:
                canvas.write(room.x + 4, y, [(menu.idle, "faint")], room.width - 4)
            elif isinstance(entry, str):
                if y < room.bottom - 1:
                    canvas.rule(room, y, entry)
            else:
                line = Region(room.x, y, room.width, 1)
                self._row(canvas, line, entry, min(column, room.width // 2 - 2))
                self._drawn[y] = entry
                self.target(line, partial(self._pick, entry))
        if self._top:
            canvas.put(room.right, room.y, "↑", "muted")

    def _row(self, canvas: Canvas, line: Region, index: int, column: int) -> None:
        row, y, chosen = self.menu.rows[index], line.y, index == self.menu.index
        if chosen:
            canvas.fill(line, "selection")
            canvas.put(line.x, y, "►", "accent bold")
        if row.action:
            canvas.put(line.x + 2, y, row.key[:1], "accent bold")
        else:
            canvas.put(line.x + 2, y, "×", "faint")
        ink = ("foreground bold" if chosen else "foreground") if row.action else "faint"
        start, end = line.x + 4, line.right
        # A narrow prompt has room for the first word of a cost. The notes give all of it.
        fits = len(cells(row.label)) + len(row.cost) < end - start
        if row.cost and (fits or row.action):
            cost = (
                row.cost if fits else row.cost.split(" ")[0].rstrip(",") + "…" * (" " in row.cost)
            )
            end = canvas.right(end, y, [(cost, "foreground bold" if row.action else "faint")]) - 1
        x = max(canvas.write(start, y, [(row.label, ink)], end - start), start + column) + 1
        if end - x >= min(12, len(row.detail)):
            canvas.write(x, y, [(row.detail, "muted" if row.action else "faint")], end - x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = self._drawn.get(event.y)
        if index is not None and index != self.menu.index and (event.delta_x or event.delta_y):
            self._point(index)

    def on_mouse_scroll_down(self) -> None:
        self._turn_wheel(1)

    def on_mouse_scroll_up(self) -> None:
        self._turn_wheel(-1)

    def _turn_wheel(self, by: int) -> None:
        listed, index = self.menu.listed, self.menu.index
        at = listed.index(index) + by if index in listed else 0
        if 0 <= at < len(listed):
            self._point(listed[at])


def describe(row: Row) -> Line:
    """A row in full, for the notes."""
    cost = f" ({row.cost})" if row.cost else ""
    detail = f": {row.detail}" if row.detail else ""
    return [
        (row.label, "foreground bold"),
        (cost, "foreground"),
        (detail, "foreground" if row.action else "error"),
    ]
