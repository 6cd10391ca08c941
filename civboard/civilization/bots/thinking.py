"""How `hard` and `master` answer: which decisions they search, and how far."""

from typing import Final

from civboard.civilization.bots import deals, forces, policy
from civboard.civilization.bots.bot import Bot, bot_for
from civboard.civilization.bots.levels import Level
from civboard.civilization.bots.reasons import aim, reason
from civboard.civilization.bots.strategy import STRATEGY
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.state.game import State
from civboard.kit.bots import Answer, BotQuestion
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
_MENUS: Final = frozenset({Kind.START_OF_TURN, Kind.TRADE, Kind.CITY_MANAGEMENT, Kind.MOVEMENT})
"""A glance cannot compare a menu's options, since they differ mostly in what is left to do."""
_LEAST_DEPTH: Final[dict[str, int]] = {Kind.DEAL_ANSWER: 1, Kind.GROUP: 1, Kind.TRADE: 1}
"""What these are good for shows only later in the turn."""
_HUNCH_ERROR_AT_THE_END: Final = 0.07
_LEAST_UNIT: Final = 0.2
"""The search's margins shrink as a game grows one-sided, down to this share of an even game's."""


def answer(question: BotQuestion[State], level: Level) -> Answer:
    bot = bot_for(question, level)
    if (budget := _suited(level.budget, bot)) is None:
        return _told(question, bot, policy.answer(bot).id)
    chance = STRATEGY.win_chances(bot.state, bot.me.seat)[bot.me.seat]
    budget = budget._replace(unit=round(max(_LEAST_UNIT, 4 * chance * (1 - chance)), 2))
    candidates = shortlist(STRATEGY, question, budget)
    if len(candidates) == 1:
        return _told(question, bot, candidates[0].option)
    best, *others = weigh(STRATEGY, question, candidates, budget)
    usual = next((other for other in others if other.candidate is candidates[0]), None)
    if usual is None or not question.hint:
        return _told(question, bot, best.candidate.option)
    planner = bot_for(question, level._replace(plan=best.candidate.plan or level.plan))
    return _told(question, planner, best.candidate.option, STRATEGY.explain(question, best, usual))


def _suited(budget: Budget | None, bot: Bot) -> Budget | None:
    """The budget for this decision, or None if the rules of thumb answer it.

    A rollout is noisy, so most menus are searched only when the game may soon be decided.
    """
    kind = bot.decision.kind
    if budget is None or kind not in SHARES:
        return None
    budget = budget._replace(positions=int(budget.positions * SHARES[kind]))
    if len(bot.rivals) > 1:
        # A rollout grows with the table, and the first round of them is played whatever it costs.
        budget = budget._replace(candidates=min(3, budget.candidates), wildcards=1, least_samples=1)
    if kind in _MENUS or kind == Kind.GROUP:
        budget = budget._replace(glances=0)
    if _may_soon_end(bot):
        return budget._replace(depth=2, hunch_error=_HUNCH_ERROR_AT_THE_END)
    proposing = kind == Kind.TRADE and deals.proposal(bot)
    if kind not in _MENUS or proposing or (kind == Kind.START_OF_TURN and budget.depth):
        return budget._replace(depth=max(budget.depth, _LEAST_DEPTH.get(kind, 0)))
    return None


def _may_soon_end(bot: Bot) -> bool:
    players = bot.state.players
    return all(player.cities for player in players) and (
        bot.danger > 0.5
        or forces.danger(bot.state, bot.me, 2) > 0.25
        or any(forces.danger(bot.state, rival, 2) > 0.4 for rival in bot.rivals)
        or any(bot.forecast(player).soonest < 1.8 for player in players)
    )


def _told(question: BotQuestion[State], bot: Bot, option_id: str, why: str = "") -> Answer:
    """The answer, and for a hint the reason and the plan."""
    option = question.decision.find(option_id)
    assert option is not None
    return Answer(option_id, f"{why or reason(bot, option)} ({aim(bot)})" if question.hint else "")
