"""`?`: what the screen at hand is for, and every key that works on it."""

from typing import Any, ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from civboard.tui.shell.app import shell_of
from civboard.tui.shell.key_rebinding import lost_keys
from civboard.tui.shell.keys import ACTIONS
from civboard.tui.shell.themes import colours
from civboard.tui.shell.widgets.dialogs import Dialog


def bindings_of(screen: Screen[Any]) -> dict[str, list[Binding]]:
    """The keys that work on a screen now, by what they do."""
    found: dict[str, list[Binding]] = {}
    for binding in shell_of(screen).working_bindings(screen):
        if binding.show or binding.tooltip:
            purpose = binding.tooltip or binding.description.capitalize()
            found.setdefault(purpose, []).append(binding)
    return found


class HelpScreen(Dialog[None]):
    DEFAULT_CSS = """
    HelpScreen .box { width: 80; max-height: 100%; padding: 0 1; }
    HelpScreen VerticalScroll { height: auto; max-height: 100%; }
    HelpScreen #about { margin-bottom: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll(-1)", "scroll", priority=True),
        Binding("down", "scroll(1)", "scroll", priority=True),
        Binding("enter", "dismiss", show=False),
    ]

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Help")
        paragraphs = (screen.HELP or "").strip().split("\n\n")
        self._about = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
        self._keys = bindings_of(screen)

    def compose_body(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", style=f"bold {colours(self)['accent']}")
        for purpose, bindings in self._keys.items():
            shown = dict.fromkeys(map(self.app.get_key_display, bindings))
            table.add_row(Text(" ".join(shown)), Text(purpose + self._moved(bindings[0])))
        with VerticalScroll():
            if self._about:
                yield Static(Content(self._about), id="about")
            yield Static(table)

    def _moved(self, binding: Binding) -> str:
        """A note for an action whose default key the player has given to another one."""
        action = next((each for each in ACTIONS if each.name == binding.id), None)
        lost = lost_keys(action, shell_of(self).settings.keys, ACTIONS) if action else []
        shown = [self.app.get_key_display(Binding(key, "")) for key in lost]
        return f" (moved from {' '.join(shown)})" if shown else ""

    def action_scroll(self, by: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=by * 3, animate=False)
