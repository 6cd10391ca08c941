"""What the undo key does: it agrees to another's undo, changes an early answer, or undoes."""

from functools import partial

from civboard.kit.wording import listing
from civboard.tui.play.prompt.question import Commands
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell import keys


def undo(commands: Commands) -> None:
    session, access = commands.session, commands.session.access
    if access.undo_request and access.undo_request.awaited & access.seats:
        commands.change(partial(access.consent, True))
    elif any(map(access.held, session.people)):
        commands.change(partial(access.withdraw, access.seats))
    else:
        _take_back(commands)


def _take_back(commands: Commands) -> None:
    session, access = commands.session, commands.session.access
    rewind, take_back = access.rewind(), partial(commands.change, session.undo)
    if rewind.refusal:
        commands.remark(f"Cannot undo: {rewind.refusal}.")
    elif others := session.others_in(rewind):
        names = listing(access.names[seat] for seat in others)
        verb = "Ask to undo" if access.must_consent(rewind) else "Undo"
        agree = MenuRow(verb, key=commands.key_for(keys.UNDO), action=take_back)
        commands.ask(f"This takes back what {names} chose. {verb} it?", [agree], go_back=0)
    else:
        take_back()
