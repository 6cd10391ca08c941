"""Handing a seat to the computer, or back to a person."""

from collections.abc import Sequence
from functools import partial

from civboard.tui.play.question import Commands
from civboard.tui.shell.menu import Row


def ask_which_seat(commands: Commands, levels: Sequence[str]) -> None:
    driver = commands.session.driver
    rows = [
        Row(
            name,
            f"computer, {level}" if level else "a person",
            action=partial(_ask_who, commands, levels, seat),
        )
        for seat, (name, level) in enumerate(
            zip(driver.state.names, driver.controllers, strict=True)
        )
    ]
    commands.ask("Which seat changes hands?", rows, go_back=len(rows))


def ask_who_takes_over(commands: Commands, levels: Sequence[str], seat: int, report: str) -> None:
    """The seat's computer has failed. A simpler level is offered, or a person."""
    driver = commands.session.driver
    level = driver.controllers[seat]
    simpler = levels[: levels.index(level)] if level in levels else ()
    rows = [_player(commands, seat, each) for each in (*reversed(simpler), None)]
    name = driver.state.names[seat]
    commands.ask(f"{name}'s computer hit a bug. {report} Who plays for {name} now?", rows)


def _player(commands: Commands, seat: int, level: str | None) -> Row:
    label = f"Computer, {level}" if level else "A person"
    return Row(label, action=partial(_give, commands, seat, level))


def _ask_who(commands: Commands, levels: Sequence[str], seat: int) -> None:
    rows = [_player(commands, seat, level) for level in (None, *levels)]
    name = commands.session.driver.state.names[seat]
    commands.ask(f"Who plays for {name}?", rows, go_back=len(rows))


def _give(commands: Commands, seat: int, level: str | None) -> None:
    session = commands.session
    hand_over = partial(commands.change, partial(session.hand_over, seat, level))
    left = [other for other in session.people if other != seat]
    if not (level and session.guarded and len(left) == 1):
        hand_over()
        return
    name = session.driver.state.names[left[0]]
    question = f"{name} will be the only person left, so {name}'s secrets will show."
    commands.ask(question, [Row(f"{name} has the keyboard", action=hand_over)], go_back=0)
