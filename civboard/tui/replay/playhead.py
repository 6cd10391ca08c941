"""A place in a recorded game, and the landmarks to step between."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from civboard.engine.events import Event
from civboard.storage.replay import Replay


class Playhead:
    """An index counts the choices made, as in `Replay`."""

    def __init__(self, replay: Replay[Any]) -> None:
        self.index = 0
        self.end = replay.choices
        self.events = list(replay.events())
        self._told = list(
            accumulate((len(s.events) for s in replay.steps), initial=len(replay.opening))
        )
        moments = replay.moments
        self.first_turn = max(1, moments[0].turn)
        later = range(1, self.end + 1)
        self.turns = [i for i in later if moments[i].turn != moments[i - 1].turn]
        changed = [i for i in later if moments[i].phase != moments[i - 1].phase]
        self.phases = sorted({*changed, *self.turns})

    @property
    def story(self) -> list[Event]:
        return self.events[: self._told[self.index]]

    @property
    def fresh(self) -> int:
        """How many of the story's events the last choice brought."""
        return self._told[self.index] - self._told[self.index - 1] if self.index else 0

    def index_of(self, event: int) -> int:
        """The first index at which the story holds the event with this number."""
        return min(bisect_right(self._told, event), self.end)

    def marks(self, kind: str) -> list[int]:
        """Where events of a kind happen."""
        return sorted({self.index_of(n) for n, e in enumerate(self.events) if e.kind == kind})

    def after(self, marks: Sequence[int]) -> int | None:
        at = bisect_right(marks, self.index)
        return marks[at] if at < len(marks) else None

    def before(self, marks: Sequence[int]) -> int | None:
        at = bisect_left(marks, self.index)
        return marks[at - 1] if at else None
