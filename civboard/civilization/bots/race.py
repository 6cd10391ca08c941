"""Searching the race to victory: each candidate is played on to the end, while rivals stand by.

Rivals who only pass make a trial cheap, and keep their luck out of the comparison.
"""

from collections.abc import Sequence
from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.lookahead import Policy, obvious
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.state.game import State
from civboard.engine.decision import Option
from civboard.engine.driver import Driver

DEPTH: Final = 7
"""The most turns that a trial looks ahead."""
MOST_DEALS: Final = 3
POSITIONS: Final = 150
"""Roughly how many a search visits."""
DOUBT: Final = 0.2
"""The turns by which a candidate must beat the rule of thumb, since trials have their luck."""


def in_sight(bot: Bot) -> bool:
    """Whether victory is so near, and the race is all that matters."""
    return (
        bot.level.race_turns > 0
        and bot.road is not Road.MILITARY
        and bot.mine.turns(bot.road) <= bot.level.race_turns
        and bot.danger < 0.3
    )


def fastest(bot: Bot, policy: Policy, candidates: Sequence[Option]) -> Option:
    """The first candidate is the rule of thumb's."""
    if len(candidates) == 1:
        return candidates[0]
    totals = [0.0] * len(candidates)
    deals = visited = 0
    # Another deal is tried only if it should fit in what is left.
    while deals < MOST_DEALS and visited * (deals + 1) <= POSITIONS * deals:
        start = bot.redeal(bot.chance.below(2**30))
        for index, option in enumerate(candidates):
            game = start.copy()
            game.choose(option.id)
            totals[index] += _finish(bot, policy, game)
            visited += len(game.steps)
        deals += 1
    totals[0] -= DOUBT * deals**0.5
    return candidates[totals.index(min(totals))]


def _finish(bot: Bot, policy: Policy, game: Driver[State]) -> float:
    """The turn of victory, with a fraction for how much was left to do as that turn began."""
    seat, state, level = bot.me.seat, game.state, bot.level.without_search()
    turn, last, left = state.turn, state.turn + DEPTH, 0.0
    while (decision := game.decision) is not None:
        if state.turn > turn:
            turn, left = state.turn, Forecast(state, state.players[seat]).soonest
            if turn >= last:
                return turn + left
        option = obvious(decision)
        if option is None and (decision.seat != seat or decision.kind == DecisionKind.RESPOND):
            option = next((option for option in decision.options if option.passes), None)
        game.choose((option or policy(Bot(state, decision, bot.redeal, level))).id)
    won = state.result is not None and seat in state.result.winners
    return turn + 0.4 * left if won else 2 * last
