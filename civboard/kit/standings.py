"""A game in figures, read from its events, for the charts at its end."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from civboard.engine.events import Event

STANDING: Final = "standing"
"""The kind of the event that records a seat's measures at the end of each turn."""
BATTLE, BATTLE_RESULT = "battle", "battle-result"
"""The kinds of the events that begin and end a battle."""
_LARGEST: Final = 10_000

MeasuresByTurn: TypeAlias = dict[int, dict[int, tuple[float, ...]]]
"""By turn and then by seat, the measures at the end of that turn."""


class Measure(NamedTuple):
    title: str
    short: str
    """A short title, for the head of a column."""
    victory: str = ""
    """The kind of victory that this measure shows best."""
    unit: float = 1
    """What 1 in an event's data stands for. The data can hold only whole numbers."""


@dataclass(frozen=True)
class Standings:
    measures: tuple[Measure, ...]
    """The measures, in the order of a standing event's data."""

    def figures(self, events: Iterable[Event]) -> MeasuresByTurn:
        turns: MeasuresByTurn = {}
        for event in events:
            if event.seat is not None and self._is_standing(event):
                values = zip(event.data, self.measures, strict=True)
                turns.setdefault(event.turn, {})[event.seat] = tuple(n * m.unit for n, m in values)
        return turns

    def _is_standing(self, event: Event) -> bool:
        """Whether an event holds figures that a chart can show. An edited save's may not."""
        if event.kind != STANDING or len(event.data) != len(self.measures):
            return False
        return all(0 <= value <= _LARGEST for value in (event.turn - 1, *event.data))
