"""Helper processes that take a share of a search's rollouts.

The process that searches works too, and does over whatever a helper is slow to deliver. So a helper
that is starting, stuck or dead costs only speed.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from multiprocessing.connection import wait
from time import monotonic
from typing import Any, Final, TypeVar

from civboard.kit import processes

Subject = TypeVar("Subject")
Task = TypeVar("Task")
Done = TypeVar("Done")

_MOST_QUEUED: Final = 3
"""A helper is given tasks ahead, since nobody can give it one in the middle of a rollout."""
_PATIENCE: Final = 0.1
"""Seconds to wait for a helper's result, beyond what the last task took here."""
_MOST_IDLE: Final = 300
"""A helper ends after so many seconds without work, to give back its memory."""
_BETWEEN_STARTS: Final = 30
"""In seconds. If helpers keep dying, they must not be started for every decision."""


@dataclass(slots=True)
class _Helper:
    pipe: Any
    owed: deque[int | None] = field(default_factory=lambda: deque([None]))
    """The number of the task that each of its next messages answers, or None if nobody wants it.

    Its first message only says that it has started.
    """
    brief: object = None
    job: object = None


class Crew:
    """So many helpers, which start when there is first work to share and end with this process."""

    def __init__(self, size: int) -> None:
        self._size, self._started = size, -inf
        self._processes: processes.Workers = {}
        self._helpers: list[_Helper] = []
        self.delivered = 0
        """How many of their results have been used."""

    def share(
        self,
        brief: Callable[[], Subject],
        subject: Subject,
        job: Callable[[Subject], Callable[[Task], Done]],
        tasks: Sequence[Task],
    ) -> list[Done]:
        """The same as `list(map(job(subject), tasks))`, if a task's result depends on no other's.

        A helper calls `brief` for a subject of its own. All but the subject must pickle.
        """
        if len(tasks) > 1:
            self._start_missing()
        do, left, done = job(subject), deque(range(len(tasks))), dict[int, Done]()
        patience = _PATIENCE
        try:
            while self._collect(done, left) < len(tasks):
                if left:
                    own = left.popleft()
                    self._hand_out(brief, job, tasks, left)
                    began = monotonic()
                    done[own] = do(tasks[own])
                    patience = _PATIENCE + monotonic() - began
                elif not wait([helper.pipe for helper in self._helpers], patience):
                    left += _written_off(self._helpers)
        finally:
            _written_off(self._helpers)
        return [done[number] for number in range(len(tasks))]

    def close(self) -> None:
        processes.stop(self._processes)
        self._processes, self._helpers = {}, []

    def _start_missing(self) -> None:
        if len(self._helpers) < self._size and monotonic() > self._started + _BETWEEN_STARTS:
            self._started = monotonic()
            with suppress(OSError):
                while len(self._helpers) < self._size:
                    self._helpers.append(_Helper(processes.start(_help, self._processes)))

    def _hand_out(self, brief: object, job: object, tasks: Sequence[Any], left: deque[int]) -> None:
        for queued in range(_MOST_QUEUED):
            for helper in self._helpers:
                if len(helper.owed) == queued < len(left) and None not in helper.owed:
                    # Its first task is for practice: it has to load the rules and the model.
                    number = left.popleft() if helper.job else None
                    news = (
                        None if helper.brief is brief else brief,
                        None if helper.job is job else job,
                    )
                    with suppress(OSError):  # If it has died, `_collect` finds that out.
                        helper.pipe.send((*news, tasks[number or 0]))
                    helper.brief, helper.job = brief, job
                    helper.owed.append(number)

    def _collect(self, done: dict[int, Any], left: deque[int]) -> int:
        """Take in what has arrived, and take back a dead helper's tasks. Returns `len(done)`."""
        for helper in self._helpers[:]:
            try:
                while helper.pipe.poll():
                    result = helper.pipe.recv()
                    if (number := helper.owed.popleft()) is not None:
                        done[number] = result
                        self.delivered += 1
            except (EOFError, OSError):
                left += _written_off([helper])
                self._helpers.remove(helper)
                processes.stop({helper.pipe: self._processes.pop(helper.pipe)})
        return len(done)


def _written_off(helpers: Sequence[_Helper]) -> list[int]:
    """Stop counting on these helpers for the tasks that they have, and return those."""
    numbers = [number for helper in helpers for number in helper.owed if number is not None]
    for helper in helpers:
        helper.owed = deque([None] * len(helper.owed))
    return numbers


def _help(pipe: Any) -> None:
    # A task that fails here is done again by the process that searches, which reports the fault.
    with suppress(Exception):
        pipe.send(None)
        while pipe.poll(_MOST_IDLE):
            brief, job, task = pipe.recv()
            if brief:
                subject = brief()
            if job:
                do = job(subject)
            pipe.send(do(task))
