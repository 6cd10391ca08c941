"""A recorded game as a bar: how far it has come, its turns, and marks. A click jumps."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from civboard.tui.play.turn_names import Calendar
from civboard.tui.replay.playhead import Playhead


class Timeline(Widget):
    DEFAULT_CSS = "Timeline { height: 3; text-wrap: nowrap; }"

    @dataclass
    class Sought(Message):
        index: int

    def __init__(self, playhead: Playhead, marks: Sequence[int], calendar: Calendar) -> None:
        super().__init__()
        self._playhead, self._marks = playhead, marks
        self.mistakes: dict[int, int] = {}
        """By index, the seat that made one."""
        self._starts = dict(enumerate([0, *playhead.turns], playhead.first_turn))
        periods = calendar.periods(max(self._starts))
        self._periods = {turn: name for turn, name in periods.items() if turn in self._starts}

    def _column(self, index: int) -> int:
        return index * (self.size.width - 1) // max(1, self._playhead.end)

    def render(self) -> Content:
        width, here = self.size.width, self._column(self._playhead.index)
        marks = {self._column(index): ("×", "$error") for index in self._marks}
        for index, seat in self.mistakes.items():
            marks[self._column(index)] = "?", f"bold $seat-{seat}"
        numbers = ""
        for turn, period in self._periods.items():
            column = self._column(self._starts[turn])
            if (not numbers or column > len(numbers)) and column + len(period) <= width:
                numbers = numbers.ljust(column) + period
        return Content.assemble(
            *(marks.get(column, " ") for column in range(width)),
            "\n",
            ("━" * here + "●", "$accent"),
            ("─" * (width - here - 1), "$line"),
            "\n",
            (numbers, "$faint"),
        )

    def on_click(self, event: Click) -> None:
        marks = *self.mistakes, *self._marks
        aimed = [mark for mark in marks if event.y == 0 and self._column(mark) == event.x]
        index = event.x * self._playhead.end // max(1, self.size.width - 1)
        self.post_message(self.Sought(aimed[0] if aimed else index))
