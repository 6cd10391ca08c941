"""Starts worker processes that print nothing on Ctrl+C, and end when their parent does.

`multiprocessing.Pool` waits for ever on a worker that was killed, and the workers of
`ProcessPoolExecutor` outlive a parent that was. A pipe to each worker shows both at once.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, Final, TypeAlias

Workers: TypeAlias = dict[Any, BaseProcess]
"""Each process, by the parent's end of its pipe."""
_STOPS: Final = (signal.SIGINT, signal.SIGTERM)


def start(serve: Callable[[Any], None], workers: Workers) -> Any:
    """Add a process that calls `serve` with its end of a pipe, and return the other end.

    Only the main thread may call this. Raises `OSError`.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_run, args=(serve, theirs), daemon=True)
    with theirs, _interrupts_held(), _deaf_children():
        worker.start()
        workers[ours] = worker
    return ours


def stop(workers: Workers) -> None:
    with _interrupts_held():
        for worker in workers.values():
            worker.kill()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _run(serve: Callable[[Any], None], pipe: Any) -> None:
    # Ctrl+C is for the parent, which then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        serve(pipe)


def _end_with_parent() -> None:
    """The pipe would show that the parent was killed only after the job, which may be long."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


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
