"""`civboard review`: why a finished game was won and lost, as text or as JSON."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from rich.cells import cell_len

from civboard import games
from civboard.cli import console, workers
from civboard.cli.progress import progress_bar, stopped_by_sigterm
from civboard.engine.ruleset import Json
from civboard.review import jobs, words
from civboard.review.findings import Verdict
from civboard.review.review import Review
from civboard.storage.errors import refusal
from civboard.storage.replay import Replay
from civboard.storage.text import printable

_MOST_STORIES = 7


def run(args: Namespace) -> int:
    replay = Replay.open(games.of_save(args.file).rules, args.file)
    console.check_seat(args.seat, replay.names)
    review = review_of(replay)
    console.complain(*replay.notices)
    seats = list(review.seats) if args.seat is None else [args.seat]
    status = complete(review, seats, args)
    if args.json:
        print(json.dumps(as_json(review, seats)))
    else:
        for line in as_text(review, seats):
            print(line)
    return status


def review_of(replay: Replay[Any]) -> Review:
    if replay.result is None:
        raise refusal(replay.path, "this game is not over, and a review would tell its secrets")
    return Review(replay)


def complete(review: Review, seats: Sequence[int], args: Namespace) -> int:
    """Do the jobs that are left, on every core. Returns the exit status."""
    with stopped_by_sigterm(), progress_bar() as bar:
        task = bar.add_task("Reviewing", total=100)
        while parts := list(review.parts_left(seats)):
            processes = min(workers.how_many(args.jobs), len(parts))
            with closing(workers.results(jobs.do, map(review.job, parts), processes)) as results:
                for done in results:
                    review.record(done)
                    bar.update(task, completed=100 * review.progress(seats))
    if review.faults:
        console.complain(words.FAULT)
        console.report_bug(jobs.as_error(review.faults[0]), args.saves_dir)
    return 1 if review.faults else 0


def as_json(review: Review, seats: Sequence[int]) -> Json:
    mistakes = [mistake for seat in seats for mistake in review.mistakes(seat)]
    return {
        "chances": [
            {"turn": turn, "seats": list(chances)}
            for turn, chances in review.chances_by_turn().items()
        ],
        "mistakes": [
            {
                "seat": one.seat,
                "turn": one.turn,
                "choice": one.at,
                "played": one.played.option,
                "better": one.other.option,
                "loss": round(one.gap, 4),
                "reason": words.in_one_line(one),
            }
            for one in sorted(mistakes, key=lambda mistake: -mistake.gap)
        ],
        "habits": [
            {
                "seat": seat,
                "turn": review.replay.moments[habit.at].turn,
                "choice": habit.at,
                "title": habit.title,
                "text": habit.text,
            }
            for seat in seats
            for habit in review.habits(seat)
        ],
    }


def as_text(review: Review, seats: Sequence[int]) -> Iterator[str]:
    names = [printable(name) for name in review.replay.names]
    yield from _heading("Win chance as each turn ended")
    yield from _table(review, names)
    yield from ("", *_heading("Turning points"))
    for story in review.turning_points(_MOST_STORIES):
        yield f"{review.date(story.turn)}: {names[story.seat]} {words.swing(story)}"
        yield console.wrapped(printable(f"{story.text} {words.cause(story)}"), "  ", "  ")
    yield from ("", *_heading("Luck"))
    for seat in review.seats:
        yield console.wrapped(printable(words.luck_line(review, seat)), "", "  ")
    yield console.wrapped(words.LUCK_MEANS)
    for seat in seats:
        yield from ("", *_heading(f"{names[seat]}: mistakes"))
        yield from _verdicts(review, review.mistakes(seat)) or [words.NO_MISTAKE]
        if habits := review.habits(seat):
            yield from ("", *_heading(f"{names[seat]}: habits"))
            for habit in habits:
                yield from (habit.title, console.wrapped(printable(habit.text), "  ", "  "))
            yield console.wrapped(words.HABITS_MEAN)
        if good := review.good_moves(seat):
            yield from ("", *_heading(f"{names[seat]}: well played"), *_verdicts(review, good))


def _heading(text: str) -> tuple[str, str]:
    return text, "=" * cell_len(text)


def _table(review: Review, names: Sequence[str]) -> Iterator[str]:
    rows = {review.date(turn): chances for turn, chances in review.chances_by_turn().items()}
    margin = max(map(len, rows), default=0)
    heads = [" " * (2 + max(0, 4 - cell_len(name))) + name for name in names]
    yield " " * margin + "".join(heads)
    for date, chances in rows.items():
        cells = zip(map(words.percent, chances), heads, strict=True)
        yield date.ljust(margin) + "".join(text.rjust(cell_len(head)) for text, head in cells)


def _verdicts(review: Review, verdicts: Sequence[Verdict]) -> list[str]:
    lines = []
    for one in verdicts:
        title = f"{review.date(one.turn)}, choice {one.at}: {words.title(one)}. {one.prompt}"
        lines.append(console.wrapped(printable(title), "", "  "))
        for heading, text in words.comparison(one):
            start = f"  {heading}: "
            lines.append(console.wrapped(printable(text), start, " " * len(start)))
    return lines
