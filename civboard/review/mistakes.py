"""Compares a recorded choice with others, on what its seat could see then.

The search is given a `Question`, as a computer player is, so no secret and no later roll counts.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, Final, NamedTuple

from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver, Step
from civboard.engine.stepper import Stepper
from civboard.kit.bots import question_for
from civboard.kit.search.rollouts import Budget, weigh
from civboard.kit.search.strategy import Candidate, Estimate, QuickPolicy
from civboard.review.excerpt import Excerpt
from civboard.review.findings import Advice, Suspect, Tried, Verdict
from civboard.review.mistake_reasons import GOOD_MOVE, MISTAKE, RANKED, reason

LEAST_GAP: Final = 0.03
"""A smaller gap in win chance is not reported, however sure it is."""
_CLEAR: Final = 2.0
"""A gap in win chance is reported only if it exceeds `_FLOOR` by this many standard errors."""
_FLOOR: Final = 0.01
_CANDIDATES: Final = 14
_ALL_CANDIDATES: Final = 30
_FINALISTS: Final = 2
_WORTH_A_LOOK: Final = 0.02
_SERIES: Final = 8
"""The samples in one series. They spread each roll evenly."""
_MOST_SERIES: Final = 4
_FRESH: Final = 2
"""The number of the first series of samples that was not used to pick the candidates."""
_FAR_WEIGHT: Final = 2 / 3
"""The far look's share of a sample. It errs less than the near look, but is much noisier."""


class Script(NamedTuple):
    """A plan: the answers that the seat really gave next, before it learned anything new."""

    options: tuple[str, ...]


class Judge:
    def __init__(self, excerpt: Excerpt, index: int, driver: Driver[Any]) -> None:
        game = excerpt.game
        self._index, self._words = index, game.commentary()
        self._question = question_for(driver, game.levels[-1], proposals=False)
        self._decision = self._question.decision
        self._glance, self._near, self._far = self._words.depths(self._decision)
        self._quick_player = game.strategy().player
        self.strategy = replace(game.strategy(), player=self._player)
        """The game's strategy, which can also follow a `Script`."""
        self._recorded = _uninformed(excerpt.steps_from(index))
        self._played = self._recorded[0].option

    @classmethod
    def at(cls, excerpt: Excerpt, index: int) -> "Judge | None":
        """A judge for the choice at an index. None if it was forced, or cannot be judged."""
        driver = excerpt.driver(index)
        if driver is None or driver.decision is None or len(driver.decision.options) == 1:
            return None
        unjudged = driver.decision.kind in excerpt.game.commentary().unjudged
        return None if unjudged else cls(excerpt, index, driver)

    def suspect(self) -> Suspect | None:
        """Screen the choice quickly, and return it if it may be a mistake or a good move.

        Each candidate gets one sample, and those that may matter get four more.
        """
        candidates = self.candidates()
        if all(candidate.option == self._played for candidate in candidates):
            return None
        own, others = self._split(self._sample(self._narrowed(candidates), 1, self._glance))
        unusual = candidates[0].option != self._played
        lead = own[0].mean - others[0].mean
        if lead > -_WORTH_A_LOOK and not (unusual and lead > _WORTH_A_LOOK):
            return None
        finalists = [one.candidate for one in (*own[:_FINALISTS], *others[:_FINALISTS])]
        own, others = self._split(self._sample(finalists, 4, self._near, series=1))
        gap = own[0].lead_over(others[0])
        if abs(gap.mean) < _WORTH_A_LOOK or (gap.mean > 0 and not unusual):
            return None
        theirs, ours = (_place(one[0].candidate, candidates) for one in (others, own))
        return Suspect(self._index, theirs, ours, gap.mean, abs(gap.mean) - gap.error / 2)

    def verdict(self, suspect: Suspect) -> Verdict | None:
        """Confirm a suspected mistake or good move, or return None if the gap does not hold.

        It takes new samples, since those that raised the suspicion may have stood out by luck.
        """
        candidates = self.candidates()
        own, other = (Estimate[Any](candidates[place]) for place in (suspect.own, suspect.other))
        better, worse = (own, other) if suspect.lead > 0 else (other, own)
        for series in range(_MOST_SERIES):
            self._add_series([own, other], _FRESH + series)
            gap = better.lead_over(worse)
            if gap.mean + gap.error < LEAST_GAP:
                return None
            if series and gap.mean - 2 * _CLEAR * gap.error > LEAST_GAP:
                break
        if gap.mean < LEAST_GAP or gap.mean - _CLEAR * gap.error < _FLOOR:
            return None
        called = GOOD_MOVE if better is own else MISTAKE
        return Verdict(
            self._index,
            self._decision.seat,
            self._question.view().state.turn,
            self._decision.prompt,
            self._tried(own),
            self._tried(other),
            round(gap.error, 4),
            reason(self._words, self._question, better, worse, called),
        )

    def best(self, most: int) -> Advice:
        """The best options, and the one that was played wherever it ranks."""
        candidates = self.candidates()
        known = {candidate.option for candidate in candidates}
        spare = [Candidate(one.id) for one in self._decision.options if one.id not in known]
        candidates += spare[: max(0, most - len(known))]
        own, others = self._split(self._sample(candidates, 1, self._glance))
        finalists = [one.candidate for one in (*own[:_FINALISTS], *_distinct(others)[: most + 1])]
        ranked = _distinct(self._sample(finalists, 4, self._near, series=1))
        kept = [e for n, e in enumerate(ranked) if n < most or e.candidate.option == self._played]
        return self._advice(kept)

    def compare(self, options: Iterable[str]) -> Advice:
        """These options and the one that was played, each with the best way found to go on."""
        wanted = {self._played, *options}
        candidates = [c for c in self.candidates(_ALL_CANDIDATES) if c.option in wanted]
        candidates += [Candidate(id) for id in sorted(wanted - {c.option for c in candidates})]
        return self._advice(_distinct(self._sample(candidates, 2, self._glance)))

    def _advice(self, found: Sequence[Estimate[Any]]) -> Advice:
        estimates = [Estimate[Any](one.candidate) for one in found]
        for series in range(2):
            self._add_series(estimates, _FRESH + series)
        best, *others = sorted(estimates, key=lambda one: -one.mean)
        noise = _FLOOR + _CLEAR * max((best.lead_over(one).error for one in others), default=0)
        clear = others and best.mean - others[0].mean > noise
        why = reason(self._words, self._question, best, others[0], RANKED) if clear else ""
        return Advice(tuple(map(self._tried, (best, *others))), noise, why)

    def candidates(self, most: int = _CANDIDATES) -> list[Candidate]:
        """The choices to compare: those that a computer would weigh, and the one played."""
        candidates = list(self.strategy.candidates(self._question, most))
        script = Script(tuple(step.option for step in self._recorded[1:]))
        if script.options and all(one.option != self._played for one in candidates):
            # The quick policy may go on better than the seat did, which is a later choice's fault.
            candidates.append(Candidate(self._played))
        if script.options or all(one.option != self._played for one in candidates):
            candidates.append(Candidate(self._played, script))
        return candidates

    def _narrowed(self, candidates: Sequence[Candidate]) -> Sequence[Candidate]:
        """The candidates to screen. If screening is slow, only some of the unplayed options stay.

        Those are the game's likeliest, and the ones that look best as the action ends.
        """
        others = [one for one in candidates if one.option != self._played]
        if self._glance == 0 or len(others) <= 2 * _FINALISTS:
            return candidates
        dropped = self._sample(others[_FINALISTS:], 1, 0)[_FINALISTS:]
        return [one for one in candidates if all(one is not each.candidate for each in dropped)]

    def _player(self, game: Stepper[Any], seat: int, plan: object) -> QuickPolicy:
        if not isinstance(plan, Script):
            return self._quick_player(game, seat, plan)
        quick, left = self._quick_player(game, seat, None), list(plan.options)

        def answer(decision: Decision) -> Option:
            if left and (option := decision.find(left.pop(0))):
                return option
            left.clear()
            return quick(decision)

        return answer

    def _sample(
        self, candidates: Sequence[Candidate], samples: int, depth: int, series: int = 0
    ) -> list[Estimate[Any]]:
        """Estimate each candidate's win chance by playing on from it. The best comes first."""
        budget = Budget(0, 0, depth, least_samples=samples, most_samples=samples, series=(series,))
        found = weigh(self.strategy, self._question, candidates, budget)
        return sorted(found, key=lambda one: (-one.mean, _place(one.candidate, candidates)))

    def _add_series(self, estimates: Sequence[Estimate[Any]], series: int) -> None:
        candidates = [estimate.candidate for estimate in estimates]

        def samples_at(depth: int) -> list[Estimate[Any]]:
            found = self._sample(candidates, _SERIES, depth, series)
            return sorted(found, key=lambda one: _place(one.candidate, candidates))

        nears = samples_at(self._near)
        fars = nears if self._far is None else samples_at(self._far)
        for estimate, near, far in zip(estimates, nears, fars, strict=True):
            pairs = zip(near.chances, far.chances, strict=True)
            estimate.chances += [soon + _FAR_WEIGHT * (later - soon) for soon, later in pairs]
            estimate.ends += near.ends

    def _split(
        self, estimates: Sequence[Estimate[Any]]
    ) -> tuple[list[Estimate[Any]], list[Estimate[Any]]]:
        """Split the estimates into those of the option that was played, and the rest."""
        own = [one for one in estimates if one.candidate.option == self._played]
        return own, [one for one in estimates if one.candidate.option != self._played]

    def _tried(self, estimate: Estimate[Any]) -> Tried:
        option = self._decision.find(estimate.candidate.option)
        assert option is not None
        events = estimate.ends[0].outbox
        if option.id == self._played:
            events = [event for step in self._recorded for event in step.events]
        deed = self._words.deed(self._question.view().state, self._decision, option, events)
        return Tried(option.id, deed, round(estimate.mean, 4))


def _uninformed(steps: Sequence[Step]) -> list[Step]:
    """A choice, and those that its seat made next until it saw a draw or another seat's choice."""
    own = list(takewhile(lambda step: step.seat == steps[0].seat, steps))
    known = list(takewhile(lambda step: not _tells_news(step), own))
    return own[: len(known) + 1]


def _tells_news(step: Step) -> bool:
    return bool(step.barrier) or any(event.kind == "phase" for event in step.events)


def _place(candidate: Candidate, candidates: Sequence[Candidate]) -> int:
    return next(place for place, one in enumerate(candidates) if one is candidate)


def _distinct(ranked: Iterable[Estimate[Any]]) -> list[Estimate[Any]]:
    """The first estimate of each option."""
    firsts: dict[str, Estimate[Any]] = {}
    for estimate in ranked:
        firsts.setdefault(estimate.candidate.option, estimate)
    return list(firsts.values())
