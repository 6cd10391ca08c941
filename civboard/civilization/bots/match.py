"""A series of games between computers."""

import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from civboard.civilization.bots import RANDOM, decide
from civboard.civilization.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.driver import Driver


class Fixture(NamedTuple):
    """A game to be played."""

    seed: int
    seats: tuple[str, ...]
    expansions: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    max_turns: int = 500

    def players(self) -> list[str]:
        """As `new_game` takes them."""
        return [
            f"{level.title()} {seat + 1}" + ("" if level == RANDOM else f"@{level}")
            for seat, level in enumerate(self.seats)
        ]


class Entrant(NamedTuple):
    player: str
    civilization: str | None


class Outcome(NamedTuple):
    seed: int
    turns: int = 0
    decisions: int = 0
    victory: str | None = None
    winners: tuple[int, ...] = ()
    seats: tuple[Entrant, ...] = ()
    error: str = ""


def fixtures(
    seats: Sequence[str],
    games: int,
    seed: int,
    expansions: Iterable[str] = (),
    variants: Iterable[str] = (),
    max_turns: int = 500,
) -> Iterator[Fixture]:
    """The seeds count up, and the seats rotate so that nobody always starts."""
    rules = tuple(expansions), tuple(variants)
    for game in range(games):
        shift = game % max(1, len(seats))
        yield Fixture(seed + game, (*seats[shift:], *seats[:shift]), *rules, max_turns)


def play_out(driver: Driver[State], fixture: Fixture) -> Outcome:
    """Play to the end or the turn limit. An error leaves the game at the choice that raised it."""
    chance, error = Chance.seeded(RANDOM, fixture.seed), ""
    try:
        while (decision := driver.decision) and driver.state.turn <= fixture.max_turns:
            level = fixture.seats[decision.seat]
            at_random = level == RANDOM
            driver.choose(chance.pick(decision.options).id if at_random else decide(driver, level))
    except Exception as fault:
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        error = f"{fault!r} at {Path(frame.filename).name}:{frame.lineno}."
    state, result = driver.state, driver.state.result
    return Outcome(
        fixture.seed,
        min(state.turn, fixture.max_turns),
        len(driver.steps),
        result.victory if result else None,
        result.winners if result else (),
        tuple(
            Entrant(level, player.civilization or None)
            for level, player in zip(fixture.seats, state.players, strict=True)
        ),
        error,
    )
