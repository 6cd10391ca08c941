"""`civboard export`: a game as one HTML page."""

from argparse import Namespace

from civboard import games
from civboard.cli import console
from civboard.cli.review import complete, review_of
from civboard.storage import files
from civboard.storage.errors import refusal
from civboard.storage.replay import Replay
from civboard.storage.text import printable
from civboard.tui.export.page import page_of


def run(args: Namespace) -> int:
    game = games.of_save(args.file)
    with files.explained(args.page, "written"):
        if args.page.exists():
            raise refusal(args.page, "this exists already; choose a new name for the page")
    replay = Replay.open(game.rules, args.file)
    console.complain(*replay.notices)
    if args.all and not console.agrees_to_secrets(replay.secrets_warning(None), args.yes):
        return 1
    review = review_of(replay) if replay.result or args.mistakes else None
    judged = review.seats if review and args.mistakes else ()
    status = complete(review, judged, args) if review else 0
    title = games.BY_ID[game.id].full_title
    page = page_of(
        replay, title, reveal=args.all, ascii_only=args.ascii, review=review, judged=judged
    )
    with files.explained(args.page, "written"):
        files.create(args.page, page.encode()).close()
    print(f"Wrote {printable(args.page)}")
    return status
