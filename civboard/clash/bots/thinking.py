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
    """Its budgets count in victory points."""

    candidates: int
    """How many get a first look, which is one rollout to the end of the turn."""
    margin: float
    """A candidate that is so many points behind the best is dropped."""
    luck: Budget
    """For more rollouts of the best, if any of them rests on a roll or a draw."""
    replies: Budget | None = None
    """For rollouts of the very best through the rivals' replies."""


_LUCK_BUDGET: Final = Budget(5, 250, 0, least_samples=4, most_samples=8, caution=0, negligible=0.05)
_REPLIES: Final = Budget(
    3, 600, 1, most_samples=10, caution=0, negligible=0.05, hunch_error=0.5, spread=2
)
EFFORTS: Final = {
    "hard": Effort(3, 0.3, _LUCK_BUDGET._replace(candidates=2, least_samples=2, most_samples=2)),
    "master": Effort(26, 0.8, _LUCK_BUDGET, _REPLIES),
}
_SMALL: Final = frozenset({Kind.PAY, Kind.GAIN, Kind.INFLUENCE, Kind.BUILDING, Kind.CLAIM})
"""Decisions that are not worth a look at the rivals' replies."""
_MOST_INSIDE_AN_ACTION: Final = 8
_RATING_TRUST: Final = 0.15
"""The share of a gap in the quick policy's ratings that the rollouts have to make up."""
_WARNING_TRUST: Final = 0.4
"""A further share, of a rating below 0. A few lucky samples must not excuse a hopeless attack."""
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


def _doubted(estimate: Estimate[State], best: Estimate[State]) -> Candidate:
    """A candidate for the next stage, with what the ratings and the last stage say of it."""
    doubt, hunch = -_prior(estimate.candidate), estimate.lead_over(best).mean
    return estimate.candidate._replace(doubt=doubt, hunch=hunch)


def _finalists(
    glances: list[Estimate[State]], usual: Candidate, effort: Effort, point: float
) -> list[Estimate[State]]:
    """Those that did best at a first look, or may only have been unlucky. The best comes first."""

    def merit(glance: Estimate[State]) -> float:
        return glance.mean / point + _prior(glance.candidate)

    glances = sorted(glances, key=merit, reverse=True)
    sure = [glance for glance in glances if not _is_chancy(glance)]
    bar = merit(sure[0]) if sure else merit(glances[0]) - _LUCK
    close = [g for g in glances if merit(g) + _LUCK * _is_chancy(g) >= bar - effort.margin]
    # The quick policy's choice may only have been unlucky, and the best sure one is the yardstick.
    unlucky = [glance for glance in glances if glance.candidate is usual and _is_chancy(glance)]
    chosen = {id(glance): glance for glance in (*sure[:1], *unlucky, *close)}
    return sorted(list(chosen.values())[: effort.luck.candidates], key=merit, reverse=True)


def best_of(question: BotQuestion[State], found: list[Candidate], effort: Effort) -> Candidate:
    """Narrow the candidates down in stages: a first look, their luck, and the rivals' replies."""
    glances = weigh(STRATEGY, question, found, _GLANCE)
    point = chance_per_point(question.view().state, glances[0].mean)

    def raced(some: list[Estimate[State]], budget: Budget) -> list[Estimate[State]]:
        if len({one.candidate.option for one in some}) == 1:
            return some
        tried = [_doubted(one, some[0]) for one in some]
        return weigh(STRATEGY, question, tried, budget._replace(unit=point))

    left = _finalists(glances, found[0], effort, point)
    if any(map(_is_chancy, left)):
        left = raced(left, effort.luck)
    if effort.replies and question.decision.kind not in _SMALL:
        close = [one for one in left if left[0].lead_over(one).mean < effort.margin * point]
        left = raced(close[: effort.replies.candidates], effort.replies)
    return left[0].candidate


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
    most = effort.candidates
    if decision.kind != Kind.TURN:
        most = min(most, _MOST_INSIDE_AN_ACTION)
    found = list(STRATEGY.candidates(question, most))
    unanimous = len({candidate.option for candidate in found}) == 1
    best = found[0] if unanimous else best_of(question, found, effort)
    return Answer(best.option, _reason(question, best, found) if question.hint else "")
