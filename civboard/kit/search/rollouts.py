"""The search: play each candidate on in the same redeals, and drop those that fall behind."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import cycle
from math import sqrt
from typing import Any, Final, NamedTuple

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver
from civboard.engine.ruleset import S
from civboard.kit.bots import BotQuestion
from civboard.kit.search.dice import SpreadChance, Streams
from civboard.kit.search.strategy import Candidate, Estimate, Gap, Strategy

_LONGEST_ROLLOUT: Final = range(20_000)
_GLANCES_AT_LUCK: Final = 6
"""The samples of a glance that draws or rolls."""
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
    """How many more candidates get a glance, which is a single rollout of depth 0."""
    wildcards: int = 2
    """How many of those join the race, if they look better at a glance than the first candidate."""
    hunch_error: float = 0
    """How far off a hunch usually is. Noisier samples count for less. With 0 only they count."""
    spread: float = 0.05
    """How far a sample usually strays. A few may agree by chance, so this counts as one more."""
    unit: float = 1
    """The win chance that `negligible`, `hunch_error`, `spread` and a doubt are counted in.

    In a game that is nearly decided every difference is small, and so the unit must be too.
    """


def weigh(
    strategy: Strategy[S], question: BotQuestion[S], candidates: Sequence[Candidate], budget: Budget
) -> list[Estimate[S]]:
    """An estimate for each candidate, the one to play first and then the others by their merit."""
    estimates = [Estimate[S](candidate) for candidate in candidates]
    racing, positions = estimates, 0
    samples = range(max(1, min(budget.least_samples, budget.most_samples)))
    while True:
        positions += _add_samples(strategy, question, racing, samples, budget)
        if samples.stop >= budget.least_samples:
            racing = _still_racing(racing, budget)
        if len(racing) == 1 or positions >= budget.positions or samples.stop >= budget.most_samples:
            break
        samples = range(samples.stop, samples.stop + 1)
    best = _best(racing, budget)
    others = [estimate for estimate in estimates if estimate is not best]
    return [best, *sorted(others, key=lambda other: best.lead_over(other).mean)]


def shortlist(strategy: Strategy[S], question: BotQuestion[S], budget: Budget) -> list[Candidate]:
    """The game's likeliest candidates, and those of the others that look best at a glance."""
    first, *others = strategy.candidates(question, budget.candidates + budget.glances)
    if not others or not budget.glances:
        return [first, *others]
    usual, *glanced = estimates = [Estimate[S](candidate) for candidate in (first, *others)]
    glance = budget._replace(depth=0)
    _add_samples(strategy, question, estimates, range(1), glance)
    likely, rest = glanced[: budget.candidates - 1], glanced[budget.candidates - 1 :]
    rest = sorted(rest, key=lambda estimate: -estimate.mean)[: 2 * budget.wildcards]
    if lucky := [estimate for estimate in (usual, *likely, *rest) if estimate.drew]:
        _add_samples(strategy, question, lucky, range(1, _GLANCES_AT_LUCK), glance)

    def with_hunches(some: list[Estimate[S]]) -> list[Candidate]:
        return [one.candidate._replace(hunch=one.mean - usual.mean) for one in some]

    wild = [one for one in with_hunches(rest) if one.hunch > one.doubt * budget.unit]
    wild.sort(key=lambda candidate: -candidate.hunch)
    return [first, *with_hunches(likely), *wild[: budget.wildcards]]


class _Outcome(NamedTuple):
    """How one rollout went."""

    chance: float
    choices: int
    drew: bool
    events: frozenset[str]
    end: Any = None

    def __reduce__(self) -> tuple[Any, ...]:
        # The end state stays in its process: it is large, seldom read, and may hold functions.
        return _Outcome, self[:-1]


def _add_samples(
    strategy: Strategy[S],
    question: BotQuestion[S],
    estimates: Sequence[Estimate[S]],
    samples: range,
    budget: Budget,
) -> int:
    """Add these samples to each estimate. Returns the number of choices that they took."""
    job = partial(_roller, strategy, budget)
    tasks = [(estimate.candidate, sample) for sample in samples for estimate in estimates]
    roll, share = job(question), question.share
    outcomes: list[_Outcome] = share(question, job, tasks) if share else list(map(roll, tasks))

    def end_of(task: tuple[Candidate, int]) -> Any:
        return roll(task).end

    for estimate, task, outcome in zip(cycle(estimates), tasks, outcomes):
        if not estimate.chances:
            estimate.drew, estimate.events = outcome.drew, outcome.events
        estimate.chances.append(outcome.chance)
        estimate.ends.append(outcome.end or partial(end_of, task))  # type: ignore[arg-type]
    return sum(outcome.choices for outcome in outcomes)


def _roller(
    strategy: Strategy[S], budget: Budget, question: BotQuestion[S]
) -> Callable[[tuple[Candidate, int]], _Outcome]:
    """Plays a candidate's sample of some number, with the same outcome in any process."""
    view, deal = question.view().state, cache(partial(_deal, question, budget))
    return lambda task: _roll_out(strategy, view, deal(task[1]), *task, budget)


def _deal(question: BotQuestion[S], budget: Budget, sample: int) -> Driver[S]:
    # A turn's decisions share their seeds, so that luck does not make the seat change its mind.
    turn, seat = question.view().state.turn, question.decision.seat
    return question.redeal(Chance.seeded("search", turn, seat, sample, *budget.series).below(2**30))


def _roll_out(
    strategy: Strategy[S],
    view: S,
    deal: Driver[S],
    candidate: Candidate,
    sample: int,
    budget: Budget,
) -> _Outcome:
    game = deal.stepper()
    state, first = game.state, game.decision
    assert first is not None
    state.chance = dice = SpreadChance.of_sample(
        sample, "dice", view.turn, first.seat, *budget.series
    )
    seat, ends = first.seat, strategy.horizon(view, first.seat, budget.depth)
    policies = [
        strategy.player(game, other, candidate.plan if other == seat else None)
        for other in range(len(state.names))
    ]
    option = first.find(candidate.option)
    assert option is not None, f"{candidate.option} is not offered by {first}"
    streams = Streams(dice, (state.turn, state.phase, seat))
    game.choose(option)
    for choices in _LONGEST_ROLLOUT:  # noqa: B007  (the count is returned)
        decision = game.decision
        if decision is None or ends(state, decision):
            break
        streams.switch_to((state.turn, state.phase, decision.seat))
        game.choose(policies[decision.seat](decision))
    dice.draws = streams.draws
    chance = round(strategy.win_chances(state, seat)[seat], _DIGITS)
    events = frozenset(() if sample else [event.kind for event in state.outbox])
    return _Outcome(chance, choices + 1, dice.draws > 0, events, state)


def _believed_lead(one: Estimate[S], other: Estimate[S], budget: Budget) -> Gap:
    """The lead in the samples, weighed together with the hunches, and less the doubt."""
    lead, doubt = one.lead_over(other), (one.candidate.doubt - other.candidate.doubt) * budget.unit
    if not budget.hunch_error or one is other:
        return Gap(lead.mean - doubt, lead.error)
    count, hunch = len(one.chances), one.candidate.hunch - other.candidate.hunch
    noise = (lead.error**2 * (count - 1) + (budget.spread * budget.unit) ** 2 / count) / count
    trust = 1 / (1 + noise / (budget.hunch_error * budget.unit) ** 2)
    return Gap(trust * lead.mean + (1 - trust) * hunch - doubt, sqrt(trust * noise))


def _best(racing: Sequence[Estimate[S]], budget: Budget) -> Estimate[S]:
    """The likeliest candidate, unless another has beaten it by more than noise and its doubt."""

    def merit(estimate: Estimate[S]) -> float:
        lead = _believed_lead(estimate, racing[0], budget)
        return lead.mean - budget.caution * lead.error

    return max(racing, key=merit)


def _still_racing(racing: Sequence[Estimate[S]], budget: Budget) -> list[Estimate[S]]:
    """The best candidate, and those that may yet overtake it with another option."""
    best = _best(racing, budget)

    def may_overtake(estimate: Estimate[S]) -> bool:
        lead = _believed_lead(estimate, best, budget)
        return lead.mean + budget.confidence * lead.error > budget.negligible * budget.unit

    left = [estimate for estimate in racing if estimate is best or may_overtake(estimate)]
    return left if len({estimate.candidate.option for estimate in left}) > 1 else [best]
