"""A game, as programs use it. `docs/api.md` says what is promised."""

import os
import secrets
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from civboard.civilization import table_setup
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.civilization.table_setup import Seat
from civboard.civilization.view import View
from civboard.engine.decision import Decision
from civboard.engine.driver import Driver, Position
from civboard.engine.errors import CivboardError, SetupError
from civboard.engine.ruleset import Result


class Game:
    """A game in progress or finished. Get one from `new_game` or `load`."""

    def __init__(self, driver: Driver[State]) -> None:
        self._driver = driver

    @property
    def decision(self) -> Decision | None:
        """The question that the game waits on, or None when it is over."""
        return self._driver.decision

    @property
    def result(self) -> Result | None:
        return self._driver.state.result

    @property
    def turn(self) -> int:
        return self._driver.state.turn

    def choose(self, option_id: str) -> None:
        """Answer the decision. Raises `IllegalChoice` for anything that is not offered."""
        self._driver.choose(option_id)

    def snapshot(self) -> dict[str, Any]:
        """The whole state, secrets included, ready for JSON."""
        return RULES.dump(self._driver.state)

    def view(self, seat: int | None) -> View:
        """What a seat may see, or with None what everybody may."""
        return View(self._driver.state, self._checked(seat))

    def log(self, seat: int | None = None) -> list[str]:
        """The story so far, as a seat saw it."""
        seat = self._checked(seat)
        return [text for event in self._driver.events() if (text := event.told_to(seat))]

    def copy(self) -> "Game":
        return Game(self._driver.copy())

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def redeal(self, seat: int | None, seed: int | None = None) -> "Game":
        """A copy without a history, in which all that the seat cannot see is dealt anew."""
        return Game(self._driver.redeal(self._checked(seat), _seed(seed)))

    @property
    def can_undo(self) -> bool:
        return bool(self._driver.trail)

    def undo(self) -> None:
        """Take back the last choice. Raises `IllegalChoice`, with the reason, if it cannot be."""
        self._driver.undo()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game with its whole history. Raises `SaveError` if that fails."""
        from civboard.storage.writing import save

        save(self._driver, Path(path))

    def _checked(self, seat: int | None) -> int | None:
        seats = len(self._driver.state.players)
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < seats):
            raise CivboardError(f"There is no seat {seat!r}; the seats are 0 to {seats - 1}.")
        return seat


def _seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    if not isinstance(seed, int) or seed.bit_length() > 256:
        raise SetupError("The seed must be a whole number of at most 256 bits.")
    return int(seed)


def start(
    players: Iterable[str],
    *,
    seed: int | None = None,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
) -> Driver[State]:
    return start_seated(table_setup.parse_seats(players), seed, expansions, variants)


def start_seated(
    seats: Sequence[Seat], seed: int | None, expansions: Iterable[str], variants: Iterable[str]
) -> Driver[State]:
    """For callers that have the names apart, so that a name may hold `:` or `@`."""
    seed = _seed(seed)
    sets = table_setup.check_expansions(expansions)
    chosen = table_setup.check_variants(variants, sets)
    seats = table_setup.check_seats(seats, sets, chosen)
    driver = Driver(RULES, Position(table_setup.lay_table(seats, seed, sets, chosen)))
    driver.controllers = tuple(seat.level for seat in seats)
    driver.setup = {
        "players": [seat._asdict() for seat in seats],
        "seed": seed,
        "expansions": list(sets),
        "variants": list(chosen),
    }
    return driver


def new_game(
    players: Iterable[str],
    seed: int | None = None,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
) -> Game:
    """Start a game. A player is `NAME` or `NAME:CIVILIZATION`, then `@LEVEL` for a computer."""
    return Game(start(players, seed=seed, expansions=expansions, variants=variants))


def load(path: str | os.PathLike[str]) -> Game:
    """Read a saved game. Raises `SaveError` for a bad file, and warns of anything dropped."""
    from civboard.storage import loading

    loaded = loading.load(RULES, Path(path))
    for notice in loaded.notices:
        warnings.warn(notice, stacklevel=2)
    return Game(loaded.driver)
