"""Measures the real program in a pseudo-terminal of 160x50. It needs Linux.

    python -m benchmarks.screens [--game clash]

A key's time runs from writing it to the last byte of the frame that answers it, so it includes
saving the choice. The position is the last turns of a five-player game with both expansions,
as `easy` computer players made it, played here by five people. For Clash of Cultures it is a
crowded four-player map in the fifth age, played on at random. Wall-clock times need an idle
machine, so CPU time is given too. Memory is the resident size over all the recorded choices.
"""

import argparse
import asyncio
import fcntl
import os
import pty
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import contextmanager
from pathlib import Path

from civboard import games
from civboard.api import start
from civboard.civilization.bots import decide
from civboard.resources import shipped
from civboard.storage.loading import load
from civboard.storage.writing import save
from tests.tui.civilization.typist import Typist, record
from tests.tui.clash import positions
from tests.tui.clash import typist as clash_typist
from tests.tui.sitting import sit

SIZE = (160, 50)
QUIET = 0.08
"""A frame is finished when nothing more comes for so many seconds."""
LATE_CHOICES = 300
CLASH_CHOICES = 200
SAVES = 500
"""How many lie in the folder at start-up."""
CODES = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "enter": "\r"}
CIVBOARD = [sys.executable, "-m", "civboard"]
# The curtain ignores an Enter that comes as fast as these do, unless its latch is off.
UNLATCHED = """
from civboard.cli import main
from civboard.tui.play.panels.curtain import Latch
Latch.seconds = 0
main()
"""
EMPTY_APP = """
from textual.app import App
from textual.widgets import Label
class Empty(App):
    def compose(self): yield Label("New game")
Empty().run()
"""


class Terminal:
    def __init__(self, descriptor, process):
        self.descriptor, self.process = descriptor, process

    def read(self, seconds):
        ready, _, _ = select.select([self.descriptor], [], [], seconds)
        return os.read(self.descriptor, 1 << 16) if ready else b""

    def wait_for(self, text):
        seen = b""
        while text.encode() not in seen:
            more = self.read(30)
            assert more, f"{text!r} never showed"
            seen += more

    def press(self, key, quiet=QUIET):
        """Wall and CPU milliseconds until the frame was finished, or None if nothing changed."""
        busy, started, finished = self.busy(), time.perf_counter(), None
        os.write(self.descriptor, CODES.get(key, key).encode())
        while self.read(quiet if finished else 0.5):
            finished = time.perf_counter()
        return finished and ((finished - started) * 1000, self.busy() - busy)

    def busy(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def megabytes(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def terminal(command):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", SIZE[1], SIZE[0], 0, 0))
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        yield Terminal(ours, process)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@contextmanager
def loaded(driver, folder, choices):
    """The game on screen. When the block ends, it must have reached so many choices."""
    path = Path(tempfile.mkdtemp(dir=folder)) / "game.jsonl"
    save(driver, path)
    with terminal([sys.executable, "-c", UNLATCHED, "load", str(path)]) as screen:
        screen.wait_for("help")
        while screen.read(1):
            pass
        yield screen
    assert len(load(driver.rules, path).driver.steps) >= choices, "the keys fell out of step"


async def keys_for(driver, choices, folder, kind):
    """The arrows and Enters that play these choices."""
    keys = []
    async with sit(driver.copy(), Path(tempfile.mkdtemp(dir=folder)), SIZE) as table:
        typist = kind(table.play, choices, shortcuts=False)
        while typist.to_come:
            for key in typist.next_keys():
                await table.press(key)
                keys.append(key)
    return keys


def report(name, times):
    for clock, column in zip(("wall", "CPU"), zip(*filter(None, times), strict=True), strict=True):
        median, high = statistics.median(column), sorted(column)[len(column) * 95 // 100]
        figures = f"median {median:5.1f} ms   95th percentile {high:5.1f} ms"
        print(f"{name:22}{clock:6}{figures}   {len(column)} keys")


def five_players():
    driver = start(
        ["Ann", "Bo", "Cy", "Dee", "Eli"],
        seed=1,
        expansions=["fame-and-fortune", "wisdom-and-warfare"],
        variants=["great-person-deck", "investments"],
    )
    # The last choice would leave the table for the end screen.
    return driver, record(driver, lambda twin: decide(twin, "easy"))[:-1]


def four_players():
    def long_enough(twin):
        return len(twin.steps) >= CLASH_CHOICES and twin.decision.kind == "turn"

    driver = positions.late_game().driver
    return driver, record(driver, clash_typist.restless(1), long_enough)


GAMES = {
    "civilization": (five_players, Typist, "C9"),
    "clash-of-cultures": (four_players, clash_typist.Typist, "C3"),
}
"""For each game: a recording, who types it, and where the cursor starts its round of the map."""


def latency(folder, game):
    recording, typist, corner = GAMES[game]
    driver, choices = recording()
    for choice in choices[:-LATE_CHOICES]:
        driver.choose(choice.option)
    keys = asyncio.run(keys_for(driver, choices[-LATE_CHOICES:], folder, typist))
    with loaded(driver, folder, len(choices)) as screen:
        times = [(key, screen.press(key)) for key in keys]
        report("choices and curtains", [time for key, time in times if key == "enter"])
        report("arrows, list and map", [time for key, time in times if key != "enter"])
        for key in corner:
            screen.press(key)
        square = ["right"] * 5 + ["down"] * 3 + ["left"] * 5 + ["up"] * 3
        report("arrows on the map", [screen.press(key) for key in square * 5])


def memory(folder, game):
    recording, typist, _ = GAMES[game]
    driver, choices = recording()
    keys = asyncio.run(keys_for(driver, choices, folder, typist))
    with loaded(driver, folder, len(choices)) as screen:
        sizes = []
        for index, key in enumerate(keys):
            screen.press(key, quiet=0.002)
            if (index + 1) % (len(keys) // 8) == 0:
                sizes.append(f"{screen.megabytes():.0f}")
    print(f"memory at each eighth of {len(choices)} choices: {', '.join(sizes)} MB")


def start_up(folder, _game):
    def first_frame(command):
        started = time.perf_counter()
        with terminal(command) as screen:
            screen.wait_for("New game")
            return (time.perf_counter() - started) * 1000, screen.busy()

    def run(command):
        started, busy = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(command, check=True, capture_output=True)
        return (time.perf_counter() - started) * 1000, (sum(os.times()[2:4]) - busy) * 1000

    for number in range(SAVES):
        shutil.copy(str(shipped("saves") / "format-1.jsonl"), Path(folder) / f"{number}.jsonl")
    python = [sys.executable, "-c"]
    for name, timed, ours, theirs in (
        ("first frame, to an empty Textual app", first_frame, CIVBOARD, [*python, EMPTY_APP]),
        (
            "--help, to importing textual.app",
            run,
            [*CIVBOARD, "--help"],
            [*python, "import textual.app"],
        ),
    ):
        runs = [(*timed(ours), *timed(theirs)) for _ in range(9)]
        wall, busy, other_wall, other_busy = map(statistics.median, zip(*runs, strict=True))
        for clock, mine, other in (("wall", wall, other_wall), ("CPU", busy, other_busy)):
            print(f"{name}, {clock}: {mine:.0f} ms to {other:.0f} ms, {mine / other:.2f} times")


def main():
    parts = {"latency": latency, "memory": memory, "start-up": start_up}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--game", default=games.DEFAULT)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(
            CIVBOARD_CONFIG=f"{folder}/settings.toml",
            CIVBOARD_SAVES=folder,
            TERM="xterm-256color",
            COLORTERM="truecolor",
        )
        for name, part in parts.items():
            if args.only in (None, name):
                part(folder, games.find(args.game).id)


if __name__ == "__main__":
    main()
