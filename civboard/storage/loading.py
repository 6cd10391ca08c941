"""Puts a driver at a stored position, without playing the old choices again."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Generic

from civboard.engine.driver import AHEAD, Driver, Position, Step
from civboard.engine.ruleset import Ruleset, S
from civboard.storage.errors import DamagedSave
from civboard.storage.files import fingerprint, read_bytes
from civboard.storage.history import History, StoredMoment
from civboard.storage.reading import Contents, read
from civboard.storage.text import printable

RESTARTED = "The rules no longer allow the action that was under way, so it starts again."
ASKED_AGAIN = "The rules have changed, so the last steps of the action under way are asked again."
_LONGEST_TRAIL = 1_000
"""The most choices that loading replays to prepare undo. In real games a draw comes far sooner."""


@dataclass(frozen=True, slots=True)
class Loaded(Generic[S]):
    driver: Driver[S]
    notices: tuple[str, ...]
    """What the players should be told about the loading."""
    fingerprint: bytes = b""
    """The fingerprint of the file that `load` read."""


def load(rules: Ruleset[S], path: str | PathLike[str]) -> Loaded[S]:
    """Read a save, which is neither locked nor changed. Raises `SaveError`."""
    path = Path(path)
    data = read_bytes(path)
    loaded = resume(rules, path, read(rules, path, data))
    return Loaded(loaded.driver, loaded.notices, fingerprint(data))


def load_undamaged(rules: Ruleset[S], path: Path) -> Loaded[S]:
    """As much of a save as comes before its first bad line."""
    data, damaged = read_bytes(path), None
    try:
        contents = read(rules, path, data, every_state=True)
    except DamagedSave as damage:
        if not damage.recoverable:
            raise
        damaged = damage.line
        contents = read(rules, path, data, before_line=damaged)
    history = contents.history
    while True:
        try:
            loaded = resume(rules, path, contents)
            break
        except DamagedSave as damage:
            if not damage.recoverable:
                raise
            # The state is valid, and yet the rules cannot go on from it.
            damaged = damage.line
            history.take_back(min(len(history.steps), len(history.moments[-1].answers) or 1))
    if damaged is None:
        return loaded
    notice = f"Recovered from {printable(path.name)}, up to the damage in line {damaged}."
    return Loaded(loaded.driver, (notice, *loaded.notices))


def resume(rules: Ruleset[S], path: Path, contents: Contents) -> Loaded[S]:
    """Put a driver at the end of a save that has been read. Raises `DamagedSave`."""
    history = contents.history
    try:
        driver, notice = play_on(rules, history, len(history.steps))
    except ValueError as error:
        line = history.moments[-1].line
        raise DamagedSave(path, line, str(error), recoverable=bool(history.steps)) from error
    return Loaded(driver, (*contents.notices, notice) if notice else contents.notices)


def play_on(rules: Ruleset[S], history: History, index: int) -> tuple[Driver[S], str]:
    """The game after `index` choices, and a notice if an unfinished action was taken back."""
    if answers := _with_answers_ahead(rules, history, index):
        history = history.until(index)
        history.moments[index] = history.moments[index]._replace(answers=answers)
    moment = history.moments[index]
    answers, whole = _carried_over(rules, history, index)
    if answers == moment.answers:
        driver, restarted = start_at(rules, moment, history.names)
        answers, notice = (), RESTARTED if restarted else ""
    else:
        driver, restarted = _started(rules, Position(moment.state(rules, history.names))), True
        notice = "" if whole else ASKED_AGAIN if answers else RESTARTED
    past = history.until(max(0, index - len(moment.answers)) if restarted else index)
    if restarted:
        past.moments[-1] = past.moments[-1]._replace(answers=())
    driver.past, driver.origin_index = past, len(past.steps)
    driver.opening, driver.steps = past.opening, past.steps[:]
    driver.setup, driver.controllers = past.setup, past.controllers
    driver.trail = list(_undo_trail(rules, past))[::-1]
    for answer in answers:
        driver.choose(answer)
    return driver, notice


def _pending_steps(rules: Ruleset[S], history: History, index: int) -> list[Step]:
    """The choices of an unfinished action, if they were made under an older format's rules."""
    moment = history.moments[index]
    stored = history.steps[max(0, index - len(moment.answers)) : index]
    chosen = tuple(step.option for step in stored)
    return stored if moment.format != rules.format and chosen == moment.answers else []


def _with_answers_ahead(rules: Ruleset[S], history: History, index: int) -> tuple[str, ...]:
    """An old save's pending answers, with `AHEAD` on those whose question now comes later.

    Returns () if no answer needs the mark.
    """
    stored = _pending_steps(rules, history, index)
    if not (stored and rules.asked_sooner):
        return ()
    moment, answers = history.moments[index], list[str]()
    state = moment.state(rules, history.names)
    try:
        driver = _started(rules, Position(state))
        for step in stored:
            decision = driver.decision
            if decision and decision.seat != step.seat and rules.asked_sooner(decision):
                answers.append(AHEAD + step.option)
                continue
            answers.append(step.option)
            if len(answers) > 1 and answers[-2].startswith(AHEAD):
                driver = _started(rules, Position(state, tuple(answers)))
            else:
                driver.choose(step.option)
    except Exception:
        # Something else has changed too, which `_carried_over` deals with or reports.
        return ()
    return () if tuple(answers) == moment.answers else tuple(answers)


def _carried_over(rules: Ruleset[S], history: History, index: int) -> tuple[tuple[str, ...], bool]:
    """An old save's pending answers, with answers added for questions that are new since.

    Also returns whether today's rules accepted every stored answer.
    """
    moment, stored = history.moments[index], _pending_steps(rules, history, index)
    if not (stored and rules.assumed_answer):
        return moment.answers, True
    driver = _started(rules, Position(moment.state(rules, history.names)))
    while decision := driver.decision:
        if stored and stored[0].seat == decision.seat and decision.find(stored[0].option):
            answer = stored.pop(0).option
        elif not (answer := rules.assumed_answer(driver.state, decision, bool(stored)) or ""):
            break
        try:
            driver.choose(answer)
        except Exception as error:
            raise ValueError(f"the rules cannot go on from this position ({error!r})") from error
    return tuple(step.option for step in driver.steps), not stored


def start_at(
    rules: Ruleset[S], moment: StoredMoment, names: tuple[str, ...]
) -> tuple[Driver[S], bool]:
    """A driver without a history at a stored position, and whether its action had to restart.

    If the rules refuse the position's answers, the driver stands at its rest point.
    """
    state = moment.state(rules, names)
    try:
        return _started(rules, Position(state, moment.answers)), False
    except ValueError:
        return _started(rules, Position(state)), True


def _started(rules: Ruleset[S], position: Position[S]) -> Driver[S]:
    try:
        return Driver(rules, position)
    except Exception as error:
        # No validation foresees every state that the rules can trip over.
        raise ValueError(f"the rules cannot go on from this position ({error!r})") from error


def _undo_trail(rules: Ruleset[S], history: History) -> Iterator[Position[S]]:
    """The positions that undo can reach, the latest first."""
    later: StoredMoment | None = None
    played = 0
    for index in reversed(range(len(history.steps))):
        if history.steps[index].barrier:
            return
        moment = history.moments[index]
        # If the rules accept a later position of the same action, they accept this one.
        if not (later and later.document is moment.document and _starts(later, moment)):
            if played >= _LONGEST_TRAIL:
                return
            played += 1 + len(moment.answers)
            try:
                state = moment.state(rules, history.names)
                _started(rules, Position(state, moment.answers))
            except ValueError:
                return
        yield Position(state, moment.answers)
        later = moment


def _starts(later: StoredMoment, earlier: StoredMoment) -> bool:
    return later.answers[: len(earlier.answers)] == earlier.answers
