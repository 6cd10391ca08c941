"""Puts a driver at a stored position, without playing the old choices again."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Generic

from civboard.engine.driver import Driver, Position
from civboard.engine.ruleset import Ruleset, S
from civboard.storage.errors import DamagedSave
from civboard.storage.files import read_bytes
from civboard.storage.history import History, Moment
from civboard.storage.reading import Contents, read
from civboard.storage.text import printable

RESTARTED = "The rules no longer allow the action that was under way, so it starts again."


@dataclass(frozen=True, slots=True)
class Loaded(Generic[S]):
    driver: Driver[S]
    notices: tuple[str, ...]
    """What the players should be told about it."""


def load(rules: Ruleset[S], path: str | PathLike[str]) -> Loaded[S]:
    """Read a save, which is neither locked nor changed. Raises `SaveError`."""
    path = Path(path)
    return resume(rules, path, read(rules, path, read_bytes(path)))


def load_undamaged(rules: Ruleset[S], path: Path) -> Loaded[S]:
    """As much of a save as comes before its first bad line."""
    data, found = read_bytes(path), None
    while True:
        try:
            line = found.line if found else None
            contents = read(rules, path, data, every_state=True, before_line=line)
            loaded = resume(rules, path, contents)
        except DamagedSave as damage:
            if not damage.recoverable or (found and damage.line >= found.line):
                raise
            found = damage
            continue
        if found is None:
            return loaded
        notice = f"Recovered from {printable(path.name)}, up to the damage in line {found.line}."
        return Loaded(loaded.driver, (notice, *loaded.notices))


def resume(rules: Ruleset[S], path: Path, contents: Contents) -> Loaded[S]:
    history = contents.history
    try:
        driver, restarted = play_on(rules, history, len(history.steps))
    except ValueError as error:
        line = history.moments[-1].line
        raise DamagedSave(path, line, str(error), recoverable=bool(history.steps)) from error
    return Loaded(driver, (*contents.notices, RESTARTED) if restarted else contents.notices)


def play_on(rules: Ruleset[S], history: History, index: int) -> tuple[Driver[S], bool]:
    """The game after so many choices, and whether its unfinished action had to start again."""
    moment = history.moments[index]
    driver, restarted = start_at(rules, moment)
    past = history.until(max(0, index - len(moment.answers)) if restarted else index)
    if restarted:
        past.moments[-1] = past.moments[-1]._replace(answers=())
    driver.past, driver.origin_index = past, len(past.steps)
    driver.opening, driver.steps = past.opening, past.steps[:]
    driver.setup, driver.controllers = past.setup, past.controllers
    driver.trail = list(_undo_trail(rules, past))[::-1]
    return driver, restarted


def start_at(rules: Ruleset[S], moment: Moment) -> tuple[Driver[S], bool]:
    """A driver without a history at a moment or, if the rules refuse that, at its rest point."""
    state = moment.state(rules)
    try:
        return _started(rules, Position(state, moment.answers)), False
    except ValueError:
        return _started(rules, Position(state)), True


def _started(rules: Ruleset[S], position: Position[S]) -> Driver[S]:
    try:
        driver = Driver(rules, position)
    except Exception as error:
        # No validation foresees every state that the rules can trip over.
        raise ValueError(f"the rules cannot go on from this position ({error!r})") from error
    if driver.decision is not None and not driver.decision.options:
        raise ValueError("the rules offer nothing to choose in this position")
    return driver


def _undo_trail(rules: Ruleset[S], history: History) -> Iterator[Position[S]]:
    """The positions that undo can reach, the latest first."""
    for index in reversed(range(len(history.steps))):
        if history.steps[index].barrier:
            return
        moment = history.moments[index]
        try:
            yield _started(rules, Position(moment.state(rules), moment.answers)).origin
        except ValueError:
            return
