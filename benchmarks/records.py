"""Whole games, kept in a folder as their choices. Matches, training and the soak share them."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from civboard.engine.driver import Driver
from civboard.kit.board_game import BoardGame
from civboard.kit.seats import Seat

FILE_NAME = "games.jsonl"


class Record(NamedTuple):
    """A whole game, as a line of JSON holds it."""

    seed: int
    players: list[str]
    expansions: list[str]
    variants: list[str]
    choices: list[str]

    def start(self, game: BoardGame[Any]) -> Driver[Any]:
        seats = [Seat(f"Seat {seat}", level=game.levels[0]) for seat in range(len(self.players))]
        return game.start(seats, self.seed, self.expansions, self.variants)

    def replayed(self, game: BoardGame[Any], choices: int | None = None) -> Driver[Any]:
        """The game after so many of its choices, or at its end."""
        driver = self.start(game)
        for option in self.choices[:choices]:
            driver.choose(option)
        return driver

    def keep_in(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / FILE_NAME).open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps(self))


def kept_games(folder: Path) -> list[Record]:
    """A line that a stopped run left unfinished is passed over."""
    path = folder / FILE_NAME
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [Record(*json.loads(line)) for line in lines if line.endswith("]]")]
