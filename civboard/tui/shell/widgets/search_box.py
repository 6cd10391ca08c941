"""A search box over a list: typing narrows it, and the arrows move in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from civboard.tui.shell.widgets.picker import Picker

Rows = Sequence[tuple[Content, Any]]


class _SearchBox(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class Finder(Vertical):
    DEFAULT_CSS = "Finder > Input { margin-bottom: 1; padding: 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('move(-1)')", "choose", priority=True),
        Binding("down", "list('move(1)')", "choose", priority=True),
        Binding("pageup", "list('page(-1)')", show=False),
        Binding("pagedown", "list('page(1)')", show=False),
    ]

    @dataclass
    class Shown(Message):
        value: Any
        """What the cursor is on, or None if nothing matches."""

    @dataclass
    class Found(Message):
        value: Any

    def __init__(self, matching: Callable[[str], Rows], hint: str, start: int = 0) -> None:
        """`start` is the row that the cursor begins on in the whole list."""
        super().__init__()
        self._matching, self._start = matching, start
        self._box = _SearchBox(placeholder=hint, compact=True)
        self._box.cursor_blink = False
        self._list = Picker()
        self._list.can_focus = False
        self._rows: Rows = ()

    def compose(self) -> ComposeResult:
        yield self._box
        yield self._list

    def on_mount(self) -> None:
        self._narrow("")

    def start_at(self, start: int) -> None:
        """Reload the list after its contents have changed, with `start` as the cursor's row."""
        self._start = start
        self._narrow(self._box.value)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value)

    def _narrow(self, typed: str) -> None:
        self._rows = self._matching(typed.strip())
        self._list.show([row for row, _ in self._rows], 0 if typed else self._start)
        if not self._rows:
            self.post_message(self.Shown(None))

    async def action_list(self, action: str) -> None:
        await self._list.run_action(action)

    def on_input_submitted(self) -> None:
        self._list.action_pick()

    def on_picker_moved(self) -> None:
        if self._rows:
            self.post_message(self.Shown(self._rows[self._list.index][1]))

    def on_picker_picked(self) -> None:
        if self._rows:
            self.post_message(self.Found(self._rows[self._list.index][1]))
