"""The one place where a command hands over to Textual."""

from argparse import Namespace

from civboard.civilization.state.game import State
from civboard.cli import console
from civboard.storage.folder import saves_dir
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay


def open_screen(
    args: Namespace, *, journal: Journal[State] | None = None, replay: Replay[State] | None = None
) -> int:
    from civboard.tui.launch import run

    opened = journal or replay
    try:
        return run(
            saves_dir=saves_dir(args.saves_dir),
            ascii_only=args.ascii,
            journal=journal,
            notices=opened.notices if opened else (),
            replay=replay,
            seat=args.seat if replay else None,
        )
    except Exception as error:
        console.report_bug(error, args.saves_dir, journal.path if journal else None)
        return 1
