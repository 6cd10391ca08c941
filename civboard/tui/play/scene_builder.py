"""Makes a screen's scene: whose view and sheet it shows, and which events are news."""

from functools import partial
from typing import Any

from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.session import WATCHING, ScreenState, Session
from civboard.tui.play.whose_turn import waited_for
from civboard.tui.shell.drawing.faults import survived


def scene_for(session: Session, scene_type: type[Scene[Any]]) -> Scene[Any]:
    """A new scene for a session: whose view and sheet it shows, and what is news to them."""
    access, screen_state, people = session.access, session.screen_state, session.people
    scene = scene_type(access.view(session.viewer), 0)
    scene.deciding, scene.status = waited_for(session, scene)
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
