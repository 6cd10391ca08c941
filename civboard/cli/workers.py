"""Runs jobs in other processes, and leaves none of them behind."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any, Final, TypeVar

from civboard.engine.errors import CivboardError
from civboard.kit.cores import cores
from civboard.kit.processes import Workers, start, stop

Job = TypeVar("Job")
Done = TypeVar("Done")

_KILLED: Final = "A worker process was killed."
_MOST_ON_WINDOWS: Final = 60
"""Windows cannot wait on more pipes at once."""


class WorkerLost(CivboardError):
    """A process could not be started, or ended in the middle of a job."""


def how_many(asked: int | None) -> int:
    """The processes to use: as many as were asked for, or else one for each core."""
    count = asked or cores()
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


def results(
    work: Callable[[Job], Done], jobs: Iterable[Job], processes: int
) -> Generator[Done, None, None]:
    """The result of each job, as it is ready. Closing this ends the processes."""
    if processes == 1:
        yield from map(work, jobs)
        return
    workers: Workers = {}
    waiting = iter(jobs)
    try:
        for _ in range(processes):
            _start(work, workers)
        busy = [pipe for pipe in workers if _give(pipe, waiting)]
        while busy:
            # Without a timeout, Windows would not deliver Ctrl+C.
            for pipe in wait(busy, timeout=0.5):
                done = _receive(pipe)
                if not _give(pipe, waiting):
                    busy.remove(pipe)
                yield done
    finally:
        stop(workers)


def _start(work: Callable[[Job], Done], workers: Workers) -> None:
    try:
        start(partial(_serve, work), workers)
    except BrokenPipeError:
        # The worker died before it had read its start-up data.
        raise WorkerLost(_KILLED) from None
    except OSError as error:
        raise WorkerLost(f"Cannot start a process: {error.strerror}. Try fewer --jobs.") from None


def _give(pipe: Any, waiting: Iterator[Job]) -> bool:
    """Send a worker the next job. False if there is none left."""
    for job in waiting:
        with suppress(OSError):  # If the worker has died, reading its result reports that.
            pipe.send(job)
        return True
    return False


def _receive(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        raise WorkerLost(_KILLED) from None


def _serve(work: Callable[[Job], Done], pipe: Any) -> None:
    while True:
        pipe.send(work(pipe.recv()))
