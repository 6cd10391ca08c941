"""Turns the bytes of a save into a history, and checks them on the way."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final, NamedTuple

from civboard.engine.driver import Step
from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Result, Ruleset
from civboard.storage import lines, records
from civboard.storage.errors import DamagedSave, refusal
from civboard.storage.history import History, StoredMoment
from civboard.storage.patches import difference, patched
from civboard.storage.text import decoded, printable

LONGEST_ACTION: Final = 2_000
_SPARE_ENTRIES: Final = 3_000_000
"""A limit on memory.

Each line copies the lists and mappings that it changes, so a small file could use any amount. A
file may copy this many entries, plus one for every two characters.
"""


class Contents(NamedTuple):
    history: History
    notices: tuple[str, ...]
    records: int
    """How many lines follow the header, which is also the last sequence number."""
    text: str
    """The file up to the end of its last whole line, without that line's break."""


class OtherFormat(ValueError):
    """A save's format is one that this version of the program cannot read."""


def read(
    rules: Ruleset[Any],
    path: Path,
    data: bytes,
    *,
    every_state: bool = False,
    before_line: int | None = None,
) -> Contents:
    """Read a save, or raise a `DamagedSave` for its first bad line.

    Every line is checked and every patch applied. The rules validate the snapshots, the last
    state, and each state that brings a new word, such as an unknown id. With `every_state`
    they validate the rest too, which takes several times as long.
    """
    try:
        return _Reader(rules, path, every_state).read(data, before_line)
    except DamagedSave as damage:
        if every_state or not damage.recoverable:
            raise
    except MemoryError:
        raise refusal(path, "there is not enough memory to read it") from None
    # The damage may lie in an earlier state that was not validated, so validate them all.
    return read(rules, path, data, every_state=True, before_line=before_line)


def read_header(rules: Ruleset[Any], line: str) -> records.Header:
    value = lines.header_of(line, [rules.name])
    # A newer format may have fields that this one lacks, so its number is looked at first.
    if isinstance(value.get("format"), int):
        _check_format(rules, value["format"])
    return records.as_header(value)


def _check_format(rules: Ruleset[Any], version: int) -> None:
    if version > rules.format:
        raise OtherFormat(
            f"it is in format {version}, newer than this program's format {rules.format}; "
            "upgrade the program to open it"
        )
    if any(older not in rules.migrations for older in range(version, rules.format)):
        raise OtherFormat(f"there is no format {version}")


def _check_length(answers: tuple[str, ...]) -> None:
    if len(answers) > LONGEST_ACTION:
        raise ValueError(f"one action runs to more than {LONGEST_ACTION:,} choices")


class _Reader:
    def __init__(self, rules: Ruleset[Any], path: Path, every_state: bool) -> None:
        self.rules = rules
        self.path = path
        self.every_state = every_state
        self.history = History((), {}, (), (), [], [])
        self.records = 0
        self.spare = _SPARE_ENTRIES
        self.words: set[str] = set()

    def read(self, data: bytes, before_line: int | None) -> Contents:
        text = decoded(data)
        notices: tuple[str, ...] = ()
        number = end = 0
        for number, line in lines.numbered(text):
            if before_line is not None and number >= before_line:
                break
            self.spare += len(line[0]) // 2
            try:
                if end:
                    self._take(records.as_record(lines.decode(line[0])), number)
                else:
                    self._start(read_header(self.rules, line[0]))
            except ValueError as error:
                if not (self.history.moments and _is_torn(error, line)):
                    raise self._damage(number, error) from None
                notices = (f"{printable(self.path)}, line {number}: {_TORN}",)
                break
            end = line.end()
        if not self.history.moments:
            cause = "the save ends before its first snapshot" if end else "the file is empty"
            raise DamagedSave(self.path, number + 1, cause)
        last = self.history.moments[-1]
        try:
            self._validate(last)
        except ValueError as error:
            raise self._damage(last.line, error) from None
        return Contents(self.history, notices, self.records, text[:end])

    def _damage(self, line: int, error: ValueError) -> DamagedSave:
        recoverable = bool(self.history.moments) and not isinstance(error, OtherFormat)
        return DamagedSave(self.path, line, str(error), recoverable)

    def _start(self, header: records.Header) -> None:
        self.history.names, self.history.setup = header.names, header.setup
        self._hand_over(header.controllers)

    def _take(self, record: records.Record, line: int) -> None:
        expected = self.records + 1
        if record.n != expected:
            fault = "a line is missing before it" if record.n > expected else "it is out of order"
            raise ValueError(f"{fault} (its sequence number is {record.n}, not {expected})")
        if record.result:
            self._check_seats(record.result.winners)
        match record:
            case records.Snapshot():
                self._snapshot(record, line)
            case _ if not self.history.moments:
                raise ValueError("a snapshot must follow the header")
            case records.Choice():
                self._choice(record, line)
            case records.Undo():
                if record.choices > len(self.history.steps):
                    raise ValueError("it undoes more choices than were made")
                self.history.take_back(record.choices)
            case records.Controllers():
                self._hand_over(record.controllers)
        self.records = expected

    def _snapshot(self, record: records.Snapshot, line: int) -> None:
        _check_format(self.rules, record.format)
        _check_length(record.answers)
        moment = StoredMoment(record.state, record.format, record.answers, *_standing(record), line)
        self._validate(moment)
        moments = self.history.moments
        if not moments:
            self.history.opening = self._events(record.events)
            self._learn(record.state)
            moments.append(moment)
            return
        last = moments[-1]
        if moment.format < last.format:
            raise ValueError(f"format {moment.format} cannot follow format {last.format}")
        if moment.format == last.format:
            if moment.document != last.document:
                place = difference(last.document, moment.document)[0]["path"]
                raise ValueError(f"this snapshot and the lines before it disagree about {place}")
            moment = moment._replace(document=last.document)
        moments[-1] = moment._replace(line=last.line)

    def _choice(self, record: records.Choice, line: int) -> None:
        self._check_seats([record.seat])
        last = self.history.moments[-1]
        if last.result:
            raise ValueError("it makes a choice after the end of the game")
        if record.patch is None:
            document, answers = last.document, (*last.answers, record.option)
            _check_length(answers)
            self._spend(len(answers))
        else:
            document, answers = patched(last.document, record.patch, self._spend), ()
        moment = StoredMoment(document, last.format, answers, *_standing(record), line)
        changed = record.patch and (self.every_state or self._brings_new_words(record.patch))
        if changed or moment.result:
            self._validate(moment)
        events = self._events(record.events)
        self.history.steps.append(Step(record.seat, record.option, events, record.barrier))
        self.history.moments.append(moment)

    def _brings_new_words(self, patch: list[Json]) -> bool:
        known = len(self.words)
        for operation in patch:
            self._learn(operation["path"].rpartition("/")[2])
            self._learn(operation.get("value"))
        return len(self.words) > known

    def _learn(self, value: Any) -> None:
        if isinstance(value, str):
            if not value.isdecimal():
                self.words.add(value)
        elif isinstance(value, dict | list):
            for item in (*value, *value.values()) if isinstance(value, dict) else value:
                self._learn(item)

    def _hand_over(self, controllers: tuple[str | None, ...]) -> None:
        if len(controllers) != len(self.history.names):
            raise ValueError("it does not name one controller for each seat")
        for controller in controllers:
            if controller is not None and controller not in self.rules.controllers:
                raise ValueError(f"there is no computer player called {controller!r}")
        self.history.controllers = controllers

    def _events(self, stored: tuple[records.StoredEvent, ...]) -> tuple[Event, ...]:
        for event in stored:
            self._check_seats((event.seat or 0, *event.audience))
        return tuple([event.event() for event in stored])

    def _check_seats(self, seats: Iterable[int]) -> None:
        for seat in seats:
            if seat >= len(self.history.names):
                raise ValueError(f"there is no seat {seat} in this game")

    def _validate(self, moment: StoredMoment) -> None:
        moment.state(self.rules, self.history.names)

    def _spend(self, entries: int) -> None:
        self.spare -= entries
        if self.spare < 0:
            raise ValueError("the lines up to here need far more memory than any game's do")


_TORN: Final = "the last line was cut short and has been left out. The game stands just before it."


def _is_torn(error: ValueError, line: re.Match[str]) -> bool:
    """Whether this is a last line whose writing was interrupted."""
    if not isinstance(error, lines.NotJson) or lines.LINE.search(line.string, line.end()):
        return False
    # An editor may have added the line break since.
    return line.end() == len(line.string) or line[0].startswith("{")


def _standing(record: records.SaveLine) -> tuple[int, str, Result | None]:
    return record.turn, record.phase, record.result.result() if record.result else None
