"""The question before a game is played on: who sits where."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.widgets.dialogs import Dialog
from civboard.tui.shell.widgets.picker import Picker

SeatLevels = tuple[str | None, ...]


class Seating(Dialog[SeatLevels]):
    """Dismisses with a computer's level, or None for a person, for each seat."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change(-1)", "change", priority=True),
        Binding("right", "change(1)", "change", priority=True),
    ]

    def __init__(
        self, text: str, names: Sequence[Content], recorded: SeatLevels, levels: Sequence[str]
    ) -> None:
        super().__init__("Play on from here")
        self._text, self._names = text, names
        self._seated, self._sitters = list(recorded), [None, *levels]
        self._picker = Picker(self._rows())

    def compose_body(self) -> ComposeResult:
        yield Static(Content(f"{self._text}\n\nWho sits where?"))
        yield self._picker

    def on_mount(self) -> None:
        self._picker.move_to(len(self._seated))

    def _rows(self) -> list[Content]:
        width = max(cell_len(name.plain) for name in self._names) + 3
        seats = [
            cell(name, width) + (f"Computer, {level}" if level else "Person")
            for name, level in zip(self._names, self._seated, strict=True)
        ]
        return [*seats, Content("Play on")]

    def action_change(self, by: int) -> None:
        if (seat := self._picker.index) < len(self._seated):
            at = self._sitters.index(self._seated[seat])
            self._seated[seat] = self._sitters[(at + by) % len(self._sitters)]
            self._picker.show(self._rows(), seat)

    def on_picker_picked(self, event: Picker.Picked) -> None:
        if event.index < len(self._seated):
            self.action_change(1)
        else:
            self.dismiss(tuple(self._seated))
