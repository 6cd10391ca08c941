"""The command palette: all that the keys do on a screen, found by name."""

from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.fuzzy import Matcher
from textual.screen import Screen

from civboard.tui.shell.help import bindings_of
from civboard.tui.shell.widgets.dialogs import Dialog
from civboard.tui.shell.widgets.search_box import Finder


class Palette(Dialog[str]):
    """Dismisses with the key of the chosen command."""

    DEFAULT_CSS = "Palette .box { height: 20; padding: 0 1; }"

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Commands")
        self._commands = {
            purpose: bindings[0]
            for purpose, bindings in bindings_of(screen).items()
            if bindings[0].id not in (None, "palette")
        }

    def compose_body(self) -> ComposeResult:
        yield Finder(self._matching, "Type part of a command")

    def _matching(self, typed: str) -> list[tuple[Content, str]]:
        purposes = [each for each in self._commands if typed.casefold() in each.casefold()]
        purposes.sort(key=lambda each: self._commands[each].id == "quit")
        if not purposes:
            score = Matcher(typed).match
            purposes = sorted(filter(score, self._commands), key=score, reverse=True)
        rows = []
        for purpose in purposes:
            binding = self._commands[purpose]
            key = (self.app.get_key_display(binding), "$accent")
            rows.append((Content.assemble(purpose.ljust(50), key), binding.key))
        return rows

    def on_finder_found(self, event: Finder.Found) -> None:
        self.dismiss(event.value)
