"""What Clash of Cultures asks and announces in the prompt."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.rules.movement import GroupDecision
from civboard.clash.rules.picks import PickDecision
from civboard.clash.rules.status import last_age, razable
from civboard.clash.state.game import ROUNDS
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision
from civboard.engine.events import Event
from civboard.kit.standings import BATTLE_RESULT
from civboard.kit.wording import listing
from civboard.tui.clash.prompt import influence, look_ahead, missed_events
from civboard.tui.clash.prompt.advance import AdvancePointer
from civboard.tui.clash.prompt.battle import BattlePointer
from civboard.tui.clash.prompt.construct import BuildingPointer
from civboard.tui.clash.prompt.deal import OfferPointer, TermsPointer
from civboard.tui.clash.prompt.leader import LeaderPointer
from civboard.tui.clash.prompt.look_ahead import FREE, ONLY_WAY, ClashQuestion
from civboard.tui.clash.prompt.move import DestinationPointer, GroupsPointer, OrientationPointer
from civboard.tui.clash.prompt.objective import ClaimPointer
from civboard.tui.clash.prompt.pick_list import ListPointer
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.clash.prompt.turn_menu import FreePointer, OnlyWayPointer, TurnPointer
from civboard.tui.clash.scene import DRAW, ClashScene, ClashStage
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.scene import Stage

_POINTERS: Final[dict[str, type[ClashPointer]]] = {
    Kind.TURN: TurnPointer,
    Kind.ADVANCE: AdvancePointer,
    Kind.BUILDING: BuildingPointer,
    Kind.MOVE: GroupsPointer,
    Kind.ORIENTATION: OrientationPointer,
    Kind.INFLUENCE: influence.InfluencePointer,
    Kind.LEADER: LeaderPointer,
    Kind.CLAIM: ClaimPointer,
    Kind.TRADE_TERMS: TermsPointer,
    Kind.TRADE_ANSWER: OfferPointer,
}
_HEADLINES: Final = frozenset(
    {
        BATTLE_RESULT,
        "capture",
        "deal",
        "deal-refused",
        "influence",
        "influence-failed",
        "influence-roll",
        "leader-lost",
        "objective",
        "retreat",
    }
)
_BLOWS: Final = frozenset({"destroyed", "loss", "units-lost"})
"""The kinds of event that are headlines only for the player who suffers them out of turn."""
_MOST_HEADLINES: Final = 2


class ClashPrompts(Prompts[ClashScene]):
    TURN_KIND = Kind.TURN

    def pointer(self, question: ClashQuestion) -> Pointer[ClashScene]:
        question.scene.person_asked = True
        if report := missed_events.unread(question):
            return report
        question, wanted = look_ahead.question_to_show(question)
        scene, decision = question.scene, question.decision
        if decision.kind == Kind.TURN and wanted[:1] == FREE:
            return FreePointer(question, wanted[1:])
        if decision.kind == Kind.TURN and wanted[:1] == ONLY_WAY:
            return OnlyWayPointer(question, wanted[1:])
        if scene.view.state.deal:
            scene.stage = ClashStage.DEAL
        elif (looking := scene.view.state.looking) and looking[0] == scene.view.seat:
            scene.stage = Stage.HAND
        elif scene.view.state.battle:
            on_map = decision.kind in (Kind.SPACE, Kind.CITY, Kind.DESTINATION)
            scene.stage = Stage.MAP if on_map else Stage.BATTLE
        usual: type[ClashPointer] = ClashPointer
        if isinstance(decision, PickDecision):
            usual = ListPointer
        elif isinstance(decision, GroupDecision):
            usual = DestinationPointer
        elif scene.stage is Stage.BATTLE:
            usual = BattlePointer
        pointer = _POINTERS.get(decision.kind, usual)(question, wanted)
        if scene.stage is Stage.MAP and not (scene.lit or question.opening_answers):
            # A card that was just drawn takes the map's place, and all keys work as usual.
            own, later = question.since_own_choice()
            scene.stage = Stage.HAND if scene.drawn_cards([*own, *later]) else Stage.MAP
        return pointer

    def continues(self, decision: Decision, following: Decision) -> bool:
        if following.kind == Kind.MOVE:
            return decision.kind == Kind.TURN
        within = following.kind in look_ahead.WITHIN_AN_ACTION and not following.rest
        return within or (isinstance(following, PickDecision) and bool(following.picked))

    def round_question(self, scene: ClashScene, decision: Decision) -> str:
        return "Does anybody raze a city of size 1, for 1 gold?"

    def round_detail(self, scene: ClashScene, seat: int) -> str:
        return listing((space_name(city.space) for city in razable(scene.view.state, seat)), "or")

    def headlines(self, scene: ClashScene, events: Sequence[Event]) -> list[str]:
        if scene.in_action:
            return []
        state, seat, news = scene.view.state, scene.seat, scene.story.news
        own = {c.space for c in state.cities_of(seat)} | {u.space for u in state.units_of(seat)}

        captured = {event.places for event in events if event.kind == "capture"}

        def worth_telling(event: Event) -> bool:
            if event.kind == BATTLE_RESULT:
                return event.places not in captured
            if event.kind == DRAW:
                return event.seat == seat and scene.person_asked
            if event.kind in _BLOWS:
                return event.seat == seat and event in news
            return event.kind in _HEADLINES and (
                event.kind != "influence-roll" or event.seat == seat
            )

        def concerns(index: int) -> bool:
            return events[index].seat == seat or not own.isdisjoint(events[index].places)

        told = [i for i, e in enumerate(events) if worth_telling(e) and scene.story.sentence(e)]
        kept = sorted(told, key=concerns)[-_MOST_HEADLINES:]
        return [scene.story.sentence(events[index]) for index in sorted(kept)]

    def warning(self, scene: ClashScene, decision: Decision) -> str:
        state = scene.view.state
        last = state.round == ROUNDS and state.age >= last_age(state)
        acting = decision.kind == Kind.TURN and bool(state.actions) and not scene.in_action
        return "This is your last turn." if last and acting else ""
