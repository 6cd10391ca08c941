"""Turns a history into the lines of a save."""

from collections.abc import Callable, Container
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any, Final

from civboard.engine.driver import Driver, Step
from civboard.engine.errors import SaveError
from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Ruleset
from civboard.storage import files, records
from civboard.storage.errors import DamagedSave, refusal
from civboard.storage.history import History, Moment, history_of
from civboard.storage.patches import difference
from civboard.storage.reading import read
from civboard.version import __version__

_ANOTHER_GAME: Final = (
    "it holds another game, or choices that this one lacks; "
    "save under another name, or pass replace=True"
)


def save(
    driver: Driver[Any],
    path: str | PathLike[str],
    rules_of: Callable[[Path], Ruleset[Any]] | None = None,
    *,
    own: Container[bytes] | None = None,
) -> bytes:
    """Write a game with its whole history, in one step. Returns the file's fingerprint.

    It replaces only an empty file or a whole save that nobody is playing, and raises `SaveError`
    otherwise. `rules_of` finds the rules of that save, which may be of another board game.
    `own` holds the fingerprints of the files that this game was loaded from or saved as. If it is
    given, any other save is replaced only if it is an earlier stage of this game.
    """
    path, history = Path(path), history_of(driver).storable(driver.rules)
    data = Scribe(driver.rules).whole(history).encode()
    with files.explained(path, "written"), ExitStack() as stack:
        if path.exists():
            stack.enter_context(files.claimed(path))
            old = files.read_bytes(path)
            if old and files.fingerprint(old) not in (own or ()):
                rules, stored = _stored(path, old, rules_of or (lambda _: driver.rules))
                if own is not None and not (
                    rules is driver.rules and history.continues(stored, rules)
                ):
                    raise refusal(path, _ANOTHER_GAME)
        files.replace(path, data)
    return files.fingerprint(data)


def _stored(
    path: Path, data: bytes, rules_of: Callable[[Path], Ruleset[Any]]
) -> tuple[Ruleset[Any], History]:
    try:
        rules = rules_of(path)
        return rules, read(rules, path, data).history
    except DamagedSave as damage:
        raise SaveError(f"{damage} It has not been replaced: save under another name.") from None


class Scribe:
    """Words the lines of one file, and numbers them."""

    def __init__(self, rules: Ruleset[Any], written: int = 0) -> None:
        self._rules = rules
        self._written = written

    def whole(self, history: History) -> str:
        header = records.Header(
            type="header",
            game=self._rules.name,
            format=self._rules.format,
            program=__version__,
            names=history.names,
            controllers=history.controllers,
            setup=history.setup,
        )
        moments = history.moments
        lines = [records.encode(header), self.snapshot(moments[0], history.opening)]
        lines += map(self.choice, moments, history.steps, moments[1:])
        return "".join(lines)

    def snapshot(self, moment: Moment, events: tuple[Event, ...] = ()) -> str:
        return self._line(
            "snapshot",
            moment,
            format=moment.format,
            state=moment.document,
            answers=moment.answers,
            events=[event._asdict() for event in events],
        )

    def choice(self, before: Moment, step: Step, after: Moment) -> str:
        """A choice's line. A snapshot precedes it for a new format, follows it for a new turn."""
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

    def undo(self, choices: int, after: Moment) -> str:
        return self._line("undo", after, choices=choices)

    def controllers(self, controllers: tuple[str | None, ...], moment: Moment) -> str:
        return self._line("controllers", moment, controllers=controllers)

    def _line(self, kind: str, moment: Moment, **fields: Any) -> str:
        result = None
        if ended := moment.result:
            # Scores are left to the state, so that the lines are the same for every game.
            result = {"winners": ended.winners, "victory": ended.victory, "turn": ended.turn}
        standing: Json = {"turn": moment.turn, "phase": moment.phase, "result": result}
        record = records.as_record({"type": kind, "n": self._written + 1, **standing, **fields})
        self._written += 1
        return records.encode(record)
