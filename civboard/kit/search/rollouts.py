"""The search: play each candidate on in the same redeals, and drop those that fall behind."""

from collections.abc import Sequence
from functools import cache
from itertools import islice, takewhile
from typing import Final, NamedTuple

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver
from civboard.engine.ruleset import S
from civboard.kit.bots import Question
from civboard.kit.search.dice import SpreadChance
from civboard.kit.search.strategy import Candidate, Estimate, Strategy

_LONGEST_ROLLOUT: Final = range(20_000)
_DIGITS: Final = 7
"""Chances are rounded, so that a machine's last binary digit decides nothing."""


class Budget(NamedTuple):
    """The effort for one decision. It is counted in positions, so every machine answers alike."""

    candidates: int
    positions: int
    """No new round of samples starts once the rollouts have made so many choices."""
    depth: int = 1
    """How far a rollout goes, in the unit of the game's `horizon`."""
    least_samples: int = 2
    """Every candidate gets so many, whatever they cost."""
    most_samples: int = 16
    series: tuple[int, ...] = ()
    """Another series has other redeals and dice, for a second opinion."""
    confidence: float = 1.5
    """A candidate is dropped when, even with so many standard errors added, it gains nothing."""
    negligible: float = 0.002
    """A gain in win chance that is not worth another sample."""
    caution: float = 0.5
    """The standard errors by which a candidate must beat the first, to be preferred to it."""
    glances: int = 0
    """How many more candidates get a single rollout of depth 0, in case one is overlooked."""
    wildcards: int = 2
    """How many of those join the race, if they look better at a glance than the first candidate."""


def weigh(
    strategy: Strategy[S], question: Question[S], candidates: Sequence[Candidate], budget: Budget
) -> list[Estimate[S]]:
    """An estimate for each candidate, the one to play first and then the others by their merit."""
    seat, view = question.decision.seat, question.view().state

    @cache
    def deal(sample: int) -> Driver[S]:
        # A turn's decisions share their seeds, so that luck does not make the seat change its mind.
        seed = Chance.seeded("search", view.turn, seat, sample, *budget.series)
        return question.redeal(seed.below(2**30))

    estimates = [Estimate[S](candidate) for candidate in candidates]
    racing, positions = estimates, 0
    for sample in range(budget.most_samples):
        for estimate in racing:
            positions += _roll_out(strategy, view, deal(sample), estimate, budget)
        if sample + 1 >= budget.least_samples:
            racing = _still_racing(racing, budget)
            if len(racing) == 1 or positions >= budget.positions:
                break
    best = _best(racing, budget)
    others = [estimate for estimate in estimates if estimate is not best]
    return [best, *sorted(others, key=lambda other: best.lead_over(other).mean)]


def shortlist(strategy: Strategy[S], question: Question[S], budget: Budget) -> list[Candidate]:
    """The game's likeliest candidates, and those of the others that look best at a glance."""
    listed = strategy.candidates(question, budget.candidates + budget.glances)
    likely, others = listed[: budget.candidates], listed[budget.candidates :]
    if not others:
        return [*likely]
    glance = budget._replace(depth=0, least_samples=1, most_samples=1, caution=0)
    ranked = weigh(strategy, question, [likely[0], *others], glance)
    better = takewhile(lambda one: one is not likely[0], (each.candidate for each in ranked))
    return [*likely, *islice(better, budget.wildcards)]


def best_option(strategy: Strategy[S], question: Question[S], budget: Budget) -> str:
    """The id of the option to play. There is no search if all candidates begin with the same."""
    candidates = shortlist(strategy, question, budget)
    if len({candidate.option for candidate in candidates}) == 1:
        return candidates[0].option
    return weigh(strategy, question, candidates, budget)[0].candidate.option


def _roll_out(
    strategy: Strategy[S], view: S, deal: Driver[S], estimate: Estimate[S], budget: Budget
) -> int:
    """Add one sample to an estimate. Returns the number of choices that it took."""
    game, candidate = deal.stepper(), estimate.candidate
    state, first = game.state, game.decision
    assert first is not None
    state.chance = SpreadChance.of_sample(
        len(estimate.chances), "dice", view.turn, first.seat, *budget.series
    )
    seat, ends = first.seat, strategy.horizon(view, first.seat, budget.depth)
    policies = [
        strategy.player(game, other, candidate.plan if other == seat else None)
        for other in range(len(state.names))
    ]
    option = first.find(candidate.option)
    assert option is not None, f"{candidate.option} is not offered by {first}"
    key, phase = state.chance.key, (state.turn, state.phase)
    game.choose(option)
    for choices in _LONGEST_ROLLOUT:  # noqa: B007  (the count is returned)
        decision = game.decision
        if decision is None or ends(state, decision):
            break
        if phase != (phase := (state.turn, state.phase)):
            # Each phase has dice of its own, so one candidate's extra draw changes no later luck.
            state.chance.key, state.chance.draws = Chance.seeded(key, *phase).key, 0
        game.choose(policies[decision.seat](decision))
    estimate.chances.append(round(strategy.win_chances(state, seat)[seat], _DIGITS))
    estimate.ends.append(state)
    return choices + 1


def _best(racing: Sequence[Estimate[S]], budget: Budget) -> Estimate[S]:
    """The likeliest candidate, unless another has beaten it by more than noise and its doubt."""

    def merit(estimate: Estimate[S]) -> float:
        lead = estimate.lead_over(racing[0])
        return lead.mean - budget.caution * lead.error - estimate.candidate.doubt

    return max(racing, key=merit)


def _still_racing(racing: Sequence[Estimate[S]], budget: Budget) -> list[Estimate[S]]:
    """The best candidate, and those that may yet overtake it with another option."""
    best = _best(racing, budget)

    def may_overtake(estimate: Estimate[S]) -> bool:
        lead = estimate.lead_over(best)
        doubt = estimate.candidate.doubt - best.candidate.doubt
        return lead.mean + budget.confidence * lead.error - doubt > budget.negligible

    left = [estimate for estimate in racing if estimate is best or may_overtake(estimate)]
    return left if len({estimate.candidate.option for estimate in left}) > 1 else [best]
