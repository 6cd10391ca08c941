"""The pieces of a review. Each is done on its own, in any process, and gives the same result."""

import traceback
from collections.abc import Iterable
from typing import NamedTuple

from civboard.kit.habits import Habit
from civboard.review import chances_and_luck
from civboard.review.excerpt import Excerpt
from civboard.review.findings import Advice, Luck, Point, Suspect, Verdict
from civboard.review.mistakes import Judge

MOST_OPTIONS = 3


class JobId(NamedTuple):
    """Names a job, for the cache."""

    kind: str
    """One of "curve", "luck", "habits", "suspects" and "verdict"."""
    at: int
    seat: int = 0


class Job(NamedTuple):
    part: JobId
    excerpt: Excerpt
    suspect: Suspect | None = None


class Done(NamedTuple):
    part: JobId
    points: tuple[Point, ...] = ()
    luck: tuple[Luck, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    habits: tuple[Habit, ...] = ()
    fault: str = ""
    """The traceback, if the job failed."""


def as_error(fault: str) -> Exception:
    """A job's traceback as an exception, for a bug report."""
    error = RuntimeError("A part of a review failed.")
    error.add_note(fault)
    return error


def do(job: Job) -> Done:
    try:
        return _do(*job)
    except Exception:
        # The rest of the review is still worth having, and the fault is reported with it.
        return Done(job.part, fault=traceback.format_exc())


def _do(part: JobId, excerpt: Excerpt, suspect: Suspect | None) -> Done:
    if part.kind == "curve":
        return Done(part, points=tuple(chances_and_luck.points(excerpt)))
    if part.kind == "luck":
        return Done(part, luck=tuple(chances_and_luck.luck(excerpt)))
    if part.kind == "habits":
        record, find = excerpt.record(), excerpt.game.commentary().habits
        seats = range(len(excerpt.names))
        return Done(part, habits=tuple(habit for seat in seats for habit in find(record, seat)))
    steps = zip(excerpt.indexes, excerpt.steps, strict=False)
    found = (Judge.at(excerpt, index) for index, step in steps if step.seat == part.seat)
    judges: Iterable[Judge] = filter(None, found)
    if suspect is None:
        return Done(part, suspects=tuple(filter(None, (judge.suspect() for judge in judges))))
    return Done(part, verdicts=tuple(filter(None, (judge.verdict(suspect) for judge in judges))))


class Query(NamedTuple):
    """A player's question about the choice at the start of an excerpt."""

    excerpt: Excerpt
    options: tuple[str, ...] = ()
    """To compare with the one that was played. With none, the best are looked for."""


def advise(query: Query) -> Advice | str | None:
    """Compare the options that a player asks about.

    Returns None if the search cannot judge that choice, and a traceback if it failed.
    """
    try:
        judge = Judge.at(query.excerpt, query.excerpt.indexes.start)
        if judge is None:
            return None
        return judge.compare(query.options) if query.options else judge.best(MOST_OPTIONS)
    except Exception:
        return traceback.format_exc()
