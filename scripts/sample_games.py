"""Plays the sample games in `saves/` anew, for every game or for those named.

    python -m scripts.sample_games [GAME ...]

Each is the first seed at which `normal` computers bring the game to the wanted end.
"""

import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from civboard import api, games
from civboard.civilization.content.catalog import expansion_ids
from civboard.engine.errors import SetupError
from civboard.kit.matches import Fixture, play_out
from civboard.storage.writing import save

FOLDER = Path(__file__).parent.parent / "saves"
NAMES = ("Ann", "Bo", "Cy", "Di", "Eve")
LEVEL = "normal"


class Sample(NamedTuple):
    name: str
    players: int
    victory: str | None = None
    expansions: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()


SAMPLES = {
    "civilization": (
        Sample("culture-victory", 3, "culture"),
        Sample("economic-victory", 4, "economic"),
        Sample("military-victory", 2, "military"),
        Sample("technology-victory", 2, "technology"),
        Sample(
            "five-players-both-expansions",
            5,
            expansions=expansion_ids(),
            variants=("great-person-deck", "investments"),
        ),
    ),
    "clash-of-cultures": (
        Sample("clash-base-game", 2),
        Sample("clash-with-civilizations", 3, expansions=("civilizations",)),
    ),
}


def play(game: str, sample: Sample) -> None:
    name, players, victory, expansions, variants = sample
    seats = [f"{player}@{LEVEL}" for player in NAMES[:players]]
    for seed in count(1):
        driver = api.start(seats, game=game, seed=seed, expansions=expansions, variants=variants)
        outcome = play_out(games.load(game), driver, Fixture(seed, (LEVEL,) * players))
        if outcome.error:
            raise SystemExit(f"Seed {seed} of {name}: {outcome.error}")
        if outcome.winners and victory in (None, outcome.victory):
            break
    path = FOLDER / f"{name}.jsonl"
    path.unlink(missing_ok=True)
    save(driver, path)
    print(f"{name}: seed {seed}, {outcome.victory} victory in turn {outcome.turns}")


def main() -> None:
    try:
        wanted = [games.find(name).id for name in sys.argv[1:]]
    except SetupError as error:
        raise SystemExit(str(error)) from None
    for game in wanted or games.BY_ID:
        for sample in SAMPLES[game]:
            play(game, sample)


if __name__ == "__main__":
    main()
