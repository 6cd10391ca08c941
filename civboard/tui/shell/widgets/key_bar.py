"""The bottom line: the keys that work now."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from textual.binding import Binding
from textual.content import Content
from textual.events import Click
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from civboard.tui.shell.app import ARROWS, shell_of

GAP = 2


class _Hint(NamedTuple):
    binding: Binding
    text: Content


class KeyBar(Widget):
    """Lists the screen's shown bindings, as many as fit, and always the key for help.

    Neighbours with one description share it: `←→ choice`.
    """

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; color: $muted; }
    """
    ALLOW_SELECT = False

    def __init__(self, order: Sequence[Binding] = ()) -> None:
        """`order` lists the most needed bindings first. The last are dropped in a narrow bar."""
        super().__init__()
        self._ranks = {each.id or each.description: rank for rank, each in enumerate(order)}
        self.state: Hashable = None
        """A value that changes whenever the working keys do, so that each bar is drawn only once.

        A screen that sets it must also call `refresh`. With None, nothing is cached.
        """
        self._lines: dict[Hashable, list[Strip]] = {}
        self._settings: object = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.state is None:
            return super().render_lines(crop)
        if self._settings is not (settings := shell_of(self).settings):
            self._settings, self._lines = settings, {}
            self.refresh()
        if (key := (self.state, self.outer_size)) not in self._lines:
            self._lines[key] = super().render_lines(self.outer_size.region)
        return [line.crop(crop.x, crop.right) for line in self._lines[key]]

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._bindings_changed)

    def _bindings_changed(self, screen: Screen[object]) -> None:
        self.refresh()

    def render(self) -> Content:
        return Content(" " * GAP).join(hint.text for hint in self._fitting())

    def on_click(self, event: Click) -> None:
        end = self.gutter.left
        for hint in self._fitting():
            end += hint.text.cell_length + GAP
            if event.x < end:
                self.app.simulate_key(hint.binding.key)
                return

    def _fitting(self) -> list[_Hint]:
        hints = sorted(self._hints(), key=lambda hint: hint.binding.id == "help")
        width = sum(hint.text.cell_length + GAP for hint in hints) - GAP
        while len(hints) > 1 and width > self.size.width:
            dropped = hints.pop(-2 if hints[-1].binding.id == "help" else -1)
            width -= dropped.text.cell_length + GAP
        return hints

    def _rank(self, group: Mapping[str, Binding]) -> float:
        return min(self._ranks.get(each.id or each.description, inf) for each in group.values())

    def _hints(self) -> Iterator[_Hint]:
        groups: dict[str, dict[str, Binding]] = {}
        for binding in shell_of(self).working_bindings(self.screen):
            if binding.show:
                groups.setdefault(binding.description, {}).setdefault(binding.action, binding)
        for description, group in sorted(groups.items(), key=lambda each: self._rank(each[1])):
            keys = list(dict.fromkeys(map(self.app.get_key_display, group.values())))
            joint = "" if all(key in "←→↑↓" for key in keys) else "/"
            label = "arrows" if set(keys) == set(ARROWS) else joint.join(keys)
            text = Content.assemble((label, "bold $accent"), " ", description)
            yield _Hint(list(group.values())[-1], text)
