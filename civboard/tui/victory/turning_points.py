"""A finished game in figures and turning points, read from its events."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from civboard.engine.events import Event

MEASURES: Final = ("Culture steps", "Techs", "Coins", "Production", "Military units")
"""In the order of a "standing" event's data."""
_WEIGHTS: Final = {
    "victory": 9,
    "victory-reached": 8,
    "city-razed": 7,
    "wonder": 5,
    "city-founded": 4,
    "government": 2,
}
_LEAD, _BATTLE = 6, 3
_LARGEST: Final = 10_000
_RACES: Final = ("culture", "techs", "coins")

History = dict[int, dict[int, tuple[int, ...]]]
"""By turn and then by seat, the measures at the end of that turn."""


class TurningPoint(NamedTuple):
    event: int
    """The number of its event."""
    turn: int
    seat: int | None
    text: str
    weight: int


def history(events: Iterable[Event]) -> History:
    turns: History = {}
    for event in events:
        if _is_standing(event) and event.seat is not None:
            turns.setdefault(event.turn, {})[event.seat] = event.data
    return turns


def _is_standing(event: Event) -> bool:
    """A save that was edited may hold figures that no chart can show."""
    if event.kind != "standing" or len(event.data) != len(MEASURES):
        return False
    return all(0 <= value <= _LARGEST for value in (event.turn - 1, *event.data))


def turning_points(events: Sequence[Event], names: Sequence[str], most: int) -> list[TurningPoint]:
    """The weightiest moments, in their order."""
    points = [*_lead_changes(events, names)]
    attack: Event | None = None
    for number, event in enumerate(events):
        if event.kind in _WEIGHTS and event.text and event.turn > 1:
            points.append(
                TurningPoint(number, event.turn, event.seat, event.text, _WEIGHTS[event.kind])
            )
        elif event.kind == "battle":
            attack = event
        elif event.kind == "battle-result" and attack:
            text = f"{attack.text} {event.text}"
            points.append(TurningPoint(number, event.turn, event.seat, text, _BATTLE))
    return sorted(sorted(points, key=lambda point: (-point.weight, -point.event))[:most])


def _lead_changes(events: Sequence[Event], names: Sequence[str]) -> Iterable[TurningPoint]:
    """For each race, when its final leader went ahead for good."""
    turns = history(events)
    ends = {e.turn: number for number, e in enumerate(events) if e.kind == "standing"}
    for measure, race in enumerate(_RACES):
        leader, since = None, 0
        for turn, seats in sorted(turns.items()):
            best = max(data[measure] for data in seats.values())
            ahead = [seat for seat, data in seats.items() if data[measure] == best]
            if ahead != [leader]:
                leader, since = ahead[0] if len(ahead) == 1 else None, turn
        if leader is not None and since > 1:
            text = f"{names[leader]} takes the lead in {race}, and keeps it."
            yield TurningPoint(ends[since], since, leader, text, _LEAD)
