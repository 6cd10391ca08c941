"""Hosts seeded games under chaos, and then fuzzes what a guest can send. All is on loopback.

    python -m benchmarks.chaos [--games 200] [--first 0] [--fuzz 2000]

`tests/serve/chaos.py` says what happens in a game. The seed fixes the game and the guests' plans,
but not their timing. A game that fails keeps its folder.
"""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from civboard import games
from tests.serve.chaos import play
from tests.serve.guests import hosted, new_game
from tests.serve.test_limits import fuzz


async def run(args):
    tally = Counter()
    for seed in range(args.first, args.first + args.games):
        folder = Path(tempfile.mkdtemp(prefix=f"civboard-chaos-{seed}-"))
        try:
            tally += await play(folder, seed)
        except AssertionError:
            tally["failures"] += 1
            print(f"Seed {seed} failed in {folder}\n{traceback.format_exc()}", flush=True)
        else:
            shutil.rmtree(folder)
    for game in games.BY_ID if args.fuzz else ():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CIVBOARD_HOSTING"] = folder
            driver = new_game(game=game)
            async with hosted(Path(folder) / "game.jsonl", driver, joins_at_once=10**6) as table:
                await fuzz(table, args.first, rounds := args.fuzz // len(games.BY_ID))
        tally["bursts of junk"] += rounds
    print(", ".join(f"{count:,} {name}" for name, count in tally.items()))
    return 1 if tally["failures"] else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--fuzz", type=int, default=2000, help="bursts of junk to send")
    sys.exit(asyncio.run(run(parser.parse_args())))


if __name__ == "__main__":
    main()
