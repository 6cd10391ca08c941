"""Answering deals. A bot never proposes one, and takes only those that favour it."""

from typing import Final

from civboard.civilization.bots.learning import Purse
from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.stores import Stores, card_worth
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Lot
from civboard.engine.decision import Option

CLOSE_TO_WINNING: Final = 4
# What anybody could get for a thing, whatever this player could do with it.
_TRADE, _CULTURE, _TOKEN = 1.0, 1.5, 4.0


def _face_value(lot: Lot) -> float:
    cards = len(lot.resources) + len(lot.facedown) + len(lot.asked)
    return lot.trade * _TRADE + lot.culture * _CULTURE + cards * _TOKEN


def choose_answer(mind: Mind) -> Option:
    """A deal must be fair at face value, be of use, and not help somebody who is about to win."""
    deal = mind.state.deal
    assert deal is not None
    given, taken = deal if deal[0].seat == mind.me.seat else deal[::-1]
    accept, refuse = mind.options
    if not any(given[1:]):
        return accept
    partner = mind.state.players[taken.seat]
    if mind.outlook(partner).soonest < CLOSE_TO_WINNING or mind.danger > 0.5:
        return refuse
    # What the partner gets counts against the deal, even if this player has no use for it.
    margin = 0.5 * mind.spite(partner) * _face_value(given)
    fair = _face_value(taken) >= _face_value(given)
    return accept if fair and _gain(mind, given, taken) > margin else refuse


def _gain(mind: Mind, given: Lot, taken: Lot) -> float:
    stores = Stores(mind)
    gain = Purse(mind).gain(min(taken.trade - given.trade, MAX_TRADE - mind.me.trade))
    gain += (taken.culture - given.culture) * mind.prices.culture
    for lot, sign in ((taken, 1), (given, -1)):
        gain += sign * sum(map(stores.gain, lot.resources))
        gain += sign * sum(card_worth(mind, card) for card in lot.facedown)
    # Of a card that is asked for by its back, the owner hands over the worst.
    return gain + 2 * len(taken.asked) - 4 * len(given.asked)


def choose_draft(mind: Mind) -> Option:
    """For a seat that was handed over in mid-offer: give nothing more, and be done with it."""
    return (mind.having("propose") or mind.having("ask:") or [mind.options[0]])[0]
