"""What a game supplies to the review of a finished game: where to look, and its own words."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Generic, NamedTuple

from civboard.engine.decision import Decision, Option
from civboard.engine.events import Event
from civboard.engine.ruleset import S
from civboard.kit.bots import Question
from civboard.kit.search.strategy import Estimate


class Headline(NamedTuple):
    """A sentence on something that happened."""

    weight: int
    """From 1 for routine to 9 for the victory."""
    text: str


class Deed(NamedTuple):
    """What a choice does, such as "moves 1 army from F14 to G16", and where on the map."""

    text: str
    places: tuple[int, ...] = ()


class Consequence(NamedTuple):
    """Something that a choice can lead to, and that a player would care about."""

    worth: float
    """To the deciding seat, from -10 for the loss of the game to 10 for a win."""
    text: str
    """A clause, such as "the city at B12 falls"."""
    cause: str = ""
    """What the seat could have seen coming, such as "2 armies were a move away"."""


@dataclass(frozen=True)
class Commentary(Generic[S]):
    """Each game builds one, as `COMMENTARY` in its `commentary.py`."""

    date: Callable[[int], str]
    """The name of a turn."""
    settled: Callable[[S, Decision], bool]
    """Whether no action or battle is under way, so that the win chance can be trusted."""
    taken_in_turns: Set[str]
    """The phases in which the curve has a point for each seat's part. Any other has one point."""
    chance_words: Mapping[str, str]
    """By the kind of an event, the source of its luck, such as "the dice". Earlier kinds win."""
    unjudged: Set[str]
    """The kinds of decision that the search cannot judge, such as the drafting of a deal."""
    depths: tuple[int, int]
    """In the unit of the game's horizon: for a first look at a choice, and for the verdict."""
    headlines: Callable[[Sequence[Event], Sequence[str]], Iterable[Headline]]
    """From a stretch of the log and the players' names. They tell only what was public."""
    deed: Callable[[S, Decision, Option, Sequence[Event]], Deed]
    """From the seat's view, its decision, an option, and the events that followed it."""
    consequences: Callable[[S, int, S], Iterable[Consequence]]
    """From the seat's view, the seat, and the state at the end of a rollout."""
    advantage: Callable[[Question[S], Estimate[S], Estimate[S]], str]
    """A sentence on why the first choice is better, for when no consequence tells them apart."""
