"""Times each command that needs no screen, on a long game and among thousands of saves.

    python -m benchmarks.commands

Times are the CPU time of the whole process. `load` stops where it would open the screen.
"""

import os
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from civboard import api, games
from civboard.storage.history import history_of
from civboard.storage.scribe import Scribe

CHOICES = 1_500
WITHOUT_A_FILE = ("--help", "cards", "rules pottery", "new --players Ann,Bo")
WITH_A_FILE = ("load {}", "replay {} --text", "export {} {}.html", "check {}")


def write_laps(game: str, laps: int, path: Path) -> int:
    """Saves a game of random choices so many times over. Returns the number of choices."""
    driver, chance = api.start(["Ann", "Bo", "Cy", "Di"], seed=1, game=game), random.Random(1)
    while driver.decision and len(driver.steps) < CHOICES:
        driver.choose(chance.choice(driver.decision.options).id)
    whole = history_of(driver)
    once = whole.until(max(i for i, each in enumerate(whole.moments[:-1]) if not each.answers))
    moments = [*once.moments[:-1] * laps, once.moments[-1]]
    history = replace(once, steps=once.steps * laps, moments=moments)
    path.write_bytes(Scribe(driver.rules).whole(history).encode())
    return len(history.steps)


def report(line: str, folder: Path, file: str = "") -> None:
    words = [word.replace("{}", file) for word in line.split()]
    command = [sys.executable, "-m", "civboard", "--saves-dir", str(folder), *words]
    before = os.times()
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    after = os.times()
    assert result.returncode == 0 or "not a terminal" in result.stderr, result.stderr
    print(f"  {words[0]:8} {sum(after[2:4]) - sum(before[2:4]):.2f} s", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "saves")
        folder.mkdir()
        for game in games.BY_ID:
            for laps in (10, 1):
                path = Path(name, f"{game}-{laps}.jsonl")
                print(f"{game}, {write_laps(game, laps, path):,} choices")
                for line in WITH_A_FILE:
                    report(line, folder, str(path))
        for numbers in (range(5), range(5, 5_000)):
            for number in numbers:
                (folder / f"{number}.jsonl").hardlink_to(path)
            print(f"{numbers.stop:,} saves")
            for line in WITHOUT_A_FILE:
                report(line, folder)


if __name__ == "__main__":
    main()
