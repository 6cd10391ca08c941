"""What Civilization asks and announces in the prompt."""

from collections.abc import Sequence
from typing import Final

from civboard.civilization.content.kinds import EventKind, Verb, verb_of
from civboard.civilization.queries import rounds
from civboard.civilization.state.game import Phase
from civboard.engine.decision import Decision
from civboard.engine.events import Event
from civboard.tui.civilization import pieces
from civboard.tui.civilization.pointers import pointer_for
from civboard.tui.civilization.scene import CivScene, CivStage
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.prompts import Prompts
from civboard.tui.play.question import Question
from civboard.tui.play.scene import Stage

_HEADLINES: Final = (
    EventKind.BATTLE_RESULT,
    EventKind.CANCELLED,
    EventKind.DEAL,
    EventKind.DEAL_REFUSED,
    EventKind.EXPLORED,
)
_WARNED_AT: Final = frozenset(Phase) - {Phase.SETUP, Phase.TRADE}
"""The menus where something can be done about a rival who is close to winning."""


class CivPrompts(Prompts[CivScene]):
    def pointer(self, question: Question[CivScene]) -> Pointer[CivScene]:
        scene = question.scene
        learns = any(verb_of(option) in (Verb.RESEARCH, Verb.LEARN) for option in question.options)
        if scene.glimpse and (learns or any(o.place is not None for o in question.options)):
            scene.stage = Stage.MAP
        if scene.stage is Stage.MAP and scene.view.state.deal:
            scene.stage = CivStage.DEAL
        elif scene.stage is Stage.MAP and learns:
            scene.stage = CivStage.PYRAMID
        return pointer_for(question)

    def continues(self, decision: Decision, following: Decision) -> bool:
        return pieces.continues(decision, following)

    def round_question(self, scene: CivScene, decision: Decision) -> str:
        return "Trade is collected. Who has a deal or an ability?"

    def round_detail(self, scene: CivScene, seat: int) -> str:
        trade = scene.view.state.players[seat].trade
        return ", ".join([f"{trade} trade", *rounds.business(scene.view, seat)])

    def headlines(self, scene: CivScene, events: Sequence[Event]) -> list[str]:
        state = scene.view.state
        told = [event.told_to(scene.view.seat) for event in events if event.kind in _HEADLINES][-1:]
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
        sieges = [f"{names[seat]}'s ({names[one.seat]})" for one in rivals for seat in one.besieges]
        lists = ("Near victory", near), ("Capitals in reach", sieges)
        return " ".join(f"{heading}: {', '.join(items)}." for heading, items in lists if items)
