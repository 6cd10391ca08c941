"""`civboard replay`: the viewer, or the log as text."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from civboard import games
from civboard.cli import console
from civboard.cli.screen import open_screen
from civboard.engine.events import Event
from civboard.storage.replay import Replay


def run(args: Namespace) -> int:
    replay = Replay.open(games.of_save(args.file).rules, args.file)
    console.check_seat(args.seat, replay.names)
    if not args.text:
        console.need_terminal("Add --text to print the log.")
        return open_screen(args, replay=replay)
    console.complain(*replay.notices)
    warning = "" if args.seat is None else replay.secrets_warning(args.seat)
    if not console.agrees_to_secrets(warning, args.yes):
        return 1
    reveal = args.seat is None and replay.result is not None
    for line in story(replay.events(), args.seat, reveal=reveal):
        print(line)
    return 0


def story(events: Iterable[Event], seat: int | None, *, reveal: bool) -> Iterator[str]:
    """The log as lines of text, under headings for each turn and each phase that has events."""
    gap: list[str] = []
    phase = ""
    for event in events:
        text = event.told_to(seat, reveal=reveal)
        if event.kind == "turn":
            yield from (*gap, text, "=" * len(text))
            phase = ""
        elif event.kind == "phase":
            phase = text
            continue
        elif text:
            if phase:
                yield from (*gap, phase)
                phase = ""
            yield f"  {text}"
        gap = [""]
