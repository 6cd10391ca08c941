"""The win chance as a chart, and the bar that shows how far the review has come."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from textual.content import Content
from textual.message import Message

from civboard.review import words
from civboard.review.background import BackgroundReview
from civboard.review.review import Review
from civboard.tui.play.turn_names import Calendar
from civboard.tui.victory.charts import Chart

_BAR: Final = 10


class CurveChart(Chart):
    """Along its foot, a turn's number stands where the turn begins."""

    UNIT = "%"
    LEAST_TOP = 100

    def __init__(self, review: Review, letters: Mapping[int, str], calendar: Calendar) -> None:
        super().__init__("Win chance", letters, {}, calendar)
        self._review = review
        turns = [moment.turn for moment in review.replay.moments]
        lengths, passed = Counter(turns), Counter[int]()
        self._times: list[float] = []
        """For each index, its turn and how much of that has gone by."""
        for turn in turns:
            self._times.append(turn + passed[turn] / lengths[turn])
            passed[turn] += 1

    def update(self, shaded: Sequence[int] = ()) -> None:
        """Draw what the review has now. `shaded` has the first and last index of a stretch."""
        curve = self._review.curve
        self.lines = {
            seat: [(self._times[point.at], 100 * point.chances[seat]) for point in curve]
            for seat in (self._review.seats if curve else ())
        }
        self.shaded = [self._times[index] for index in shaded if curve]


class ReviewGrew(Message, bubble=False):
    """The review has found more. It carries the news from the review's task to a widget's own."""


def progress_of(background: BackgroundReview) -> Content:
    """Empty once the review is whole."""
    if (share := background.progress) == 1:
        return Content.styled(words.FAULT, "$error") if background.review.faults else Content()
    full = int(_BAR * share)
    bar = ("■" * full, "$accent"), ("·" * (_BAR - full), "$faint")
    return Content.assemble(("Reviewing ", "$muted"), *bar, (f" {int(100 * share)}%", "$muted"))
