"""Plays a whole game with one shared screen and three phones in Chromium.

    python -m benchmarks.phones civilization --seed 1

It fails if a curtain appears, a secret reaches another screen, or a target is too small.
"""

import argparse
import asyncio
import os
import tempfile
from pathlib import Path

from civboard import games
from tests.serve.phone_browser import play_in_chromium
from tests.serve.phones import whole_game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(games.BY_ID))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    driver, choices = whole_game(games.load(arguments.game), arguments.seed)
    print(f"{len(choices)} choices", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CIVBOARD_HOSTING=folder, CIVBOARD_CONFIG=f"{folder}/settings.toml")
        counts = asyncio.run(play_in_chromium(driver, choices, Path(folder)))
    print(driver.state.result)
    for name, number in sorted(counts.items()):
        print(f"{number:8}  {name}")


if __name__ == "__main__":
    main()
