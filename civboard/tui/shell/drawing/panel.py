"""A widget that paints itself on a canvas, and redraws only the rows that changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count, groupby, starmap, zip_longest
from operator import ne, or_

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import NULL_OFFSET, Offset, Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from civboard.tui.shell.drawing.canvas import Canvas, wrap
from civboard.tui.shell.drawing.faults import survived
from civboard.tui.shell.themes import colours


class Printer:
    """Turns rows of a canvas into finished lines, for one theme and one set of filters.

    All panels share it, so a row that moves, or shows on another screen, is not made again.
    """

    def __init__(self, named: Mapping[str, str], filters: Sequence[LineFilter]) -> None:
        self.named, self.filters = named, filters
        self.strip = lru_cache(maxsize=1600)(self._strip)
        self._styled = lru_cache(maxsize=2048)(self._style)
        self._segment = lru_cache(maxsize=8192)(self._run)
        self._narrow: set[str] = set()
        """The characters seen so far that are one cell wide."""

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

    def _run(self, text: str, ink: str, back: str) -> Segment:
        return Segment(text, self._styled(ink, back))

    def _strip(
        self, cells: tuple[str, ...], inks: tuple[str, ...], backs: tuple[str, ...]
    ) -> Strip:
        runs: list[tuple[str, str, str]] = []
        changes = map(or_, map(ne, inks, inks[1:]), map(ne, backs, backs[1:]))
        start, width = 0, len(cells)
        for end in (*compress(count(1), changes), width) if cells else ():
            text, ink, back = "".join(cells[start:end]), inks[start], backs[start]
            # Spaces show no ink, so they join a neighbour. That halves what is sent.
            if runs and runs[-1][2] == back and (text.isspace() or runs[-1][0].isspace()):
                before, earlier, _ = runs.pop()
                runs.append((before + text, earlier if text.isspace() else ink, back))
            else:
                runs.append((text, ink, back))
            start = end
        segments = list(starmap(self._segment, runs))
        for line_filter in self.filters:
            segments = line_filter.apply(segments, self._colour("background"))
        if not self._narrow.issuperset(cells):
            self._narrow.update(cell for cell in cells if len(cell) == cell_len(cell) == 1)
            # Half of a wide character may have been drawn over.
            return Strip(segments).adjust_cell_length(width)
        return Strip(segments, width)


@lru_cache(maxsize=6)
def _printer_for(named: tuple[tuple[str, str], ...], filters: tuple[LineFilter, ...]) -> Printer:
    """A cached `Printer`, so that guests with the same theme share their finished rows."""
    return Printer(dict(named), filters)


class Panel(Widget):
    """Subclasses write `paint`, and call `repaint` when what they show has changed.

    It takes no CSS border, padding or tint: its lines go to the screen as they are painted.
    """

    ALLOW_SELECT = False
    virtual_size = Reactive(Size(0, 0), repaint=False)
    """Overridden not to repaint: a panel never scrolls, so a resize needs no second frame."""

    def __init__(self) -> None:
        super().__init__()
        self._canvas = Canvas(0, 0)
        self._stale = True
        """Whether the canvas is out of date. It is kept to find the rows that have not changed."""
        self._painted_from: object = None
        self._strips: dict[int, Strip] = {}
        self._printer: Printer | None = None
        self._looks: object = None
        self._targets: list[tuple[Region, Callable[[], object]]] = []
        # These messages would wake every panel whenever the curtain falls or lifts.
        news = (events.Show, events.Hide, events.Resize)
        self.disable_messages(*(each for each in news if not hasattr(self, each.handler_name)))

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_plainly(self, canvas: Canvas) -> None:
        """Stands in for `paint` when that has hit a bug."""
        room = canvas.box(canvas.area) if canvas.height > 2 else canvas.area
        canvas.lines(room, wrap([("A bug keeps this from being drawn.", "muted")], room.width))

    def shown_facts(self) -> object:
        """All that `paint` reads, so that it is skipped while that stays the same.

        With None, the panel is always painted again.
        """
        return None

    def target(self, area: Region, action: Callable[[], object]) -> None:
        """While painting: have a click on this area do something."""
        self._targets.append((area, action))

    def repaint(self) -> None:
        """Paint again now, and refresh only the rows that have changed."""
        if self._stale or not self._fits:
            self.forget()
        elif changed := self._paint_again():
            self.refresh(*_bands(changed, self._canvas.width))

    def forget(self) -> None:
        """Drop the picture. It is painted anew when it is next needed."""
        if not self._stale:
            self.drop()
            self.refresh()

    def drop(self) -> None:
        """Like `forget`, for a caller that has the panel's part of the screen refreshed itself."""
        self._stale = True

    @property
    def content_offset(self) -> Offset:
        """Always zero. Textual would work it out from the styles at every refresh."""
        return NULL_OFFSET

    @property
    def _fits(self) -> bool:
        return (self._canvas.width, self._canvas.height) == self.outer_size

    def _paint_again(self) -> list[int]:
        """Paint a new canvas, and return the indexes of the rows that have changed."""
        old, (new, facts) = self._canvas, self._picture_now()
        if new is old:
            self._stale = False
            return []
        changed = [y for y, (now, was) in enumerate(zip_longest(new.rows, old.rows)) if now != was]
        for y in changed:
            self._strips.pop(y, None)
        self._canvas, self._painted_from, self._stale = new, facts, False
        return changed

    def _picture_now(self) -> tuple[Canvas, object]:
        """The canvas to show, and the facts that it was painted from."""
        with survived():
            facts = self.shown_facts()
            if facts is not None and facts == self._painted_from and self._fits:
                return self._canvas, facts
            self._targets, canvas = [], Canvas(*self.outer_size)
            self.paint(canvas)
            return canvas, facts
        self._targets, canvas = [], Canvas(*self.outer_size)
        self.paint_plainly(canvas)
        return canvas, None

    def _current_printer(self) -> Printer:
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        return _printer_for(tuple(colours(self).items()), tuple(filters))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._stale or not self._fits:
            self._paint_again()
        canvas, app = self._canvas, self.app
        looks = app.current_theme, app.get_line_filters()
        if self._printer is None or looks != self._looks:
            self._printer, self._looks, self._strips = self._current_printer(), looks, {}
        printer = self._printer
        strips = self._strips
        if len(strips) < canvas.height:
            for y, (cells, inks, backs) in enumerate(canvas.rows):
                if y not in strips:
                    strips[y] = printer.strip(tuple(cells), tuple(inks), tuple(backs))
        blank = Strip.blank(canvas.width)
        lines = [strips.get(y, blank) for y in crop.line_range]
        if crop.width == canvas.width:
            return lines
        return [line.crop(crop.x, crop.right) for line in lines]

    def on_click(self, event: events.Click) -> None:
        for area, action in () if self._stale else self._targets:
            if area.contains(event.x, event.y):
                action()
                return


def _bands(rows: list[int], width: int) -> Iterator[Region]:
    """One region for each run of neighbouring rows."""
    for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        band = [y for _, y in run]
        yield Region(0, band[0], width, len(band))
