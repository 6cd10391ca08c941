"""Measures how long the computer players think, and the memory of a full table of the best.

    python -m benchmarks.bots [--game GAME] [--games N] [--hosted] [LEVEL ...]

Times are CPU time inside `decide`. A turn is all of one seat's choices in one turn of the game.
With `--hosted` they are wall time at a real table without pauses or screens, so run nothing else.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import SetupError
from civboard.host import Host, TableOptions
from civboard.host.thinking import Thinker
from civboard.kit.assets import expansion_ids
from civboard.kit.board_game import BoardGame
from civboard.kit.matches import fixtures
from civboard.storage.journal import Journal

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


async def measure_hosted(
    game: BoardGame[Any],
    level: str,
    players: int,
    count: int,
    expansions: tuple[str, ...],
    last: int,
) -> None:
    turns: list[float] = []
    for fixture in fixtures([level] * players, count, SEED, expansions):
        driver = fixture.start(game)
        driver.controllers = (level,) * players
        with tempfile.TemporaryDirectory() as folder:
            turns += await hosted_turns(driver, Path(folder), last)
    print(
        f"{players} {level}, {'all expansions' if expansions else 'base game'}, {count} hosted "
        f"with {Thinker.most_processes} searching: {len(turns)} turns, which take "
        f"{statistics.median(turns):.2f} s at the median, {max(turns):.2f} s at most and "
        f"{sum(turns):.1f} s in all",
        flush=True,
    )


async def hosted_turns(driver: Driver[Any], folder: Path, last: int) -> list[float]:
    """The seconds that each turn took, up to the end of the game or of its turn `last`."""
    turns: defaultdict[tuple[int, int], float] = defaultdict(float)
    turn, since, over, levels = 1, time.perf_counter(), asyncio.Event(), driver.controllers

    def note() -> None:
        nonlocal turn, since
        now = time.perf_counter()
        if driver.steps:
            turns[turn, driver.steps[-1].seat] += now - since
        turn, since = driver.state.turn, now
        if driver.decision is None or turn > last or driver.controllers != levels:
            over.set()

    host = Host(Journal.create(driver, folder / "game.jsonl"), TableOptions(pause=0))
    driver.listeners.append(note)
    host.start()
    await over.wait()
    host.close()
    for report in folder.glob("crash-*.txt"):
        sys.exit(report.read_text(encoding="utf-8"))
    return [seconds for (turn, _), seconds in turns.items() if turn <= last]


def family(process: Path) -> Iterator[Path]:
    """A process's folder in /proc, and those of its descendants."""
    yield process
    for children in process.glob("task/*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                yield from family(Path("/proc", child))


def usage_of_all() -> str:
    """Shared libraries count once for each process, so the true memory is less."""
    if sys.platform != "linux":
        return "Memory is measured only on Linux."
    peaks, seconds = [], []
    for process in family(Path("/proc/self")):
        peaks.append(int((process / "status").read_text().split("VmHWM:")[1].split()[0]) // 2**10)
        ticks = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
        seconds.append(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"))
    return (
        f"Peak resident memory of the host and its workers: {' + '.join(map(str, peaks))} = "
        f"{sum(peaks)} MB. CPU time: {' + '.join(f'{one:.1f}' for one in seconds)} = "
        f"{sum(seconds):.1f} s."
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
    hosted = parser.add_argument_group("at a real table")
    hosted.add_argument("--hosted", action="store_true", help="play through the host's workers")
    hosted.add_argument("--processes", type=int, help="how many share a search")
    hosted.add_argument("--turns", type=int, default=1000, help="stop each game after this turn")
    args = parser.parse_args()
    try:
        game = games.load(args.game)
    except SetupError as error:
        parser.error(str(error))
    if unknown := set(args.levels) - set(game.levels):
        parser.error(f"unknown level {min(unknown)!r}")
    for flag in "games", "processes", "turns":
        if (number := getattr(args, flag)) is not None and number < 1:
            parser.error(f"--{flag} must be at least 1")
    levels, expansions = args.levels or game.levels, expansion_ids(game.id)
    most = max(game.setup.choices(expansions).players)
    tables = [*((level, 4, args.games, ()) for level in levels), (levels[-1], most, 1, expansions)]

    async def host_all() -> None:
        for table in tables:
            await measure_hosted(game, *table, args.turns)
        print(usage_of_all())

    if args.hosted:
        Thinker.most_processes = args.processes or Thinker.most_processes
        asyncio.run(host_all())
        return
    for table in tables:
        measure(game, *table)
    print(f"Peak resident memory of the process, after all of these: {peak_megabytes()}")


if __name__ == "__main__":
    main()
