"""A line chart of one measure over the turns."""

from collections.abc import Mapping
from math import ceil

from textual.app import RenderResult
from textual.color import Color
from textual_plotext import PlotextPlot

from civboard.kit.standings import Figures
from civboard.tui.shell.themes import colours


class Chart(PlotextPlot):
    """One measure over the turns. Each line ends in its player's letter."""

    def __init__(
        self, title: str, letters: Mapping[int, str], turns: Figures, measure: int
    ) -> None:
        super().__init__(classes="panel")
        self._letters, self._turns, self._measure = letters, turns, measure
        self.border_title = title

    def render(self) -> RenderResult:
        plot, named = self.plt, colours(self)
        plot.clear_data()
        plot.frame(False)
        last, top = max(self._turns, default=1), 1
        for seat in self._letters:
            turns = [turn for turn, seats in sorted(self._turns.items()) if seat in seats]
            values = [self._turns[turn][seat][self._measure] for turn in turns]
            if not turns:
                continue
            colour, top = Color.parse(named[f"seat-{seat}"]).rgb, max(top, ceil(max(values)))
            plot.plot(turns, values, marker="braille", color=colour)
            # Each letter has a column of its own, so that a tie hides nobody.
            beside = last + (seat + 1) * 1.3 * last / max(10, self.size.width - 12)
            letter, behind = self._letters[seat], Color.parse(named["surface"]).rgb
            plot.text(letter, beside, values[-1], color=colour, background=behind, style="bold")
        plot.xlim(1, last + 7 * last / max(10, self.size.width - 12))
        top += top % 2
        plot.ylim(0, top)
        across, up = range(1, last + 1, ceil(last / 7)), (0, top // 2, top)
        plot.xticks(list(across), [str(turn) for turn in across])
        plot.yticks(list(up), [f"{value:2} " for value in up])
        return super().render()
