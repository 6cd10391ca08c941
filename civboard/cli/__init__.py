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
    console.tolerate_any_encoding()
    args = parser().parse_args(argv)
    try:
        status = _run(args)
        sys.stdout.flush()
    except (SetupError, UsageError) as error:
        console.complain(error)
        return 2
    except CivboardError as error:
        console.complain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if console.is_closed_pipe(error):
            console.discard_output()
            return 0
        console.report_bug(error, args.saves_dir)
        return 1
    return status


def _run(args: Namespace) -> int:
    module, function = args.run.split(":")
    status: int = getattr(import_module(f"{__name__}.{module}"), function)(args)
    return status
