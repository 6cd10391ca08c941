"""The panel beside a replay's table: where it stands, its timeline, and the news or the coach."""

from collections.abc import Sequence
from typing import Any, Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from civboard.tui.play.scene import Scene
from civboard.tui.replay.mistakes_and_advice import Coach
from civboard.tui.replay.playhead import Playhead
from civboard.tui.replay.timeline import Timeline
from civboard.tui.replay.win_chances import CurveStrip
from civboard.tui.victory.win_chances import ReviewGrew, progress_of

_ROOMY: Final = 19
"""The rows that it needs to show the timeline above the coach."""


class Controls(Vertical):
    DEFAULT_CSS = """
    Controls {
        height: 100%; padding: 0 1; border: round $accent;
        border-title-style: bold; border-subtitle-color: $muted;
    }
    Controls #status { height: 2; text-wrap: nowrap; text-overflow: ellipsis; }
    Controls #news { height: 1fr; border-top: solid $line; }
    Controls CurveStrip { height: 30%; min-height: 1; max-height: 6; }
    Controls Coach { border-top: solid $line; }
    Controls.-coaching #news, Controls.-coaching #status { display: none; }
    Controls.-coaching CurveStrip, Controls.-coaching.-cramped Timeline { display: none; }
    Controls.-cramped Coach { border-top: none; }
    """

    def __init__(
        self, playhead: Playhead, battles: Sequence[int], scene: Scene[Any], coach: Coach | None
    ) -> None:
        """Only a finished game has a coach, and with it a review."""
        super().__init__()
        self._coach = coach
        self.status, self._news = Static(id="status"), Static(id="news")
        self.timeline = Timeline(playhead, battles, scene.CALENDAR)
        self._strip = (
            CurveStrip(coach.background.review, playhead, scene.letters) if coach else None
        )

    def compose(self) -> ComposeResult:
        parts = self.status, self._strip, self.timeline, self._news, self._coach
        yield from (part for part in parts if part is not None)

    def on_mount(self) -> None:
        if self._coach:
            self.on_review_grew()
            self._coach.background.watch(self._grew)

    def on_unmount(self) -> None:
        if self._coach:
            self._coach.background.unwatch(self._grew)

    def on_resize(self) -> None:
        self.set_class(self.outer_size.height < _ROOMY, "-cramped")

    def _grew(self) -> None:
        self.post_message(ReviewGrew())

    def on_review_grew(self) -> None:
        assert self._coach is not None
        review = self._coach.background.review
        self.timeline.mistakes = {
            one.at: seat for seat in review.seats for one in review.mistakes(seat)
        }
        self._news.border_title = progress_of(self._coach.background)
        self._follow_the_playhead()

    def tell(self, news: Sequence[str]) -> None:
        """Show what the last choice brought, and where the playhead now stands."""
        self._news.update(Content("\n".join(filter(None, news))), layout=False)
        self._follow_the_playhead()

    def _follow_the_playhead(self) -> None:
        self.timeline.refresh()
        if self._strip:
            self._strip.repaint()
