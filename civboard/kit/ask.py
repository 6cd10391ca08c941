"""Small questions that the rules and cards of any game ask."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.log import Seated

AMOUNT: Final = "amount"
CONFIRM: Final = "confirm"
"""The kinds of the decisions made here. A game's own enum of kinds repeats these values."""

UNCHANGED: Final = "as it is now"
"""The detail of the amount that a player set earlier and is now asked about again."""

DONE: Final = Option("done", "Done", passes=True)


def declining(label: str, detail: str = "") -> Option:
    """An option that declines whatever is offered."""
    return Option("pass", label, detail, passes=True)


def choose(
    player: Seated, kind: str, prompt: str, options: Iterable[Option], topic: str = ""
) -> Flow[Any]:
    """Ask a question that everybody may see, and return the chosen option's value."""
    option = yield Decision(player.seat, kind, prompt, options, topic=topic)
    return option.value


@lru_cache(maxsize=256)
def _amount_option(amount: int) -> Option:
    return Option(f"amount:{amount}", str(amount), value=amount)


def choose_amount(
    player: Seated,
    prompt: str,
    most: int,
    topic: str = "",
    *,
    least: int = 1,
    now: int | None = None,
) -> Flow[int]:
    options = (
        option._replace(detail=UNCHANGED) if option.value == now else option
        for option in map(_amount_option, range(least, most + 1))
    )
    amount: int = yield from choose(player, AMOUNT, prompt, options, topic)
    return amount


def confirm(player: Seated, prompt: str, yes: str, no: str, topic: str = "") -> Flow[bool]:
    options = [Option("yes", yes, value=True), Option("no", no, passes=True)]
    return bool((yield from choose(player, CONFIRM, prompt, options, topic)))
