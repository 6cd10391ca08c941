"""Computer players. `docs/bots.md` says how each level plays."""

from functools import partial
from typing import Final

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import Bot, chance_for
from civboard.civilization.bots.levels import LEVELS
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.state.game import State
from civboard.civilization.view import View
from civboard.engine.driver import Driver
from civboard.engine.errors import IllegalChoice, SetupError

RANDOM: Final = "random"
PLAYERS: Final = (RANDOM, *LEVELS)


def decide(driver: Driver[State], level: str) -> str:
    """The id of the option that a computer of that level picks for the deciding seat.

    It depends only on what that seat may know, and leaves the game as it was.
    """
    if level not in PLAYERS:
        raise SetupError(f"Unknown level {level!r}; choose from {', '.join(PLAYERS)}.")
    decision = driver.decision
    if decision is None:
        raise IllegalChoice("The game is over, so there is nothing to choose.")
    if level != RANDOM and (option := obvious(decision)):
        return option.id
    view = View(driver.state, decision.seat)
    if level == RANDOM:
        return chance_for(view.state, decision).pick(decision.options).id
    redeal = partial(driver.redeal, decision.seat)
    return policy.answer(Bot(view.state, decision, redeal, LEVELS[level])).id
