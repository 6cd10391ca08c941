"""Asks the computer what it would do, and highlights that."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from textual.app import App
from textual.worker import Worker

from civboard.engine.decision import Secrecy
from civboard.host.keyboard import Keyboard
from civboard.host.thinking import BotFault
from civboard.kit.bots import Answer
from civboard.tui.play.commands.change_player import tell_of_report
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.session import Session
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell

_GROUP = "hints"


class Hinted(Protocol):
    """What a hint needs of `Play`."""

    app: Shell
    session: Session
    pointer: Pointer[Any]

    def say(self, text: str) -> None: ...
    def set_scene(self) -> None: ...


def ask_for_hint(play: Hinted, prompts: Prompts[Any]) -> None:
    session, asking = play.session, play.session.asking
    if asking is None:
        return
    decision, settled = asking.decision, play.pointer.settled
    secrets = decision.secrecy is not Secrecy.OPEN or play.pointer.scene.hand_size(decision.seat)
    if secrets and session.viewer != decision.seat:
        play.say(f"A hint may give your hand away. Press {play.app.key_for(keys.PEEK)} first.")
        return
    wanted = asking.ticket, session.viewer

    async def advise() -> None:
        then: Callable[[], None]
        try:
            answers = await session.access.advise(decision.seat, settled, prompts.continues)
            then = partial(_show, play, settled, answers)
        except BotFault as fault:
            then = partial(_apologise, play, fault)
        if (session.ticket, session.viewer) == wanted:
            then()

    play.say("The computer is thinking.")
    _: Worker[None] = play.app.run_worker(advise, name="hint", group=_GROUP, exclusive=True)


def drop_hint(app: App[None]) -> None:
    """Cancel a hint that is still being worked out."""
    app.workers.cancel_group(app, _GROUP)


def _show(play: Hinted, settled: tuple[str, ...], answers: list[Answer]) -> None:
    option_ids = (*settled, *(answer.option for answer in answers))
    if len(option_ids) > 1 and not settled:
        play.session.opening_answers = option_ids
        play.set_scene()
    row = play.pointer.suggest(option_ids)
    # A whole list of picks is no one option, and its last pick's reason would mislead.
    reasons = [""] * len(settled) + [answer.reason for answer in answers]
    reason = reasons[: len(row.answers) or None][-1] if row and row.option else ""
    why = f": {reason.rstrip('.')}" if reason else ""
    play.say(f"The computer would choose {row.label}{why}." if row else "There is no hint here.")


def _apologise(play: Hinted, fault: BotFault) -> None:
    access = play.session.access
    report = tell_of_report(play.app, access.report(fault)) if isinstance(access, Keyboard) else ""
    play.say(f"There is no hint: the computer hit a bug. {report}".rstrip())
