"""A widget that paints itself on a canvas, and redraws only the rows that changed."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Final

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from civboard.tui.shell.canvas import Canvas
from civboard.tui.shell.themes import colours


class Palette:
    def __init__(self, colours: Mapping[str, str]) -> None:
        self._named = colours
        self.style = lru_cache(maxsize=4096)(self._style)

    def colour(self, name: str) -> Color:
        base, *mixes = name.split("+")
        colour = Color.parse(self._named[base])
        for mix in mixes:
            other, percent = mix.split(":")
            colour = colour.blend(Color.parse(self._named[other]), int(percent) / 100)
        return colour

    def _style(self, ink: str, back: str) -> Style:
        name, _, weight = ink.partition(" ")
        colour, behind = self.colour(name).rich_color, self.colour(back).rich_color
        return Style(color=colour, bgcolor=behind, bold=weight == "bold")


_PALETTES: Final[dict[str, Palette]] = {}


class Panel(Widget):
    """Subclasses write `paint`, and call `repaint` when what they show has changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}
        self._palette: Palette | None = None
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
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
            if before != after:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, new.width, 1))

    def forget(self) -> None:
        """Drop the picture. It is painted anew when it is next needed."""
        if self._canvas is not None:
            self._canvas = None
            self._targets = []
            self.refresh()

    def _painted(self) -> Canvas:
        self._targets = []
        self._canvas = Canvas(*self.size)
        self.paint(self._canvas)
        return self._canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        key = self.app.theme
        if key not in _PALETTES:
            _PALETTES[key] = Palette(colours(self))
        canvas = self._canvas
        stale = canvas is None or (canvas.width, canvas.height) != self.size
        if stale or self._palette is not _PALETTES[key]:
            self._palette = _PALETTES[key]
            self._strips.clear()
            self._styles_cache.clear()
            self._painted()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas, palette = self._canvas, self._palette
        if canvas is None or palette is None or y >= canvas.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            characters, inks, backs = canvas.rows[y]
            segments, x = [], 0
            for look, run in groupby(zip(inks, backs, strict=True)):
                end = x + len(list(run))
                segments.append(Segment("".join(characters[x:end]), palette.style(*look)))
                x = end
            self._strips[y] = Strip(segments).adjust_cell_length(canvas.width)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        for area, action in self._targets:
            if area.contains(event.x, event.y):
                action()
                return
