"""Habits: faults of play that the record of a finished game shows without any search."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, NamedTuple

from civboard.engine.driver import Driver, Step
from civboard.engine.events import Event
from civboard.engine.ruleset import S


class Habit(NamedTuple):
    seat: int
    at: int
    """How many choices had been made when it began."""
    end: int
    title: str
    """A few words, such as "A city left Angry"."""
    text: str
    """What was done and what came of it, then the rule that makes it a fault."""


class Logged(NamedTuple):
    """An event, with the index of the choice that led to it."""

    at: int
    event: Event


class FinishedGame(Generic[S]):
    """A finished game. An index counts the choices made, and a position is built on first use."""

    def __init__(
        self,
        steps: Sequence[Step],
        dates: Sequence[tuple[int, str]],
        position: Callable[[int], Driver[S]],
    ) -> None:
        """`dates` has the turn and the phase at each index."""
        self.steps = steps
        self.turns, self.phases = [turn for turn, _ in dates], [phase for _, phase in dates]
        self.position = cache(position)
        self._logged = defaultdict[str, list[Logged]](list)
        for at, step in enumerate(steps):
            for event in step.events:
                self._logged[event.kind].append(Logged(at, event))

    def before(self, index: int) -> S:
        """The state in which the choice at an index was made."""
        return self.position(index).state

    def after(self, index: int) -> S:
        return self.before(index + 1)

    @property
    def last(self) -> S:
        return self.before(len(self.steps))

    def logged(self, kind: str, seat: int | None = None) -> list[Logged]:
        """The events of a kind, or only those about one seat."""
        return [one for one in self._logged[kind] if seat in (None, one.event.seat)]

    def following(self, kind: str, index: int) -> Logged | None:
        """The first event of a kind that the choice at an index, or a later one, led to."""
        for at in range(index, len(self.steps)):
            for event in self.steps[at].events:
                if event.kind == kind:
                    return Logged(at, event)
        return None

    def ends_of_turns(self) -> list[int]:
        """The index of each turn's last choice."""
        return list({turn: at for at, turn in enumerate(self.turns[:-1])}.values())
