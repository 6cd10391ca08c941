"""A line chart of one measure over the turns, for the end screen and the exported page."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Final, TypeAlias

from textual.geometry import Region

from civboard.kit.standings import MeasuresByTurn
from civboard.tui.play.turn_names import Calendar
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.shell.drawing.panel import Panel

_BRAILLE: Final = 0x2800
_DOTS: Final = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""By column and row, the bit of each dot in a Braille character."""
Lines: TypeAlias = dict[int, list[tuple[float, float]]]
"""By seat, each turn with its value."""


def figure(value: float) -> str:
    return "½" if value == 0.5 else f"{value:g}".replace(".5", "½")


def lines_of(turns: MeasuresByTurn, measure: int) -> Lines:
    lines: Lines = {}
    for turn, seats in sorted(turns.items()):
        for seat, values in seats.items():
            lines.setdefault(seat, []).append((turn, values[measure]))
    return lines


class Chart(Panel):
    """Each line ends in its player's letter."""

    UNIT = ""
    LEAST_TOP = 1
    """The scale reaches at least this high, whatever the lines do."""

    def __init__(
        self, title: str, letters: Mapping[int, str], lines: Lines, calendar: Calendar
    ) -> None:
        super().__init__()
        self._title, self._letters, self._calendar = title, letters, calendar
        self.lines = lines
        self.shaded: Sequence[float] = ()
        """The two ends of a stretch of turns to pick out."""

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, "surface")
        foot = [(self._calendar.PERIOD, "faint")]
        room = canvas.box(canvas.area, title=[(self._title, "foreground")], foot=foot)
        points = [point for line in self.lines.values() for point in line]
        first = int(min((turn for turn, _ in points), default=1))
        last = max([first + 1, *(turn for turn, _ in points)])
        top = 2 * ceil(max([self.LEAST_TOP, *(value for _, value in points)]) / 2)
        plot = room.shrink((0, len(self.lines) + 1, 1, len(f"{top}{self.UNIT}") + 1))
        if plot.width < 2 or plot.height < 2:
            return

        def dot(turn: float, value: float) -> tuple[int, int]:
            across, down = 2 * plot.width - 1, 4 * plot.height - 1
            return round(across * (turn - first) / (last - first)), round(down * (1 - value / top))

        if self.shaded:
            left, right = (dot(turn, 0)[0] // 2 for turn in self.shaded)
            canvas.tint(Region(plot.x + left, plot.y, right - left + 1, plot.height), "accent", 20)
        for value in (top // 2, top, 0) if points else ():
            label = f"{value}{self.UNIT}", "muted"
            canvas.right(plot.x - 1, plot.y + dot(1, value)[1] // 4, [label])
        periods = [one for one in self._calendar.periods(int(last)).items() if one[0] >= first]
        fit = max(1, min(9, plot.width // (len(str(int(last))) + 2)))
        for turn, period in periods[:: ceil(len(periods) / fit)] if points and periods else ():
            canvas.put(plot.x + dot(turn, 0)[0] // 2, plot.bottom, period, "muted")
        for number, (seat, line) in enumerate(sorted(self.lines.items())):
            corners = [dot(*point) for point in line]
            draw_line(canvas, plot, corners, f"seat-{seat}")
            # Each letter has a column of its own, so that a tie hides nobody.
            x, y = plot.right + 1 + number, plot.y + corners[-1][1] // 4
            canvas.put(x, y, self._letters[seat], f"seat-{seat} bold")


def draw_line(canvas: Canvas, plot: Region, corners: Sequence[tuple[int, int]], ink: str) -> None:
    cells: dict[tuple[int, int], int] = {}
    for x, y in _dots_through(corners):
        cell = plot.x + x // 2, plot.y + y // 4
        cells[cell] = cells.get(cell, 0) | _DOTS[x % 2][y % 4]
    for (x, y), bits in cells.items():
        canvas.put(x, y, chr(_BRAILLE + bits), ink)


def _dots_through(corners: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    yield corners[-1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(steps):
            yield round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
