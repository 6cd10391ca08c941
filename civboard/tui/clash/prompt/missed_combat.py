"""The combat rounds that went by while no person was asked anything."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from civboard.clash.state.battle import Battle
from civboard.clash.state.game import State
from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.host.access import Missed
from civboard.kit.standings import BATTLE, BATTLE_RESULT
from civboard.tui.clash.prompt.look_ahead import ClashQuestion
from civboard.tui.clash.scene import ROLL

_AFTERWARDS: Final = frozenset({ROLL, BATTLE, "turn", "phase"})


class Round(NamedTuple):
    view: View[State]
    """The table once the dice lay, or at the battle's end if that came in this round."""
    battle: Battle
    events: Sequence[Event]
    """The events that followed from the dice."""


def unseen(question: ClashQuestion) -> list[Round]:
    """The rounds to report: those that people here fought, and those of a battle just ended."""
    scene, people = question.scene, question.people
    if not (
        scene.glimpse or any(e.kind == ROLL and e.seat in people for e in question.missed_events)
    ):
        return []
    found, now = list(_rounds(question)), scene.view.state.battle
    if found and now and not now.over and _same(now, found[-1].battle):
        # The question itself shows these dice.
        found.pop()
    return [
        each
        for each in found
        if any(side.seat in people for side in each.battle.sides)
        or (scene.glimpse and each.battle.space == found[-1].battle.space)
    ]


def _same(one: Battle, other: Battle) -> bool:
    return (one.space, one.round, one.attacker.army) == (
        other.space,
        other.round,
        other.attacker.army,
    )


def _rounds(question: ClashQuestion) -> Iterator[Round]:
    events = question.scene.story.events
    rounds: list[list[Missed]] = []
    for moment in question.missed((ROLL, BATTLE_RESULT)):
        rolled = events[moment.at].kind == ROLL
        if rounds and _same(rounds[-1][-1].view.state.battle, moment.view.state.battle):
            rounds[-1] = [moment] if rolled else [*rounds[-1], moment]
        elif rolled or (question.scene.glimpse and moment.view.state.battle.attacker.roll):
            rounds.append([moment])
    for moments in rounds:
        first, last = moments[0], moments[-1]
        start = first.at + (events[first.at].kind == ROLL)
        after = takewhile(lambda e: e.kind not in _AFTERWARDS, events[start : last.until])
        yield Round(last.view, last.view.state.battle, list(after))
