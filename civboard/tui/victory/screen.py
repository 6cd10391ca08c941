"""The end of a game: who won, how it went turn by turn, and its review."""

from dataclasses import dataclass
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from civboard.review.background import BackgroundReview
from civboard.storage.replay import Replay
from civboard.tui.game_screens import screens_of
from civboard.tui.play_again import Lineup, lineup_of
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.widgets.page import Page
from civboard.tui.shell.widgets.picker import Picker
from civboard.tui.victory.charts import Chart, figure, lines_of
from civboard.tui.victory.findings import Finding, findings
from civboard.tui.victory.win_chances import CurveChart, ReviewGrew, progress_of

FIRST_ROW = 3
"""How many charts stand in the upper row of a large window."""


@dataclass
class PlayAgain(Message):
    lineup: Lineup


class VictoryScreen(Page[int]):
    """Dismisses with the index to start a replay at, if one is asked for."""

    HELP = """
    The chart shows each player's chance to win as the game went on. Left and Right lead to the
    other charts. Below it are the turning points, each player's luck and bad habits, and the
    choices that cost or gained the most win chance. They are worked out while you read, and
    leaving loses nothing.

    Enter on a line opens the replay at that moment. Escape goes back to the table.
    Playing again seats the same players with the same rules, and a new seed.
    """
    DEFAULT_CSS = """
    VictoryScreen #verdict { height: 1; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #verdict { margin: 1 0 0 0; }
    VictoryScreen #scores { height: auto; text-align: center; text-wrap: nowrap; }
    VictoryScreen.-tall #scores { margin-top: 1; }
    VictoryScreen CurveChart { height: 1fr; }
    VictoryScreen Grid { height: 1fr; grid-size: 1; }
    VictoryScreen Grid Chart { display: none; height: 1fr; }
    VictoryScreen Grid Chart.-chosen, VictoryScreen.-wide.-tall Grid Chart { display: block; }
    VictoryScreen.-wide.-tall Grid { grid-size: 12; grid-rows: 1fr 1fr; }
    VictoryScreen.-wide.-tall Chart.-of-2 { column-span: 6; }
    VictoryScreen.-wide.-tall Chart.-of-3 { column-span: 4; }
    VictoryScreen.-wide.-tall Chart.-of-4 { column-span: 3; }
    VictoryScreen #review { height: 42%; }
    VictoryScreen #detail { height: 4; border-top: solid $line; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "chart(-1)", "charts", priority=True),
        Binding("right", "chart(1)", "charts", priority=True),
        keys.PLAY_ON._replace(label="play again", help="The same table, with a new seed").bind(),
        keys.REPLAY_GAME.bind("dismiss(0)"),
        keys.LEAVE.bind("app.leave"),
    ]

    def __init__(self, replay: Replay[Any], *, own: bool = True) -> None:
        """A guest's game is not their `own`, and is not offered again. Raises `SaveError`."""
        super().__init__("The end")
        screens = self._screens = screens_of(replay.rules.name)
        view = screens.game.view(replay.state(replay.choices), None)
        scene = self._scene = screens.scene(view, 0)
        standings = screens.game.standings
        self._lineup = lineup_of(screens.game.id, replay.setup if own else None)
        self._turns = standings.figures(replay.events())
        self._background = BackgroundReview.of(replay)
        self._curve = CurveChart(self._background.review, scene.letters, scene.CALENDAR)
        self._charts = [
            Chart(measure.title, scene.letters, lines_of(self._turns, index), scene.CALENDAR)
            for index, measure in enumerate(standings.measures)
        ]
        self._page = 0
        """0 is the win chance. In a large window, 1 is all the other charts."""
        self._findings: list[Finding] = []
        self._picker, self._detail = Picker(), Static(id="detail")
        self._panel = Vertical(self._picker, self._detail, id="review", classes="panel")

    def compose_body(self) -> ComposeResult:
        yield Static(self._verdict(), id="verdict")
        yield Static(Content("\n").join(self._scores()), id="scores")
        yield self._curve
        with Grid():
            for number, chart in enumerate(self._charts):
                in_row = FIRST_ROW if number < FIRST_ROW else len(self._charts) - FIRST_ROW
                yield chart.add_class(f"-of-{in_row}")
        yield self._panel

    def on_mount(self) -> None:
        self._panel.border_title = "Turning points, luck and mistakes"
        self.action_chart(0)
        self.on_review_grew()
        self._background.watch(self._grew)

    def on_unmount(self) -> None:
        self._background.unwatch(self._grew)

    def _grew(self) -> None:
        self.post_message(ReviewGrew())

    def on_review_grew(self) -> None:
        self._panel.border_subtitle = progress_of(self._background)
        found = list(findings(self._background, self._scene))
        if self._lineup:
            again = Content.styled("Play again, at the same table", "$accent")
            found.append(Finding(("again", 0), again, Content()))
        ids, index = [one.id for one in found], self._picker.index
        if index and self._findings[index].id in ids:
            index = ids.index(self._findings[index].id)
        self._findings = found
        self._curve.update()
        self._picker.show([one.row for one in found], index)

    def on_picker_moved(self) -> None:
        finding = self._findings[self._picker.index]
        self._detail.update(finding.detail)
        self._curve.update(finding.span)
        self._curve.repaint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play_on" or self._lineup is not None

    def action_chart(self, by: int) -> None:
        pages = 2 if self.has_class("-wide", "-tall") else 1 + len(self._charts)
        self._page = (min(self._page, pages - 1) + by) % pages
        self._curve.display, self.query_one(Grid).display = not self._page, bool(self._page)
        for number, chart in enumerate(self._charts, 1):
            chart.set_class(number == self._page, "-chosen")

    def action_play_on(self) -> None:
        # A key that is pressed twice must not start two games.
        lineup, self._lineup = self._lineup, None
        if lineup:
            self.post_message(PlayAgain(lineup))

    def on_picker_picked(self, event: Picker.Picked) -> None:
        finding = self._findings[event.index]
        if finding.span:
            self.dismiss(finding.span[0])
        elif finding.id == ("again", 0):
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
