"""The menu in which a player says what not to be asked about, and for how long.

Its rows are the same whatever the player holds, so that choosing among them betrays no card.
"""

from collections.abc import Set
from functools import partial

from civboard.host.standing_answers import Until
from civboard.kit.wording import listing
from civboard.tui.play.prompt.question import Commands
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell import keys


def ask_who(commands: Commands) -> None:
    """Open the menu. If several people are being asked, first ask whom it is for."""
    session = commands.session
    if len(session.asked) == 1:
        _ask_how(commands, set(session.asked))
        return
    rows = [MenuRow("All of these", action=partial(_ask_how, commands, set(session.asked)))]
    for seat in session.asked:
        rows.append(MenuRow(session.access.names[seat], action=partial(_ask_how, commands, {seat})))
    commands.ask("Who wants to be asked less?", rows, go_back=len(rows))


def _ask_how(commands: Commands, seats: Set[int]) -> None:
    session = commands.session
    if session.asking is None:
        return
    rows = [
        MenuRow(
            until.capitalize(),
            section=f"Not about {occasion or 'anything'}",
            action=partial(commands.change, partial(session.waive, until, occasion, seats)),
        )
        for occasion in dict.fromkeys((session.asking.decision.occasion, ""))
        for until in Until
    ]
    names = listing(session.access.names[seat] for seat in sorted(seats))
    undone = f"Press {commands.key_for(keys.WAIT)} to be asked again"
    commands.ask(f"Do not ask {names}. {undone}.", rows, go_back=len(rows))
