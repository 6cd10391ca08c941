"""Loads saves at each limit of the format, and small ones that ask for much work, within 1 GB.

    python -m benchmarks.limits [--game civilization]

Each file is loaded in a process of its own. Times are its CPU time for the load. It needs Linux.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from civboard import api, games
from civboard.engine.errors import SaveError
from civboard.storage.folder import SavesFolder
from civboard.storage.history import history_of
from civboard.storage.scribe import Scribe
from tests.every_game.tables import wander
from tests.storage import heavy

CASES = {
    heavy.long_line: (1_000_000, 1_000_001),
    heavy.deep_line: (32, 33),
    heavy.pending_answers: (1_000, 2_000, 2_001),
    heavy.long_actions: (1, 100),
    heavy.undos: (10_000, 100_000),
    heavy.undoable_choices: (10_000, 100_000),
    heavy.copied_list: (50, 100_000),
}


def load(path: Path) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    for listed in games.GAMES:
        listed.load()
    began = time.process_time()
    try:
        api.load(path)
        outcome = "loads"
    except SaveError as error:
        outcome = str(error).removeprefix(str(path)).lstrip(",: ")
    seconds = time.process_time() - began
    peak = next(line for line in Path("/proc/self/status").read_text().split("\n") if "HWM" in line)
    print(f"{seconds:6.2f} s {int(peak.split()[1]) / 1000:5.0f} MB  {outcome}")


def measure(name: str, path: Path) -> None:
    began = time.process_time()
    SavesFolder(games.BY_ID, path.parent).entries()
    listing = 1000 * (time.process_time() - began)
    print(f"{name:26}{path.stat().st_size / 1e6:6.1f} MB, listed in {listing:3.0f} ms", end=" ")
    sys.stdout.flush()
    subprocess.run([sys.executable, "-m", "benchmarks.limits", "--load", path], check=True)


def write_laps(game: str, size: int, path: Path) -> None:
    """The same real game over and over, cut at the last line that fits."""
    driver = wander(api.start(["Ann", "Bo", "Cy", "Di"], seed=1, game=game), 1000)
    once = history_of(driver.copy())
    while once.moments[-1].result or once.moments[-1].answers:
        once.take_back(1)
    scribe = Scribe(driver.rules)
    moments = [*once.moments, once.moments[0]]
    steps = [*once.steps, once.steps[-1]]
    with path.open("w") as file:
        written = file.write(scribe.whole(replace(once, steps=[], moments=moments[:1])))
        while True:
            for line in map(scribe.choice, moments, steps, moments[1:]):
                if written + len(line) > size:
                    return
                written += file.write(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default=games.DEFAULT)
    parser.add_argument("--load", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.load:
        load(args.load)
        return
    driver = api.start(["Ann", "Bo"], seed=1, game=args.game)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.jsonl")
        for forge, sizes in CASES.items():
            for size in sizes:
                measure(f"{forge.__name__} {size:,}", forge(driver, size).write(path))
        for size in (10**7, 10**8):
            write_laps(args.game, size, path)
            measure("a real game, repeated", path)
        with path.open("a") as file:
            file.write("\n" * 10**6)
        measure("the same and blank lines", path)


if __name__ == "__main__":
    main()
