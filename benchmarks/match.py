"""Measures how often one player beats others, and how long it thinks.

    python -m benchmarks.match [--game GAME] [--games N] [--seed N] [--keep FOLDER] SEATS ...

SEATS is a list such as `master,released-master` or `master,rusher,hard,hard`. A player is a level,
a sparring partner, or `released-LEVEL`. The first is the one that is measured. Seats rotate,
civilizations are drawn, and every second round of seats has all the expansions. Nothing was tuned
on seeds from 1,000,000.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from benchmarks.records import Record, kept_games
from benchmarks.sparring import contestant
from civboard import games
from civboard.cli import workers
from civboard.engine.errors import SetupError
from civboard.engine.ruleset import Result
from civboard.kit.assets import expansion_ids

LAST_TURN = 60
Z = statistics.NormalDist().inv_cdf(0.975)


class Played(NamedTuple):
    record: Record
    result: Result | None
    thinking: list[float]
    """The CPU seconds of each turn of the measured player. A kept game has none."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    spread = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return centre - spread, centre + spread


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins}/{games} = {wins / games:.1%} ({max(0, low):.1%} to {high:.1%})"


def table(game_id: str, names: tuple[str, ...], seed: int) -> Record:
    rounds, shift = divmod(seed, len(names))
    expansions = expansion_ids(games.find(game_id).id) if rounds % 2 else ()
    return Record(seed, [*names[shift:], *names[:shift]], list(expansions), [], [])


def play(game_id: str, name: str, record: Record) -> Played:
    """Play a game on from the end of its record, and time the player of that name."""
    driver = record.replayed(games.load(game_id))
    players = [contestant(game_id, player) for player in record.players]
    thinking: defaultdict[tuple[int, int], float] = defaultdict(float)
    while (decision := driver.decision) and driver.state.turn <= LAST_TURN:
        began = time.process_time()
        option = players[decision.seat](driver)
        if record.players[decision.seat] == name:
            thinking[decision.seat, driver.state.turn] += time.process_time() - began
        record.choices.append(option)
        driver.choose(option)
    return Played(record, driver.state.result, list(thinking.values()))


def tables(names: tuple[str, ...], args: argparse.Namespace) -> Iterator[Record]:
    """A game for each seed from `--seed` on. One that `--keep` holds comes with its choices."""
    kept = {(one.seed, *one.players): one for one in (kept_games(args.keep) if args.keep else ())}
    for seed in count(args.seed):
        fresh = table(args.game, names, seed)
        yield kept.get((seed, *fresh.players), fresh)


def match(names: tuple[str, ...], args: argparse.Namespace) -> Iterator[Played]:
    """The games of a match, as they end. One that was kept is only replayed."""
    work, records = partial(play, args.game, names[0]), islice(tables(names, args), args.games)
    for game in workers.results(work, records, workers.how_many(args.jobs)):
        if args.keep and game.thinking:
            game.record.keep_in(args.keep)
        yield game


def report(name: str, played: list[Played]) -> None:
    results = [(game.record, game.result) for game in played if game.result]
    # A win that is shared with another kind of player does not count.
    won = [game for game, end in results if {game.players[s] for s in end.winners} == {name}]
    tables = [game.record for game in played]
    if len(set(tables[0].players)) > 1:
        expanded = [sum(bool(game.expansions) for game in some) for some in (won, tables)]
        print(f"  {name} wins {share(len(won), len(played))}")
        print(f"  with expansions {expanded[0]}/{expanded[1]}")
    for player in sorted(set(tables[0].players)):
        ways = Counter(
            end.victory for game, end in results for s in end.winners if game.players[s] == player
        )
        scores = [
            score
            for game, end in results
            for seat, score in enumerate(end.scores or ())
            if game.players[seat] == player
        ]
        line = ", ".join(f"{wins} by {victory}" for victory, wins in ways.most_common())
        average = f"; {statistics.mean(scores):.1f} points on average" if scores else ""
        print(f"  {player}: {line or 'no win'}{average}")
    turns = [end.turn for _, end in results] or [LAST_TURN]
    print(f"  last turn: median {statistics.median(turns):g}, from {min(turns)} to {max(turns)}")
    if thinking := [seconds for game in played for seconds in game.thinking]:
        median, most = statistics.median(thinking), max(thinking)
        print(f"  a turn of {name}: median {median:.3f} s of CPU, at most {most:.2f} s")
    for game in played:
        if game.result is None:
            print(f"  seed {game.record.seed} has no winner after turn {LAST_TURN}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", nargs="+", metavar="SEATS", help="players, with commas")
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--games", type=int, default=60, help="games in each match")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--each", action="store_true", help="print each game's result")
    parser.add_argument("--keep", type=Path, help="a folder for the games, to resume or study them")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    matches = [tuple(match.split(",")) for match in args.matches]
    try:
        for name in {name for match in matches for name in match}:
            contestant(args.game, name)
    except SetupError as error:
        parser.error(str(error))
    except KeyError as error:
        parser.error(f"unknown player {error}")
    for names in matches:
        print(",".join(names), flush=True)
        played = []
        for game in match(names, args):
            played.append(game)
            if args.each:
                seed, seats, *_ = game.record
                print(f"  seed {seed}, {','.join(seats)}: {game.result}", flush=True)
        report(names[0], played)


if __name__ == "__main__":
    main()
