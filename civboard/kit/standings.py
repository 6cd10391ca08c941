"""A game in figures and turning points, read from its events, for the charts at its end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from civboard.engine.events import Event

STANDING: Final = "standing"
"""The kind of the event that records a seat's measures at the end of each turn."""
BATTLE, BATTLE_RESULT = "battle", "battle-result"
"""The kinds of the events that start and end a battle. The two make one turning point."""
_LEAD_WEIGHT, _BATTLE_WEIGHT = 6, 3
_LARGEST: Final = 10_000

Figures: TypeAlias = dict[int, dict[int, tuple[float, ...]]]
"""By turn and then by seat, the measures at the end of that turn."""


class Measure(NamedTuple):
    title: str
    short: str
    """A short title, for the head of a column."""
    race: str = ""
    """The word for "takes the lead in ...". Empty if a new leader is no turning point."""
    victory: str = ""
    """The kind of victory that this measure shows best."""
    unit: float = 1
    """What 1 in an event's data stands for. The data can hold only whole numbers."""


class TurningPoint(NamedTuple):
    event: int
    """The index of the event in the game's log."""
    turn: int
    seat: int | None
    text: str
    weight: int


@dataclass(frozen=True)
class Standings:
    measures: tuple[Measure, ...]
    """The measures, in the order of a standing event's data."""
    weights: Mapping[str, int]
    """The weight, from 1 to 9, of each kind of event that is a turning point.

    For comparison, a battle weighs 3 and a change of leader 6.
    """

    def figures(self, events: Iterable[Event]) -> Figures:
        turns: Figures = {}
        for event in events:
            if event.seat is not None and self._is_standing(event):
                values = zip(event.data, self.measures, strict=True)
                turns.setdefault(event.turn, {})[event.seat] = tuple(n * m.unit for n, m in values)
        return turns

    def turning_points(
        self, events: Sequence[Event], names: Sequence[str], most: int
    ) -> list[TurningPoint]:
        """The `most` weightiest turning points, in the order in which they happened."""
        points = [*self._lead_changes(events, names)]
        attack: Event | None = None
        for number, event in enumerate(events):
            if event.kind in self.weights and event.text and event.turn > 1:
                weight = self.weights[event.kind]
                points.append(TurningPoint(number, event.turn, event.seat, event.text, weight))
            elif event.kind == BATTLE:
                attack = event
            elif event.kind == BATTLE_RESULT and attack:
                text = f"{attack.text} {event.text}"
                points.append(TurningPoint(number, event.turn, event.seat, text, _BATTLE_WEIGHT))
        return sorted(sorted(points, key=lambda point: (-point.weight, -point.event))[:most])

    def _is_standing(self, event: Event) -> bool:
        """Whether an event holds figures that a chart can show. An edited save's may not."""
        if event.kind != STANDING or len(event.data) != len(self.measures):
            return False
        return all(0 <= value <= _LARGEST for value in (event.turn - 1, *event.data))

    def _lead_changes(
        self, events: Sequence[Event], names: Sequence[str]
    ) -> Iterator[TurningPoint]:
        """For each `race`, the turn in which its final leader went ahead for good."""
        turns = self.figures(events)
        ends = {event.turn: number for number, event in enumerate(events) if event.kind == STANDING}
        for index, measure in enumerate(self.measures):
            leader, since = None, 0
            for turn, seats in sorted(turns.items()):
                best = max(values[index] for values in seats.values())
                ahead = [seat for seat, values in seats.items() if values[index] == best]
                if ahead != [leader]:
                    leader, since = ahead[0] if len(ahead) == 1 else None, turn
            if measure.race and leader is not None and since > 1:
                text = f"{names[leader]} takes the lead in {measure.race}, and keeps it."
                yield TurningPoint(ends[since], since, leader, text, _LEAD_WEIGHT)
