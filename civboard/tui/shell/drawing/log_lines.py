"""The story so far, as lines to draw."""

from collections.abc import Mapping, Sequence, Set
from typing import Final, NamedTuple

from civboard.engine.events import Event
from civboard.tui.shell.drawing.canvas import Line, broken

_HEADINGS: Final = ("turn", "phase")


class Story(NamedTuple):
    """The events, and how the log is to tell them."""

    events: Sequence[Event] = ()
    recent: int = 0
    """How many of the last events are news."""
    seat: int | None = None
    """The seat whose secrets the sentences may include."""
    reveal: bool = False
    folded: Set[str] = frozenset()
    """The kinds of event that are left out."""

    @property
    def news(self) -> Sequence[Event]:
        return self.events[max(0, len(self.events) - self.recent) :]

    def sentence(self, event: Event) -> str:
        """An event's words for this reader, or empty if it is folded away."""
        return "" if event.kind in self.folded else event.told_to(self.seat, reveal=self.reveal)

    def lines(
        self, letters: Mapping[int, str], width: int, height: int, *, news_only: bool = False
    ) -> list[Line]:
        """The last whole entries that fit. A bar marks the news."""
        lines: list[Line] = []
        first_new = len(self.events) - self.recent
        for index in range(len(self.events) - 1, max(0, first_new * news_only) - 1, -1):
            event = self.events[index]
            text = self.sentence(event)
            if not text or event.kind == "phase":
                continue
            entry = _entry(event, text, letters, width, new=index >= first_new)
            if len(lines) + len(entry) > height:
                return lines or _cut(entry, height)
            lines[:0] = entry
        return lines


def _cut(entry: list[Line], height: int) -> list[Line]:
    kept = entry[: max(0, height)]
    return [*kept[:-1], [*kept[-1], ("…", "muted")]] if kept else []


def _entry(
    event: Event, text: str, letters: Mapping[int, str], width: int, new: bool
) -> list[Line]:
    bar = ("▌" if new else " ", "accent")
    if event.kind in _HEADINGS:
        return [[bar, (text, "accent")]]
    who = (" ", "muted") if event.seat is None else (letters[event.seat], f"seat-{event.seat} bold")
    parts = broken(text, "foreground" if new else "muted", width - 3)
    return [
        [bar, (" ", "muted") if n else who, (" ", "muted"), *part] for n, part in enumerate(parts)
    ]
