"""A game's choices, and the stored position before and after each."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from civboard.engine.disguise import disguised, is_redealt
from civboard.engine.driver import Driver, Position, Step
from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Result, Ruleset, S
from civboard.storage import strictness
from civboard.storage.patches import difference, patched


class StoredMoment(NamedTuple):
    """A position as a save holds it. Positions share parts of `document`: never change it."""

    document: Json
    """The state at the last rest point."""
    format: int
    answers: tuple[str, ...]
    turn: int
    phase: str
    result: Result | None
    line: int = 0
    """The number of the line that led to this position, if it was read from a file."""

    def migrated(self, rules: Ruleset[Any], target: int) -> "StoredMoment":
        if self.format == target:
            return self
        document = from_json(to_json(self.document))  # a deep copy, many times quicker
        for version in range(self.format, target):
            document = rules.migrations[version](document)
        return self._replace(document=document, format=target)

    def state(self, rules: Ruleset[S], names: tuple[str, ...]) -> S:
        """The validated state at the last rest point. A `ValueError` says what is wrong."""
        try:
            document = self.migrated(rules, rules.format).document
            text = strictness.spelled(document)
            state = rules.parse(document)
        except (ValueError, MemoryError):
            raise
        except Exception as error:
            # A migration runs on a document that has not been validated, so it may raise anything.
            cause = f"it lacks {error}" if isinstance(error, KeyError) else repr(error)
            raise ValueError(f"its state is malformed ({cause})") from error
        if state.names != names:
            raise ValueError("its players are not the ones that the header names")
        parsed = rules.dump(state)
        if strictness.spelled(parsed) != text:
            # A migration may leave a new field to its default.
            for fault in strictness.faults(document, parsed, whole=self.format == rules.format):
                raise ValueError(f"its state {fault}")
        if _outcome(state.result) != _outcome(self.result) or (self.result and self.answers):
            raise ValueError("it disagrees with its state about how the game ended")
        return state


def _outcome(result: Result | None) -> Result | None:
    """A result without its scores, which a save's lines do not hold."""
    return result and replace(result, scores=None)


@dataclass(slots=True)
class History:
    names: tuple[str, ...]
    setup: Json
    controllers: tuple[str | None, ...]
    opening: tuple[Event, ...]
    steps: list[Step]
    moments: list[StoredMoment]
    """One more than the steps: `moments[i]` is the position after `i` choices."""

    def until(self, choices: int) -> "History":
        """A copy of the history that ends after this many choices."""
        return replace(self, steps=self.steps[:choices], moments=self.moments[: choices + 1])

    def take_back(self, choices: int) -> None:
        del self.steps[-choices:], self.moments[-choices:]

    def continues(self, earlier: "History", rules: Ruleset[Any]) -> bool:
        """Whether this history has the same start as `earlier`, and begins with all its choices."""
        one, other = (each.moments[0].migrated(rules, rules.format) for each in (self, earlier))
        same_start = (one.document, one.answers) == (other.document, other.answers)
        made, stored = ([step.option for step in each.steps] for each in (self, earlier))
        return same_start and made[: len(stored)] == stored

    def storable(self, rules: Ruleset[Any]) -> "History":
        """The history as it may be written to a file: if redealt, without the true secrets."""
        first = self.moments[0]
        if not is_redealt(first.answers):
            return self
        start = disguised(rules, Position(first.state(rules, self.names), first.answers))
        document = rules.dump(start.state)
        moments = [
            moment._replace(
                document=document,
                format=rules.format,
                answers=start.answers + moment.answers[len(first.answers) :],
            )
            if is_redealt(moment.answers)
            else moment.migrated(rules, rules.format)
            for moment in self.moments
        ]
        return replace(self, steps=self.steps[:], moments=moments)


def history_of(driver: Driver[Any]) -> History:
    """A driver's history. Only the choices made since it was loaded are played again."""
    again = Driver(driver.rules, driver.origin)
    if isinstance(driver.past, History):
        moments = driver.past.moments[: driver.origin_index + 1]
    else:
        position, rules = again.position, driver.rules
        document = rules.dump(position.state)
        moments = [StoredMoment(document, rules.format, position.answers, *_standing(again))]
    for step in driver.steps[driver.origin_index :]:
        again.choose(step.option)
        moments.append(moment_after(moments[-1], again))
    names, steps = driver.state.names, driver.steps[:]
    return History(names, driver.setup, driver.controllers, driver.opening, steps, moments)


def moment_after(before: StoredMoment, driver: Driver[Any]) -> StoredMoment:
    """The stored position after the choice that the driver has just made from `before`."""
    rules = driver.rules
    if driver.position.answers:
        answers = (*before.answers, driver.steps[-1].option)
        return StoredMoment(before.document, before.format, answers, *_standing(driver))
    document = rules.dump(driver.position.state)
    if before.format == rules.format:
        # Rebuild the document as a patch of the previous one, so that they share memory.
        document = patched(before.document, difference(before.document, document))
    return StoredMoment(document, rules.format, (), *_standing(driver))


def _standing(driver: Driver[Any]) -> tuple[int, str, Result | None]:
    state = driver.state
    return state.turn, str(state.phase), state.result
