"""Sets the scene for a moment of play: whose view, what on the left, and what to warn of."""

from typing import Final

from civboard.civilization.state.game import Phase, State
from civboard.civilization.view import view_of
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.session import RESPOND, Moment, Session
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.curtain import Handover
from civboard.tui.shell.log import Story

_HEADLINES: Final = ("battle-result", "cancelled", "deal", "deal-refused", "explored")
"""Outcomes that would otherwise pass unnoticed, since the screen moves on at once."""
_WARNED_AT: Final = frozenset(Phase) - {Phase.SETUP, Phase.TRADE}


def scene_for(session: Session[State]) -> Scene:
    view, moment = view_of(session.driver.state, session.viewer), session.moment
    state, decision, people = view.state, session.driver.decision, session.people
    deciding = decision.seat if decision else None
    status = "to respond" if decision and decision.kind == RESPOND else "to play"
    if moment is Moment.COMPUTER and status != "to play":
        deciding, status = state.active.seat, "to play"
    seat = state.active.seat if deciding is None else deciding
    seat = people[0] if len(people) == 1 else seat
    if moment is Moment.COMPUTER and state.battle:
        seat = next((side.seat for side in state.battle.sides if side.seat in people), seat)
    recent = session.unseen(seat)
    if moment in (Moment.COMPUTER, Moment.ROUND, Moment.OVER):
        steps = session.driver.steps
        recent = min(map(session.unseen, people), default=len(steps[-1].events) if steps else 0)
    if moment is Moment.ROUND:
        deciding, status = None, "Everybody"
    elif moment is Moment.OVER:
        status = "Game over"
    story = Story(session.events, recent, view.seat)
    return Scene(view, seat, story, deciding, status, _stage(session, state))


def _stage(session: Session[State], state: State) -> Stage:
    moment, options = session.moment, session.options
    if moment is Moment.CURTAIN:
        return Stage.CURTAIN
    if state.battle and moment is not Moment.OVER:
        return Stage.BATTLE
    if state.deal and moment is Moment.PROMPT:
        return Stage.DEAL
    learning = any(option.id.startswith(("research:", "learn:")) for option in options)
    return Stage.PYRAMID if learning else Stage.MAP


def headlines(session: Session[State], scene: Scene, since: int) -> list[Line]:
    state, events = scene.view.state, session.events[since:]
    told = [scene.story.sentence(event) for event in events if event.kind in _HEADLINES][-1:]
    learned = [
        f"{state.names[event.seat]} learns {state.catalog.name(event.topic)}"
        for event in events
        if event.kind == "tech" and event.seat is not None and state.phase is not Phase.SETUP
    ]
    if learned:
        told.append("; ".join(learned[-len(state.players) :]) + ".")
    return [[(sentence, "success")] for sentence in told if sentence]


def warnings(session: Session[State], scene: Scene) -> list[Line]:
    """Rivals who are close to winning, at the menus where something can be done about it."""
    decision = session.driver.decision
    if decision is None or decision.kind not in _WARNED_AT or session.moment is Moment.COMPUTER:
        return []
    rivals = [standing for standing in scene.standings if standing.seat != decision.seat]
    told = [warning for standing in rivals for warning in standing.warnings]
    more = f" {len(told) - 1} more under Victory." if len(told) > 1 else ""
    return [[(f"! {told[0]}{more}", "warning")]] if told else []


def handover(session: Session[State], scene: Scene, alerts: list[Line]) -> Handover:
    state, decision = scene.view.state, session.driver.decision
    assert decision is not None
    heading = f"Turn {state.turn} · {state.phase.heading}"
    name = state.players[decision.seat].name
    if session.unveils:
        reason, action = "Take the keyboard. Everybody else, look away.", f" shows {name}'s secrets"
    else:
        reason, action = "The game goes on from here.", " lifts the curtain"
    civilization = scene.civilization(decision.seat)
    who = [*scene.who(decision.seat), (f" · {civilization}" if civilization else "", "muted")]
    keys = [("enter", "accent bold"), (action, "muted")]
    return Handover(heading, decision.seat, who, reason, keys, scene.story, scene.letters, alerts)
