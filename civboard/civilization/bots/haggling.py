"""What a computer does about a deal that it will not take: it counters, or says why."""

from collections.abc import Iterator
from functools import cached_property

from civboard.civilization.bots.bot import Bot as Seat
from civboard.civilization.bots.deals import Dealer, Terms, before_the_draft
from civboard.civilization.bots.levels import LEVELS
from civboard.civilization.bots.strategy import STRATEGY
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.rules import deals
from civboard.civilization.rules.decks import back_of
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Lot, State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Option
from civboard.kit.bots import Answer, Answerer, BotQuestion
from civboard.kit.deals import ACCEPT, REFUSE, Objection
from civboard.kit.haggling import Haggler
from civboard.kit.piles import distinct, plus, without

_KINDS = frozenset({DecisionKind.DEAL_DRAFT, DecisionKind.DEAL_ANSWER, DecisionKind.AMOUNT})


class _Haggler(Haggler[State, Lot]):
    @cached_property
    def _dealer(self) -> Dealer:
        question = self.question
        state, level = question.view().state, LEVELS[question.level]
        return Dealer(before_the_draft(Seat(state, question.decision, question.redeal, level)))

    def objection(self, given: Lot, taken: Lot) -> Objection | None:
        objection = self._dealer.objection(given, taken)
        if objection or not self._dealer.bot.level.budget:
            return objection
        return None if self._chance(given, taken) >= self._chance() else Objection.HELPS_RIVAL

    def _chance(self, *lots: Lot) -> float:
        """The win chance once these lots have changed hands. With none, the deal is called off."""
        state = self.question.view().state.copy()
        players, seats = state.players, {self.given.seat, self.taken.seat}
        for lot in self.given, self.taken:
            owner = players[lot.seat]
            owner.resources = plus(owner.resources, *lot.resources)
            owner.hand = plus(owner.hand, *lot.facedown)
        for lot in lots:
            [other] = seats - {lot.seat}
            _hand_over(state, players[lot.seat], players[other], lot)
        state.deal = None
        return STRATEGY.win_chances(state, self.given.seat)[self.given.seat]

    def better_terms(self) -> list[Terms]:
        value = self._dealer.face_value
        worthwhile = (terms for terms in self._changes() if value(terms[0]))
        return sorted(worthwhile, key=lambda terms: value(terms[1]) - value(terms[0]))

    def _changes(self) -> Iterator[Terms]:
        given, taken = self.given, self.taken
        partner = self.question.view().state.players[taken.seat]
        yield from ((given._replace(trade=n), taken) for n in range(given.trade))
        yield from ((given._replace(culture=n), taken) for n in range(given.culture))
        for kind in distinct(given.resources):
            yield given._replace(resources=without(given.resources, kind)), taken
        for n in range(taken.trade, 0 if given.trade else partner.trade):
            yield given, taken._replace(trade=n + 1)
        for n in range(taken.culture, 0 if given.culture else partner.culture):
            yield given, taken._replace(culture=n + 1)
        for kind in distinct(kind for kind in partner.resources if kind not in given.resources):
            yield given, taken._replace(resources=plus(taken.resources, kind))

    def step_towards(self, given: Lot, taken: Lot) -> Option | None:
        decision = self.question.decision
        for verb, now, wanted in (("give", self.given, given), ("ask", self.taken, taken)):
            for item in ("trade", "culture"):
                if (amount := getattr(wanted, item)) != getattr(now, item):
                    return decision.find(f"amount:{amount}") or decision.find(f"{verb}:{item}")
            for kind in distinct((*now.resources, *wanted.resources)):
                if more := wanted.resources.count(kind) - now.resources.count(kind):
                    return decision.find(f"{verb}:{kind}" if more > 0 else f"drop:{verb}:{kind}")
        return decision.find(deals.PROPOSE.id)


def _hand_over(state: State, owner: Player, other: Player, lot: Lot) -> None:
    owner.trade, other.trade = owner.trade - lot.trade, min(MAX_TRADE, other.trade + lot.trade)
    owner.culture, other.culture = owner.culture - lot.culture, other.culture + lot.culture
    for kind in lot.resources:
        owner.resources, other.resources = (
            without(owner.resources, kind),
            plus(other.resources, kind),
        )
    for named in (*lot.facedown, *lot.asked):
        card = next(card for card in owner.hand if named in (card, back_of(state, card)))
        owner.hand, other.hand = without(owner.hand, card), plus(other.hand, card)


def answer(bot: Answerer[State], question: BotQuestion[State]) -> Answer:
    """Let `bot` answer any decision, but turn its refusal of a deal into a counter or a reason."""
    decision = question.decision
    if decision.kind not in _KINDS or (state := question.view().state).deal is None:
        return bot(question)
    haggler = _Haggler(question, *sorted(state.deal, key=lambda lot: lot.seat != decision.seat))
    if decision.kind != DecisionKind.DEAL_ANSWER:
        return haggler.redraft() if deals.countering(state) else bot(question)
    verdict = bot(question)
    if verdict.option == ACCEPT.id:
        return verdict
    if question.hint:
        return verdict._replace(option=REFUSE.id)
    # Only the side that was approached counters, so two computers never go round in circles.
    return haggler.turn_down(may_counter=state.active.seat != decision.seat)
