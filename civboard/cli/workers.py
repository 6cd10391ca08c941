"""Runs jobs in other processes, and leaves none of them behind.

`multiprocessing.Pool` waits for ever on a worker that was killed, and the workers of
`ProcessPoolExecutor` outlive a parent that was. A pipe to each worker shows both at once.
"""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Final, TypeVar

from civboard.engine.errors import CivboardError
from civboard.kit.cores import cores

Job = TypeVar("Job")
Done = TypeVar("Done")

_KILLED: Final = "A worker process was killed."
_STOPS: Final = (signal.SIGINT, signal.SIGTERM)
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
    workers: dict[Any, BaseProcess] = {}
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
        with _interrupts_held():
            for worker in workers.values():
                worker.kill()
            for pipe, worker in workers.items():
                worker.join()
                pipe.close()


def _start(work: Callable[[Job], Done], workers: dict[Any, BaseProcess]) -> None:
    context = multiprocessing.get_context("spawn")
    try:
        ours, theirs = context.Pipe()
        worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
        with theirs, _interrupts_held(), _deaf_children():
            worker.start()
            workers[ours] = worker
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
    # Ctrl+C is for the parent, which then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C and SIGTERM wait until the block ends, whichever thread the system gives them to."""
    held: list[int] = []
    before = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
        if held:
            signal.raise_signal(held[0])


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Block Ctrl+C in processes started inside the block, or they print tracebacks on start."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # Start the resource tracker now, because starting it unblocks these signals.
    resource_tracker.ensure_running()
    # A new process inherits the mask of the thread that starts it.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
