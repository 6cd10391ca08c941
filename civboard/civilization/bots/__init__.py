"""Computer players. `docs/civilization/bots.md` says how each level plays."""

from typing import Final

from civboard.civilization.bots import policy, thinking
from civboard.civilization.bots.bot import bot_for
from civboard.civilization.bots.levels import LEVELS
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.bots.reasons import reason
from civboard.civilization.state.game import State
from civboard.engine.driver import Driver
from civboard.kit.bots import RANDOM, Answer, BotQuestion, ask_bot

PLAYERS: Final = (RANDOM, *LEVELS)


def answer(question: BotQuestion[State]) -> Answer:
    decision = question.decision
    level = LEVELS[question.level]
    option = obvious(decision, proposing=level.plans and not question.hint)
    if option and not question.hint:
        return Answer(option.id)
    if level.budget:
        return thinking.answer(question, level)
    bot = bot_for(question, level)
    option = option or policy.answer(bot)
    return Answer(option.id, reason(bot, option) if question.hint else "")


def decide(driver: Driver[State], level: str) -> str:
    """The id of the option that a computer of that level picks for the deciding seat."""
    return ask_bot(answer, tuple(LEVELS), driver, level).option
