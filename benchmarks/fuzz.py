"""Changes real saves by their structure, and reports anything but a refusal or a possible game.

    python -m benchmarks.fuzz --game civilization --cases 10000 [--first 0] [--keep FOLDER]

Each case is one seed. A save that loads is replayed and played on for 30 choices. One in 80 of
those is also drawn, in play and in the replay viewer, and one in 400 is played by bots to the end.
It does not run on Windows.
"""

import argparse
import asyncio
import os
import signal
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from civboard import games
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from tests.storage import fuzzing
from tests.tui.user import LARGE, opened

MOST_SECONDS = 20


class Stuck(BaseException):
    """A case took too long. No handler in the program may take this for a fault of the file."""


async def draw(game, path: Path) -> None:
    replay = Replay.open(game.rules, path)
    for options, keys in (({"replay": replay}, ["end"]), ({"journal": None}, ["enter", "enter"])):
        if "journal" in options:
            options["journal"] = Journal.open(game.rules, path)
        async with opened(path.parent, LARGE, **options) as user:
            await user.press(*keys)
            assert user.text
        if user.app.failure:
            raise user.app.failure


def try_case(game, path: Path, seed: int, counts: Counter[str], *, screens: bool) -> None:
    driver = fuzzing.loaded(path)
    counts["loaded" if driver else "refused"] += 1
    if driver is None:
        return
    fuzzing.replay_through(game, path)
    to_the_end = seed % 400 == 0
    counts["played to the end"] += to_the_end
    fuzzing.play_on(game, driver, seed, None if to_the_end else 30)
    if screens and seed % 80 == 1:
        counts["drawn"] += 1
        asyncio.run(draw(game, path))


def too_slow(*_: object) -> None:
    raise Stuck


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default=games.DEFAULT)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after so long")
    parser.add_argument("--no-screens", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the saves that fail")
    args = parser.parse_args()
    deadline = time.monotonic() + args.seconds
    game = games.load(args.game)
    excerpts = fuzzing.excerpts(game.id, 2000, samples=True)
    signal.signal(signal.SIGPROF, too_slow)
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CIVBOARD_CONFIG"] = str(Path(folder, "settings.toml"))
        path = Path(folder, "case.jsonl")
        for seed in range(args.first, args.first + args.cases):
            if time.monotonic() > deadline:
                break
            text, _ = fuzzing.mutated(excerpts[seed * 7919 % len(excerpts)], seed)
            path.write_text(text)
            counts["cases"] += 1
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            try:
                try_case(game, path, seed, counts, screens=not args.no_screens)
            except (Exception, Stuck) as error:
                frame = traceback.extract_tb(error.__traceback__)[
                    -2 if type(error) is Stuck else -1
                ]
                fault = f"{error!r:.150} at {Path(frame.filename).name}:{frame.lineno}"
                counts["faults"] += 1
                print(f"seed {seed}: {fault}", flush=True)
                if args.keep:
                    (args.keep / f"{seed}.jsonl").write_text(text)
    print(dict(counts), f"in {time.process_time():.0f} s")
    return bool(counts["faults"])


if __name__ == "__main__":
    raise SystemExit(main())
