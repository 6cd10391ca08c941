"""The end of a game: who won, how it went turn by turn, and its turning points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.tui.game_screens import Screens
from civboard.tui.lineup import Lineup, lineup_of
from civboard.tui.shell import keys
from civboard.tui.shell.columns import cell
from civboard.tui.shell.page import Page
from civboard.tui.shell.picker import Picker
from civboard.tui.victory.charts import Chart, figure

MOST_POINTS = 7
FIRST_ROW = 3
"""How many charts stand in the upper row of a large window."""


@dataclass
class PlayAgain(Message):
    lineup: Lineup


class VictoryScreen(Page[int]):
    """Dismisses with the number of the event to start a replay at, if one is asked for."""

    HELP = """
    The charts show each player as the game went on; a small window shows one at a time.
    Enter on a turning point opens the replay at that moment. Escape goes back to the table.
    Playing again seats the same players with the same rules, and a new seed.
    """
    DEFAULT_CSS = """
    VictoryScreen #verdict { height: 1; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #verdict { margin: 1 0 0 0; }
    VictoryScreen #scores { height: auto; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #scores { margin-top: 1; }
    VictoryScreen Grid { height: 1fr; grid-size: 1; grid-rows: 1fr 6; }
    VictoryScreen Chart { display: none; height: 1fr; }
    VictoryScreen Chart.-chosen, VictoryScreen.-wide.-tall Chart { display: block; }
    VictoryScreen.-wide.-tall Grid { grid-size: 12; grid-rows: 1fr 1fr 10; }
    VictoryScreen.-wide.-tall Chart.-of-2 { column-span: 6; }
    VictoryScreen.-wide.-tall Chart.-of-3 { column-span: 4; }
    VictoryScreen.-wide.-tall Chart.-of-4 { column-span: 3; }
    VictoryScreen.-wide.-tall #points { column-span: 12; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "chart(-1)", "chart", priority=True),
        Binding("right", "chart(1)", "chart", priority=True),
        keys.PLAY_ON._replace(label="play again", help="The same table, with a new seed").bind(),
        keys.REPLAY_GAME.bind("dismiss(0)"),
        keys.LEAVE.bind("app.leave"),
    ]

    def __init__(
        self, screens: Screens, view: View[Any], events: Sequence[Event], setup: object = None
    ) -> None:
        """With the game's `setup`, it offers to play again."""
        super().__init__("The end")
        standings, result = screens.game.standings, view.state.result
        self._screens, self._scene = screens, screens.scene(view, 0)
        self._lineup = lineup_of(screens.game.id, setup)
        self._turns = standings.figures(events)
        self._points = standings.turning_points(events, view.state.names, MOST_POINTS)
        self._charts = [
            Chart(measure.title, self._scene.letters, self._turns, index, self._scene.CALENDAR)
            for index, measure in enumerate(standings.measures)
        ]
        victories = [measure.victory for measure in standings.measures]
        self._chosen = (
            victories.index(result.victory) if result and result.victory in victories else 0
        )

    def compose_body(self) -> ComposeResult:
        yield Static(self._verdict(), id="verdict")
        yield Static(Content("\n").join(self._scores()), id="scores")
        dates = [self._scene.CALENDAR.name(point.turn) for point in self._points]
        width = max(map(len, dates), default=0) + 2
        rows = [
            Content.assemble(
                (date.ljust(width), "$faint"), cell(self._scene.letter(p.seat), 3), p.text
            )
            for date, p in zip(dates, self._points, strict=True)
        ]
        rows += [Content.styled("Play again, at the same table", "$accent")] * bool(self._lineup)
        with Grid():
            for number, chart in enumerate(self._charts):
                in_row = FIRST_ROW if number < FIRST_ROW else len(self._charts) - FIRST_ROW
                yield chart.add_class(f"-of-{in_row}")
            with Vertical(id="points", classes="panel") as points:
                points.border_title = "Turning points"
                yield Picker(rows)

    def on_mount(self) -> None:
        self.action_chart(0)

    def on_resize(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "play_on":
            return self._lineup is not None
        return action != "chart" or not self.has_class("-wide", "-tall")

    def action_chart(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._charts)
        for number, chart in enumerate(self._charts):
            chart.set_class(number == self._chosen, "-chosen")

    def action_play_on(self) -> None:
        # A key that is pressed twice must not start two games.
        lineup, self._lineup = self._lineup, None
        if lineup:
            self.post_message(PlayAgain(lineup))

    def on_picker_picked(self, event: Picker.Picked) -> None:
        if event.index < len(self._points):
            self.dismiss(self._points[event.index].event)
        else:
            self.action_play_on()

    def _verdict(self) -> Content:
        text, result = self._screens.verdict(self._scene), self._scene.view.state.result
        if result is None or not result.winners:
            return Content.styled(text, "bold")
        return Content.styled(f"  ★  {text}  ★  ", f"bold $ink on $seat-{result.winners[0]}")

    def _scores(self) -> list[Content]:
        scene = self._scene
        measures = self._screens.game.standings.measures
        columns = [measure.short.rjust(max(4, len(measure.short)) + 2) for measure in measures]
        player = min(38, 78 - len("".join(columns)))
        led = 10 * any(map(scene.civilization, range(len(scene.view.state.names))))
        final = self._turns[max(self._turns)] if self._turns else {}
        lines = [Content.styled("Player".ljust(player) + "".join(columns), "$faint")]
        for seat in scene.ranking():
            lines.append(
                Content.assemble(
                    cell(self._scene.letter(seat), 3),
                    cell(scene.civilization(seat), led, f"$seat-{seat}") if led else "",
                    cell(scene.view.state.names[seat], player - 3 - led),
                    *(
                        (figure(n).rjust(len(c)), "bold")
                        for n, c in zip(final.get(seat, ()), columns, strict=False)
                    ),
                )
            )
        return lines
