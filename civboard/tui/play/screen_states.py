"""The scene and the menu for each `ScreenState`. A game's own questions come from its `Prompts`."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Final

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.kit.wording import listing
from civboard.tui.play.prompts import Prompts
from civboard.tui.play.question import Commands, waivers
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.session import WATCHING, ScreenState, Session
from civboard.tui.shell import keys
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.curtain import Handover
from civboard.tui.shell.faults import survived
from civboard.tui.shell.menu import Menu, Row, numbered

_LATEST: Final = 3


def scene_for(session: Session, scene_type: type[Scene[Any]]) -> Scene[Any]:
    """A new scene for a session: whose view and sheet it shows, and what is news to them."""
    access, screen_state, people = session.access, session.screen_state, session.people
    scene = scene_type(access.view(session.viewer), 0)
    scene.deciding, scene.status = _waited_for(session, scene)
    seat = session.asking.decision.seat if session.asking else scene.deciding
    seat = scene.active if seat is None else seat
    seat = people[0] if len(people) == 1 else seat
    if screen_state in WATCHING:
        seat = min((fighter for fighter in scene.fighters if fighter in people), default=seat)
    recent = access.unseen(seat)
    if screen_state not in (ScreenState.PROMPT, ScreenState.CURTAIN):
        recent = min(map(access.unseen, people), default=len(access.last_events))
    scene.seat = seat
    scene.tell(session.events, recent)
    if not session.opening_answers:
        with survived():
            scene.look_back(access.last_events, partial(access.view_at, seat=session.viewer))
    scene.curtained = screen_state is ScreenState.CURTAIN
    if scene.glimpse or (scene.fighters and screen_state is not ScreenState.OVER):
        scene.stage = Stage.BATTLE
    return scene


def _waited_for(session: Session, scene: Scene[Any]) -> tuple[int | None, str]:
    """The top line's status, such as "to play", and the seat that it is about, if just one."""
    deciding, screen_state = session.deciding, session.screen_state
    if deciding is None:
        return None, "Game over"
    if screen_state is ScreenState.ROUND:
        return None, "Everybody"
    responding = deciding.kind == RESPOND
    status = "to respond" if responding else "to play"
    if session.asking:
        return session.asking.decision.seat, status
    if screen_state is ScreenState.COMPUTER:
        # How long a computer thinks about a response would say what it holds.
        return (scene.active, "to play") if responding else (deciding.seat, status)
    if len(session.awaited) > 1:
        return None, f"Waiting for {_names(session, session.awaited)}"
    seat = session.awaited[0]
    return seat, "is away" if session.access.is_away(seat) else status


def title(session: Session) -> str:
    """The title of the terminal's window or the browser's tab, which says who is to play."""
    if session.asking:
        return f"► {_names(session, session.asked)} to play · civboard"
    if session.screen_state is ScreenState.WAITING:
        return f"Waiting for {_names(session, session.awaited)} · civboard"
    return "civboard" if session.deciding else "Game over · civboard"


def _names(session: Session, seats: Iterable[int]) -> str:
    return listing(session.access.names[seat] for seat in seats)


def menu_for(commands: Commands, scene: Scene[Any], prompts: Prompts[Any]) -> Menu:
    """The prompt's menu while no single person at this screen is being asked."""
    session, heading = commands.session, [(scene.phase_name, "accent bold")]
    if session.screen_state is ScreenState.OVER:
        rows = numbered([Row("See how it went", action=commands.finish)])
        told = [event.text for event in session.events if event.kind == "victory"]
        return Menu([("Game over", "accent bold")], told[-1] if told else "", rows)
    if session.screen_state is ScreenState.COMPUTER:
        name = scene.view.state.names[scene.deciding or 0]
        rows = [Row("Skip the pauses", action=commands.hurry)]
        if session.deciding and session.access.is_delegated(session.deciding.seat):
            name = f"The computer, for {name},"
        return Menu(heading, f"{name} is playing.", rows, notes=_latest(scene))
    if session.screen_state is ScreenState.WAITING:
        return _waiting(commands, scene)
    if session.screen_state is ScreenState.ROUND and session.asking:
        return _round(commands, scene, session.asking.decision, prompts)
    return Menu(heading, "")


def _latest(scene: Scene[Any]) -> list[Line]:
    told = [text for event in scene.story.news if (text := scene.story.sentence(event))]
    return [[(text, "muted")] for text in told[-_LATEST:]]


def _waiting(commands: Commands, scene: Scene[Any]) -> Menu:
    session, access = commands.session, commands.session.access
    text = f"Waiting for {_names(session, session.awaited)}."
    if away := [seat for seat in session.awaited if access.is_away(seat)]:
        text += f" Not connected: {_names(session, away)}."
    if session.viewer is not None and (held := access.held(session.viewer)):
        text = f"Your answer is {held}; {commands.key_for(keys.UNDO)} changes it. {text}"
    rows = [
        Row(
            f"{access.names[seat]} answers here",
            "in place of the phone",
            action=partial(commands.change, partial(session.take_up, seat)),
        )
        for seat in session.on_phones
    ]
    heading = [(scene.phase_name, "accent bold")]
    # Nothing is highlighted, so that a stray Enter takes nobody's question from their phone.
    return Menu(heading, text, numbered(rows), index=None, notes=_latest(scene))


def _round(
    commands: Commands, scene: Scene[Any], decision: Decision, prompts: Prompts[Any]
) -> Menu:
    """The menu that asks several people at once, such as whether anybody responds."""
    session, responding = commands.session, decision.kind == RESPOND

    def row(label: str, seat: int | None, detail: str = "", key: str = "") -> Row:
        take_up = partial(commands.change, partial(session.take_up, seat))
        return Row(label, detail, key=key, action=take_up)

    nobody = "Nobody responds" if responding else "Nobody: go on"
    rows = [row(nobody, None, "! no undo" * session.round_is_final, commands.key_for(keys.PASS))]
    for seat in session.asked:
        detail = scene.hand_backs(seat) if responding else prompts.round_detail(scene, seat)
        rows.append(row(scene.view.state.names[seat], seat, detail))
    if responding:
        question = f"{decision.prompt} Does anybody respond?"
        return Menu([("Response", "accent bold")], question, numbered([*rows, *waivers(commands)]))
    title = [(scene.phase_name, "accent bold")]
    return Menu(title, prompts.round_question(scene, decision), numbered(rows))


def handover(commands: Commands, scene: Scene[Any], alerts: list[Line], turn_kind: str) -> Handover:
    """What the curtain says."""
    session = commands.session
    seat = session.curtain_seat
    name = scene.view.state.names[seat]
    if session.unveils:
        reason = "Take the keyboard. Everybody else, look away."
        offers = {"enter": f"shows {name}'s secrets"}
    else:
        reason, offers = "The game goes on from here.", {"enter": "lifts the curtain"}
    if session.unveils and session.asking and session.asking.decision.kind == turn_kind:
        offers["esc"] = "plays on without them"
    if session.can_delegate(scene.fighters):
        offers[commands.key_for(keys.DELEGATE)] = "lets the computer fight this battle"
    if session.unveils and not session.access.has_guests:
        offers[commands.key_for(keys.PHONES)] = "puts hands on phones"
    civilization = scene.civilization(seat)
    who = [*scene.who(seat), (f" · {civilization}" if civilization else "", "muted")]
    lines = [[(key, "accent bold"), (f" {does}", "muted")] for key, does in offers.items()]
    return Handover(seat, who, reason, lines, scene.story, scene.letters, alerts)
