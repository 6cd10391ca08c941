"""What a game supplies to the search, and what the search gives back."""

from collections import UserList
from collections.abc import Callable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from typing import Any, Generic, NamedTuple, TypeAlias

from civboard.engine.decision import Decision, Option
from civboard.engine.ruleset import Result, Ruleset, S
from civboard.engine.stepper import Stepper
from civboard.engine.view import View
from civboard.kit.bots import BotQuestion

QuickPolicy: TypeAlias = Callable[[Decision], Option]
"""Answers one seat's decisions in one rollout."""
Features: TypeAlias = Sequence[Mapping[str, float]]
"""For each seat, the amounts that the model judges it by."""


class Candidate(NamedTuple):
    """An option worth trying, and how the seat would play on after it."""

    option: str
    plan: Any = None
    """The game's own description of the seat's later choices. Its `player` is given it.

    It may be sent to another process, so it must pickle.
    """
    doubt: float = 0.0
    """By how much it must beat the others before the search believes in it, in a budget's unit."""
    hunch: float = 0.0
    """Its lead over the first candidate at a glance. `shortlist` sets it."""


class Gap(NamedTuple):
    """A difference in win chance, with its standard error."""

    mean: float
    error: float


class Ends(UserList[Any]):
    """A list of states. A `partial` in it stands for a state that is made when it is first read."""

    def __getitem__(self, index: Any) -> Any:
        end = super().__getitem__(index)
        if isinstance(end, partial):
            end = self[index] = end()
        return end


@dataclass(slots=True)
class Estimate(Generic[S]):
    """How a candidate turned out. Sample n of every candidate has the same redeal and dice."""

    candidate: Candidate
    chances: list[float] = field(default_factory=list)
    """The deciding seat's win chance at the end of each rollout."""
    ends: MutableSequence[S] = field(default_factory=Ends)
    """The state at the end of each rollout. Its outbox holds what happened on the way.

    To read one that another process reached, the rollout is played again. So use them to explain a
    choice, and not to make it.
    """
    drew: bool = False
    """Whether the first rollout drew on chance."""
    events: frozenset[str] = frozenset()
    """The kinds of event in the first rollout."""

    @property
    def mean(self) -> float:
        return sum(self.chances) / len(self.chances)

    @property
    def error(self) -> float:
        """The standard error of `mean`. To compare two candidates, `lead_over` is sharper."""
        return _gap(self.chances).error

    def lead_over(self, other: "Estimate[S]") -> Gap:
        """How much better it did in the samples that both have, where their luck was the same."""
        return _gap([one - two for one, two in zip(self.chances, other.chances, strict=False)])


def _gap(samples: Sequence[float]) -> Gap:
    count = len(samples)
    mean = sum(samples) / count
    if count == 1:
        return Gap(mean, abs(mean))
    return Gap(mean, sqrt(sum([(one - mean) ** 2 for one in samples]) / (count - 1) / count))


@dataclass(frozen=True)
class Strategy(Generic[S]):
    """Each game builds one, as `STRATEGY` in its `bots/strategy.py`. It must pickle."""

    rules: Ruleset[S]
    features: Callable[[S, int | None], Features]
    """From the state of a view, and the seat whose view it is."""
    candidates: Callable[[BotQuestion[S], int], Sequence[Candidate]]
    """At least one and at most so many answers to any decision, the likeliest first."""
    player: Callable[[Stepper[S], int, Any], QuickPolicy]
    """The quick policy of a seat in a redealt game, following a plan or with None its own."""
    horizon: Callable[[S, int, int], Callable[[S, Decision], bool]]
    """From a view's state, the deciding seat and a budget's depth: whether a rollout ends here."""
    explain: Callable[[BotQuestion[S], Estimate[S], Estimate[S]], str]
    """Why the first candidate is better than the second, in the game's own words."""
    credit: Callable[[S], Sequence[float]]
    """For training only: each seat's share of a finished game, in which a near win counts too."""
    direction: Callable[[str], int] | None = None
    """For training only: 1 if more of a feature can only help, -1 if it can only harm, else 0."""

    def seen(self, state: S, seat: int | None) -> Features:
        """The features of a state as a seat sees it, so that no secret reaches the model."""
        return self.features(View(self.rules, state, seat).state, seat)

    def win_chances(self, state: S, seat: int | None) -> tuple[float, ...]:
        if state.result is not None:
            return shares(state.result, len(state.names))
        # NumPy takes a tenth of a second to load, and a game between people never needs it.
        from civboard.kit.search.model import shipped_model

        return shipped_model(self.rules.name).chances(self.seen(state, seat))


def shares(result: Result, seats: int) -> tuple[float, ...]:
    """The winners share the 1. If nobody won, everybody does."""
    winners = result.winners or range(seats)
    return tuple((seat in winners) / len(winners) for seat in range(seats))
