"""What a computer does about a trade that it will not take: it counters, or says why."""

from collections.abc import Iterator

from civboard.clash.bots import deals as yardstick
from civboard.clash.bots.levels import LEVELS
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import GOODS
from civboard.clash.rules import deals
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.game import Lot, State
from civboard.engine.decision import Option
from civboard.kit.bots import Answer, Answerer, BotQuestion
from civboard.kit.deals import ACCEPT, REFUSE, Objection
from civboard.kit.haggling import Haggler


class _Haggler(Haggler[State, Lot]):
    def objection(self, given: Lot, taken: Lot) -> Objection | None:
        state = self.question.view().state
        if self.question.level in LEVELS:
            return yardstick.objection(state, given, taken)
        # This loads NumPy, which a table without `hard` or `master` never needs.
        from civboard.clash.bots import pricing

        return pricing.objection(state, given, taken)

    def better_terms(self) -> Iterator[tuple[Lot, Lot]]:
        given, taken = self.given, self.taken
        stock = self.question.view().state.players[taken.seat].goods
        for number in range(1, max(len(given.goods), *stock.values()) + 1):
            for good in GOODS:
                if number <= given.goods.count(good) and number < len(given.goods):
                    at = given.goods.index(good)
                    yield given._replace(goods=given.goods[:at] + given.goods[at + number :]), taken
                elif good not in given.goods and taken.goods.count(good) + number <= stock[good]:
                    yield given, taken._replace(goods=(*taken.goods, *[good] * number))

    def step_towards(self, given: Lot, taken: Lot) -> Option | None:
        decision = self.question.decision
        assert isinstance(decision, PickDecision)
        picks = deals.picks_of(decision.picking, given, taken)
        on_the_way = picks[: len(decision.picked)] == decision.picked
        return decision.find(decision.towards(picks)) if on_the_way else None


def answer(bot: Answerer[State], question: BotQuestion[State]) -> Answer:
    """The bot's answer, with a counter-offer or a reason in place of a bare refusal."""
    decision = question.decision
    if decision.kind not in (Kind.TRADE_TERMS, Kind.TRADE_ANSWER):
        return bot(question)
    state = question.view().state
    if state.deal is None:
        return bot(question)
    haggler = _Haggler(question, *sorted(state.deal, key=lambda lot: lot.seat != decision.seat))
    if decision.kind == Kind.TRADE_TERMS:
        return haggler.redraft()
    verdict = bot(question)
    if verdict.option == ACCEPT.id:
        return verdict
    if question.hint:
        return verdict._replace(option=REFUSE.id)
    # Only the side that was approached counters, so two computers never go round in circles.
    return haggler.turn_down(may_counter=state.active != decision.seat)
