"""Measures recording, loading and replaying a four-player game, and one ten times as long.

    python -m benchmarks.saves

The players choose at random. No real game lasts ten times as long, so the long save holds the
same game ten times over, and its last lap is the one that is recorded. Times are CPU time,
except where a line says "wall".
"""

import random
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

from civboard import api, games
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.engine.driver import Driver
from civboard.storage.folder import SavesFolder
from civboard.storage.history import history_of
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.scribe import Scribe

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
CHOICES = 3_000


def random_game() -> Driver[State]:
    for seed in count(1):
        driver, chance = api.start(PLAYERS, seed=seed), random.Random(seed)
        while driver.decision and len(driver.steps) < CHOICES:
            driver.choose(chance.choice(driver.decision.options).id)
        if driver.decision:
            break
    return driver


def write_laps(game: Driver[State], laps: int, path: Path) -> None:
    """A save in which the game is played so many times, and then stands at its start again."""
    once = history_of(game)
    moments = [*once.moments[:-1] * laps, once.moments[0]]
    history = replace(once, steps=once.steps * laps, moments=moments)
    path.write_bytes(Scribe(RULES).whole(history).encode())


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * each for each in seconds)
    median, high = statistics.median(ordered), ordered[len(ordered) * 99 // 100]
    return f"median {median:.2f} ms, 99th percentile {high:.2f} ms, worst {ordered[-1]:.2f} ms"


def record(game: Driver[State], path: Path) -> None:
    marks: list[tuple[float, float]] = []

    def mark() -> None:
        marks.append((time.process_time(), time.perf_counter()))

    with Journal.open(RULES, path) as journal:
        driver = journal.driver
        # Listeners run in order, so these two time the journal's alone.
        driver.listeners[:] = [mark, *driver.listeners, mark]
        for step in game.steps:
            driver.choose(step.option)
    pairs = list(zip(marks[::2], marks[1::2], strict=True))
    print(f"{len(driver.steps):,} choices")
    print(f"  file                 {path.stat().st_size / 1e6:.2f} MB")
    print(f"  record a choice      {spread([end[0] - start[0] for start, end in pairs])}")
    print(f"    wall               {spread([end[1] - start[1] for start, end in pairs])}")


def read(path: Path) -> None:
    loads = [cpu(lambda: load(RULES, path)) for _ in range(5)]
    print(f"  load                 {statistics.median(loads):.3f} s (median of 5)")
    tracemalloc.start()
    loaded = load(RULES, path)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"    memory             {kept / 1e6:.1f} MB kept, {peak / 1e6:.1f} MB at the peak")
    del loaded
    opens = [cpu(lambda: Replay.open(RULES, path).at(0)) for _ in range(5)]
    print(f"  open a replay        {statistics.median(opens):.3f} s (median of 5)")
    print(f"  check                {cpu(lambda: Replay.open(RULES, path, every_state=True)):.2f} s")
    replay = Replay.open(RULES, path)
    indices = random.Random(0).choices(range(replay.choices + 1), k=1000)
    print(f"  jump in the replay   {spread([cpu(lambda i=i: replay.at(i)) for i in indices])}")


def save_twice(driver: Driver[State], path: Path) -> None:
    game = api.Game(driver.copy())
    print(f"  Game.save            {cpu(lambda: game.save(path)):.2f} s")
    assert game.decision
    game.choose(game.decision.options[0].id)
    print(f"    after a choice     {1000 * cpu(lambda: game.save(path)):.0f} ms")


def list_many(path: Path) -> None:
    for number in range(4999):
        path.with_stem(str(number)).hardlink_to(path)
    folder = SavesFolder(games.BY_ID, path.parent)
    print("5,000 saves")
    print(f"  find the latest      {1000 * cpu(folder.latest):.1f} ms")
    print(f"  list them            {1000 * cpu(folder.saves):.1f} ms")
    print(f"  read every one       {1000 * cpu(folder.entries):.1f} ms")
    print(f"    again              {1000 * cpu(folder.entries):.1f} ms")


def main() -> None:
    game = random_game()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.jsonl")
        print(f"A game of {game.state.turn} turns")
        save_twice(game, path)
        for laps in (1, 10):
            write_laps(game, laps - 1, path)
            record(game, path)
            read(path)
        list_many(path)


if __name__ == "__main__":
    main()
