"""A widget that paints itself on a canvas, and redraws only the rows that changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final
from weakref import WeakKeyDictionary

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from civboard.tui.shell.canvas import Canvas
from civboard.tui.shell.themes import colours


class Printer:
    """Turns rows of a canvas into finished lines, for one theme and one set of filters.

    All panels share it, so a row that moves, or shows on another screen, is not made again.
    """

    def __init__(self, named: Mapping[str, str], filters: Sequence[LineFilter]) -> None:
        self.named, self.filters = named, filters
        self.strip = lru_cache(maxsize=800)(self._strip)
        self._styled = lru_cache(maxsize=2048)(self._style)

    def _colour(self, name: str) -> Color:
        base, *mixes = name.split("+")
        colour = Color.parse(self.named[base])
        for mix in mixes:
            other, percent = mix.split(":")
            colour = colour.blend(Color.parse(self.named[other]), int(percent) / 100)
        return colour

    def _style(self, ink: str, back: str) -> Style:
        name, _, weight = ink.partition(" ")
        colour, behind = self._colour(name).rich_color, self._colour(back).rich_color
        return Style(color=colour, bgcolor=behind, bold=weight == "bold")

    def _strip(
        self, cells: tuple[str, ...], inks: tuple[str, ...], backs: tuple[str, ...]
    ) -> Strip:
        runs: list[tuple[str, str, str]] = []
        x = 0
        for (ink, back), run in groupby(zip(inks, backs, strict=True)):
            start, x = x, x + len(list(run))
            text = "".join(cells[start:x])
            # Spaces show no ink, so they join a neighbour. That halves what is sent.
            if runs and runs[-1][2] == back and (text.isspace() or runs[-1][0].isspace()):
                before, earlier, _ = runs.pop()
                runs.append((before + text, earlier if text.isspace() else ink, back))
            else:
                runs.append((text, ink, back))
        segments = [Segment(text, self._styled(ink, back)) for text, ink, back in runs]
        for line_filter in self.filters:
            segments = line_filter.apply(segments, self._colour("background"))
        return Strip(segments).adjust_cell_length(len(cells))


_PRINTERS: Final[WeakKeyDictionary[object, Printer]] = WeakKeyDictionary()


class Panel(Widget):
    """Subclasses write `paint`, and call `repaint` when what they show has changed.

    It takes no CSS border, padding or tint: its lines go to the screen as they are painted.
    """

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}
        self._printer: Printer | None = None
        self._targets: list[tuple[Region, Callable[[], object]]] = []

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def target(self, area: Region, action: Callable[[], object]) -> None:
        """While painting: have a click on this area do something."""
        self._targets.append((area, action))

    def repaint(self) -> None:
        old = self._canvas
        if old is None or (old.width, old.height) != self.size:
            self.forget()
            return
        new = self._painted()
        changed = [y for y, row in enumerate(new.rows) if row != old.rows[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def forget(self) -> None:
        """Drop the picture. It is painted anew when it is next needed."""
        if self._canvas is not None:
            self._canvas, self._targets, self._strips = None, [], {}
            self.refresh()

    def _painted(self) -> Canvas:
        self._targets = []
        self._canvas = Canvas(*self.size)
        self.paint(self._canvas)
        return self._canvas

    def _current_printer(self) -> Printer:
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        printer, named = _PRINTERS.get(self.app), colours(self)
        if printer is None or printer.named is not named or printer.filters != filters:
            printer = _PRINTERS[self.app] = Printer(named, filters)
        return printer

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas, printer = self._canvas, self._current_printer()
        if canvas is None or (canvas.width, canvas.height) != self.size:
            canvas, self._strips = self._painted(), {}
        if printer is not self._printer:
            self._printer, self._strips = printer, {}
        lines = []
        for y in crop.line_range:
            if y not in self._strips and y < canvas.height:
                self._strips[y] = printer.strip(*map(tuple, canvas.rows[y]))
            line = self._strips.get(y) or Strip.blank(canvas.width)
            lines.append(line if crop.width == canvas.width else line.crop(crop.x, crop.right))
        return lines

    def on_click(self, event: events.Click) -> None:
        for area, action in self._targets:
            if area.contains(event.x, event.y):
                action()
                return
