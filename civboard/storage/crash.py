"""Crash reports: a message for the players, and a file for a bug report."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from civboard.storage.text import printable, shortened
from civboard.version import __version__


def report_crash(error: BaseException, folder: Path, save: Path | None = None) -> str:
    """Write the traceback to a file, and return what to tell the players."""
    lines = [f"The program has hit a bug: {printable(shortened(repr(error)))}"]
    if save is not None:
        lines.append(f"The game is saved up to its last good choice in {printable(save)}")
    if path := write_report(error, folder):
        return "\n".join([*lines, f"The details, for a bug report, are in {printable(path)}"])
    return "\n".join([*lines, *map(printable, _details(error).splitlines())])


def write_report(error: BaseException, folder: Path | None) -> str | None:
    """Write the traceback and the error's notes to a new file. Returns its path, if that worked."""
    name = f"crash-{datetime.now():%Y-%m-%d-%H%M%S}-"
    with suppress(OSError):
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    # None stands for the system's temporary folder.
    for place in (folder, None):
        with suppress(OSError):
            descriptor, path = tempfile.mkstemp(".txt", name, place)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(_details(error))
            return path
    return None


def _details(error: BaseException) -> str:
    system = f"civboard {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return "".join([system, "\n\n", *traceback.format_exception(error)])
