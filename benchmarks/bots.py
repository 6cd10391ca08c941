"""Measures how long the computer players think, and the memory of five hard ones.

    python -m benchmarks.bots [GAMES]

Times are CPU time inside `decide`. A turn is all of one seat's choices in one turn of the game.
"""

import statistics
import sys
import time
from collections import defaultdict

from civboard import api
from civboard.civilization.bots import decide
from civboard.civilization.content.catalog import expansion_ids
from civboard.kit.matches import fixtures

SEED = 2_000_000


def measure(level: str, players: int, games: int, expansions: tuple[str, ...] = ()) -> None:
    turns: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    slowest, began = 0.0, time.process_time()
    for game in fixtures([level] * players, games, SEED, expansions):
        driver = api.start(game.players(), seed=game.seed, expansions=expansions)
        while decision := driver.decision:
            start = time.process_time()
            option = decide(driver, level)
            taken = time.process_time() - start
            turns[game.seed, driver.state.turn, decision.seat] += taken
            slowest = max(slowest, taken)
            driver.choose(option)
    print(
        f"{players} {level}, {'both expansions' if expansions else 'base game'}, {games} played: "
        f"a turn takes {1000 * statistics.median(turns.values()):.1f} ms at the median and "
        f"{1000 * max(turns.values()):.0f} ms at most, the slowest choice {1000 * slowest:.0f} ms, "
        f"a whole game {(time.process_time() - began) / games:.2f} s",
        flush=True,
    )


def peak_megabytes() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    measure("easy", 4, 5 * games)
    measure("normal", 4, 5 * games)
    measure("hard", 4, games)
    measure("hard", 5, 1, expansion_ids())
    print(f"Peak resident memory of the process, after all of these: {peak_megabytes()}")


if __name__ == "__main__":
    main()
