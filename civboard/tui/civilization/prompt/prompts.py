"""What Civilization asks and announces in the prompt."""

from collections.abc import Sequence
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind, Verb, verb_of
from civboard.civilization.queries import battles, rounds
from civboard.civilization.state.game import Phase, State
from civboard.engine.decision import Decision
from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.tui.civilization.prompt import look_ahead
from civboard.tui.civilization.prompt.battle import BattlePointer
from civboard.tui.civilization.prompt.move import MovePointer
from civboard.tui.civilization.prompt.pointer import CivPointer
from civboard.tui.civilization.scene import CivScene, CivStage
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.scene import Stage

_HEADLINES: Final = (
    EventKind.BATTLE_RESULT,
    EventKind.CANCELLED,
    EventKind.DEAL,
    EventKind.DEAL_REFUSED,
    EventKind.EXPLORED,
)
_WARNED_AT: Final = frozenset(Phase) - {Phase.SETUP, Phase.TRADE}
"""The phases in whose menus a player is warned of a rival who is close to winning."""


def pointer_for(question: Question[CivScene]) -> CivPointer:
    question = look_ahead.question_to_show(question)
    if question.decision.kind == DecisionKind.MOVING:
        return MovePointer(question)
    return BattlePointer(question) if question.scene.fighters else CivPointer(question)


def _headline(scene: CivScene, event: Event) -> str:
    """An event's sentence. A battle's result gets its square, as it may be another's."""
    fought = event.kind == EventKind.BATTLE_RESULT and scene.on_map([event])
    where = f"{scene.grid.name(event.places[0])}: " if fought else ""
    return where + event.told_to(scene.view.seat)


def _missed_battle(question: Question[CivScene]) -> View[State] | None:
    """The final board of a person's battle, if only computers have chosen since it ended."""
    if question.opening_answers or question.scene.fighters:
        return None
    if all(event.kind != EventKind.BATTLE_RESULT for event in question.missed_events):
        return None
    *_, (view, _, _) = question.missed({EventKind.BATTLE_RESULT})
    fought = any(side.seat in question.people for side in battles.forces(view))
    return view if fought else None


class CivPrompts(Prompts[CivScene]):
    def pointer(self, question: Question[CivScene]) -> Pointer[CivScene]:
        scene = question.scene
        learns = any(verb_of(option) in (Verb.RESEARCH, Verb.LEARN) for option in question.options)
        scene.glimpse = scene.glimpse or _missed_battle(question)
        if scene.glimpse:
            placed = any(option.place is not None for option in question.options)
            scene.stage = Stage.MAP if learns or placed or scene.view.state.deal else Stage.BATTLE
        if scene.stage is Stage.MAP and scene.view.state.deal:
            scene.stage = CivStage.DEAL
        elif scene.stage is Stage.MAP and learns:
            scene.stage = CivStage.PYRAMID
        return pointer_for(question)

    def continues(self, decision: Decision, following: Decision) -> bool:
        return look_ahead.continues(decision, following)

    def round_question(self, scene: CivScene, decision: Decision) -> str:
        return "Trade is collected. Who has a deal or an ability?"

    def round_detail(self, scene: CivScene, seat: int) -> str:
        trade = scene.view.state.players[seat].trade
        return ", ".join([f"{trade} trade", *rounds.business(scene.view, seat)])

    def headlines(self, scene: CivScene, events: Sequence[Event]) -> list[str]:
        state = scene.view.state
        told = [_headline(scene, event) for event in events if event.kind in _HEADLINES][-1:]
        learned = [
            f"{state.names[event.seat]} learns {state.catalog.name(event.topic)}"
            for event in events
            if event.kind == EventKind.TECH
            and event.seat is not None
            and state.phase is not Phase.SETUP
        ]
        if learned:
            told.append("; ".join(learned[-len(state.players) :]) + ".")
        return [sentence for sentence in told if sentence]

    def warning(self, scene: CivScene, decision: Decision) -> str:
        if decision.kind not in _WARNED_AT:
            return ""
        rivals = [standing for standing in scene.standings if standing.seat != decision.seat]
        told = [warning for standing in rivals for warning in standing.warnings]
        if len(told) <= 1:
            return "".join(told)
        names = scene.view.state.names
        near = [f"{names[one.seat]} ({', '.join(one.lacks)})" for one in rivals if one.lacks]
        sieges = [f"{names[seat]}'s by {names[r.seat]}" for r in rivals for seat in r.besieges]
        lists = ("Near victory", near), ("Capitals threatened", sieges)
        return " ".join(f"{heading}: {', '.join(items)}." for heading, items in lists if items)
