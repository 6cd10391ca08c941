"""The curtain, which stands in the prompt's place while the keyboard changes hands.

The public table stays in view. The `Session` decides when the curtain falls.
"""

from collections.abc import Callable, Mapping, Sequence
from time import monotonic
from typing import Any, Final, NamedTuple

from civboard.tui.play.prompt.question import Commands
from civboard.tui.play.scene import Scene
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import HEAVY, Canvas, Line, paragraphs
from civboard.tui.shell.drawing.log_lines import Story
from civboard.tui.shell.drawing.panel import Panel

_ROOM_FOR_GAPS: Final = 12


class Handover(NamedTuple):
    """What the curtain says. All of it is public."""

    seat: int
    who: Line
    reason: str
    keys: Sequence[Line]
    story: Story
    letters: Mapping[int, str]
    alerts: list[Line]


def handover(commands: Commands, scene: Scene[Any], alerts: list[Line], turn_kind: str) -> Handover:
    """What the curtain says."""
    session = commands.session
    seat = session.curtain_seat
    name = scene.view.state.names[seat]
    if session.unveils:
        reason = "Take the keyboard. Everybody else, look away."
        offers = {"enter": f"shows {name}'s secrets"}
    else:
        reason, offers = "The game goes on from here.", {"enter": "lifts the curtain"}
    if session.unveils and session.asking and session.asking.decision.kind == turn_kind:
        offers["esc"] = "plays on without them"
    if session.can_delegate(scene.fighters):
        offers[commands.key_for(keys.DELEGATE)] = "lets the computer fight this battle"
    if session.unveils and not session.access.has_guests:
        offers[commands.key_for(keys.PHONES)] = "puts hands on phones"
    civilization = scene.civilization(seat)
    who = [*scene.who(seat), (f" · {civilization}" if civilization else "", "muted")]
    lines = [[(key, "accent bold"), (f" {does}", "muted")] for key, does in offers.items()]
    return Handover(seat, who, reason, lines, scene.story, scene.letters, alerts)


class Latch:
    """Keeps a double or a held Enter from making a choice and then lifting the next curtain."""

    seconds = 0.7
    """How long it stays closed: longer than a key's repeat delay, shorter than a handover."""

    def __init__(self) -> None:
        self._until = 0.0

    def close(self) -> None:
        self._until = monotonic() + self.seconds

    def gives_way(self) -> bool:
        """Whether Enter may lift the curtain now. Each early press extends the wait a little."""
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
        canvas.fill(canvas.area, f"background+{colour}:10")
        room = canvas.box(canvas.area, colour, [("Curtain", f"{colour} bold")], border=HEAVY)
        gap: list[Line] = [()] * (room.height >= _ROOM_FOR_GAPS)
        said = [note.who, *gap, [(note.reason, "foreground")], *gap, *note.keys, *gap, *note.alerts]
        lines = paragraphs(said, room.width)
        spare = room.height - len(lines) - 1
        news = note.story.lines(note.letters, room.width, spare, news_only=True)
        canvas.lines(room, lines)
        if news and spare > 1:
            canvas.rule(room, room.y + len(lines), "Since your last choice")
            canvas.lines(room.shrink((len(lines) + 1, 0, 0, 0)), news)
        self.target(canvas.area, self._lift)
