"""Runs the application. However it ends, the terminal is as it was and the game is saved."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from civboard.storage.rescue import rescue
from civboard.tui.app import CivboardApp
from civboard.tui.shell.internals import terminal_driver

if TYPE_CHECKING:
    from collections.abc import Sequence

    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay
    from civboard.tui.hosting.doors import MakeDoors

_ENDINGS: Final = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGBREAK")


def run(
    *,
    saves_dir: Path,
    ascii_only: bool,
    journal: "Journal[Any] | None" = None,
    notices: "Sequence[str]" = (),
    replay: "Replay[Any] | None" = None,
    seat: int | None = None,
    doors: "MakeDoors | None" = None,
    hosted: bool = False,
) -> int:
    """Open the game, the replay, or else the menu. Returns the exit status."""
    _trust_the_real_size()
    app = CivboardApp(
        saves_dir,
        ascii_only=ascii_only,
        journal=journal,
        replay=replay,
        seat=seat,
        doors=doors,
        hosted=hosted,
    )
    app.driver_class = terminal_driver() or app.driver_class
    opened = journal or replay
    for notice in notices:
        if not (opened and notice in opened.notices):
            app.call_later(app.notify, notice, severity="warning")
    if os.isatty(0):
        app.call_later(app.set_interval, 1, lambda: _end_if_abandoned(app))
    with _ended_by_signals(app) as signals:
        try:
            app.run()
            if (signals or app.failure) and (rescued := rescue(app.journal)):
                print(rescued, file=sys.stderr)
        finally:
            if journal := app.journal:
                journal.close()
    if app.refusal:
        raise app.refusal
    if app.failure is None:
        return 128 + signals[0] if signals else app.return_code or 0
    from civboard.storage.crash import report_crash

    save = journal.path if journal and not journal.error else None
    print(report_crash(app.failure, saves_dir, save), file=sys.stderr)
    return 1


def _trust_the_real_size() -> None:
    """Unset `COLUMNS` and `LINES`: they go stale on a resize, yet Textual prefers them."""
    with suppress(OSError):
        if all(os.get_terminal_size()):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


@contextmanager
def _ended_by_signals(app: CivboardApp) -> Iterator[list[int]]:
    """Make signals end the application between two choices. Yields the list of those received."""
    received: list[int] = []

    def end() -> None:
        _end_if_abandoned(app)
        app.exit()

    def receive(number: int, frame: object) -> None:
        received.append(number)
        try:
            asyncio.get_running_loop().call_soon_threadsafe(end)
        except RuntimeError:  # The screen has not opened yet, or has closed.
            if app.return_code is None:
                raise SystemExit(128 + number) from None

    numbers = [getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)]
    before = {
        n: signal.signal(n, receive) for n in numbers if signal.getsignal(n) != signal.SIG_IGN
    }
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _end_if_abandoned(app: CivboardApp) -> None:
    """Exit if the terminal has closed.

    Under `make` no signal says so, and the game would keep its save locked.
    """
    if not os.isatty(0):
        rescue(app.journal)
        # There is no screen left to restore, and Textual would wait for ever to write to it.
        os._exit(1)
