"""The win chances above a replay's timeline: their figures now, and their curve over the game."""

from bisect import bisect_right
from collections.abc import Mapping

from textual.geometry import Region

from civboard.review import words
from civboard.review.review import Review
from civboard.tui.replay.playhead import Playhead
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.shell.drawing.panel import Panel
from civboard.tui.victory.charts import draw_line


class CurveStrip(Panel):
    def __init__(self, review: Review, playhead: Playhead, letters: Mapping[int, str]) -> None:
        super().__init__()
        self._review, self._playhead, self._letters = review, playhead, letters

    def paint(self, canvas: Canvas) -> None:
        curve, head = self._review.curve, self._playhead
        if not curve:
            canvas.put(0, 0, words.WORKING, "faint")
            return
        now = curve[max(0, bisect_right(curve, head.index, key=lambda point: point.at) - 1)]
        figures = [
            (f"{self._letters[seat]} {words.percent(chance)} ", f"seat-{seat} bold")
            for seat, chance in enumerate(now.chances)
        ]
        if sum(len(text) for text, _ in figures) + len("Win chance ") <= canvas.width:
            figures.insert(0, ("Win chance ", "muted"))
        canvas.write(0, 0, figures)
        plot, end = Region(0, 1, canvas.width, canvas.height - 1), max(1, head.end)
        if not plot.area:
            return
        canvas.fill(plot, "surface")
        for seat in self._review.seats:
            corners = [
                (
                    point.at * (2 * plot.width - 2) // end,
                    round((4 * plot.height - 1) * (1 - point.chances[seat])),
                )
                for point in curve
            ]
            draw_line(canvas, plot, corners, f"seat-{seat}")
        canvas.tint(Region(head.index * (plot.width - 1) // end, 1, 1, plot.height), "accent", 25)
