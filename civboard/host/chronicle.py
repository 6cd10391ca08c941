"""What has happened in a game in play, and how much of it each seat has been through."""

from collections import Counter, deque
from collections.abc import Iterable, Set
from typing import Any, Final, NamedTuple

from civboard.engine.driver import Driver, Position, Step
from civboard.engine.events import Event

_MOST_RECENT: Final = 400
"""How many steps are kept for showing again: more than go by between a player's turns."""


class RecentStep(NamedTuple):
    """A step and the position before it, from which the table at its events is rebuilt."""

    number: int
    start: Position[Any]
    step: Step


class Chronicle:
    """The events and recent steps of a game in play, kept up to date through undos."""

    def __init__(self, driver: Driver[Any]) -> None:
        self.events: list[Event] = list(driver.events())
        self.told = _told(self.events)
        """How many of the events are public."""
        self.made = Counter(step.seat for step in driver.steps)
        """How many choices each seat has made."""
        self.undos = 0
        self.recent: deque[RecentStep] = deque(maxlen=_MOST_RECENT)
        """The last steps since the game was opened or a choice was undone."""
        self.last_answer = len(driver.steps)
        """The number of the last step that a person or a computer answered.

        The host gave any later ones itself, as forced, held or standing answers.
        """
        self.answered_at: dict[int, int] = {}
        """For each person's seat, the number of the step of their last answer."""
        self.joined: set[int] = set()
        """The numbers of the steps that form one choice with the step before, for undo."""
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
        """The recent steps from this step's number on."""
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
