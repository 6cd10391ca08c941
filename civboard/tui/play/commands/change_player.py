"""Handing a seat to the computer, to a person at this keyboard, or to one elsewhere."""

from functools import partial

from civboard.host.keyboard import BotFailure, Keyboard
from civboard.storage.text import printable
from civboard.tui.play.prompt.question import Commands
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.app import Shell


def ask_which_seat(commands: Commands, keyboard: Keyboard) -> None:
    rows = [
        MenuRow(name, _player(keyboard, seat), action=partial(_ask_who, commands, keyboard, seat))
        for seat, name in enumerate(keyboard.names)
    ]
    commands.ask("Which seat changes hands?", rows, go_back=len(rows))


def ask_who_takes_over(
    commands: Commands, app: Shell, keyboard: Keyboard, failure: BotFailure
) -> None:
    """After a computer's bug, offer its seat to a simpler level or to a person."""
    seat, levels = failure.seat, keyboard.game.levels
    level, name = keyboard.levels[seat], keyboard.names[seat]
    simpler = levels[: levels.index(level)] if level in levels else ()
    rows = [_row(commands, keyboard, seat, each) for each in (*reversed(simpler), None)]
    report = tell_of_report(app, failure.report)
    commands.ask(f"{name}'s computer hit a bug. {report} Who plays for {name} now?", rows)


def tell_of_report(app: Shell, path: str | None) -> str:
    """Show where a crash report is, and return a sentence for the prompt.

    The error itself stays off the screen, since it may name a secret.
    """
    if path is None:
        return "No report could be written."
    app.notify(printable(path), title="For a bug report", severity="error", timeout=10)
    return "A crash report has been written."


def _player(keyboard: Keyboard, seat: int) -> str:
    if level := keyboard.levels[seat]:
        return f"computer, {level}"
    if seat in keyboard.seats:
        return "a person"
    return "a guest, not connected" if keyboard.is_away(seat) else "a guest"


def _row(commands: Commands, keyboard: Keyboard, seat: int, level: str | None) -> MenuRow:
    person = "A person at this keyboard" if keyboard.has_guests else "A person"
    label = f"Computer, {level}" if level else person
    return MenuRow(label, action=partial(_give, commands, keyboard, seat, level, remote=False))


def _ask_who(commands: Commands, keyboard: Keyboard, seat: int) -> None:
    rows = [_row(commands, keyboard, seat, level) for level in (None, *keyboard.game.levels)]
    if keyboard.has_guests:
        give = partial(_give, commands, keyboard, seat, None, remote=True)
        rows.append(MenuRow("A guest", "at a screen of their own", action=give))
    commands.ask(f"Who plays for {keyboard.names[seat]}?", rows, go_back=len(rows))


def _give(
    commands: Commands, keyboard: Keyboard, seat: int, level: str | None, *, remote: bool
) -> None:
    session = commands.session

    def hand_over() -> None:
        keyboard.hand_over(seat, level, remote=remote)
        session.seats_changed()

    left = [other for other in session.people if other != seat]
    if not ((level or remote) and session.guarded and len(left) == 1):
        commands.change(hand_over)
        return
    name = keyboard.names[left[0]]
    question = f"{name} will be the only person left, so {name}'s secrets will show."
    agree = MenuRow(f"{name} has the keyboard", action=partial(commands.change, hand_over))
    commands.ask(question, [agree], go_back=0)
