"""A game, as programs use it. `docs/api.md` says what is promised."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from civboard import games
from civboard.engine.decision import Decision
from civboard.engine.driver import Driver
from civboard.engine.errors import CivboardError, SetupError
from civboard.engine.ruleset import Result
from civboard.engine.view import View
from civboard.kit.player_lists import read_player
from civboard.kit.seats import parse_seats
from civboard.kit.setup import UnknownName, check_seed

if TYPE_CHECKING:
    from civboard.storage.writing import Saver


class Game:
    """A game in progress or finished. Get one from `new_game` or `load`."""

    def __init__(self, driver: Driver[Any], own_saves: Iterable[bytes] = ()) -> None:
        self._driver = driver
        self._own_saves = frozenset(own_saves)
        """The fingerprints of the files that this game was loaded from or saved as."""
        self._saver: Saver | None = None

    @property
    def board_game(self) -> str:
        """The id of the game that is being played."""
        return self._driver.rules.name

    @property
    def decision(self) -> Decision | None:
        """The question that the game waits on, or None when it is over."""
        return self._driver.decision

    @property
    def result(self) -> Result | None:
        result: Result | None = self._driver.state.result
        return result

    @property
    def turn(self) -> int:
        return int(self._driver.state.turn)

    def choose(self, option_id: str) -> None:
        """Answer the decision. Raises `IllegalChoice` for anything that is not offered."""
        self._driver.choose(option_id)

    def suggest(self, level: str = "master") -> str:
        """The id of the option that a computer of that level picks for the deciding seat."""
        return games.load(self.board_game).decide(self._driver, level)

    def win_chances(self, seat: int | None = None) -> tuple[float, ...]:
        """Each seat's chance to win, judged from what `seat`, or with None everybody, can see."""
        return games.load(self.board_game).win_chances(self._driver.state, self._checked(seat))

    def snapshot(self) -> dict[str, Any]:
        """The whole state, secrets included, ready for JSON."""
        return self._driver.rules.dump(self._driver.state)

    def view(self, seat: int | None) -> View[Any]:
        """What a seat may see, or with None what everybody may."""
        return self._driver.view(self._checked(seat))

    def log(self, seat: int | None = None) -> list[str]:
        """The log so far, as a seat saw it."""
        seat = self._checked(seat)
        return [text for event in self._driver.events() if (text := event.told_to(seat))]

    def copy(self) -> "Game":
        return Game(self._driver.copy(), self._own_saves)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def redeal(self, seat: int | None, seed: int | None = None) -> "Game":
        """A copy without a history, in which all that the seat cannot see is dealt anew."""
        return Game(self._driver.redeal(self._checked(seat), check_seed(seed)))

    @property
    def can_undo(self) -> bool:
        return bool(self._driver.trail)

    def undo(self) -> None:
        """Take back the last choice. Raises `IllegalChoice`, with the reason, if it cannot be."""
        self._driver.undo()

    def save(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Write the game with its whole history. Raises `SaveError` if that fails.

        Another game's save at that path is overwritten only with `replace`.
        """
        from civboard.storage.writing import Saver

        self._saver = self._saver or Saver(self._driver, lambda old: games.of_save(old).rules)
        written = self._saver.save(Path(path), self._own_saves, replace=replace)
        self._own_saves |= {written}

    def _checked(self, seat: int | None) -> int | None:
        seats = len(self._driver.state.names)
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < seats):
            raise CivboardError(f"There is no seat {seat!r}; the seats are 0 to {seats - 1}.")
        return seat


@contextmanager
def naming_other_games() -> Iterator[None]:
    """If a set-up fails on a name that belongs to another game, say how to choose that game."""
    try:
        yield
    except UnknownName as unknown:
        message = str(unknown)
        for other in games.GAMES:
            if other.load().setup.has(unknown.what, unknown.word):
                message += (
                    f" {other.title} has one of that name: add --game {other.id},"
                    f" or game={other.id!r} in Python."
                )
        raise SetupError(message) from None


def start(
    players: Iterable[str],
    *,
    seed: int | None = None,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
    game: str = games.DEFAULT,
) -> Driver[Any]:
    """Like `new_game`, but it returns the driver, for the commands and the screens."""
    with naming_other_games():
        board_game = games.load(game)
        seats = parse_seats(players, lambda text: read_player(text, board_game.setup))
        return board_game.start(seats, seed, expansions, variants)


def new_game(
    players: Iterable[str],
    seed: int | None = None,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
    game: str = games.DEFAULT,
) -> Game:
    """Start a game. A player is `NAME` or `NAME:CIVILIZATION`, then `@LEVEL` for a computer."""
    return Game(start(players, seed=seed, expansions=expansions, variants=variants, game=game))


def load(path: str | os.PathLike[str]) -> Game:
    """Read a saved game. Raises `SaveError` for a bad file, and warns of anything dropped."""
    from civboard.storage import loading

    loaded = loading.load(games.of_save(Path(path)).rules, Path(path))
    for notice in loaded.notices:
        warnings.warn(notice, stacklevel=2)
    return Game(loaded.driver, [loaded.fingerprint])
