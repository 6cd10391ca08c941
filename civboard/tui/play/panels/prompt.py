"""The question at hand: a list of rows with their keys, and what the chosen row would do."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from textual import events
from textual.geometry import Region

from civboard.tui.play.prompt.rows import Menu, MenuRow
from civboard.tui.shell.drawing.canvas import (
    HEAVY,
    ROUND,
    Canvas,
    Line,
    broken,
    cells,
    length,
    paragraphs,
)
from civboard.tui.shell.drawing.panel import Panel

_INDENT: Final = 4
"""The room for the highlight's arrow and the key."""
_FINAL: Final = "!"
"""The mark after the key of a row that cannot be undone. It is left out if no row can be."""
_GAP: Final = 2
_CHOSEN: Final = {"foreground": "foreground bold", "faint": "foreground"}
_MOST_PINNED: Final = 3
_LEAST_LISTED: Final = 3
_MOST_FOR_TWO_ROWS: Final = 6
"""The most lines that a list takes from a long preview, in order to show a second row."""
_WORTH_WRAPPING: Final = 20
_WORTH_SHOWING: Final = 14
"""The least room in which the start of a long detail is shown."""


class _Entry(NamedTuple):
    """One line of the list: a heading, the idle text, or a line of a row."""

    text: Line
    row: int | None = None
    cost: Line = ()
    first: bool = True
    shortened: bool = False
    heading: str | None = None


class Prompt(Panel):
    def __init__(self, point: Callable[[int], None], pick: Callable[[int], None]) -> None:
        """`point` is told which row the mouse is over, and `pick` which was clicked."""
        super().__init__()
        self.menu = Menu((), "")
        self._point, self._pick = point, pick
        self._top, self._indent, self._marks_final = 0, _INDENT, False
        self._drawn: dict[int, int] = {}

    def show(self, menu: Menu) -> None:
        if menu.rows is not self.menu.rows:
            finals = {row.final for row in menu.rows if row.action and row.option}
            self._top, self._marks_final = 0, len(finals) > 1
            digits = max((len(row.key) for row in menu.rows if row.key.isdigit()), default=1)
            self._indent = _INDENT + digits - 1 + self._marks_final
        self.menu = menu
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        menu = self.menu
        room = self._frame(canvas)
        head = paragraphs([*menu.alerts, [(menu.question, "foreground bold")]], room.width)
        head = head[: max(1, room.height - min(3, len(menu.rows)))]
        canvas.lines(room, head)
        if head and menu.tally and length(head[-1]) + length(menu.tally) < room.width:
            canvas.right(room.right, room.y + len(head) - 1, menu.tally)
        room = room.shrink((len(head), 0, 0, 0))
        entries = self._entries(room.width, wrapped=True)
        if self._needed(entries) > room.height - 4:
            entries = self._entries(room.width, wrapped=False)
        shortened = any(entry.shortened and entry.row == menu.index for entry in entries)
        in_full = [_in_full(menu.row)] if shortened and menu.row and not menu.row.previewed else []
        notes = paragraphs([*in_full, *menu.notes], room.width)
        # Shrink the list if that is needed to show the highlighted row's whole detail.
        most = room.height - len(paragraphs(in_full, room.width)) - 1 if in_full else room.height
        least = max(1, min(_LEAST_LISTED, most))
        height = min(room.height, len(entries), max(least, room.height - len(notes) - 1))
        if len(entries) == room.height and not notes:
            height = room.height
        # A heading and a cost can fill a short list with one row. The preview's end gives way.
        while height < min(most, len(entries), _MOST_FOR_TWO_ROWS) and (
            self._rows_in_sight(entries, Region(0, 0, room.width, height)) < 2
        ):
            height += 1
        more = self._list(canvas, Region(room.x, room.y, room.width, height), entries)
        below = room.shrink((height + 1, 0, 0, 0))
        if notes and below.height > 0:
            canvas.rule(room, below.y - 1)
            canvas.lines(below, notes)
        if more and room.height > height:
            canvas.rule(room, room.y + height)
            canvas.right(room.right, room.y + height, [(f" ↓ {more}", "muted")])

    def paint_plainly(self, canvas: Canvas) -> None:
        """After a bug, draw only the question and the rows, which are enough to play on."""
        menu, room = self.menu, canvas.box(canvas.area)
        lines: list[Line] = [
            [(f"{'►' if index == menu.index else ' '} {row.key} {row.label}", "foreground")]
            for index, row in enumerate(menu.rows)
        ]
        top = max(0, (menu.index or 0) - room.height // 2)
        canvas.lines(room, [[(menu.question, "foreground bold")], *lines[top:]])

    def _frame(self, canvas: Canvas) -> Region:
        """Draw the border, bright while the list has the arrows. Returns the room inside it."""
        menu = self.menu
        look = ("accent", HEAVY) if menu.active else ("line", ROUND)
        remarks: list[Line] = []
        if offered := [row for row in menu.rows if row.action and row.option]:
            if all(row.final for row in offered):
                remarks.append([("no undo", "warning")])
            elif any(row.final for row in offered):
                remarks.append([(_FINAL, "warning bold"), (" no undo", "warning")])
        remarks += [[(menu.foot, "muted")]] * bool(menu.foot)
        remarks += [[(menu.elsewhere, "muted")]] * (not menu.active)
        foot: Line = []
        for remark in remarks:
            longer = [*foot, (" · ", "muted"), *remark] if foot else remark
            foot = longer if not foot or length(longer) <= canvas.width - 6 else foot
        room = canvas.box(canvas.area, look[0], menu.title, foot, look[1])
        if menu.corner and length(menu.title) + length(menu.corner) + 4 < room.width:
            canvas.right(room.right, 0, [(" ", "muted"), *menu.corner, (" ", "muted")])
        return room

    def _needed(self, entries: list[_Entry]) -> int:
        """The lines down to the last row that can be chosen."""
        rows = self.menu.rows
        ends = [n for n, e in enumerate(entries, 1) if e.row is not None and rows[e.row].action]
        return max(ends, default=0)

    def _entries(self, width: int, *, wrapped: bool) -> list[_Entry]:
        menu, section, width = self.menu, "", width - self._indent
        columns: dict[str, int] = {}
        for row in menu.rows:
            if row.action and row.detail and not row.folded:
                widest = max(columns.get(row.section, 0), len(cells(row.label)))
                columns[row.section] = min(widest, width // 2)
        entries: list[_Entry] = []
        first_folded = next((row for row in menu.rows if row.folded), None)
        for index, row in enumerate(menu.rows):
            if row.folded and row is not first_folded:
                continue
            if row.section != section:
                section = row.section
                entries.append(_Entry((), heading=section))
            column = columns.get(section, 0)
            if row.folded:
                entries.append(self._folded(width))
            elif row.action:
                long_key = max(0, len(row.key) + _INDENT - 1 - self._indent)
                entries += _lay_out(row, index, width - long_key, column, wrapped=wrapped)
            else:
                entries += _refusal(row, index, width)
        return entries

    def _folded(self, width: int) -> _Entry:
        """One line for all that is picked on the map: the highlighted one, if it is among them."""
        menu = self.menu
        if menu.index is not None and menu.row and menu.row.folded:
            return _lay_out(menu.row, menu.index, width, 0, wrapped=False)[0]
        return _Entry([(menu.idle, "muted")])

    def _scroll(self, entries: list[_Entry], height: int) -> int:
        """The first entry to show, so that the highlighted row is in sight."""
        at = [n for n, entry in enumerate(entries) if entry.row == self.menu.index is not None]
        top = max(min(self._top, at[0] - 1), at[-1] - height + 1) if at else self._top
        return max(0, min(top, len(entries) - height))

    def _as_pinned(self, row: MenuRow) -> Line:
        mark = _FINAL * (row.final and self._marks_final), "warning bold"
        return [(row.key, "accent bold"), mark, (f" {row.label}", "foreground")]

    def _pinned(self, hidden: list[_Entry], width: int) -> list[list[int]]:
        """The pinned rows among these entries, side by side in lines that fill from the last."""
        rows, lines, used = self.menu.rows, list[list[int]](), 0
        for entry in reversed(hidden):
            if entry.row is not None and entry.first and rows[entry.row].pinned:
                size = length(self._as_pinned(rows[entry.row])) + _GAP
                if not lines or used + size > width + _GAP:
                    lines, used = [[], *lines], 0
                lines[0].insert(0, entry.row)
                used += size
        return lines

    def _fit(self, entries: list[_Entry], room: Region) -> tuple[int, list[list[int]]]:
        """How many lines the list gets, and the pinned rows that take the rest."""
        for lines in range(max(0, min(_MOST_PINNED, room.height - _LEAST_LISTED)) + 1):
            height = room.height - lines
            pinned = self._pinned(entries[self._scroll(entries, height) + height :], room.width)
            if len(pinned) <= lines:
                break
        return height, pinned[max(0, len(pinned) - lines) :]

    def _in_sight(self, entries: list[_Entry], height: int) -> tuple[int, list[_Entry]]:
        """The index of the first entry in a list of this height, and the entries that it shows."""
        top = self._scroll(entries, height)
        shown = entries[top : top + height]
        headings = [entry for entry in entries[: top + 1] if entry.heading is not None]
        if headings and headings[-1].heading and shown and shown[0].row != self.menu.index:
            # A row such as "Front 2" means nothing without its heading.
            shown[0] = headings[-1]
        return top, shown

    def _rows_in_sight(self, entries: list[_Entry], room: Region) -> int:
        _, shown = self._in_sight(entries, self._fit(entries, room)[0])
        return sum(entry.first and entry.row is not None for entry in shown)

    def _list(self, canvas: Canvas, room: Region, entries: list[_Entry]) -> str:
        """Draw the list. Returns words for what is out of sight below, such as "3 more"."""
        rows, (height, pinned) = self.menu.rows, self._fit(entries, room)
        top, shown = self._in_sight(entries, height)
        self._top, self._drawn = top, {}
        if shown and not all(entry.first for entry in entries[top + height : top + height + 1]):
            # The last row goes on out of sight.
            shown[-1] = shown[-1]._replace(text=[*shown[-1].text, ("…", "faint")])
        for y, indexes in enumerate(pinned, room.y + height):
            x = room.x
            for index in indexes:
                text = self._as_pinned(rows[index])
                start, x = x, canvas.write(x, y, text, room.right - x) + _GAP
                self.target(Region(start, y, x - start, 1), partial(self._pick, index))
        for y, entry in enumerate(shown, room.y):
            line = Region(room.x, y, room.width, 1)
            if entry.row is not None:
                self._row(canvas, line, entry, entry.row)
                self._drawn[y] = entry.row
                self.target(line, partial(self._pick, entry.row))
            elif entry.heading is None:
                canvas.write(room.x + self._indent, y, entry.text, room.width - self._indent)
            else:
                canvas.rule(room, y, entry.heading)
        if self._top:
            canvas.put(room.right, room.y, "↑", "muted")
        hidden = {entry.row for entry in entries[top + height :] if entry.row is not None}
        hidden -= {index for indexes in pinned for index in indexes}
        if offered := sum(bool(rows[index].action) for index in hidden):
            return f"{offered} more"
        return f"{len(hidden)} unavailable" if hidden else ""

    def _row(self, canvas: Canvas, line: Region, entry: _Entry, index: int) -> None:
        row, y, chosen = self.menu.rows[index], line.y, index == self.menu.index
        text, start, end = entry.text, line.x + self._indent, line.right
        if chosen:
            canvas.fill(line, "selection" if self.menu.active else "surface")
            text = [(words, _CHOSEN.get(ink, ink)) for words, ink in text]
        if entry.first:
            canvas.put(line.x, y, "►" * (chosen and self.menu.active), "accent bold")
            key = (row.key, "accent bold") if row.action else ("×", "faint")
            mark = _FINAL * (row.final and self._marks_final), "warning bold"
            start = max(start, canvas.write(line.x + 2, y, [key, mark]) + 1)
        if length(entry.cost):
            end = canvas.right(end, y, entry.cost) - 1
        canvas.write(start, y, text, end - start)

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


def _lay_out(row: MenuRow, index: int, width: int, column: int, *, wrapped: bool) -> list[_Entry]:
    """An option's lines. Details start in one column, or else under the label."""
    if row.drawn:
        return [_Entry(row.drawn[0], index, row.drawn[1])]
    label = len(cells(row.label))
    if row.cost and label + len(row.cost) >= width:
        # Part of a cost would mislead, so it gets a line of its own.
        above = _lay_out(row._replace(cost=""), index, width, column, wrapped=wrapped)
        return [*above, *(_Entry(line, index, first=False) for line in _cost_lines(row, width))]
    start, cost = max(column, label) + _GAP, [(row.cost, "foreground bold")]
    beside = width - start - (len(row.cost) + 1 if row.cost else 0)
    head: Line = [(row.label, "foreground"), (" " * (start - label), "muted")]
    fits = label <= width and len(cells(row.detail)) <= max(beside, 0)
    if label > width and not wrapped:
        parts = enumerate(broken(row.label, "foreground", width))
        return [_Entry(line, index, first=not n, shortened=bool(row.detail)) for n, line in parts]
    if fits or not wrapped:
        shown = row.detail and (fits or beside >= _WORTH_SHOWING)
        line = [*head, (row.detail, "muted")] if shown else head[:1]
        return [_Entry(line, index, cost, shortened=not fits)]
    if beside >= _WORTH_WRAPPING:
        first, *rest = broken(row.detail, "muted", beside)
        lines: list[Line] = [[*head, *first], *([(" " * start, "muted"), *text] for text in rest)]
    else:
        lines = [*broken(row.label, "foreground", width), *broken(row.detail, "muted", width)]
    return [_Entry(line, index, () if n else cost, not n) for n, line in enumerate(lines)]


def _cost_lines(row: MenuRow, width: int) -> list[Line]:
    lines = broken(row.cost, "foreground bold", width)
    return [[(" " * (width - length(line)), "muted"), *line] for line in lines]


def _refusal(row: MenuRow, index: int, width: int) -> list[_Entry]:
    """An unavailable row's lines. Such rows come last, so the reason is wrapped and not cut."""
    text = "".join(words for words, _ in _in_full(row))
    lines = broken(text, "faint", width)
    return [_Entry(line, index, first=not n) for n, line in enumerate(lines)]


def _in_full(row: MenuRow) -> Line:
    cost = f" ({row.cost})" if row.cost else ""
    detail = f": {row.detail}" if row.detail else ""
    return [(row.label, "foreground bold"), (cost + detail, "foreground")]
