"""The list of games: the one place outside their own folders that names them.

A game's code is imported only when it is used, so the menu and `--help` stay quick.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from civboard.engine.errors import SetupError
from civboard.kit.wording import as_id, quoted

if TYPE_CHECKING:
    from civboard.kit.board_game import BoardGame


class ListedGame(NamedTuple):
    id: str
    title: str
    full_title: str
    package: str
    """The name of the game's packages: `civboard.<package>` and `civboard.tui.<package>`."""
    aliases: tuple[str, ...] = ()
    """Other spellings, besides its titles."""

    @property
    def screens(self) -> str:
        """The import path of the game's `Screens`, as `module:name`."""
        return f"civboard.tui.{self.package}.screens:SCREENS"

    def load(self) -> "BoardGame[Any]":
        game: BoardGame[Any] = import_module(f"civboard.{self.package}.game").GAME
        return game

    def where(self, turn: int, phase: str) -> str:
        """Where a saved game stands, in words. This imports no rules."""
        where: Callable[[int, str], str] = import_module(f"civboard.{self.package}.where").where
        return where(turn, phase)

    def ended(self, turn: int) -> str:
        """When a finished game ended, as in "won in turn 18"."""
        ended: Callable[[int], str] = import_module(f"civboard.{self.package}.where").ended
        return ended(turn)


GAMES: Final = (
    ListedGame(
        "civilization",
        "Civilization",
        "Sid Meier's Civilization: The Board Game",
        "civilization",
        ("civ", "civilisation", "Sid Meier's Civilization"),
    ),
    ListedGame(
        "clash-of-cultures",
        "Clash of Cultures",
        "Clash of Cultures: Monumental Edition",
        "clash",
        ("clash", "coc"),
    ),
)
DEFAULT: Final = GAMES[0].id
BY_ID: Final = {game.id: game for game in GAMES}


def find(name: str) -> ListedGame:
    """The game with this id or title, however it is spelled. Raises `SetupError`."""
    for game in GAMES:
        if as_id(name) in map(as_id, (game.id, game.title, game.full_title, *game.aliases)):
            return game
    raise SetupError(f"Unknown game {quoted(name)}; choose from {', '.join(BY_ID)}.")


def load(name: str) -> "BoardGame[Any]":
    return find(name).load()


def of_save(path: Path) -> "BoardGame[Any]":
    """The game that a file is a save of. Raises `SaveError`."""
    from civboard.storage.summary import game_of

    return BY_ID[game_of(path, BY_ID)].load()
