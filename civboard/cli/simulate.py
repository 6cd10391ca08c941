"""`civboard simulate`: computers play each other without a screen."""

import json
import re
import time
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from secrets import randbelow

from civboard import api, games
from civboard.cli import console, own_bots, workers
from civboard.cli.console import UsageError, counted
from civboard.cli.match_report import report
from civboard.cli.progress import progress_bar, stopped_by_sigterm
from civboard.engine.errors import SaveError
from civboard.kit.bots import RANDOM
from civboard.kit.matches import Fixture, Forfeit, GameOutcome, fixtures, is_own_bot, play_out
from civboard.kit.setup import check_seed
from civboard.kit.wording import listing, quoted
from civboard.storage.folder import SavesFolder
from civboard.storage.location import saves_dir
from civboard.storage.writing import save_new

INTERRUPTED = 130
Played = tuple[GameOutcome, list[str]]
"""The outcome of one game, and messages on what went wrong in it."""


def run(args: Namespace) -> int:
    game = games.load(args.game)
    seats = [seat if is_own_bot(seat) else seat.lower() for seat in args.seats]
    for seat in dict.fromkeys(seats):
        _check_player(seat, (RANDOM, *game.levels))
    # Nobody plays against these games, so a seed that is short enough to type again will do.
    seed = check_seed(randbelow(10**9) if args.seed is None else args.seed)
    seeds = range(seed, seed + args.games)
    rules = args.expansions, args.variants, args.max_turns
    # A bad set-up is refused once, here, rather than by every game.
    with api.naming_other_games():
        for end in (seeds.start, seeds.stop - 1):
            next(fixtures(seats, 1, end, *rules)).start(game)
    if args.out:
        _make_folder(args.out)
    began = time.perf_counter()
    outcomes, status = _play_all(fixtures(seats, args.games, seed, *rules), seeds, args)
    seconds = round(time.perf_counter() - began, 2)
    if args.json:
        played = [_as_json(outcome, scored=game.scored) for outcome in outcomes]
        print(json.dumps({"games": played, "seconds": seconds}))
    else:
        print(report(outcomes, seed, seconds, game.victories), end="")
    return status


def _check_player(name: str, known: Sequence[str]) -> None:
    if name in known:
        return
    if not re.fullmatch(r"\w+(\.\w+)*:\w+", name):
        raise UsageError(
            f"Unknown player {quoted(name)}; choose from {', '.join(known)}, or name a function "
            "of your own as MODULE:FUNCTION, such as my_bot:choose."
        )
    try:
        own_bots.OwnBot(name).stop()
    except Forfeit as fault:
        raise UsageError(f"Cannot seat {name}: {fault}.") from None


def _play_all(
    listed: Iterable[Fixture], seeds: range, args: Namespace
) -> tuple[list[GameOutcome], int]:
    """The games that were played without a fault, in order, and the exit status."""
    play = partial(
        _play, game_id=args.game, out=args.out, saves=args.saves_dir, seconds=args.bot_seconds
    )
    results = workers.results(play, listed, min(workers.how_many(args.jobs), args.games))
    outcomes: list[GameOutcome] = []
    status = 0
    try:
        with stopped_by_sigterm(), progress_bar() as bar, closing(results):
            task = bar.add_task("Playing", total=args.games)
            for outcome, faults in results:
                outcomes.append(outcome)
                console.complain(*faults)
                status = 1 if faults else status
                if outcome.forfeit:
                    where = f"In turn {outcome.turns} of the game with seed {outcome.seed}"
                    console.complain(f"{where}, {outcome.forfeit}")
                bar.advance(task)
    except (KeyboardInterrupt, workers.WorkerLost) as stop:
        interrupted = isinstance(stop, KeyboardInterrupt)
        status = INTERRUPTED if interrupted else 1
        console.complain(
            f"{'Interrupted' if interrupted else f'{stop} Stopped'} after {len(outcomes)} of "
            f"{counted(args.games, 'game')}. Seeds not played: {_missing(seeds, outcomes)}."
        )
    finally:
        own_bots.stop_all()
    return sorted((each for each in outcomes if not each.error), key=lambda each: each.seed), status


def _missing(seeds: range, outcomes: Iterable[GameOutcome]) -> str:
    """The seeds that have no outcome, as "3 and 5 to 9"."""
    gaps, first = [], seeds.start
    for played in (*sorted(outcome.seed for outcome in outcomes), seeds.stop):
        if played > first:
            gaps.append(str(first) if played == first + 1 else f"{first} to {played - 1}")
        first = played + 1
    return listing(gaps)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot make the folder {folder}: {error.strerror}.") from None


def _play(
    fixture: Fixture, game_id: str, out: Path | None, saves: Path | None, seconds: int
) -> Played:
    game = games.load(game_id)
    name = f"The game with seed {fixture.seed} ({','.join(fixture.seats)})"
    try:
        driver = fixture.start(game)
    except Exception as error:
        return GameOutcome(fixture.seed, error=repr(error)), [f"{name} could not start: {error!r}"]
    outcome = play_out(
        game, driver, fixture, lambda bot: own_bots.started(bot).choose(driver, seconds)
    )
    faults = [f"{name} failed in turn {outcome.turns}: {outcome.error}"] if outcome.error else []
    if out or outcome.error:
        try:
            folder = SavesFolder(games.BY_ID, out or saves_dir(saves))
            stem = f"{'failed' if outcome.error else 'game'}-{fixture.seed}"
            path = folder.add(stem, partial(save_new, driver))
            faults += [f"It is saved as {path}."] if outcome.error else []
        except Exception as error:
            faults.append(f"{name} could not be saved: {error}")
    return outcome, faults


def _as_json(outcome: GameOutcome, *, scored: bool) -> dict[str, object]:
    return {
        "seed": outcome.seed,
        "turns": outcome.turns,
        "decisions": outcome.decisions,
        "victory": outcome.victory,
        "winners": outcome.winners,
        "seats": [seat._asdict() for seat in outcome.seats],
        **({"scores": outcome.scores} if scored else {}),
        **({"forfeit": outcome.forfeit} if outcome.forfeit else {}),
    }
