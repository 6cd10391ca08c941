"""A series of games between computers."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from civboard.engine.chance import Chance
from civboard.engine.driver import Driver
from civboard.engine.ruleset import Result, S
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import RANDOM
from civboard.kit.seats import parse_seats

FORFEIT: Final = "forfeit"
"""The `victory` of a game that ended because a user's bot failed."""


class Forfeit(Exception):
    """A user's bot gave no answer that can be played. The message says what it did instead."""


def is_own_bot(player: str) -> bool:
    """Whether a player is a user's function, which is named as `module:function`."""
    return ":" in player


class Fixture(NamedTuple):
    """The set-up of one game in a series."""

    seed: int
    seats: tuple[str, ...]
    expansions: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    max_turns: int = 500

    def players(self) -> list[str]:
        """The seats as player strings for `new_game`, such as "Hard 1@hard"."""
        return [
            f"Bot {seat + 1}"
            if is_own_bot(level)
            else f"{level.title()} {seat + 1}" + ("" if level == RANDOM else f"@{level}")
            for seat, level in enumerate(self.seats)
        ]

    def start(self, game: BoardGame[S]) -> Driver[S]:
        return game.start(parse_seats(self.players()), self.seed, self.expansions, self.variants)


class Entrant(NamedTuple):
    player: str
    civilization: str | None


class GameOutcome(NamedTuple):
    seed: int
    turns: int = 0
    decisions: int = 0
    victory: str | None = None
    winners: tuple[int, ...] = ()
    seats: tuple[Entrant, ...] = ()
    error: str = ""
    scores: tuple[float, ...] | None = None
    forfeit: str = ""
    """Which user's bot lost the game by failing, and how."""


def fixtures(
    seats: Sequence[str],
    games: int,
    seed: int,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
    max_turns: int = 500,
) -> Iterator[Fixture]:
    """The games of a series. Seeds count up, and seats rotate so that nobody always starts."""
    rules = tuple(expansions), tuple(variants)
    for game in range(games):
        shift = game % max(1, len(seats))
        yield Fixture(seed + game, (*seats[shift:], *seats[:shift]), *rules, max_turns)


def play_out(
    game: BoardGame[S],
    driver: Driver[S],
    fixture: Fixture,
    ask_own_bot: Callable[[str], str] | None = None,
) -> GameOutcome:
    """Play to the end or the turn limit. An error leaves the game at the choice that raised it."""
    chance, error = Chance.seeded(RANDOM, fixture.seed), ""
    result, forfeit = None, ""
    try:
        while (decision := driver.decision) and driver.state.turn <= fixture.max_turns:
            level = fixture.seats[decision.seat]
            if level == RANDOM:
                driver.choose(chance.pick(decision.options).id)
            elif ask_own_bot and is_own_bot(level):
                driver.choose(ask_own_bot(level))
            else:
                driver.choose(game.decide(driver, level))
    except Forfeit as fault:
        assert decision is not None
        forfeit = f"{level} in seat {decision.seat} forfeits: {fault}."
        others = tuple(seat for seat in range(len(fixture.seats)) if seat != decision.seat)
        result = Result(others, FORFEIT, driver.state.turn)
    except Exception as fault:
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        error = f"{fault!r} at {Path(frame.filename).name}:{frame.lineno}."
    state, result = driver.state, result or driver.state.result
    return GameOutcome(
        fixture.seed,
        min(state.turn, fixture.max_turns),
        len(driver.steps),
        result.victory if result else None,
        result.winners if result else (),
        tuple(
            Entrant(level, game.civilization_of(state, seat))
            for seat, level in enumerate(fixture.seats)
        ),
        error,
        result.scores if result else None,
        forfeit,
    )
