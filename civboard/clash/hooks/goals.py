"""The tests of objectives. They read public facts only, so being asked betrays no hand."""

from collections import defaultdict
from collections.abc import Callable
from enum import StrEnum
from typing import Final, NamedTuple, TypeAlias

from civboard.clash.hooks.registry import Use


class Moment(StrEnum):
    """When an objective is tested. The note under a member says what `Use.occasion` then holds."""

    STATUS = "status"
    BATTLE = "battle"
    """The player's `Fight`, once it has ended."""
    FOUNDING = "founding"
    """The new `City`."""
    RECRUIT = "recruit"
    """The `Levy`."""
    WONDER = "wonder"
    UNREST = "unrest"
    """The player has one more Angry city, or a new objective card."""


class Progress(NamedTuple):
    """How far a player is towards an objective. As a bool, whether the objective is met."""

    have: int
    need: int

    def __bool__(self) -> bool:
        return self.have >= self.need


GoalTest: TypeAlias = Callable[[Use], Progress | bool]
GOALS: Final[defaultdict[Moment, dict[str, GoalTest]]] = defaultdict(dict)


def goal(*goals: str, at: Moment = Moment.STATUS) -> Callable[[GoalTest], GoalTest]:
    """Register the test of these objectives, and when it is run."""

    def register(test: GoalTest) -> GoalTest:
        GOALS[at].update(dict.fromkeys(goals, test))
        return test

    return register
