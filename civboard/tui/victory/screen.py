"""The end of a game: who won, how it went turn by turn, and its turning points."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult, RenderResult
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.widgets import Static
from textual_plotext import PlotextPlot

from civboard.civilization.view import View
from civboard.engine.events import Event
from civboard.kit.wording import listing
from civboard.tui.reference.lines import badge
from civboard.tui.shell import keys
from civboard.tui.shell.columns import cell
from civboard.tui.shell.page import Page
from civboard.tui.shell.picker import Picker
from civboard.tui.shell.themes import colours
from civboard.tui.victory import turning_points
from civboard.tui.victory.turning_points import MEASURES, History

MOST_POINTS = 7


class Chart(PlotextPlot):
    """One measure over the turns. Each line ends in its player's letter."""

    def __init__(self, view: View, turns: History, measure: int) -> None:
        super().__init__(classes="panel")
        self._view, self._turns, self._measure = view, turns, measure
        self.border_title = MEASURES[measure]

    def render(self) -> RenderResult:
        plot, named = self.plt, colours(self)
        plot.clear_data()
        plot.frame(False)
        last, top = max(self._turns, default=1), 1
        for seat in range(len(self._view.state.players)):
            turns = [turn for turn, seats in sorted(self._turns.items()) if seat in seats]
            values = [self._turns[turn][seat][self._measure] for turn in turns]
            if not turns:
                continue
            colour, top = Color.parse(named[f"seat-{seat}"]).rgb, max(top, *values)
            plot.plot(turns, values, marker="braille", color=colour)
            # Each letter has a column of its own, so that a tie hides nobody.
            beside = last + (seat + 1) * 1.3 * last / max(10, self.size.width - 12)
            letter, behind = badge(self._view, seat).plain, Color.parse(named["surface"]).rgb
            plot.text(letter, beside, values[-1], color=colour, background=behind, style="bold")
        plot.xlim(1, last + 7 * last / max(10, self.size.width - 12))
        top += top % 2
        plot.ylim(0, top)
        across, up = range(1, last + 1, ceil(last / 7)), (0, top // 2, top)
        plot.xticks(list(across), [str(turn) for turn in across])
        plot.yticks(list(up), [f"{value:2} " for value in up])
        return super().render()


class VictoryScreen(Page[int]):
    """Dismisses with the number of the event to start a replay at, if one is asked for."""

    HELP = """
    The charts show each player at the end of every turn; a small window shows one at a time.
    Enter on a turning point opens the replay at that moment. Escape goes back to the table.
    """
    DEFAULT_CSS = """
    VictoryScreen #verdict { height: 1; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #verdict { margin: 1 0 0 0; }
    VictoryScreen #scores { height: auto; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #scores { margin-top: 1; }
    VictoryScreen Grid { height: 1fr; grid-size: 1; grid-rows: 1fr 6; }
    VictoryScreen Chart { display: none; padding: 0; background: $surface; }
    VictoryScreen Chart.-chosen, VictoryScreen.-wide.-tall Chart { display: block; }
    VictoryScreen.-wide.-tall Grid { grid-size: 6; grid-rows: 1fr 1fr 9; }
    VictoryScreen.-wide.-tall Chart { column-span: 2; }
    VictoryScreen.-wide.-tall Chart.-broad { column-span: 3; }
    VictoryScreen.-wide.-tall #points { column-span: 6; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "chart(-1)", "chart", priority=True),
        Binding("right", "chart(1)", "chart", priority=True),
        keys.REPLAY_GAME.bind("dismiss(0)"),
        keys.LEAVE.bind("app.leave"),
    ]

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        super().__init__("The end")
        self._view = view
        self._turns = turning_points.history(events)
        self._points = turning_points.turning_points(events, view.state.names, MOST_POINTS)
        self._charts = [Chart(view, self._turns, measure) for measure in range(len(MEASURES))]
        result = view.state.result
        ways = {"culture": 0, "technology": 1, "economic": 2, "military": 4}
        self._chosen = ways.get(result.victory or "", 1) if result else 1

    def compose_body(self) -> ComposeResult:
        yield Static(self._verdict(), id="verdict")
        yield Static(Content("\n").join(self._scores()), id="scores")
        rows = [
            Content.assemble(
                (f"T{p.turn}".ljust(4), "$faint"), cell(badge(self._view, p.seat), 3), p.text
            )
            for p in self._points
        ]
        with Grid():
            for number, chart in enumerate(self._charts):
                yield chart.set_class(number >= 3, "-broad")
            with Vertical(id="points", classes="panel") as points:
                points.border_title = "Turning points"
                yield Picker(rows)

    def on_mount(self) -> None:
        self.action_chart(0)

    def on_resize(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "chart" or not self.has_class("-wide", "-tall")

    def action_chart(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._charts)
        for number, chart in enumerate(self._charts):
            chart.set_class(number == self._chosen, "-chosen")

    def on_picker_picked(self, event: Picker.Picked) -> None:
        self.dismiss(self._points[event.index].event)

    def _verdict(self) -> Content:
        state, result = self._view.state, self._view.state.result
        if result is None or not result.winners:
            return Content.styled(
                "That was the learning game. You are ready for a full one.", "bold"
            )
        names = listing(state.names[seat] for seat in result.winners)
        verb = "wins" if len(result.winners) == 1 else "share"
        text = f"  ★  {names} {verb} the {result.victory} victory in turn {result.turn}  ★  "
        return Content.styled(text, f"bold $ink on $seat-{result.winners[0]}")

    def _scores(self) -> list[Content]:
        state, columns = self._view.state, ("Culture", "Techs", "Coins", "Prod.", "Units")
        final = self._turns[max(self._turns)] if self._turns else {}
        lines = [
            Content.styled("Player".ljust(36) + "".join(c.rjust(8) for c in columns), "$faint")
        ]
        for seat, data in sorted(final.items()):
            player = state.players[seat]
            lines.append(
                Content.assemble(
                    cell(badge(self._view, seat), 3),
                    cell(state.catalog.name(player.civilization), 10, f"$seat-{seat}"),
                    cell(player.name, 23),
                    ("".join(f"{value:8}" for value in data), "bold"),
                )
            )
        return lines
