"""Covers the whole screen while the keyboard changes hands."""

from collections.abc import Callable, Mapping
from time import monotonic
from typing import NamedTuple

from textual.geometry import Region

from civboard.tui.shell.canvas import HEAVY, Canvas, Line, paragraphs
from civboard.tui.shell.log import Story
from civboard.tui.shell.panel import Panel


class Handover(NamedTuple):
    """What the curtain says. All of it is public."""

    heading: str
    seat: int
    who: Line
    reason: str
    keys: Line
    story: Story
    letters: Mapping[int, str]
    alerts: list[Line]


class Latch:
    """Keeps a double or a held Enter from making a choice and then lifting the next curtain."""

    seconds = 0.7
    """Longer than a keyboard waits before it repeats, and shorter than a change of seats."""

    def __init__(self) -> None:
        self._until = 0.0

    def close(self) -> None:
        self._until = monotonic() + self.seconds

    def gives_way(self) -> bool:
        """A press that comes too soon keeps it closed until the repeating has stopped."""
        now = monotonic()
        if now >= self._until:
            return True
        self._until = max(self._until, now + self.seconds / 3)
        return False


class Curtain(Panel):
    def __init__(self, lift: Callable[[], object]) -> None:
        super().__init__()
        self.handover: Handover | None = None
        self._lift = lift

    def paint(self, canvas: Canvas) -> None:
        note = self.handover
        if note is None:
            return
        colour = f"seat-{note.seat}"
        canvas.stripe([f"background+{colour}:{percent}" for percent in (5, 8, 11, 14, 11, 8)])
        width = min(canvas.width - 8, 76)
        alerts = paragraphs(note.alerts, width - 4)
        spare = min(canvas.height - 14 - len(alerts), 16)
        news = note.story.lines(note.letters, width - 4, spare, news_only=True)
        height = 9 + len(alerts) + (len(news) + 2 if news else 0)
        card = Region((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        canvas.fill(card, "background")
        room = canvas.box(card, colour, [(note.heading, "muted")], border=HEAVY)
        canvas.centre(room, room.y + 1, note.who)
        canvas.centre(room, room.y + 3, [(note.reason, "foreground")])
        canvas.centre(room, room.y + 5, note.keys)
        room = room.shrink((7, 0, 0, 0))
        canvas.lines(room, alerts)
        if news:
            canvas.rule(room, room.y + len(alerts), "Since your last choice")
            canvas.lines(room.shrink((len(alerts) + 1, 0, 0, 0)), news)
        self.target(canvas.area, self._lift)
