"""What has happened in a game in play, and how much of it each seat has been through."""

from collections import Counter, deque
from collections.abc import Iterable, Set
from typing import Any, Final, NamedTuple

from civboard.engine.driver import Driver, Position, Step
from civboard.engine.events import Event

_MOST_RECENT: Final = 400
"""So many steps can be shown again, which is more than go by between two turns of a player."""


class RecentStep(NamedTuple):
    """A step with the position that it began at, from which its moments can be shown again."""

    number: int
    start: Position[Any]
    step: Step


class Chronicle:
    def __init__(self, driver: Driver[Any]) -> None:
        self.events: list[Event] = list(driver.events())
        self.told = _told(self.events)
        """How many of the events the whole table heard."""
        self.made = Counter(step.seat for step in driver.steps)
        """How many choices each seat has made."""
        self.undos = 0
        self.recent: deque[RecentStep] = deque(maxlen=_MOST_RECENT)
        """The last steps since the game was opened or a choice was undone."""
        self.last_answer = len(driver.steps)
        """The number of the last step that somebody answered. Those after it needed no key."""
        self.answered_at: dict[int, int] = {}
        """The same for each person."""
        self.joined: set[int] = set()
        """The steps that were answered together with the one before, as one choice."""
        self.seen = _events_before_last_choices(driver)
        """For each seat, how many of the events are no longer news to it."""

    def add(self, recent: RecentStep) -> None:
        self.recent.append(recent)
        self.events += recent.step.events
        self.told += _told(recent.step.events)
        self.made[recent.step.seat] += 1

    def take_back(self, number: int, step: Step) -> None:
        del self.events[len(self.events) - len(step.events) :]
        self.told -= _told(step.events)
        self.made[step.seat] -= 1
        self.undos += 1
        self.joined.discard(number)
        self.recent.clear()
        self.last_answer, self.answered_at = number, {}
        self.seen = {seat: min(seen, len(self.events)) for seat, seen in self.seen.items()}

    def since(self, number: int) -> list[RecentStep]:
        count = self.recent[-1].number + 1 - number if self.recent else 0
        return [self.recent[-back] for back in range(min(count, len(self.recent)), 0, -1)]


def as_told_to(seats: Set[int], events: Iterable[Event]) -> list[Event]:
    """The events without the secrets that none of these seats was told."""
    return [
        event._replace(secret="", audience=())
        if event.secret and seats.isdisjoint(event.audience)
        else event
        for event in events
    ]


def _told(events: Iterable[Event]) -> int:
    return sum(1 for event in events if event.text)


def _events_before_last_choices(driver: Driver[Any]) -> dict[int, int]:
    count = len(driver.opening)
    seen = dict.fromkeys(range(len(driver.controllers)), count)
    for step in driver.steps:
        count += len(step.events)
        seen[step.seat] = count
    return seen
