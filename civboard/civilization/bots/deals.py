"""Answering deals. A bot never proposes one, and takes only those that favour it."""

from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.research import TradeValues
from civboard.civilization.bots.spending import ResourceValues, card_worth
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Lot
from civboard.engine.decision import Option

CLOSE_TO_WINNING: Final = 4
# What anybody could get for a thing, whatever this player could do with it.
_TRADE, _CULTURE, _TOKEN = 1.0, 1.5, 4.0


def _face_value(lot: Lot) -> float:
    cards = len(lot.resources) + len(lot.facedown) + len(lot.asked)
    return lot.trade * _TRADE + lot.culture * _CULTURE + cards * _TOKEN


def choose_answer(bot: Bot) -> Option:
    """A deal must be fair at face value, be of use, and not help somebody who is about to win."""
    deal = bot.state.deal
    assert deal is not None
    given, taken = deal if deal[0].seat == bot.me.seat else deal[::-1]
    accept, refuse = bot.options
    if not any(given[1:]):
        return accept
    partner = bot.state.players[taken.seat]
    if bot.forecast(partner).soonest < CLOSE_TO_WINNING or bot.danger > 0.5:
        return refuse
    # What the partner gets counts against the deal, even if this player has no use for it.
    margin = 0.5 * bot.rivalry(partner) * _face_value(given)
    fair = _face_value(taken) >= _face_value(given)
    return accept if fair and _gain(bot, given, taken) > margin else refuse


def _gain(bot: Bot, given: Lot, taken: Lot) -> float:
    resource_values = ResourceValues(bot)
    gain = TradeValues(bot).gain(min(taken.trade - given.trade, MAX_TRADE - bot.me.trade))
    gain += (taken.culture - given.culture) * bot.prices.culture
    for lot, sign in ((taken, 1), (given, -1)):
        gain += sign * sum(map(resource_values.gain, lot.resources))
        gain += sign * sum(card_worth(bot, card) for card in lot.facedown)
    # Of a card that is asked for by its back, the owner hands over the worst.
    return gain + 2 * len(taken.asked) - 4 * len(given.asked)


def choose_draft(bot: Bot) -> Option:
    """For a seat that was handed over in mid-offer: give nothing more, and be done with it."""
    return (bot.having("propose") or bot.having("ask:") or [bot.options[0]])[0]
