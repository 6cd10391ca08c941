"""How `hard` and `master` spend their budgets of the search on one decision."""

from typing import Final, NamedTuple

from civboard.clash.bots import deals, pricing
from civboard.clash.bots.candidates import rating
from civboard.clash.bots.features import chance_per_point
from civboard.clash.bots.reasons import CHANCY, explain
from civboard.clash.bots.strategy import STRATEGY
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.kit.bots import Answer, BotQuestion
from civboard.kit.deals import ACCEPT, REFUSE
from civboard.kit.search.rollouts import Budget, weigh
from civboard.kit.search.strategy import Candidate, Estimate


class Effort(NamedTuple):
    candidates: int
    """How many candidates get a first look, which is one rollout to the end of the turn."""
    finalists: Budget
    """The search budget for the candidates that do best at the first look."""
    margin: float
    """A candidate that is so many points behind the best is no finalist."""


EFFORTS: Final = {
    "hard": Effort(12, Budget(3, 250, depth=0, least_samples=4, most_samples=4), 0.5),
    "master": Effort(22, Budget(4, 700, depth=1, least_samples=2, most_samples=8), 0.9),
}
_SMALL: Final = frozenset({Kind.PAY, Kind.GAIN, Kind.INFLUENCE, Kind.BUILDING, Kind.CLAIM})
"""Decisions that are not worth a look at the rivals' replies."""
_MOST_INSIDE_AN_ACTION: Final = 8
_RATING_TRUST: Final = 0.15
"""The share of a gap in the quick policy's ratings that the rollouts have to make up."""
_WARNING_TRUST: Final = 0.4
"""A further share, of a rating below 0. A few lucky samples must not excuse a hopeless attack."""
_GLANCE_TRUST: Final = 0.5
"""The share of its lead at the end of this turn that a candidate keeps, if no luck was in it."""
_LUCK: Final = 1.2
"""By how many points one roll may make a candidate seem worse than it is."""
_GLANCE: Final = Budget(0, 0, depth=0, least_samples=1, most_samples=1)
_HINT: Final = Budget(6, 0, depth=1, least_samples=2, most_samples=2)
_DEAL: Final = Budget(2, 400, depth=0, least_samples=4, most_samples=8)
_BLUNDER: Final = 0.4
"""In points, the loss in the rollouts at which a fairly priced trade is still refused."""


def _is_chancy(estimate: Estimate[State]) -> bool:
    return not CHANCY.isdisjoint(estimate.events)


def _prior(candidate: Candidate) -> float:
    """What the quick policy's rating adds to the rollouts' verdict, in points."""
    gain = rating(candidate)
    return _RATING_TRUST * gain + _WARNING_TRUST * min(0.0, gain)


def _doubted(candidate: Candidate, doubt: float) -> Candidate:
    return candidate._replace(doubt=doubt)


def best_of(question: BotQuestion[State], found: list[Candidate], effort: Effort) -> Candidate:
    """Play each once to the end of the turn, then sample those that are close or rest on luck."""
    glances = weigh(STRATEGY, question, found, _GLANCE)
    point = chance_per_point(question.view().state, glances[0].mean)
    chancy = {id(glance) for glance in glances if _is_chancy(glance)}

    def merit(glance: Estimate[State]) -> float:
        return glance.mean / point + _prior(glance.candidate)

    glances.sort(key=merit, reverse=True)
    sure = [glance for glance in glances if id(glance) not in chancy]
    bar = merit(sure[0]) if sure else merit(glances[0]) - _LUCK
    close = [g for g in glances if merit(g) + _LUCK * (id(g) in chancy) >= bar - effort.margin]
    # The quick policy's choice may only have been unlucky, and the best sure one is the yardstick.
    usual = [g for g in glances if g.candidate is found[0] and id(g) in chancy]
    chosen = {id(g): g for g in (*sure[:1], *usual, *close)}
    finalists = sorted(
        list(chosen.values())[: effort.finalists.candidates], key=merit, reverse=True
    )
    depth = 0 if question.decision.kind in _SMALL else effort.finalists.depth
    settled = not depth and chancy.isdisjoint(map(id, finalists))
    if settled or len({glance.candidate.option for glance in finalists}) == 1:
        return finalists[0].candidate

    def doubt(glance: Estimate[State]) -> float:
        behind = 0.0 if id(glance) in chancy or not depth else bar - merit(glance)
        return _prior(found[0]) - _prior(glance.candidate) + _GLANCE_TRUST * behind

    tried = [_doubted(glance.candidate, point * doubt(glance)) for glance in finalists]
    budget = effort.finalists._replace(depth=depth, negligible=0.05 * point, caution=0.0)
    return weigh(STRATEGY, question, tried, budget)[0].candidate


def _verdict(question: BotQuestion[State]) -> Answer:
    """A price cannot see what the proposer would do with the goods this turn. Rollouts can."""
    view, seat = question.view().state, question.decision.seat
    assert view.deal is not None
    given, got = sorted(view.deal, key=lambda lot: lot.seat != seat)
    if pricing.objection(view, given, got):
        return Answer(REFUSE.id, "it would not raise your chances")
    if view.active != seat and (given.goods or given.asked):
        both = [Candidate(option.id) for option in (ACCEPT, REFUSE)]
        best, other = weigh(STRATEGY, question, both, _DEAL)
        blunder = _BLUNDER * chance_per_point(view, best.mean)
        if best.candidate.option == REFUSE.id and best.lead_over(other).mean > blunder:
            return Answer(REFUSE.id, f"{view.names[view.active]} could make too much of it")
    return Answer(ACCEPT.id, "it raises your chances")


def _card_to_give(question: BotQuestion[State]) -> Answer:
    view, decision = question.view().state, question.decision
    card = pricing.least_card(view, decision.seat, decision.options[0].value[0])
    option = next(option for option in decision.options if option.topic == card)
    return Answer(option.id, "you need it least")


def _reason(question: BotQuestion[State], best: Candidate, found: list[Candidate]) -> str:
    """All are played through the rivals' replies once more, so that like is compared with like."""
    if best.option == MainAction.END_TURN:
        return "nothing that is left is worth doing"
    if question.decision.kind in (Kind.TRADE_PARTNER, Kind.TRADE_TERMS):
        return "no trade would clearly help you"
    others = [candidate for candidate in found if candidate.option != best.option]
    tried = weigh(STRATEGY, question, [best, *others[: _HINT.candidates - 1]], _HINT)
    chosen = next(estimate for estimate in tried if estimate.candidate is best)
    return explain(question, chosen, *(other for other in tried if other is not chosen))


def answer(question: BotQuestion[State]) -> Answer:
    effort, decision = EFFORTS[question.level], question.decision
    if decision.kind == Kind.TRADE_ANSWER:
        return _verdict(question)
    if decision.kind == Kind.TRADE_CARD:
        return _card_to_give(question)
    if proposal := deals.proposal(question, pricing.best_swap):
        return proposal
    most = effort.candidates if decision.kind == Kind.TURN else _MOST_INSIDE_AN_ACTION
    found = list(STRATEGY.candidates(question, most))
    unanimous = len({candidate.option for candidate in found}) == 1
    best = found[0] if unanimous else best_of(question, found, effort)
    return Answer(best.option, _reason(question, best, found) if question.hint else "")
