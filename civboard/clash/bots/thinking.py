"""How `hard` and `master` spend their budgets of the search on one decision."""

from typing import Final, NamedTuple

from civboard.clash.bots.candidates import rating
from civboard.clash.bots.features import certainty
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.reasons import CHANCY
from civboard.clash.bots.strategy import STRATEGY
from civboard.clash.content.kinds import Kind
from civboard.clash.state.game import State
from civboard.kit.bots import Answer, BotQuestion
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
    "master": Effort(22, Budget(4, 450, depth=1, least_samples=2, most_samples=8), 0.9),
}
_SMALL: Final = frozenset({Kind.PAY, Kind.GAIN, Kind.INFLUENCE, Kind.BUILDING, Kind.CLAIM})
"""Decisions that are not worth a look at the rivals' replies."""
_MOST_INSIDE_AN_ACTION: Final = 8
_RATING_TRUST: Final = 0.15
"""The share of its lead in the quick policy's ratings that a candidate keeps as a head start."""
_GLANCE_TRUST: Final = 0.5
"""The share of its lead at the end of this turn that a candidate keeps, if no luck was in it."""
_LUCK: Final = 1.2
"""By how many points one roll may make a candidate seem worse than it is."""
_GLANCE: Final = Budget(0, 0, depth=0, least_samples=1, most_samples=1)


def chance_per_point(view: State, chance: float) -> float:
    """Roughly what one victory point adds to a win chance."""
    return 0.2 * certainty(horizon(view).turns) * max(1e-4, chance * (1 - chance))


def _is_chancy(estimate: Estimate[State]) -> bool:
    return any(event.kind in CHANCY for event in estimate.ends[0].outbox)


def _doubted(candidate: Candidate, doubt: float) -> Candidate:
    return candidate._replace(doubt=doubt)


def rank(
    question: BotQuestion[State], found: list[Candidate], effort: Effort
) -> list[Estimate[State]]:
    """Rank candidates by rollouts, best first. At least one begins with another option."""
    glances = weigh(STRATEGY, question, found, _GLANCE)
    point = chance_per_point(question.view().state, glances[0].mean)
    chancy = {id(glance) for glance in glances if _is_chancy(glance)}

    def merit(glance: Estimate[State]) -> float:
        return glance.mean / point + _RATING_TRUST * rating(glance.candidate)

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
        return [finalists[0], *(glance for glance in glances if glance is not finalists[0])]

    def doubt(glance: Estimate[State]) -> float:
        behind = 0.0 if id(glance) in chancy or not depth else bar - merit(glance)
        return (
            _RATING_TRUST * (rating(found[0]) - rating(glance.candidate)) + _GLANCE_TRUST * behind
        )

    tried = [_doubted(glance.candidate, point * doubt(glance)) for glance in finalists]
    budget = effort.finalists._replace(depth=depth, negligible=0.05 * point, caution=0.0)
    return weigh(STRATEGY, question, tried, budget)


def answer(question: BotQuestion[State]) -> Answer:
    effort, decision = EFFORTS[question.level], question.decision
    most = effort.candidates if decision.kind == Kind.TURN else _MOST_INSIDE_AN_ACTION
    found = list(STRATEGY.candidates(question, most))
    if len({candidate.option for candidate in found}) == 1:
        option = decision.find(found[0].option)
        return Answer(found[0].option, option.detail if option and question.hint else "")
    best, *others = rank(question, found, effort)
    if not question.hint:
        return Answer(best.candidate.option)
    second = next(one for one in others if one.candidate.option != best.candidate.option)
    return Answer(best.candidate.option, STRATEGY.explain(question, best, second))
