"""A list of one-line rows with a cursor that shows without colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class LazyRows:
    """Rows that are made only when they come into sight."""

    def __init__(self, count: int, row_at: Callable[[int], Content]) -> None:
        self._count, self._row_at = count, cache(row_at)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Content:
        return self._row_at(range(self._count)[index])


class Picker(ScrollView, can_focus=True):
    """Draws only the rows in sight, so a list of thousands opens at once."""

    DEFAULT_CSS = """
    Picker { height: 1fr; overflow-x: hidden; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "choose"),
        Binding("down", "move(1)", "choose"),
        Binding("enter", "pick", "confirm"),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "edge(0)", show=False),
        Binding("end", "edge(1)", show=False),
    ]

    @dataclass
    class Moved(Message):
        index: int

    @dataclass
    class Picked(Message):
        index: int

    def __init__(self, rows: Sequence[Content] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.rows: Sequence[Content] | LazyRows = rows
        self.index = 0
        self.virtual_size = Size(0, len(rows))

    def show(self, rows: Sequence[Content] | LazyRows, index: int = 0) -> None:
        self.rows = rows
        self.virtual_size = Size(0, len(rows))
        self.refresh(layout=True)
        self.move_to(index)
        self.call_after_refresh(self._keep_in_sight)

    def move_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.rows) - 1))
        self._keep_in_sight()
        self.refresh()
        if self.rows:
            self.post_message(self.Moved(self.index))

    def action_move(self, by: int) -> None:
        self.move_to((self.index + by) % max(1, len(self.rows)))

    def action_page(self, by: int) -> None:
        self.move_to(self.index + by * self.size.height)

    def action_edge(self, end: int) -> None:
        self.move_to(end * len(self.rows))

    def action_pick(self) -> None:
        if self.rows:
            self.post_message(self.Picked(self.index))

    def on_click(self, event: Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := offset.y + self.scroll_offset.y) < len(self.rows):
            self.move_to(index)
            self.action_pick()

    def on_resize(self) -> None:
        self._keep_in_sight()

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if index >= len(self.rows):
            return Strip.blank(width, self.rich_style)
        here = index == self.index
        row = Content.assemble(("► " if here else "  ", "$accent"), self.rows[index])
        row = row.truncate(width, ellipsis=True, pad=True)
        if here:
            row = row.stylize_before("bold on $selection")
        return Visual.to_strips(self, row, width, 1, self.visual_style)[0]

    def _keep_in_sight(self) -> None:
        if self.size.height:
            self.scroll_to_region(Region(0, self.index, 1, 1), animate=False, immediate=True)


class PriorityPicker(Picker):
    """A `Picker` whose keys have priority, for a screen whose own keys have it too.

    Otherwise the screen's keys would be handled before arrows that were typed earlier.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(each, priority=True)
        for each in Binding.make_bindings(Picker.BINDINGS)
        if each.key != "enter"  # the screen binds it, under its own label
    ]
