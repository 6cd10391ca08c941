"""A line under the table that keeps the hand in view of a player who has a screen to themselves."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of


class HandStrip(Widget):
    DEFAULT_CSS = "HandStrip { display: none; height: 1; padding: 0 1; background: $accent 10%; }"
    ALLOW_SELECT = False
    _names: Sequence[str] = ()

    def show(self, names: Sequence[str]) -> None:
        if list(names) != list(self._names):
            self._names, self.display = names, bool(names)
            self.refresh()

    def render(self) -> Content:
        names, key = self._names, shell_of(self).key_for(keys.PEEK)
        for shown in range(len(names), -1, -1):
            more = f"  and {len(names) - shown} more ({key})" if shown < len(names) else ""
            line = Content.assemble(
                ("Hand  ", "$accent"), ", ".join(names[:shown]), (more, "$muted")
            )
            if line.cell_length <= self.size.width:
                break
        return line

    async def on_click(self) -> None:
        await self.run_action("screen.peek")
