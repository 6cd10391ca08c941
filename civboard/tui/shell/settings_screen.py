"""The settings, changed in place and remembered at once."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from civboard.storage.text import printable
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.settings import CHOICES, GUESTS_CHOICES, Setting
from civboard.tui.shell.widgets.dialogs import Dialog
from civboard.tui.shell.widgets.picker import Picker, PriorityPicker

_WORDS: dict[object, str] = {False: "off", True: "on"}


class SettingsScreen(Dialog[None]):
    DEFAULT_CSS = """
    SettingsScreen .box > Picker { margin: 0 0 1 0; }
    SettingsScreen #file { margin-top: 1; color: $faint; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "change(1)", "confirm", priority=True),
        Binding("left", "change(-1)", "change", priority=True),
        Binding("right", "change(1)", "change", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__("Settings")

    def compose_body(self) -> ComposeResult:
        yield PriorityPicker(self._rows())
        yield Static(next(iter(self._choices.values())).help, id="about")
        if path := shell_of(self).settings_path:
            yield Static(Content(f"Keys are rebound in {printable(path)}"), id="file")

    @property
    def _choices(self) -> dict[str, Setting]:
        return {name: (CHOICES | GUESTS_CHOICES)[name] for name in shell_of(self).SETTINGS}

    def _rows(self) -> list[Content]:
        rows = []
        for name, choice in self._choices.items():
            row = Content(choice.label.ljust(18))
            for value in choice.values:
                word = _WORDS.get(value, value)
                chosen = value == getattr(shell_of(self).settings, name)
                row += Content.styled(
                    *(f"[{word}]", "$accent") if chosen else (f" {word} ", "$faint")
                )
            rows.append(row)
        return rows

    def on_picker_moved(self, event: Picker.Moved) -> None:
        self.query_one("#about", Static).update(list(self._choices.values())[event.index].help)

    def on_picker_picked(self) -> None:
        self.action_change(1)

    def action_change(self, by: int) -> None:
        picker = self.query_one(Picker)
        name, choice = list(self._choices.items())[picker.index]
        now = choice.values.index(getattr(shell_of(self).settings, name))
        shell_of(self).change_setting(name, choice.values[(now + by) % len(choice.values)])
        picker.show(self._rows(), picker.index)
