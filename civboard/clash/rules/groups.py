"""Choosing some of the units in a space, where a test decides which sets are allowed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.rules import units
from civboard.clash.rules.picks import Picks, among, pick
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow

GroupTest: TypeAlias = Callable[[list[Unit]], object]


def _members(sets: list[list[Unit]], picks: Picks) -> list[Unit]:
    return [unit for index, same in enumerate(sets) for unit in same[: picks.count(index)]]


def _allowed(sets: list[list[Unit]], test: GroupTest) -> Iterator[Picks]:
    for counts in product(*(range(len(same) + 1) for same in sets)):
        picks = tuple(index for index, number in enumerate(counts) for _ in range(number))
        if test(_members(sets, picks)):
            yield picks


def possible(there: Sequence[Unit], test: GroupTest) -> bool:
    """Whether any set of these units, even the empty one, passes the test."""
    return next(_allowed(units.alike(there), test), None) is not None


def choose(
    player: Player, prompt: str, there: Sequence[Unit], test: GroupTest, topic: str
) -> Flow[list[Unit]]:
    """Ask for a set of units that passes the test. One must exist; the largest is the default."""
    sets = units.alike(there)
    results = sorted(_allowed(sets, test), key=len, reverse=True)
    if len(results) == 1:
        return _members(sets, results[0])
    picking = among(
        DecisionKind.UNITS, prompt, [units.unit_option(same[0]) for same in sets], results
    )
    picking.topic, picking.place = topic, there[0].space
    picked = yield from pick(player, picking)
    return [unit for same in sets for unit in same[: picked.count(same[0])]]
