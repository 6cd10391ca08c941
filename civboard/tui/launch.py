"""Runs the application, and says what became of the game if it hits a bug."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from civboard.tui.app import CivboardApp

if TYPE_CHECKING:
    from collections.abc import Sequence

    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay


def run(
    *,
    saves_dir: Path,
    ascii_only: bool,
    journal: "Journal[Any] | None" = None,
    notices: "Sequence[str]" = (),
    replay: "Replay[Any] | None" = None,
    seat: int | None = None,
) -> int:
    """Open the game, the replay, or else the menu. Returns the exit status."""
    app = CivboardApp(saves_dir, ascii_only=ascii_only, journal=journal, replay=replay, seat=seat)
    opened = journal or replay
    for notice in notices:
        if not (opened and notice in opened.notices):
            app.call_later(app.notify, notice, severity="warning")
    if os.isatty(0):
        app.call_later(app.set_interval, 1, _end_if_abandoned)
    try:
        app.run()
    finally:
        if journal := app.journal:
            journal.close()
    if app.failure is None:
        return app.return_code or 0
    from civboard.storage.crash import report_crash

    save = journal.path if journal and not journal.error else None
    print(report_crash(app.failure, saves_dir, save), file=sys.stderr)
    return 1


def _end_if_abandoned() -> None:
    """Under `make`, a closed terminal sends no signal, and the game would keep its save locked."""
    if not os.isatty(0):
        # Every choice is on disk already, and there is no screen left to restore.
        os._exit(1)
