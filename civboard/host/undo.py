"""How far an undo goes back, and whose choices go with it."""

from collections.abc import Iterator, Set
from typing import Any, NamedTuple

from civboard.engine.decision import Decision
from civboard.engine.driver import Driver, Step
from civboard.engine.responses import RESPOND


class Rewind(NamedTuple):
    """What an undo would take back."""

    steps: int
    seats: tuple[int, ...] = ()
    """The seats whose choices would be lost, the latest first."""
    refusal: str = ""
    """Why there can be no undo, or empty if there can."""


class UndoRequest(NamedTuple):
    """An undo that waits for the consent of people at other screens."""

    seat: int
    steps: int
    awaited: Set[int]
    refused_by: int | None = None


def steps_back(driver: Driver[Any]) -> Iterator[tuple[int, Step, Decision]]:
    """Each step that can be undone, the latest first, with its number and what it answered."""
    twin = driver.copy()
    while twin.trail:
        step = twin.steps[-1]
        twin.undo()
        assert twin.decision is not None
        yield len(twin.steps), step, twin.decision


def why_no_further(driver: Driver[Any]) -> str:
    """Why an undo cannot go further back than it can, such as a card that was drawn."""
    twin = driver.copy()
    del twin.steps[len(twin.steps) - len(twin.trail) :]
    twin.trail.clear()
    return twin.undo_refusal


def declined(decision: Decision, option_id: str) -> bool:
    """Whether the answer let a chance to respond go by."""
    option = decision.find(option_id) if decision.kind == RESPOND else None
    return option is not None and option.passes
