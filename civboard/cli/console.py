"""The standard streams: messages, narrow encodings, closed pipes, and the need for a terminal."""

import errno
import io
import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from civboard.engine.errors import CivboardError
from civboard.storage.text import printable


class UsageError(CivboardError):
    """The command cannot do what it was asked."""


def prepare_streams() -> None:
    """Make printing safe: discard text if a stream is absent, and escape what it cannot encode."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(*messages: object) -> None:
    for message in messages:
        print(f"civboard: {printable(message)}", file=sys.stderr)


def report_bug(error: Exception, chosen_dir: Path | None, save: Path | None = None) -> None:
    from civboard.storage.crash import report_crash
    from civboard.storage.location import saves_dir

    print(report_crash(error, saves_dir(chosen_dir), save), file=sys.stderr)


def is_closed_pipe(error: Exception) -> bool:
    on_windows = sys.platform == "win32" and getattr(error, "errno", None) == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)


def is_failed_output(error: Exception) -> bool:
    # Errors on a save arrive as `SaveError`, so a full disk here means that output failed.
    return is_closed_pipe(error) or getattr(error, "errno", None) == errno.ENOSPC


def discard_output() -> None:
    """Keep Python from failing once more when it flushes the output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def has_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def need_terminal(instead: str) -> None:
    if not has_terminal():
        raise UsageError(
            f"This command opens a screen, but its input or output is not a terminal. {instead}"
        )


def check_seat(seat: int | None, names: Sequence[str]) -> None:
    if seat is not None and seat not in range(len(names)):
        seats = ", ".join(f"{number} ({name})" for number, name in enumerate(names))
        raise UsageError(f"This game has no seat {seat}. Its seats are {seats}.")


def confirm(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def agrees_to_secrets(warning: str, agreed: bool) -> bool:
    """Whether secrets may be shown. A person at a terminal is asked first; a script is not."""
    return agreed or not (warning and has_terminal()) or confirm(f"{printable(warning)} Show them?")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def wrapped(text: str, first_indent: str = "", indent: str = "") -> str:
    """The text broken into lines that fit the terminal and are short enough to read."""
    width = max(40, min(100, shutil.get_terminal_size().columns))
    wrapper = textwrap.TextWrapper(width, first_indent, indent, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.splitlines()))
