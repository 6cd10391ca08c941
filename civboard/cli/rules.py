"""`civboard rules`: an entry of the encyclopedia."""

from argparse import Namespace

from civboard import games
from civboard.cli import console
from civboard.kit.wording import quoted

_SUGGESTIONS = 8


def run(args: Namespace) -> int:
    term, book = " ".join(args.term), games.load(args.game or games.DEFAULT).encyclopedia(None)
    entry = book.find(term)
    elsewhere = [] if args.game else _in_other_games(term, also=entry is not None)
    if entry is None:
        near = ", ".join(entry.title for entry in book.search(term)[:_SUGGESTIONS])
        console.complain(
            f"No rule or card is called {quoted(term)}." + (f" Try: {near}." if near else ""),
            *elsewhere,
        )
        return 1
    paragraphs = [f"{entry.title} ({entry.kind})", *entry.paragraphs]
    if entry.related:
        paragraphs.append(f"See also: {', '.join(entry.related)}.")
    print("\n\n".join(map(console.wrapped, paragraphs)), flush=True)
    console.complain(*elsewhere)
    return 0


def _in_other_games(term: str, *, also: bool) -> list[str]:
    """A note for each other game that has an entry for the term.

    `also` means that the default game has one too. Then only an exact name counts.
    """
    notes = []
    for other in games.GAMES:
        if other.id == games.DEFAULT:
            continue
        book = other.load().encyclopedia(None)
        if entry := book.get(term) if also else book.find(term):
            has = "also has" if also else "has"
            notes.append(f"{other.title} {has} an entry for {entry.title}: add --game {other.id}.")
    return notes
