"""A review as far as it has come: the jobs that are left, and what the finished ones add up to."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, Final

from civboard import games
from civboard.kit.habits import Habit
from civboard.kit.search.strategy import shares
from civboard.review.cache import Cache, key_of
from civboard.review.excerpt import Excerpt
from civboard.review.findings import Luck, Point, Suspect, Verdict
from civboard.review.jobs import Done, Job, JobId
from civboard.review.turning_points import TurningPoint, turning_points
from civboard.storage.replay import Replay

MOST_MISTAKES, MOST_GOOD_MOVES = 5, 2
"""The most mistakes and good moves that are shown for each seat."""
_SUSPECTED_MISTAKES, _SUSPECTED_GOOD_MOVES = 12, 3
_STRETCH: Final = {"curve": 300, "luck": 100, "suspects": 40}
"""The choices in one job of each kind."""
_EFFORT: Final = {"curve": 1, "luck": 1, "habits": 1, "suspects": 2, "verdict": 1}
_SHARED: Final = ("curve", "luck", "habits")
"""The kinds of job that are done once for all the seats, in order."""
_OVERLAP: Final = 100
"""A job of the curve starts so much earlier, to know in which phase it begins."""


class Review:
    def __init__(self, replay: Replay[Any]) -> None:
        """It starts with what the cache holds."""
        if replay.result is None:
            raise ValueError("The review of an unfinished game would give its secrets away.")
        self.replay, self.game = replay, games.load(replay.rules.name)
        self._last = Point(replay.choices, shares(replay.result, len(replay.names)))
        self._cache = Cache(key_of(replay))
        self._done = {done.part: done for done in self._cache.read()}
        self._turning_points: tuple[object, list[TurningPoint]] = None, []

    @property
    def seats(self) -> range:
        return range(len(self.replay.names))

    def date(self, turn: int) -> str:
        return self.game.commentary().date(turn)

    # The work

    def parts_left(self, seats: Sequence[int]) -> Iterator[JobId]:
        """What can be done now: the shared jobs, then each seat's. Suspects lead to more."""
        return (part for part in self._parts(seats) if part not in self._done)

    def job(self, part: JobId) -> Job:
        if part.kind == "verdict":
            suspect = next(one for one in self._suspects(part.seat) if one.at == part.at)
            return Job(part, Excerpt.of(self.replay, range(part.at, part.at + 1)), suspect)
        if part.kind == "habits":
            return Job(part, Excerpt.of(self.replay, range(self.replay.choices)))
        start = max(0, part.at - _OVERLAP) if part.kind == "curve" else part.at
        end = min(part.at + _STRETCH[part.kind], self.replay.choices)
        return Job(part, Excerpt.of(self.replay, range(start, end)))

    def record(self, done: Done) -> None:
        self._done[done.part] = done
        if not done.fault:
            self._cache.add(done)

    def progress(self, seats: Sequence[int]) -> float:
        """The share of these seats' review that is done, from 0 to 1."""
        parts = list(self._parts(seats))
        unscreened = sum(self._all("suspects", seat) is None for seat in seats)
        total = sum(_EFFORT[part.kind] for part in parts)
        total += unscreened * (_SUSPECTED_MISTAKES + _SUSPECTED_GOOD_MOVES)
        done = sum(_EFFORT[part.kind] for part in parts if part in self._done)
        return done / total if total else 1

    @property
    def faults(self) -> list[str]:
        """The tracebacks of the jobs that failed. They are tried again the next time."""
        return [done.fault for done in self._done.values() if done.fault]

    @cached_property
    def _stretches(self) -> dict[tuple[str, int], list[JobId]]:
        whose = [("curve", 0), ("luck", 0), *(("suspects", seat) for seat in self.seats)]
        return {("habits", 0): [JobId("habits", 0)]} | {
            (kind, seat): [JobId(kind, at, seat) for at in range(0, self._last.at, _STRETCH[kind])]
            for kind, seat in whose
        }

    def _parts(self, seats: Sequence[int]) -> Iterator[JobId]:
        for kind in _SHARED:
            yield from self._stretches[kind, 0]
        for seat in seats:
            yield from self._parts_of(seat)

    def _parts_of(self, seat: int) -> list[JobId]:
        verdicts = [JobId("verdict", suspect.at, seat) for suspect in self._suspects(seat)]
        return self._stretches["suspects", seat] + verdicts

    def _all(self, kind: str, seat: int = 0) -> list[Done] | None:
        parts = self._stretches[kind, seat]
        return [self._done[p] for p in parts] if all(p in self._done for p in parts) else None

    def _suspects(self, seat: int) -> list[Suspect]:
        """The seat's likeliest mistakes and good moves, to be confirmed once all are screened."""
        found = [one for done in self._all("suspects", seat) or () for one in done.suspects]
        found.sort(key=lambda suspect: -suspect.priority)
        mistakes = [suspect for suspect in found if suspect.lead < 0][:_SUSPECTED_MISTAKES]
        return mistakes + [one for one in found if one.lead > 0][:_SUSPECTED_GOOD_MOVES]

    # The findings

    @property
    def curve(self) -> list[Point]:
        """The win chances over the game, ending with its result. Empty until all are known."""
        if (parts := self._all("curve")) is None:
            return []
        points = [point for done in parts for point in done.points if point.at >= done.part.at]
        return [*points, self._last]

    @property
    def luck(self) -> list[Luck] | None:
        parts = self._all("luck")
        return None if parts is None else [one for done in parts for one in done.luck]

    def turning_points(self, most: int) -> list[TurningPoint]:
        """The `most` largest turning points, in the order of the game."""
        curve, luck = self.curve, self.luck
        if curve and self._turning_points[0] != (known := luck is not None):
            self._turning_points = (
                known,
                turning_points(self.replay, self.game.commentary(), curve, luck),
            )
        return sorted(self._turning_points[1][:most])

    def chances_by_turn(self) -> dict[int, tuple[float, ...]]:
        """For each turn, the seats' win chances as it ended."""
        curve, moments = self.curve, self.replay.moments
        return {moments[before.at].turn: after.chances for before, after in pairwise(curve)}

    def habits(self, seat: int) -> list[Habit]:
        """The seat's habits, in the order in which they began."""
        found = (one for done in self._all("habits") or () for one in done.habits)
        return sorted(one for one in found if one.seat == seat)

    def is_judged(self, seat: int) -> bool:
        return all(part in self._done for part in self._parts_of(seat))

    def mistakes(self, seat: int) -> list[Verdict]:
        """The seat's mistakes, the costliest first. Empty until all its choices are judged."""
        return [one for one in self._verdicts(seat) if one.is_mistake][:MOST_MISTAKES]

    def good_moves(self, seat: int) -> list[Verdict]:
        return [one for one in self._verdicts(seat) if not one.is_mistake][:MOST_GOOD_MOVES]

    def verdict_at(self, index: int) -> Verdict | None:
        """The mistake or the good move that the choice at an index is, if it is told as one."""
        if index >= self.replay.choices:
            return None
        seat = self.replay.steps[index].seat
        told = *self.mistakes(seat), *self.good_moves(seat)
        return next((verdict for verdict in told if verdict.at == index), None)

    def _verdicts(self, seat: int) -> list[Verdict]:
        """The seat's mistakes and good moves. One that spans several choices is listed once."""
        parts = self._parts_of(seat) if self.is_judged(seat) else ()
        found = [verdict for part in parts for verdict in self._done[part].verdicts]
        kept: list[Verdict] = []
        for one in sorted(found, key=lambda verdict: -verdict.gap):
            if not any(_same_slip(one, other) for other in kept):
                kept.append(one)
        return kept


def _same_slip(one: Verdict, other: Verdict) -> bool:
    if (one.turn, one.is_mistake) != (other.turn, other.is_mistake):
        return False
    return one.other.deed == other.other.deed or one.played.deed == other.played.deed
