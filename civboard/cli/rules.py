"""`civboard rules`: an entry of the encyclopedia."""

from argparse import Namespace

from civboard.civilization.encyclopedia import encyclopedia
from civboard.cli import console

_SUGGESTIONS = 8


def run(args: Namespace) -> int:
    term, book = " ".join(args.term), encyclopedia()
    entry = book.find(term)
    if entry is None:
        near = ", ".join(entry.title for entry in book.search(term)[:_SUGGESTIONS])
        console.complain(
            f"No rule or card is called {term!r}." + (f" Try: {near}." if near else "")
        )
        return 1
    paragraphs = [f"{entry.title} ({entry.kind})", *entry.paragraphs]
    if entry.related:
        paragraphs.append(f"See also: {', '.join(entry.related)}.")
    print("\n\n".join(map(console.wrapped, paragraphs)))
    return 0
