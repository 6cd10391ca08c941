"""Small questions that the rules and cards of any game ask."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.log import Seated

AMOUNT: Final = "amount"
CONFIRM: Final = "confirm"
"""The kinds of the decisions made here. A game's own enum of kinds repeats these values."""

UNCHANGED: Final = "as it is now"
"""The detail of the amount that a player set earlier and is now asked about again."""

DONE: Final = Option("done", "Done", passes=True)
_OPEN: Final = Secrecy.OPEN


@lru_cache(maxsize=256)
def declining(label: str, detail: str = "") -> Option:
    """An option that declines whatever is offered."""
    return Option("pass", label, detail, passes=True)


def choose(
    player: Seated, kind: str, prompt: str, options: Iterable[Option], topic: str = ""
) -> Flow[Any]:
    """Ask a question that everybody may see, and return the chosen option's value."""
    option = yield Decision(player.seat, kind, prompt, options, _OPEN, topic)
    return option.value


@lru_cache(maxsize=256)
def _amount_option(amount: int, detail: str) -> Option:
    return Option(f"amount:{amount}", str(amount), detail, value=amount)


@lru_cache(maxsize=1024)
def _amount_options(least: int, most: int, now: int | None) -> tuple[Option, ...]:
    return tuple([_amount_option(n, UNCHANGED if n == now else "") for n in range(least, most + 1)])


def choose_amount(
    player: Seated,
    prompt: str,
    most: int,
    topic: str = "",
    *,
    least: int = 1,
    now: int | None = None,
) -> Flow[int]:
    return choose(player, AMOUNT, prompt, _amount_options(least, most, now), topic)


def confirm(player: Seated, prompt: str, yes: str, no: str, topic: str = "") -> Flow[bool]:
    options = [Option("yes", yes, value=True), Option("no", no, passes=True)]
    return bool((yield from choose(player, CONFIRM, prompt, options, topic)))
