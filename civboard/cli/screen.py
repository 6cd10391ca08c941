"""Hands the terminal over to Textual."""

import gc
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, Any

from civboard.cli import console
from civboard.cli.guests import make_doors
from civboard.engine.errors import CivboardError
from civboard.storage.location import saves_dir

if TYPE_CHECKING:
    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay

WITHOUT_A_SCREEN = "`civboard --help` lists the commands that need none."


def menu(args: Namespace) -> int:
    console.need_terminal(WITHOUT_A_SCREEN)
    return open_screen(args)


def open_screen(
    args: Namespace,
    *,
    journal: "Journal[Any] | None" = None,
    replay: "Replay[Any] | None" = None,
    hosted: bool = False,
) -> int:
    # Importing makes many objects and no garbage, so collecting meanwhile only delays the menu.
    gc.disable()
    try:
        from civboard.tui.launch import run
    finally:
        gc.freeze()
        gc.enable()

    opened = journal or replay
    try:
        return run(
            saves_dir=saves_dir(args.saves_dir),
            ascii_only=args.ascii,
            journal=journal,
            notices=opened.notices if opened else (),
            replay=replay,
            seat=args.seat if replay else None,
            doors=partial(make_doors, args),
            hosted=hosted,
        )
    except CivboardError:
        raise
    except Exception as error:
        console.report_bug(error, args.saves_dir, journal.path if journal else None)
        return 1
