"""Plays the sample games in `saves/` anew: one for each victory, and one with both expansions.

    python -m scripts.sample_games

Each is the first seed at which `normal` computers bring the game to the wanted end.
"""

from itertools import count
from pathlib import Path

from civboard import api
from civboard.civilization.content.catalog import expansion_ids
from civboard.civilization.game import GAME
from civboard.kit.matches import Fixture, play_out
from civboard.storage.writing import save

FOLDER = Path(__file__).parent.parent / "saves"
NAMES = ("Ann", "Bo", "Cy", "Di", "Eve")
LEVEL = "normal"
# The file's name, the players, the victory, the expansions and the variants.
SAMPLES = (
    ("culture-victory", 3, "culture", (), ()),
    ("economic-victory", 4, "economic", (), ()),
    ("military-victory", 2, "military", (), ()),
    ("technology-victory", 2, "technology", (), ()),
    (
        "five-players-both-expansions",
        5,
        None,
        expansion_ids(),
        ("great-person-deck", "investments"),
    ),
)


def main() -> None:
    for name, players, victory, expansions, variants in SAMPLES:
        seats = [f"{player}@{LEVEL}" for player in NAMES[:players]]
        for seed in count(1):
            driver = api.start(seats, seed=seed, expansions=expansions, variants=variants)
            outcome = play_out(GAME, driver, Fixture(seed, (LEVEL,) * players))
            if outcome.error:
                raise SystemExit(f"Seed {seed} of {name}: {outcome.error}")
            if outcome.winners and victory in (None, outcome.victory):
                break
        path = FOLDER / f"{name}.jsonl"
        path.unlink(missing_ok=True)
        save(driver, path)
        print(f"{name}: seed {seed}, {outcome.victory} victory in turn {outcome.turns}")


if __name__ == "__main__":
    main()
