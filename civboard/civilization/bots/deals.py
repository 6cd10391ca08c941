"""Answering deals, and proposing those from which both sides gain."""

from collections.abc import Iterator
from functools import cached_property
from typing import Final, TypeAlias

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import EVENTS
from civboard.civilization.bots.levels import LEVELS
from civboard.civilization.bots.research import TradeValues
from civboard.civilization.bots.spending import ResourceValues, card_worth
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.rules import deals, decks, trade
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Lot
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Option
from civboard.kit.deals import ACCEPT, REFUSE, Objection
from civboard.kit.piles import distinct, plus

Terms: TypeAlias = tuple[Lot, Lot]
"""What the bot gives, and what it takes."""

CLOSE_TO_WINNING: Final = 4
WORTH_ASKING: Final = 1.5
"""The least gain for which a bot takes up another player's time."""
# What anybody could get for a thing, whatever this player could do with it.
_TRADE, _CULTURE, _TOKEN = 1.0, 1.5, 4.0


def is_empty(lot: Lot) -> bool:
    return not any((lot.trade, lot.culture, lot.resources, lot.facedown, lot.asked))


class Dealer:
    """Values deals for one player."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    @cached_property
    def _resources(self) -> ResourceValues:
        return ResourceValues(self.bot)

    @cached_property
    def _trade(self) -> TradeValues:
        return TradeValues(self.bot)

    def _cards(self, lot: Lot) -> list[str]:
        """A lot's facedown items. Of those asked for by their back, the owner picks the worst."""
        bot, cards = self.bot, list(lot.facedown)
        hand = sorted(bot.state.players[lot.seat].hand, key=lambda card: card_worth(bot, card))
        for back in lot.asked:
            cards.append(next(card for card in hand if decks.back_of(bot.state, card) == back))
            hand.remove(cards[-1])
        return cards

    def face_value(self, lot: Lot) -> float:
        cards = sum(EVENTS.get(card, _TOKEN) for card in self._cards(lot))
        return lot.trade * _TRADE + lot.culture * _CULTURE + len(lot.resources) * _TOKEN + cards

    def gain(self, given: Lot, taken: Lot) -> float:
        bot, catalog = self.bot, self.bot.state.catalog
        gain = (taken.culture - given.culture) * bot.prices.culture
        if taken.trade != given.trade:
            gain += self._trade.gain(min(taken.trade - given.trade, MAX_TRADE - bot.me.trade))
        spendable: list[list[str]] = []
        for lot, sign in ((given, -1), (taken, 1)):
            cards = self._cards(lot)
            tokens = [c for c in cards if c in catalog.tokens and catalog[c].resources]
            spendable.append([*lot.resources, *tokens])
            gain += sign * sum(card_worth(bot, card) for card in cards if card not in tokens)
        return gain + self._resources.exchange(*spendable)

    def surplus(self, given: Lot, taken: Lot) -> float:
        """The gain, less a share of what the partner gets, since a rival's gain is a loss."""
        partner = self.bot.state.players[taken.seat]
        return self.gain(given, taken) - 0.5 * self.bot.rivalry(partner) * self.face_value(given)

    def trusts(self, partner: Player) -> bool:
        """Whether the bot will give this partner anything.

        It will not if the partner is about to win, or while its own capital is under threat.
        """
        return self.bot.forecast(partner).soonest >= CLOSE_TO_WINNING and self.bot.danger <= 0.5

    def objection(self, given: Lot, taken: Lot) -> Objection | None:
        """Why the bot refuses a deal, or None if it is fair, useful and helps no near winner."""
        if is_empty(given):
            return None
        if not self.trusts(self.bot.state.players[taken.seat]):
            return Objection.NEEDED if self.bot.danger > 0.5 else Objection.HELPS_RIVAL
        if self.face_value(taken) < self.face_value(given):
            return Objection.TOO_LITTLE
        return None if self.surplus(given, taken) > 0 else Objection.NEEDED


def before_the_draft(bot: Bot) -> Bot:
    """The bot with what it has set aside for the deal back in its hand."""
    if bot.state.deal is None:
        return bot
    state = bot.state.copy()
    me, lot = state.players[bot.me.seat], next(x for x in bot.state.deal if x.seat == bot.me.seat)
    me.resources, me.hand = plus(me.resources, *lot.resources), plus(me.hand, *lot.facedown)
    return Bot(state, bot.decision, bot.redeal, bot.level, bot.partners)


def terms_on_offer(bot: Bot) -> Terms:
    assert bot.state.deal is not None
    given, taken = sorted(bot.state.deal, key=lambda lot: lot.seat != bot.me.seat)
    return given, taken


def choose_answer(bot: Bot) -> Option:
    return REFUSE if Dealer(before_the_draft(bot)).objection(*terms_on_offer(bot)) else ACCEPT


def _swaps(me: Player, partner: Player) -> Iterator[Terms]:
    """One kind of thing for another, at a rate that is fair to the partner at face value."""
    mine, theirs = Lot(me.seat), Lot(partner.seat)
    wanted = [theirs._replace(resources=(kind,)) for kind in distinct(partner.resources)]
    for kind in distinct(me.resources):
        given = mine._replace(resources=(kind,))
        yield from ((given, lot) for lot in wanted if lot.resources != given.resources)
        yield from ((given, theirs._replace(trade=n)) for n in (2, 3, 4) if n <= partner.trade)
        if partner.culture >= 2:
            yield given, theirs._replace(culture=2)
    for lot in wanted:
        yield from ((mine._replace(trade=n), lot) for n in (4, 5, 6) if n <= me.trade)
        if me.culture >= 3:
            yield mine._replace(culture=3), lot
    for times in (1, 2):
        points, culture = 3 * times, 2 * times
        if points <= me.trade and culture <= partner.culture:
            yield mine._replace(trade=points), theirs._replace(culture=culture)
        if points <= partner.trade and culture <= me.culture:
            yield mine._replace(culture=culture), theirs._replace(trade=points)


def best_proposal(bot: Bot) -> Terms | None:
    """The best swap of those that a `normal` player in the partner's seat would accept."""
    bot = before_the_draft(bot)
    state, me, dealer = bot.state, bot.me, Dealer(bot)
    found = [
        (surplus, terms)
        for seat in bot.partners
        for terms in _swaps(me, state.players[seat])
        if (surplus := dealer.surplus(*terms)) > WORTH_ASKING
        and deals.terms_key(state, *terms) not in me.refused
    ]
    partners: dict[int, Dealer] = {}
    for _, (given, taken) in sorted(found, reverse=True):
        if taken.seat not in partners:
            asked = Decision(taken.seat, DecisionKind.DEAL_ANSWER, "", ())
            partners[taken.seat] = Dealer(Bot(state, asked, bot.redeal, LEVELS["normal"]))
        partner = partners[taken.seat]
        willing = dealer.trusts(state.players[taken.seat]) and partner.trusts(me)
        if willing and partner.surplus(taken, given) > 0:
            return given, taken
    return None


def proposal(bot: Bot) -> Option | None:
    """The option that opens a deal, at most once a turn."""
    if not bot.partners or trade.DEAL.id in bot.me.used:
        return None
    option = bot.decision.find(trade.DEAL.id)
    return option if option and best_proposal(bot) else None


def choose_partner(bot: Bot) -> Option:
    terms = best_proposal(bot)
    return next((o for o in bot.options if terms and o.value == terms[1].seat), bot.options[0])


def _missing(bot: Bot) -> tuple[str, int] | None:
    """The id of the next item of the planned deal that the draft lacks, and its amount."""
    drafted, terms = bot.state.deal, best_proposal(bot)
    if drafted is None or terms is None:
        return None
    for verb, lot, planned in zip(("give", "ask"), drafted, terms, strict=True):
        if lot == planned:
            continue
        if lot != Lot(planned.seat):
            return None
        item = next(iter(planned.resources), "trade" if planned.trade else "culture")
        return f"{verb}:{item}", planned.trade or planned.culture
    return None


def choose_draft(bot: Bot) -> Option:
    """Add the next item of the planned deal to the draft, or propose the draft if none is left."""
    missing = _missing(bot)
    planned = bot.decision.find(missing[0]) if missing else None
    return planned or bot.decision.find(deals.PROPOSE.id) or (bot.having("ask:") or bot.options)[0]


def choose_amount(bot: Bot) -> Option:
    missing = _missing(bot)
    return next((o for o in bot.options if missing and o.value == missing[1]), bot.options[0])
