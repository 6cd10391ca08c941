"""Tells a player whose turn it is: in the top line, in the window's title, and with the bell."""

from collections.abc import Iterable
from typing import Any

from civboard.engine.responses import RESPOND
from civboard.kit.wording import listing
from civboard.tui.play.scene import Scene
from civboard.tui.play.session import WATCHING, ScreenState, Session


def waited_for(session: Session, scene: Scene[Any]) -> tuple[int | None, str]:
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
        return None, f"Waiting for {names(session, session.awaited)}"
    seat = session.awaited[0]
    return seat, "is away" if session.access.is_away(seat) else status


def title(session: Session) -> str:
    """The title of the terminal's window or the browser's tab, which says who is to play."""
    if session.asking:
        return f"► {names(session, session.asked)} to play · civboard"
    if session.screen_state is ScreenState.WAITING:
        return f"Waiting for {names(session, session.awaited)} · civboard"
    return "civboard" if session.deciding else "Game over · civboard"


def rings_bell(session: Session, before: ScreenState) -> bool:
    """Whether to sound the bell, because a screen that only watched is now asked something."""
    # People who share a screen and use phones are at the table already.
    at_the_table = session.guarded and any(map(session.access.has_phone, session.people))
    return session.asking is not None and before in WATCHING and not at_the_table


def names(session: Session, seats: Iterable[int]) -> str:
    return listing(session.access.names[seat] for seat in seats)
