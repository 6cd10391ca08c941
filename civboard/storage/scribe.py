"""Turns a history into the lines of a save."""

from typing import Any

from civboard.engine.driver import Step
from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Ruleset
from civboard.storage import records
from civboard.storage.history import History, StoredMoment
from civboard.storage.patches import difference
from civboard.version import __version__


class Scribe:
    """Encodes the lines of one save, and numbers them."""

    def __init__(self, rules: Ruleset[Any], written: int = 0) -> None:
        self._rules = rules
        self.written = written

    def whole(self, history: History) -> str:
        moments = history.moments
        beginning = self.beginning(history)
        return beginning + "".join(map(self.choice, moments, history.steps, moments[1:]))

    def beginning(self, history: History) -> str:
        """The header and the first snapshot."""
        header = records.Header(
            type="header",
            game=self._rules.name,
            format=self._rules.format,
            program=__version__,
            names=history.names,
            controllers=history.controllers,
            setup=history.setup,
        )
        return records.encode(header) + self.snapshot(history.moments[0], history.opening)

    def snapshot(self, moment: StoredMoment, events: tuple[Event, ...] = ()) -> str:
        return self._line(
            "snapshot",
            moment,
            format=moment.format,
            state=moment.document,
            answers=moment.answers,
            events=[event._asdict() for event in events],
        )

    def choice(self, before: StoredMoment, step: Step, after: StoredMoment) -> str:
        """A choice's line, with a snapshot before it for a new format, or after for a new turn."""
        lines = ""
        if before.format != after.format:
            before = before.migrated(self._rules, after.format)
            lines += self.snapshot(before)
        lines += self._line(
            "choice",
            after,
            seat=step.seat,
            option=step.option,
            events=[event._asdict() for event in step.events],
            barrier=step.barrier,
            patch=None if after.answers else difference(before.document, after.document),
        )
        if after.turn != before.turn:
            lines += self.snapshot(after)
        return lines

    def undo(self, choices: int, after: StoredMoment) -> str:
        return self._line("undo", after, choices=choices)

    def controllers(self, controllers: tuple[str | None, ...], moment: StoredMoment) -> str:
        return self._line("controllers", moment, controllers=controllers)

    def _line(self, kind: str, moment: StoredMoment, **fields: Any) -> str:
        result = None
        if ended := moment.result:
            # Scores are left to the state, so that the lines are the same for every game.
            result = {"winners": ended.winners, "victory": ended.victory, "turn": ended.turn}
        standing: Json = {"turn": moment.turn, "phase": moment.phase, "result": result}
        record = records.as_record({"type": kind, "n": self.written + 1, **standing, **fields})
        self.written += 1
        return records.encode(record)
