"""How `hard` and `master` answer: which decisions they search, and how far."""

from typing import Final

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import Bot, bot_for
from civboard.civilization.bots.levels import Level
from civboard.civilization.bots.reasons import aim, reason
from civboard.civilization.bots.strategy import STRATEGY
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.state.game import State
from civboard.kit.bots import Answer, Question
from civboard.kit.search.rollouts import Budget, shortlist, weigh

SHARES: Final[dict[str, float]] = {
    Kind.CAPITAL: 1,
    Kind.ADOPT_POLICY: 1,
    Kind.START_OF_TURN: 0.6,
    Kind.GOVERNMENT: 0.6,
    Kind.TRADE: 0.6,
    Kind.DEAL_ANSWER: 1,
    Kind.CITY_MANAGEMENT: 0.5,
    Kind.CITY_ACTION: 1.3,
    Kind.PLACE_FIGURE: 0.4,
    Kind.MOVEMENT: 0.4,
    Kind.GROUP: 0.6,
    Kind.MOVING: 1,
    Kind.LOOT: 0.4,
    Kind.RESEARCH: 1.3,
    Kind.LEARN: 1,
}
"""The kinds of decision that are searched, each with its share of the level's positions."""


def answer(question: Question[State], level: Level, budget: Budget) -> Answer:
    bot = bot_for(question, level)
    if question.decision.kind not in SHARES:
        return _told(question, bot, policy.answer(bot).id)
    budget = _suited(budget, bot)
    candidates = shortlist(STRATEGY, question, budget)
    if len(candidates) == 1:
        return _told(question, bot, candidates[0].option)
    best, *others = weigh(STRATEGY, question, candidates, budget)
    usual = next((other for other in others if other.candidate is candidates[0]), None)
    if usual is None or not question.hint:
        return _told(question, bot, best.candidate.option)
    planner = bot_for(question, level._replace(plan=best.candidate.plan or level.plan))
    return _told(question, planner, best.candidate.option, STRATEGY.explain(question, best, usual))


def _suited(budget: Budget, bot: Bot) -> Budget:
    """The budget for this decision. A game that may soon end is played half a turn further."""
    kind, players = bot.decision.kind, bot.state.players
    ending = all(player.cities for player in players) and (
        bot.danger > 0.25
        or bot.mine.easiest_capital[0] < 3
        or any(bot.forecast(player).soonest < 2.2 for player in players)
    )
    further = ending or kind in (Kind.RESEARCH, Kind.CAPITAL, Kind.ADOPT_POLICY)
    positions = int(budget.positions * SHARES[kind])
    return budget._replace(positions=positions, depth=budget.depth + further)


def _told(question: Question[State], bot: Bot, option_id: str, why: str = "") -> Answer:
    """The answer, and for a hint the reason and the plan."""
    option = question.decision.find(option_id)
    assert option is not None
    return Answer(option_id, f"{why or reason(bot, option)} ({aim(bot)})" if question.hint else "")
