"""The guided game: a short lesson the first time that each idea comes up."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from civboard.kit.assets import Printed, read_file
from civboard.kit.seats import Seat


class GuidedGame(NamedTuple):
    seats: tuple[Seat, ...]
    variants: tuple[str, ...] = ()
    seed: int | None = None
    marked_by: str = ""
    """A variant that turns the guide on in any game that is played with it."""


class Lesson(Printed):
    title: str
    when: frozenset[str]
    """What brings the lesson up.

    Any of: a phase, "ask:" and a kind of decision, "offer:" and the topic of an option, or a cue of
    the game's own.
    """
    turn: int = 1
    """The first turn in which the lesson may be shown."""
    until: int | None = None
    """The last turn in which the lesson may be shown."""
    entry: str
    """The encyclopedia entry that says more."""
    text: str


@cache
def read_lessons(game: str) -> tuple[Lesson, ...]:
    """The lessons in a game's `guide.toml`, in the order in which they are shown."""
    return tuple(map(Lesson.model_validate, read_file(game, "guide.toml").values()))


class Guide:
    """Tracks which lessons a player has yet to see."""

    def __init__(self, lessons: Iterable[Lesson], turn: int) -> None:
        """For a game resumed at `turn`, skip earlier lessons unless a question brings them up."""
        self._ahead = [
            lesson
            for lesson in lessons
            if lesson.turn >= turn or all(cue.startswith(("ask:", "offer:")) for cue in lesson.when)
        ]

    def due(
        self,
        turn: int,
        phase: str,
        kinds: Iterable[str],
        topics: Iterable[str],
        cues: Iterable[str] = (),
    ) -> list[Lesson]:
        """The lessons not yet given for a prompt with these kinds of decision and these topics."""
        now = {phase, *(f"ask:{kind}" for kind in kinds), *(f"offer:{topic}" for topic in topics)}
        now.update(cues)
        timely = (each for each in self._ahead if each.turn <= turn <= (each.until or turn))
        return [each for each in timely if each.when & now]

    def given(self, lessons: Collection[Lesson]) -> None:
        self._ahead = [lesson for lesson in self._ahead if lesson not in lessons]
