"""Measures how strong the computer players are, and how their games end.

    python -m benchmarks.ladder [--expansions] [--seed N] [--jobs N] [--scale X] [MATCH ...]

The matches are easy, normal and hard, each against the level below it, then four-normal and
four-hard. Seats rotate and civilizations are drawn. The bots were tuned on seeds below 1,000,000.
"""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import ceil, sqrt

from civboard import api
from civboard.civilization.content.catalog import expansion_ids
from civboard.civilization.game import GAME
from civboard.civilization.rules.victory import VICTORIES
from civboard.kit.matches import Fixture, Outcome, fixtures, play_out

MATCHES = {
    "easy": (("easy", "random"), 200),
    "normal": (("normal", "easy"), 200),
    "hard": (("hard", "normal"), 100),
    "four-normal": (("normal",) * 4, 200),
    "four-hard": (("hard",) * 4, 20),
}
Z = statistics.NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    spread = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return centre - spread, centre + spread


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins}/{games} = {wins / games:.1%} ({max(0, low):.1%} to {high:.1%})"


def play(fixture: Fixture) -> Outcome:
    driver = api.start(fixture.players(), seed=fixture.seed, expansions=fixture.expansions)
    return play_out(GAME, driver, fixture)


def report(seats: tuple[str, ...], outcomes: list[Outcome]) -> None:
    games, turns = len(outcomes), sorted(outcome.turns for outcome in outcomes)
    if len(set(seats)) > 1:
        winners = [o.seats[o.winners[0]].player for o in outcomes if o.winners]
        print(f"  {seats[0]} wins {share(winners.count(seats[0]), games)}")
    print(f"  turns: median {statistics.median(turns):g}, from {turns[0]} to {turns[-1]}")
    victories = Counter(outcome.victory for outcome in outcomes)
    for victory in VICTORIES:
        print(f"  {victory}: {share(victories[victory], games)}")
    for outcome in outcomes:
        if not outcome.winners:
            print(f"  seed {outcome.seed} has no winner. {outcome.error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--expansions", action="store_true", help="play with both")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--scale", type=float, default=1, help="a factor on the numbers of games")
    args = parser.parse_args()
    if unknown := set(args.matches) - set(MATCHES):
        parser.error(f"unknown match {min(unknown)!r}")
    expansions = expansion_ids() if args.expansions else ()
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.matches or MATCHES:
            seats, games = MATCHES[name]
            began = time.perf_counter()
            schedule = fixtures(seats, ceil(games * args.scale), args.seed, expansions)
            outcomes = list(pool.map(play, schedule))
            print(f"{','.join(seats)} ({time.perf_counter() - began:.0f} s)")
            report(seats, outcomes)
            print(flush=True)


if __name__ == "__main__":
    main()
