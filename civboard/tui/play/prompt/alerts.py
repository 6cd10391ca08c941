"""The lines above the prompt that come from the host or from other screens."""

from typing import Final

from civboard.engine.decision import Secrecy
from civboard.host.keyboard import Keyboard
from civboard.host.talk import Said
from civboard.kit.wording import listing
from civboard.tui.play.session import Session
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell
from civboard.tui.shell.drawing.canvas import Line

_MOST_SAID: Final = 2
_LONGEST_SAID: Final = 90


def unsaved(session: Session, app: Shell) -> list[Line]:
    """The warning that the save cannot be written, if that is so."""
    access = session.access
    if not access.unsaved:
        return []
    if not isinstance(access, Keyboard):
        return [[("Not saved! The host cannot write the game's file.", "error bold")]]
    advice = f" The game goes on; {app.key_for(keys.SAVE_AS)} saves it elsewhere."
    return [[(f"Not saved! {access.save_error}{advice}", "error bold")]]


def undo_request(session: Session, app: Shell) -> list[Line]:
    """The line about a request to undo, worded for the people at this screen."""
    request, names = session.access.undo_request, session.access.names
    if request is None:
        return []
    asker, awaited = names[request.seat], listing(names[s] for s in sorted(request.awaited))
    if request.refused_by is not None:
        text = f"{names[request.refused_by]} does not agree to the undo."
    elif request.awaited & set(session.people):
        keys_ = f"{app.key_for(keys.UNDO)} agrees, and Escape refuses."
        text = f"{asker} asks to undo a choice, which takes yours back too. {keys_}"
    elif request.seat in session.people:
        text = f"The undo waits for {awaited} to agree. Escape withdraws it."
    else:
        text = f"{asker} has asked {awaited} for an undo."
    return [[(text, "warning")]]


def last_to_answer(session: Session) -> list[Line]:
    """Warn the player whose answer will set off those that others have given early."""
    access = session.access
    if not (access.has_guests and access.answers_are_held and session.awaited == session.asked):
        return []
    if not session.asking or session.asking.decision.secrecy is not Secrecy.PRIVATE:
        return []
    return [[("! The others have chosen, so yours cannot be undone.", "warning")]]


def planning(app: Shell) -> Line:
    """The reminder that a menu is on show only for planning."""
    return [(f"Only planning ({app.key_for(keys.PLAN)}: next)", "warning")]


def unread_talk(session: Session, app: Shell, read: Said | None) -> list[Line]:
    """The latest lines after the one that was `read`. The talk page has them in full."""
    lines: list[Line] = []
    for said in reversed(session.access.talk):
        if said is read or len(lines) == _MOST_SAID:
            break
        if len(said.text) > _LONGEST_SAID:
            more = f"… ({app.key_for(keys.TALK)} shows all)"
            lines.insert(0, spoken(session, said._replace(text=said.text[:_LONGEST_SAID] + more)))
        else:
            lines.insert(0, spoken(session, said))
    return lines


def spoken(session: Session, said: Said) -> Line:
    """A line of talk. A whisper stays covered while others at this screen may be looking."""
    names = session.access.names
    to = "" if said.to is None else f" whispers to {names[said.to]}"
    who = f"{names[said.seat]}{to}: ", f"seat-{said.seat} bold"
    if said.to is not None and session.guarded and session.viewer not in (said.seat, said.to):
        return [who, ("it shows with their hand", "muted")]
    return [who, (said.text, "foreground")]
