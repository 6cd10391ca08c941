"""What a review finds, as plain data. An index counts the choices made, as in `Replay`."""

from typing import NamedTuple

from civboard.kit.commentary import Deed


class Point(NamedTuple):
    """Each seat's win chance at an index."""

    at: int
    chances: tuple[float, ...]


class Luck(NamedTuple):
    """What the draws and dice of one choice added to each seat's win chance, above average."""

    at: int
    gains: tuple[float, ...]
    source: str
    """Where the luck came from, such as "the dice"."""


class Suspect(NamedTuple):
    """A choice that a few samples make look much worse, or much better, than another."""

    at: int
    other: int
    """The place of the option that it is compared with, in `Judge.candidates`."""
    own: int
    """The place in that list of the option that was played, with its best continuation."""
    lead: float
    """The played option's win chance less the other's. It is negative for a mistake."""
    priority: float


class Tried(NamedTuple):
    """An option, and the win chance that the deciding seat could expect of it."""

    option: str
    deed: Deed
    chance: float


class Verdict(NamedTuple):
    """A mistake or a good move: a choice that stands clearly apart from another."""

    at: int
    seat: int
    turn: int
    prompt: str
    played: Tried
    other: Tried
    """The better option for a mistake, and the next best for a good move."""
    error: float
    """The standard error of `gap`."""
    reason: str

    @property
    def is_mistake(self) -> bool:
        return self.other.chance > self.played.chance

    @property
    def gap(self) -> float:
        return abs(self.other.chance - self.played.chance)


class Advice(NamedTuple):
    """Some options of one decision, the best first."""

    tried: tuple[Tried, ...]
    noise: float
    """The least gap between two of them that is more than the search's noise."""
    reason: str
    """Why the first is better than the second. Empty if it is not clearly so."""
