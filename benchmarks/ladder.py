"""Measures how strong the computer players are, and how their games end.

    python -m benchmarks.ladder [--game GAME] [--expansions] [--games N] [--seed N] [--jobs N]
                                [MATCH ...]

The matches are easy, normal, hard and master, each against the level below it, then four-normal,
four-hard and four-master. Seats rotate and civilizations are drawn. The bots were tuned on seeds
below 1,000,000.
"""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from civboard import games
from civboard.engine.errors import SetupError
from civboard.kit.assets import expansion_ids
from civboard.kit.matches import Fixture, Outcome, fixtures, play_out

MATCHES = {
    "easy": (("easy", "random"), 200),
    "normal": (("normal", "easy"), 200),
    "hard": (("hard", "normal"), 100),
    "master": (("master", "hard"), 100),
    "four-normal": (("normal",) * 4, 200),
    "four-hard": (("hard",) * 4, 60),
    "four-master": (("master",) * 4, 60),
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


def play(game_id: str, fixture: Fixture) -> tuple[Outcome, float]:
    """The outcome, and the CPU time that the game took."""
    game, began = games.load(game_id), time.process_time()
    return play_out(game, fixture.start(game), fixture), time.process_time() - began


def report(game_id: str, seats: tuple[str, ...], outcomes: list[Outcome]) -> None:
    played, turns = len(outcomes), sorted(outcome.turns for outcome in outcomes)
    if len(set(seats)) > 1:
        # A win that is shared with the other level does not count.
        winners = [{o.seats[seat].player for seat in o.winners} for o in outcomes]
        print(f"  {seats[0]} wins {share(winners.count({seats[0]}), played)}")
    print(f"  turns: median {statistics.median(turns):g}, from {turns[0]} to {turns[-1]}")
    victories, kinds = Counter(o.victory for o in outcomes), games.load(game_id).victories
    for victory in kinds if len(kinds) > 1 else ():
        print(f"  {victory}: {share(victories[victory], played)}")
    for level in dict.fromkeys(seats):
        scores = [
            score
            for outcome in outcomes
            for seat, score in enumerate(outcome.scores or ())
            if outcome.seats[seat].player == level
        ]
        if scores:
            print(f"  {level} scores {statistics.mean(scores):.1f} on average")
    for outcome in outcomes:
        if not outcome.winners:
            print(f"  seed {outcome.seed} has no winner. {outcome.error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--expansions", action="store_true", help="play with all of them")
    parser.add_argument("--games", type=int, help="games in each match (default: the match's own)")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    args = parser.parse_args()
    if unknown := set(args.matches) - set(MATCHES):
        parser.error(f"unknown match {min(unknown)!r}")
    if args.games is not None and args.games < 1:
        parser.error("--games must be at least 1")
    try:
        game = games.load(args.game)
    except SetupError as error:
        parser.error(str(error))
    expansions = expansion_ids(game.id) if args.expansions else ()
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.matches or MATCHES:
            seats, usual = MATCHES[name]
            schedule = fixtures(seats, args.games or usual, args.seed, expansions)
            outcomes, seconds = zip(*pool.map(partial(play, game.id), schedule), strict=True)
            print(f"{','.join(seats)} ({sum(seconds):.0f} s of CPU)")
            report(game.id, seats, list(outcomes))
            print(flush=True)


if __name__ == "__main__":
    main()
