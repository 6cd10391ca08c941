"""Paints the table's panels without a terminal, and turns the pictures into HTML."""

import io
import re
from collections.abc import Sequence
from typing import Any, Final

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from textual.geometry import Region, Size
from textual.widget import Widget

from civboard.tui.game_colours import COLOURS
from civboard.tui.game_screens import Screens
from civboard.tui.play.scene import Scene
from civboard.tui.shell.app import Shell
from civboard.tui.shell.drawing.canvas import Canvas, Line, flow
from civboard.tui.shell.drawing.panel import Panel, Printer
from civboard.tui.shell.drawing.plain_terminals import Ascii
from civboard.tui.shell.settings import Settings
from civboard.tui.shell.themes import colours

_WINDOW: Final = Size(250, 72)
"""Large enough for the whole of any map."""
_LEGEND_WIDTH: Final = 100
_SIGN: Final = re.compile(r"[^\x00-\x7f]")


class Studio(Shell):
    """An application that never runs. A page is the same whoever's terminal it is made in."""

    def __init__(self, ascii_only: bool) -> None:
        super().__init__((), lambda _: COLOURS, ascii_only, Settings())
        self.no_color = False
        self.console = Console(file=io.StringIO(), color_system="truecolor", record=True)
        self._legend: dict[str, Line] = {}

    def map_of(self, screens: Screens, scene: Scene[Any]) -> Canvas:
        with self.as_current():
            table = screens.table(Widget(), lambda _: None)
            table.present(scene)
            # In a large window, the map is the largest panel of any game's table.
            panel, region = max(table.plan(_WINDOW).items(), key=lambda each: each[1].area)
            assert isinstance(panel, Panel)
            for entry in table.legend(scene):
                self._legend.setdefault("".join(text for text, _ in entry), entry)
            return _trimmed(painted(panel, region.size))

    def legend(self) -> Canvas:
        """For all the maps drawn so far."""
        lines = flow(self._legend.values(), _LEGEND_WIDTH)
        canvas = Canvas(_LEGEND_WIDTH, len(lines))
        canvas.lines(canvas.area, lines)
        return canvas

    def as_html(self, pictures: Sequence[Canvas]) -> tuple[list[str], str]:
        """Each picture's HTML, and the style sheet that they share."""
        with self.as_current():
            printer = Printer(colours(self), [Ascii()] if self.settings.ascii else [])
        for picture in pictures:
            for row in picture.rows:
                line = [*printer.strip(*map(tuple, row)), Segment.line()]
                self.console.print(Segments(line), crop=False)
        styles, code = self.console.export_html(code_format="{stylesheet}\0{code}").split("\0")
        lines = iter(_SIGN.sub(_in_its_cell, code).split("\n"))
        return ["\n".join([next(lines) for _ in picture.rows]) for picture in pictures], styles


def painted(panel: Panel, size: Size) -> Canvas:
    canvas = Canvas(*size)
    panel.paint(canvas)
    return canvas


def _trimmed(canvas: Canvas) -> Canvas:
    used = Region.from_union(
        [
            Region(x, y, 1, 1)
            for y, (characters, _, backs) in enumerate(canvas.rows)
            for x, cell in enumerate(zip(characters, backs, strict=True))
            if cell != (" ", "background")
        ]
    )
    part = Canvas(*used.size)
    part.paste(canvas, used, 0, 0)
    return part


def _in_its_cell(sign: re.Match[str]) -> str:
    """A browser may take a sign from a font of another width, which would shift its row."""
    tag = ("", "i", "u")[cell_len(sign[0])]
    return f"<{tag}>{sign[0]}</{tag}>" if tag else sign[0]
