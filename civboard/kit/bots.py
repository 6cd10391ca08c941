"""What a computer player of any game is given, and what it gives back.

A bot is never handed the game itself, so it cannot see a secret.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Final, Generic, NamedTuple, TypeAlias

from civboard.engine.chance import Chance
from civboard.engine.decision import Decision
from civboard.engine.driver import Driver
from civboard.engine.errors import IllegalChoice, SetupError
from civboard.engine.ruleset import S
from civboard.engine.view import View
from civboard.kit.wording import quoted

RANDOM: Final = "random"
"""The bot that picks options at random. It plays in `simulate`, but cannot take a seat."""


@dataclass(frozen=True, slots=True)
class BotQuestion(Generic[S]):
    """A decision as a bot gets it, with only what the deciding seat may know."""

    decision: Decision
    level: str
    view: Callable[[], View[S]]
    """Returns what the deciding seat sees. The view is made on the first call."""
    redeal: Callable[[int], Driver[S]]
    """From a seed, a game to try moves in, with all that the seat cannot see dealt anew."""
    proposals: bool = True
    """Whether the bot may propose deals to people."""
    hint: bool = False
    """Whether a person asked for a hint, so that the answer needs a reason."""
    people: tuple[int, ...] = ()
    """The seats that people sit in."""
    share: "Share[S] | None" = None
    """Spreads work on this question over the cores. It is given only where a person waits."""


Share: TypeAlias = Callable[
    [BotQuestion[S], Callable[[BotQuestion[S]], Callable[[Any], Any]], Sequence[Any]], list[Any]
]
"""From a question, a job and tasks: `list(map(job(question), tasks))`. See `search/crew.py`."""


class Answer(NamedTuple):
    option: str
    reason: str = ""
    """For a hint, a few words such as "founds a city with 7 production"."""


Answerer: TypeAlias = Callable[[BotQuestion[S]], Answer]


def ask_bot(
    bot: Answerer[S],
    levels: Sequence[str],
    driver: Driver[S],
    level: str,
    *,
    proposals: bool = True,
    hint: bool = False,
) -> Answer:
    """What a computer of that level answers for the deciding seat. The game is left as it was."""
    if level != RANDOM and level not in levels:
        known = ", ".join((RANDOM, *levels))
        raise SetupError(f"Unknown level {quoted(level)}; choose from {known}.")
    question = question_for(driver, level, proposals=proposals, hint=hint)
    if level == RANDOM:
        ids = [option.id for option in question.decision.options]
        return Answer(Chance.seeded(driver.state.turn, question.decision.seat, *ids).pick(ids))
    return bot(question)


def question_for(
    driver: Driver[S], level: str, *, proposals: bool = True, hint: bool = False
) -> BotQuestion[S]:
    """The pending decision, with only what the deciding seat may know."""
    decision = driver.decision
    if decision is None:
        raise IllegalChoice("The game is over, so there is nothing to choose.")
    view = cache(partial(driver.view, decision.seat))
    redeal = partial(driver.redeal, decision.seat)
    people = tuple(seat for seat, controller in enumerate(driver.controllers) if not controller)
    return BotQuestion(decision, level, view, redeal, proposals, hint, people)
