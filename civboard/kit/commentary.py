"""What a game supplies to the review of a finished game: where to look, and its own words."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Generic, NamedTuple

from civboard.engine.decision import Decision, Option
from civboard.engine.events import Event
from civboard.engine.ruleset import S
from civboard.kit.bots import BotQuestion
from civboard.kit.habits import FinishedGame, Habit
from civboard.kit.search.strategy import Estimate


class Headline(NamedTuple):
    """A sentence on something that happened, with its importance."""

    weight: int
    """From 1 for routine to 9 for the victory."""
    text: str
    seat: int | None
    """Whom it is about."""


class Deed(NamedTuple):
    """What a choice does, such as "moves 1 army from F14 to G16", and where on the map."""

    text: str
    places: tuple[int, ...] = ()
    origins: tuple[int, ...] = ()
    """Where the pieces stood, if it moves any."""

    @classmethod
    def of(cls, text: str, event: Event) -> "Deed":
        return cls(text, event.places[-1:], event.places[:-1][:1])

    @classmethod
    def joined(cls, deeds: Sequence["Deed"]) -> "Deed":
        places = tuple(place for deed in deeds for place in deed.places)
        return cls(", then ".join(deed.text for deed in deeds), places, deeds[0].origins)


class Consequence(NamedTuple):
    """Something that a choice can lead to, and that a player would care about."""

    worth: float
    """The value to the deciding seat, from -10 for losing the game to 10 for winning."""
    text: str
    """A clause, such as "the city at B12 falls"."""
    cause: str = ""
    """What the seat could have seen coming, such as "2 armies were a move away"."""


class Depths(NamedTuple):
    """How far the review plays on from a choice, as the game's `horizon` counts."""

    glance: int
    """To screen it."""
    near: int
    """To judge it, and to find what it leads to."""
    far: int | None = None
    """To judge it again, where the model misjudges what pays off only some turns later."""


@dataclass(frozen=True)
class Commentary(Generic[S]):
    """What a review needs from one game. Each has one: `COMMENTARY` in its `commentary.py`."""

    date: Callable[[int], str]
    """Names a turn, given its number."""
    settled: Callable[[S, Decision], bool]
    """Whether no action or battle is under way, so that the win chance can be trusted."""
    taken_in_turns: Set[str]
    """The phases in which the win-chance curve has a point for each seat, not just one."""
    chance_words: Mapping[str, str]
    """Words for the luck behind each kind of event, such as "the dice". The first match wins."""
    unjudged: Set[str]
    """The kinds of decision that the search cannot judge, such as the drafting of a deal."""
    depths: Callable[[Decision], Depths]
    headlines: Callable[[Sequence[Event], Sequence[str]], Iterable[Headline]]
    """Sums up a stretch of the log, given the players' names. It tells only what was public."""
    deed: Callable[[S, Decision, Option, Sequence[Event]], Deed]
    """Describes a choice, given the seat's view, the decision, the option and its events."""
    consequences: Callable[[S, int, S], Iterable[Consequence]]
    """Lists what a rollout led to, given the seat's view, the seat and the final state."""
    advantage: Callable[[BotQuestion[S], Estimate[S], Estimate[S]], str]
    """What the better choice does, as in "keeps a larger army", if no consequence differs."""
    habits: Callable[[FinishedGame[S], int], Iterable[Habit]]
    """Finds a seat's habits in the record of a finished game."""
