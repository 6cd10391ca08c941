"""A recorded game, to be looked at from any point."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Generic

from civboard.engine.driver import Driver, Step
from civboard.engine.events import Event
from civboard.engine.glimpse import glimpse
from civboard.engine.ruleset import Result, Ruleset, S
from civboard.storage.branching import branch
from civboard.storage.errors import DamagedSave
from civboard.storage.files import read_bytes
from civboard.storage.history import History, StoredMoment
from civboard.storage.loading import resume, start_at
from civboard.storage.reading import read


class Replay(Generic[S]):
    """A recorded game. An index counts the choices made: 0 is the start, `choices` the end."""

    def __init__(
        self, rules: Ruleset[S], history: History, path: Path, notices: tuple[str, ...] = ()
    ) -> None:
        self.rules = rules
        self.path = path
        self.notices = notices
        self.names = history.names
        self.setup = history.setup
        self.controllers = history.controllers
        self.opening = history.opening
        self.choices = len(history.steps)
        self.steps: Sequence[Step] = history.steps
        """`steps[i]` leads from index `i` to index `i + 1`."""
        self.moments: Sequence[StoredMoment] = history.moments
        """The stored position at each index. Reading its `turn` or `phase` builds no state."""
        self._history = history

    @classmethod
    def open(cls, rules: Ruleset[S], path: Path, *, every_state: bool = False) -> "Replay[S]":
        """Read a save as loading does. Raises `SaveError`.

        Unless `every_state` is set, a state is validated only when it is reached.
        """
        contents = read(rules, path, read_bytes(path), every_state=every_state)
        loaded = resume(rules, path, contents)
        last = contents.history.moments[-1]
        if last.result:
            # Only the state holds the scores.
            contents.history.moments[-1] = last._replace(result=loaded.driver.state.result)
        return cls(rules, contents.history, path, loaded.notices)

    @property
    def result(self) -> Result | None:
        return self.moments[-1].result

    def events(self, index: int | None = None) -> Iterator[Event]:
        """The events up to an index, or all of them."""
        yield from self.opening
        for step in self.steps[:index]:
            yield from step.events

    def at(self, index: int) -> Driver[S]:
        """A driver to look at, with the `state` and `decision` of an index and no history.

        If today's rules refuse an unfinished action, it stands where that action began.
        """
        with self._blaming(index):
            return start_at(self.rules, self.moments[index], self.names)[0]

    def state(self, index: int) -> S:
        return self.at(index).state

    def state_during(self, index: int, kind: str) -> S | None:
        """The state at the last event of a kind, within the choice that led to an index.

        Returns None if today's rules give that choice other events than were recorded.
        """
        step, twin = self.steps[index - 1], self.at(index - 1)
        start = twin.position
        if twin.decision is None or twin.decision.find(step.option) is None:
            return None
        twin.choose(step.option)
        told, recorded = ([(e.kind, e.data) for e in s.events] for s in (twin.steps[-1], step))
        return glimpse(self.rules, start, step.option, kind) if told == recorded else None

    def play_on(self, index: int, seed: int) -> Driver[S]:
        """A new, unsaved game that goes on from an index, with new draws from `seed`."""
        with self._blaming(index):
            return branch(self.rules, self._history, index, seed)

    def secrets_warning(self, seat: int | None) -> str:
        """What to say before a seat's secrets are shown, or with None everybody's.

        Empty for a finished game, which has none left to keep.
        """
        whose = "everybody's" if seat is None else f"{self.names[seat]}'s"
        warning = f"This game is not over, and whoever sees {whose} secrets could use them in it."
        return "" if self.result else warning

    @contextmanager
    def _blaming(self, index: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise DamagedSave(self.path, self.moments[index].line, str(error)) from error
