"""Measures how often one player beats others, and how long it thinks.

    python -m benchmarks.match [--game GAME] [--games N] [--seed N] [--jobs N] SEATS ...

SEATS is a list such as `master,released-master` or `master,rusher,hard,hard`. A player is a level,
a sparring partner, or `released-LEVEL`. The first is the one that is measured. Seats rotate,
civilizations are drawn, and every second round of seats has all the expansions. Nothing was tuned
on seeds from 1,000,000.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from functools import partial
from math import sqrt
from typing import NamedTuple

from benchmarks.sparring import contestant
from civboard import games
from civboard.cli import workers
from civboard.engine.errors import SetupError
from civboard.engine.ruleset import Result
from civboard.kit.assets import expansion_ids
from civboard.kit.seats import Seat

LAST_TURN = 60
Z = statistics.NormalDist().inv_cdf(0.975)


class Played(NamedTuple):
    seed: int
    seats: tuple[str, ...]
    expansions: tuple[str, ...]
    result: Result | None
    thinking: list[float]
    """The CPU seconds of each turn of the measured player."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    spread = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return centre - spread, centre + spread


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins}/{games} = {wins / games:.1%} ({max(0, low):.1%} to {high:.1%})"


def play(game_id: str, names: tuple[str, ...], seed: int) -> Played:
    game, (rounds, shift) = games.load(game_id), divmod(seed, len(names))
    seats = names[shift:] + names[:shift]
    expansions = expansion_ids(game.id) if rounds % 2 else ()
    table = [Seat(f"Seat {seat}", level=game.levels[0]) for seat in range(len(seats))]
    driver = game.start(table, seed, expansions)
    players = [contestant(game.id, name) for name in seats]
    thinking: defaultdict[tuple[int, int], float] = defaultdict(float)
    while (decision := driver.decision) and driver.state.turn <= LAST_TURN:
        began = time.process_time()
        option = players[decision.seat](driver)
        if seats[decision.seat] == names[0]:
            thinking[decision.seat, driver.state.turn] += time.process_time() - began
        driver.choose(option)
    return Played(seed, seats, expansions, driver.state.result, list(thinking.values()))


def report(name: str, played: list[Played]) -> None:
    results = [(game, game.result) for game in played if game.result]
    # A win that is shared with another kind of player does not count.
    won = [game for game, end in results if {game.seats[seat] for seat in end.winners} == {name}]
    if len(set(played[0].seats)) > 1:
        expanded = [sum(bool(game.expansions) for game in some) for some in (won, played)]
        print(f"  {name} wins {share(len(won), len(played))}")
        print(f"  with expansions {expanded[0]}/{expanded[1]}")
    for player in sorted(set(played[0].seats)):
        ways = Counter(
            end.victory for game, end in results for s in end.winners if game.seats[s] == player
        )
        scores = [
            score
            for game, end in results
            for seat, score in enumerate(end.scores or ())
            if game.seats[seat] == player
        ]
        line = ", ".join(f"{count} by {victory}" for victory, count in ways.most_common())
        average = f"; {statistics.mean(scores):.1f} points on average" if scores else ""
        print(f"  {player}: {line or 'no win'}{average}")
    turns = [end.turn for _, end in results] or [LAST_TURN]
    print(f"  last turn: median {statistics.median(turns):g}, from {min(turns)} to {max(turns)}")
    thinking = [seconds for game in played for seconds in game.thinking]
    median, most = statistics.median(thinking), max(thinking)
    print(f"  a turn of {name}: median {median:.3f} s of CPU, at most {most:.2f} s")
    for game in played:
        if game.result is None:
            print(f"  seed {game.seed} has no winner after turn {LAST_TURN}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", nargs="+", metavar="SEATS", help="players, with commas")
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--games", type=int, default=60, help="games in each match")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--each", action="store_true", help="print each game's result")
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
        seeds, played = range(args.seed, args.seed + args.games), []
        jobs = workers.how_many(args.jobs)
        for game in workers.results(partial(play, args.game, names), seeds, jobs):
            played.append(game)
            if args.each:
                print(f"  seed {game.seed}, {','.join(game.seats)}: {game.result}", flush=True)
        report(names[0], played)


if __name__ == "__main__":
    main()
