"""The scene and the menu for each moment of a session, apart from a game's own questions."""

from functools import partial
from typing import Any, Final

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.tui.play.prompts import Prompts
from civboard.tui.play.question import Commands, waiver
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.session import Moment, Session
from civboard.tui.shell import keys
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.curtain import Handover
from civboard.tui.shell.menu import Menu, Row, numbered

_LATEST: Final = 3


def scene_for(session: Session[Any], scene_type: type[Scene[Any]]) -> Scene[Any]:
    """Whose view, whose sheet, and what is news to them."""
    moment, decision, people = session.moment, session.driver.decision, session.people
    scene = scene_type(session.driver.view(session.viewer), 0)
    deciding = decision.seat if decision else None
    status = "to respond" if decision and decision.kind == RESPOND else "to play"
    if moment is Moment.COMPUTER and decision and decision.kind == RESPOND:
        deciding, status = scene.active, "to play"
    seat = scene.active if deciding is None else deciding
    seat = people[0] if len(people) == 1 else seat
    if moment is Moment.COMPUTER:
        seat = min((fighter for fighter in scene.fighters if fighter in people), default=seat)
    recent = session.unseen(seat)
    if moment in (Moment.COMPUTER, Moment.ROUND, Moment.OVER):
        steps = session.driver.steps
        recent = min(map(session.unseen, people), default=len(steps[-1].events) if steps else 0)
    if moment is Moment.ROUND:
        deciding, status = None, "Everybody"
    elif moment is Moment.OVER:
        status = "Game over"
    scene.seat, scene.deciding, scene.status = seat, deciding, status
    scene.tell(session.events, recent)
    if moment in (Moment.PROMPT, Moment.COMPUTER) and not session.opened:
        scene.look_back(session.last_events, session.view_at)
    if moment is Moment.CURTAIN:
        scene.stage = Stage.CURTAIN
    elif scene.glimpse or (scene.fighters and moment is not Moment.OVER):
        scene.stage = Stage.BATTLE
    return scene


def menu_for(commands: Commands, scene: Scene[Any], prompts: Prompts[Any]) -> Menu:
    session = commands.session
    decision, title = session.driver.decision, [(scene.phase_name, "accent bold")]
    if decision is None:
        rows = numbered([Row("See how it went", action=commands.finish)])
        told = [event.text for event in session.events if event.kind == "victory"]
        return Menu([("Game over", "accent bold")], told[-1] if told else "", rows)
    if session.moment is Moment.COMPUTER:
        name = scene.view.state.names[scene.deciding or 0]
        told = [text for event in scene.story.news if (text := scene.story.sentence(event))]
        notes: list[Line] = [[(text, "muted")] for text in told[-_LATEST:]]
        rows = [Row("Skip the pauses", action=commands.hurry)]
        return Menu(title, f"{name} is playing.", rows, notes=notes)
    if session.moment is Moment.ROUND:
        return _round(commands, scene, decision, prompts)
    return Menu(title, "")


def _round(
    commands: Commands, scene: Scene[Any], decision: Decision, prompts: Prompts[Any]
) -> Menu:
    """One question for the whole table."""
    session, responding = commands.session, decision.kind == RESPOND

    def row(label: str, seat: int | None, detail: str = "", key: str = "") -> Row:
        take_up = partial(commands.change, partial(session.take_up, seat))
        return Row(label, detail, key=key, action=take_up)

    nobody = "Nobody responds" if responding else "Nobody: go on"
    rows = [row(nobody, None, key=commands.key_for(keys.PASS))]
    for seat in session.asked:
        detail = scene.hand_backs(seat) if responding else prompts.round_detail(scene, seat)
        rows.append(row(scene.view.state.names[seat], seat, detail))
    if responding:
        question = f"{decision.prompt} Does anybody respond?"
        return Menu([("Response", "accent bold")], question, numbered([*rows, waiver(commands)]))
    title = [(scene.phase_name, "accent bold")]
    return Menu(title, prompts.round_question(scene, decision), numbered(rows))


def handover(
    session: Session[Any], scene: Scene[Any], alerts: list[Line], turn_kind: str
) -> Handover:
    """What the curtain says."""
    decision = session.driver.decision
    assert decision is not None
    heading = f"{scene.turn_name} · {scene.phase_name}"
    name = scene.view.state.names[decision.seat]
    if session.unveils:
        reason, action = "Take the keyboard. Everybody else, look away.", f" shows {name}'s secrets"
    else:
        reason, action = "The game goes on from here.", " lifts the curtain"
    civilization = scene.civilization(decision.seat)
    who = [*scene.who(decision.seat), (f" · {civilization}" if civilization else "", "muted")]
    lifts = [("enter", "accent bold"), (action, "muted")]
    if session.unveils and decision.kind == turn_kind:
        lifts += [("   esc", "accent bold"), (" plays on without them", "muted")]
    return Handover(heading, decision.seat, who, reason, lifts, scene.story, scene.letters, alerts)
