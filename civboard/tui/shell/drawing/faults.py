"""Keeps a bug in drawing from ending a game, which would end it again each time it is opened."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from textual.app import App

from civboard.storage.text import printable
from civboard.tui.shell.internals import current_app


class SurvivingApp(App[None]):
    """An application in which `survived` reports a bug and goes on."""

    survives_faults: ClassVar[bool] = True
    """Whether to go on after a bug in drawing. Tests switch it off, so that they fail."""
    shows_paths: ClassVar[bool] = True
    reports_dir: Path | None = None
    """Where a fault's report goes. None stands for the system's temporary folder."""
    _faults: frozenset[tuple[str, int | None]] = frozenset()

    def report_fault(self, error: Exception) -> None:
        """Report each faulty line once. The error stays off the screen: it may name a secret."""
        from civboard.storage.crash import write_report

        frame = traceback.extract_tb(error.__traceback__)[-1]
        if (frame.filename, frame.lineno) in self._faults:
            return
        self._faults |= {(frame.filename, frame.lineno)}
        path = write_report(error, self.reports_dir)
        shown = path and self.shows_paths
        where = f" The details, for a bug report, are in {printable(path)}" if shown else ""
        self.notify(
            f"A bug keeps part of the screen from being drawn. The game goes on.{where}",
            severity="error",
            timeout=10,
        )


@contextmanager
def survived() -> Iterator[None]:
    """Report an error in the block and go on after it, as `suppress` does.

    It is only for code that draws or words something, and changes no game.
    """
    try:
        yield
    except Exception as error:
        app = current_app()
        if not (isinstance(app, SurvivingApp) and app.is_running and app.survives_faults):
            raise
        app.report_fault(error)
