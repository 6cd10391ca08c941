"""The prompt while a computer plays, while another person decides, and once the game is over."""

from functools import partial
from typing import Any, Final

from civboard.tui.play.prompt.ask_everybody import round_menu
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.prompt.question import Commands
from civboard.tui.play.prompt.rows import Menu, MenuRow, numbered
from civboard.tui.play.scene import Scene
from civboard.tui.play.session import ScreenState
from civboard.tui.play.whose_turn import names
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line

_LATEST: Final = 3


def menu_for(commands: Commands, scene: Scene[Any], prompts: Prompts[Any]) -> Menu:
    """The prompt's menu while no single person at this screen is being asked."""
    session, heading = commands.session, [(scene.phase_name, "accent bold")]
    if session.screen_state is ScreenState.OVER:
        rows = numbered([MenuRow("See how it went", action=commands.finish)])
        told = [event.text for event in session.events if event.kind == "victory"]
        return Menu([("Game over", "accent bold")], told[-1] if told else "", rows)
    if session.screen_state is ScreenState.COMPUTER:
        return _computer(commands, scene)
    if session.screen_state is ScreenState.WAITING:
        return _waiting(commands, scene)
    if session.screen_state is ScreenState.ROUND and session.asking:
        return round_menu(commands, scene, session.asking.decision, prompts)
    return Menu(heading, "")


def _latest(scene: Scene[Any]) -> list[Line]:
    told = [text for event in scene.story.news if (text := scene.story.sentence(event))]
    return [[(text, "muted")] for text in told[-_LATEST:]]


def _computer(commands: Commands, scene: Scene[Any]) -> Menu:
    access, seat = commands.session.access, scene.deciding or 0
    rows = [MenuRow("Skip the pauses", action=commands.hurry)] if access.has_pauses else []
    if access.is_delegated(seat):
        text = f"The computer, for {access.names[seat]}, is playing."
    elif access.levels[seat]:
        text = f"{access.names[seat]} is playing."
    else:
        # A computer that considers a response goes unnamed, so this seat is the active person's.
        text, rows = "Waiting for responses.", []
    return Menu([(scene.phase_name, "accent bold")], text, rows, notes=_latest(scene))


def _waiting(commands: Commands, scene: Scene[Any]) -> Menu:
    session, access = commands.session, commands.session.access
    text = f"Waiting for {names(session, session.awaited)}."
    if away := [seat for seat in session.awaited if access.is_away(seat)]:
        text += f" Not connected: {names(session, away)}."
    if session.viewer is not None and (held := access.held(session.viewer)):
        text = f"Your answer is {held}; {commands.key_for(keys.UNDO)} changes it. {text}"
    rows = [
        MenuRow(
            f"{access.names[seat]} answers here",
            "in place of the phone",
            action=partial(commands.change, partial(session.take_up, seat)),
        )
        for seat in session.on_phones
    ]
    heading = [(scene.phase_name, "accent bold")]
    # Nothing is highlighted, so that a stray Enter takes nobody's question from their phone.
    return Menu(heading, text, numbered(rows), index=None, notes=_latest(scene))
