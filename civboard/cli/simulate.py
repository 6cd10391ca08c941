"""`civboard simulate`: computers play each other without a screen."""

import json
import multiprocessing
import os
import secrets
import signal
import statistics
import sys
import time
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from civboard import api
from civboard.civilization import bots
from civboard.civilization.bots.match import Fixture, Outcome, fixtures, play_out
from civboard.civilization.rules.victory import VICTORIES
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.cli import console
from civboard.cli.console import UsageError, counted
from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.storage.folder import SavesFolder
from civboard.storage.location import saves_dir
from civboard.storage.writing import save

INTERRUPTED = 130
Played = tuple[Outcome, list[str]]
"""A game, and what went wrong with it."""


def run(args: Namespace) -> int:
    seats = [seat.strip().lower() for seat in args.seats]
    for seat in seats:
        if seat not in bots.PLAYERS:
            raise UsageError(f"Unknown player {seat!r}; choose from {', '.join(bots.PLAYERS)}.")
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    # A bad set-up is refused once, here, rather than by every game.
    for end in (seed, seed + args.games - 1):
        _start(next(fixtures(seats, 1, end, args.expansions, args.variants, args.max_turns)))
    if args.out:
        _make_folder(args.out)
    games = fixtures(seats, args.games, seed, args.expansions, args.variants, args.max_turns)
    jobs = min(args.jobs or _cores(), args.games)
    outcomes: list[Outcome] = []
    status, began = 0, time.perf_counter()
    try:
        with _progress() as bar, closing(_results(games, jobs, args)) as results:
            task = bar.add_task("Playing", total=args.games)
            for outcome, faults in results:
                console.complain(*faults)
                status = 1 if faults else status
                outcomes += [] if outcome.error else [outcome]
                bar.advance(task)
    except KeyboardInterrupt:
        console.complain(f"Interrupted after {len(outcomes)} of {counted(args.games, 'game')}.")
        status = INTERRUPTED
    outcomes.sort(key=lambda outcome: outcome.seed)
    seconds = round(time.perf_counter() - began, 2)
    if args.json:
        print(
            json.dumps({"games": [_as_json(outcome) for outcome in outcomes], "seconds": seconds})
        )
    else:
        print(_report(outcomes, seed, seconds), end="")
    return status


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait on more processes.


def _progress() -> Progress:
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot make the folder {folder}: {error.strerror}.") from None


def _results(games: Iterator[Fixture], jobs: int, args: Namespace) -> Generator[Played, None, None]:
    play = partial(_play, out=args.out, saves=args.saves_dir)
    if jobs == 1:
        yield from map(play, games)
        return
    # Ctrl+C is for this process, which ends the others as it leaves the pool.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        results = pool.imap_unordered(play, games)
        while True:
            try:
                # Without a timeout, Windows would not deliver Ctrl+C.
                yield results.next(timeout=0.5)
            except multiprocessing.TimeoutError:
                continue
            except StopIteration:
                return


def _start(fixture: Fixture) -> Driver[State]:
    return api.start(
        fixture.players(),
        seed=fixture.seed,
        expansions=fixture.expansions,
        variants=fixture.variants,
    )


def _play(fixture: Fixture, out: Path | None, saves: Path | None) -> Played:
    name = f"The game with seed {fixture.seed} ({','.join(fixture.seats)})"
    try:
        driver = _start(fixture)
    except Exception as error:
        return Outcome(fixture.seed, error=repr(error)), [f"{name} could not start: {error!r}"]
    outcome = play_out(driver, fixture)
    faults = [f"{name} failed in turn {outcome.turns}: {outcome.error}"] if outcome.error else []
    if out or outcome.error:
        try:
            folder = SavesFolder(RULES, out or saves_dir(saves))
            path = folder.new_path(f"{'failed' if outcome.error else 'game'}-{fixture.seed}")
            save(driver, path)
            faults += [f"It is saved as {path}."] if outcome.error else []
        except Exception as error:
            faults.append(f"{name} could not be saved: {error}")
    return outcome, faults


def _as_json(outcome: Outcome) -> dict[str, object]:
    return {
        "seed": outcome.seed,
        "turns": outcome.turns,
        "decisions": outcome.decisions,
        "victory": outcome.victory,
        "winners": outcome.winners,
        "seats": [seat._asdict() for seat in outcome.seats],
    }


def _report(outcomes: Sequence[Outcome], seed: int, seconds: float) -> str:
    heading = f"{counted(len(outcomes), 'game')} from seed {seed} in {seconds:.1f} s."
    if not outcomes:
        return f"{heading}\n"
    turns = statistics.median(outcome.turns for outcome in outcomes)
    undecided = sum(not outcome.winners for outcome in outcomes)
    heading += f" The median game took {turns:g} turns."
    heading += f" {undecided:,} had no winner." if undecided else ""
    screen = Console(highlight=False)
    with screen.capture() as text:
        screen.print(heading, soft_wrap=True)
        screen.print(_wins(outcomes))
    return text.get()


def _wins(outcomes: Sequence[Outcome]) -> Table:
    table = Table("", box=box.HORIZONTALS, collapse_padding=True)
    for heading in ("seats", "wins", "share", *VICTORIES):
        table.add_column(heading.title(), justify="right")
    for field in ("player", "civilization"):
        seats: Counter[str] = Counter()
        wins: defaultdict[str, list[str | None]] = defaultdict(list)
        for outcome in outcomes:
            seats.update(getattr(seat, field) or "(not chosen)" for seat in outcome.seats)
            for winner in outcome.winners:
                wins[getattr(outcome.seats[winner], field)].append(outcome.victory)
        for name in sorted(seats, key=lambda name: (-len(wins[name]) / seats[name], name)):
            share = f"{len(wins[name]) / seats[name]:.0%}"
            kinds = (str(wins[name].count(victory)) for victory in VICTORIES)
            label = name if field == "player" else name.title()
            table.add_row(label, str(seats[name]), str(len(wins[name])), share, *kinds)
        table.add_section()
    victories = [outcome.victory for outcome in outcomes if outcome.winners]
    table.add_row("All", "", str(len(victories)), "", *(str(victories.count(v)) for v in VICTORIES))
    return table
