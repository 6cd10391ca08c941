"""Works on a review in other processes for as long as a screen shows it."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from civboard.host.thinking import Thinker
from civboard.kit.cores import cores
from civboard.review import jobs
from civboard.review.cache import Cache, key_of
from civboard.review.excerpt import Excerpt
from civboard.review.findings import Advice
from civboard.review.jobs import Done, JobId, Query
from civboard.review.review import Review
from civboard.storage.crash import write_report
from civboard.storage.replay import Replay


class BackgroundReview:
    """A review that is being worked out. Screens of one game share it, so it is computed once."""

    most_jobs: ClassVar[int] = min(cores(), 4)
    """The most jobs that run at once. Each takes a process, and so memory."""
    _shared: ClassVar[WeakValueDictionary[Path, "BackgroundReview"]] = WeakValueDictionary()

    def __init__(self, replay: Replay[Any]) -> None:
        self.review = Review(replay)
        self.seats = sorted(self.review.seats, key=lambda seat: bool(replay.controllers[seat]))
        """The seats in the order in which they are judged: people first."""
        self._watchers: list[Callable[[], object]] = []
        self._running: dict[JobId, asyncio.Task[None]] = {}
        self._advice: dict[tuple[int, tuple[str, ...]], Advice] = {}
        self._adviser = Thinker()
        self._waiting = 0
        """How many players wait for advice. No job starts meanwhile, so that it comes sooner."""

    @classmethod
    def of(cls, replay: Replay[Any]) -> "BackgroundReview":
        key = Cache(key_of(replay)).path
        found = cls._shared[key] = cls._shared.get(key) or cls(replay)
        return found

    @property
    def progress(self) -> float:
        return self.review.progress(self.seats)

    def watch(self, callback: Callable[[], object]) -> None:
        """Start work, and call `callback` from another task whenever the review has found more."""
        self._watchers.append(callback)
        self._start_jobs()

    def unwatch(self, callback: Callable[[], object]) -> None:
        """Stop calling `callback`. With no watcher left, running jobs finish and none begin."""
        self._watchers.remove(callback)

    async def advise(self, index: int, *options: str) -> Advice | str | None:
        """As `jobs.advise`, for the choice at an index."""
        found: Advice | str | None = self._advice.get((index, options))
        if found is None:
            excerpt = Excerpt.of(self.review.replay, range(index, index + 1))
            self._waiting += 1
            try:
                found = await self._adviser.run(jobs.advise, Query(excerpt, options))
            finally:
                self._waiting -= 1
                self._start_jobs()
        if isinstance(found, Advice):
            self._advice[index, options] = found
        elif found:
            self._report(found)
        return found

    def _report(self, fault: str) -> None:
        write_report(jobs.as_error(fault), self.review.replay.path.parent)

    def _start_jobs(self) -> None:
        self._running = {part: task for part, task in self._running.items() if not task.done()}
        wanted = self._watchers and not self._waiting
        for part in self.review.parts_left(self.seats) if wanted else ():
            if len(self._running) >= self.most_jobs:
                return
            if part not in self._running:
                # A job belongs to no screen, so it must not keep one's context alive.
                self._running[part] = asyncio.create_task(self._do(part), context=Context())

    async def _do(self, part: JobId) -> None:
        done = await Thinker().run(jobs.do, self.review.job(part))
        done = Done(part, fault=done) if isinstance(done, str) else done
        if done.fault and not self.review.faults:
            self._report(done.fault)
        self.review.record(done)
        del self._running[part]
        self._start_jobs()
        for callback in self._watchers[:]:
            callback()
