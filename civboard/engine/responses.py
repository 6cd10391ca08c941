"""Giving players the chance to respond to something before it takes effect."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final

from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy

RESPOND: Final = "respond"
"""The kind of a decision that offers a chance to respond."""
PASS: Final = Option("pass", "Do not respond", passes=True)
_LAST_PASS: Final = PASS._replace(final=True)


def offer_responses(
    prompt: str,
    *,
    asked: Callable[[], Sequence[int]],
    options: Callable[[int], Iterable[Option]],
    respond: Callable[[int, Option], Flow[object]],
    first_asked: Sequence[int] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    refuse: Callable[[int], Iterable[Refusal]] | None = None,
    place: int | None = None,
    topic: str = "",
    occasion: str = "",
    final: bool = False,
) -> Flow[bool]:
    """Ask the seats in turn, and start over after each response. False if it was cancelled.

    `asked` lists the seats that could respond *for all that the others know*, so that being
    asked betrays no hand. `options` gives what a seat really has, besides passing, with
    `secret` set on what the others may not see. `respond` plays the chosen one, and may nest.
    `final` says that what goes ahead cannot be undone, and so neither can the last pass.
    `first_asked` is what `asked` gives now, if the caller already knows.
    """
    while not cancelled():
        seats, first_asked = first_asked or asked(), None
        for index, seat in enumerate(seats):
            option = yield Decision(
                seat,
                RESPOND,
                prompt,
                partial(_with_pass, options, seat, final and seat == seats[-1]),
                Secrecy.VEILED,
                topic,
                place,
                partial(refuse, seat) if refuse else None,
                waiting=tuple(seats[index + 1 :]),
                occasion=occasion,
            )
            if not option.passes:
                yield from respond(seat, option)
                break
        else:
            return True
    return False


def _with_pass(options: Callable[[int], Iterable[Option]], seat: int, final: bool) -> list[Option]:
    return [_LAST_PASS if final else PASS, *options(seat)]
