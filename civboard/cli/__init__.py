"""The commands. Each imports what it needs only when it runs, so that `--help` is instant."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from civboard.cli import console
from civboard.cli.arguments import parser
from civboard.cli.console import UsageError
from civboard.engine.errors import CivboardError, SetupError


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command: 0 if it worked, 1 for a bad file or a failed check, 2 for bad usage."""
    console.prepare_streams()
    try:
        try:
            return _run(parser().parse_args(argv))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        console.discard_output()
        if console.is_closed_pipe(error):
            return 0
        console.complain(f"The output cannot be written: {error.strerror}.")
        return 1


def _run(args: Namespace) -> int:
    module, function = args.run.split(":")
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(args)
    except CivboardError as error:
        console.complain(error)
        return 2 if isinstance(error, SetupError | UsageError) else 1
    except Exception as error:
        if console.is_failed_output(error):
            raise
        console.report_bug(error, args.saves_dir)
        return 1
    return status
