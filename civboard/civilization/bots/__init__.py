"""Computer players. `docs/civilization/bots.md` says how each level plays."""

from typing import Final

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.levels import LEVELS
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.state.game import State
from civboard.engine.driver import Driver
from civboard.kit.bots import RANDOM, Answer, Question, ask_bot

PLAYERS: Final = (RANDOM, *LEVELS)


def answer(question: Question[State]) -> Answer:
    decision = question.decision
    if option := obvious(decision):
        return Answer(option.id)
    bot = Bot(question.view().state, decision, question.redeal, LEVELS[question.level])
    return Answer(policy.answer(bot).id)


def decide(driver: Driver[State], level: str) -> str:
    """The id of the option that a computer of that level picks for the deciding seat."""
    return ask_bot(answer, tuple(LEVELS), driver, level).option
