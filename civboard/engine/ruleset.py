"""What a game must provide to be driven, saved and replayed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Flow
from civboard.engine.events import Event

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    victory: str | None
    turn: int
    scores: tuple[float, ...] | None = None
    """Victory points by seat, in a game that is won on points."""


class GameOver(Exception):
    """Raised by a rule once the state has a result, to abandon whatever is under way."""


class GameState(Protocol):
    turn: int
    chance: Chance
    result: Result | None
    outbox: list[Event]
    """Events that the driver has yet to collect. Not part of a snapshot."""

    @property
    def phase(self) -> str: ...

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""

    @property
    def expansions(self) -> tuple[str, ...]: ...

    @property
    def variants(self) -> tuple[str, ...]: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    name: str
    step: Callable[[S], Flow[None]]
    """Plays the next piece of the game, as the state alone determines it."""
    conceal: Callable[[S, int | None], object]
    """Turns facedown, in place, all that a seat cannot see. None is a seat that sees no secret."""
    redeal: Callable[[S, int | None, int], None]
    """Deals anew, in place and from a seed, all that a seat cannot see."""
    dump: Callable[[S], Json]
    parse: Callable[[Json], S]
    """Builds the state of a rest point. A `ValueError` says in one line what is wrong."""
    format: int
    """The version of what `dump` writes."""
    migrations: Mapping[int, Callable[[Json], Json]]
    """For each older format, turns its state into one of the next format."""
    controllers: frozenset[str] = frozenset()
    """The kinds of computer player that a seat can be handed to."""
    assumed_answer: Callable[[S, Decision, bool], str | None] | None = None
    """Answers a question that an older format's rules did not ask, as those rules assumed.

    Loading uses it to finish a half-made action in an old save. The last argument says whether
    stored answers are still to come. It returns None for any other question.
    """
    asked_sooner: Callable[[Decision], bool] | None = None
    """Whether today's rules ask a decision earlier in its action than an older format's did."""
