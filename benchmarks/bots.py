"""Measures how long the computer players think, and the memory of a full table of the best.

    python -m benchmarks.bots [--game GAME] [--games N] [LEVEL ...]

Times are CPU time inside `decide`. A turn is all of one seat's choices in one turn of the game.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from typing import Any

from civboard import games
from civboard.engine.errors import SetupError
from civboard.kit.assets import expansion_ids
from civboard.kit.board_game import BoardGame
from civboard.kit.matches import fixtures

SEED = 2_000_000


def measure(
    game: BoardGame[Any], level: str, players: int, count: int, expansions: tuple[str, ...] = ()
) -> None:
    turns: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    slowest, began = 0.0, time.process_time()
    for fixture in fixtures([level] * players, count, SEED, expansions):
        driver = fixture.start(game)
        while decision := driver.decision:
            start = time.process_time()
            option = game.decide(driver, level)
            taken = time.process_time() - start
            turns[fixture.seed, driver.state.turn, decision.seat] += taken
            slowest = max(slowest, taken)
            driver.choose(option)
    print(
        f"{players} {level}, {'all expansions' if expansions else 'base game'}, {count} played: "
        f"a turn takes {1000 * statistics.median(turns.values()):.1f} ms at the median and "
        f"{1000 * max(turns.values()):.0f} ms at most, the slowest choice {1000 * slowest:.0f} ms, "
        f"a whole game {(time.process_time() - began) / count:.2f} s",
        flush=True,
    )


def peak_megabytes() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="default: all of them")
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--games", type=int, default=3, help="four-player games for each level")
    args = parser.parse_args()
    try:
        game = games.load(args.game)
    except SetupError as error:
        parser.error(str(error))
    if unknown := set(args.levels) - set(game.levels):
        parser.error(f"unknown level {min(unknown)!r}")
    if args.games < 1:
        parser.error("--games must be at least 1")
    levels, expansions = args.levels or game.levels, expansion_ids(game.id)
    for level in levels:
        measure(game, level, 4, args.games)
    measure(game, levels[-1], max(game.setup.choices(expansions).players), 1, expansions)
    print(f"Peak resident memory of the process, after all of these: {peak_megabytes()}")


if __name__ == "__main__":
    main()
