"""A decision as a game's prompts get it: what may be shown, and the ways to answer or try it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, Protocol

from civboard.engine.decision import Decision, Option, Refusal, Secrecy
from civboard.engine.driver import Driver
from civboard.engine.responses import RESPOND
from civboard.engine.view import View
from civboard.kit.ask import AMOUNT
from civboard.tui.play.scene import SceneT
from civboard.tui.play.session import Session
from civboard.tui.shell import keys
from civboard.tui.shell.canvas import Span
from civboard.tui.shell.prompt import Menu, Row, numbered


class Commands(Protocol):
    """What the rows of a menu can do."""

    session: Session[Any]

    def change(self, change: Callable[[], object]) -> None: ...
    def ask(self, question: str, rows: Sequence[Row], *, go_back: int | None = None) -> None: ...
    def peek(self) -> None: ...
    def hurry(self) -> None: ...
    def finish(self) -> None: ...
    def key_for(self, action: keys.Action) -> str: ...


class Trial(NamedTuple):
    """Where some answers would lead."""

    view: View[Any]
    decision: Decision | None
    """The next one, if it goes to the same seat and they may see it."""
    options: Sequence[Option]
    """Those of its options that may be shown."""
    barrier: str
    """Why the answers could not be undone. If there is a reason, what they drew is made up."""


class Question(Generic[SceneT]):
    def __init__(self, commands: Commands, scene: SceneT, decision: Decision) -> None:
        self._commands, self._session = commands, commands.session
        self.scene, self.decision = scene, decision
        self.options, self.refusals = self._session.options, self._session.refusals
        """Without the secret ones, unless their owner is looking."""
        self.key_for = commands.key_for

    # Answering

    def choose(self, *option_ids: str) -> None:
        """Answer this decision and those that follow. One undo takes them all back."""
        self._commands.change(partial(self._session.choose, *option_ids))

    def choose_instead(self, *option_ids: str) -> None:
        """Take back the last choice, and make this one."""
        self._session.undo(self._session.last_run)
        self.choose(*option_ids)

    def confirm(self, warning: str, option: Option) -> None:
        """Ask before a player passes with something unused."""
        agree = Row("Pass", key=self.key_for(keys.PASS), action=partial(self.choose, option.id))
        self._commands.ask(f"{warning} Pass all the same?", [agree], go_back=0)

    def last_choice(self) -> tuple[Sequence[Option], Sequence[str]]:
        """What was on offer at the last choice, and its answers. Empty unless it can be undone."""
        return self._session.last_choice()

    def trial(self, *option_ids: str) -> Trial:
        """Try answers on a copy of the game in which all secrets are dealt anew."""
        twin, viewer = self._redealt.copy(), self.scene.view.seat
        for option_id in option_ids:
            twin.choose(option_id)
        barrier = next((step.barrier for step in twin.steps if step.barrier), "")
        decision, own = twin.decision, viewer == self.decision.seat
        if decision and (
            decision.seat != self.decision.seat or (decision.secrecy is Secrecy.PRIVATE and not own)
        ):
            decision = None
        options = [o for o in decision.options if own or not o.secret] if decision else []
        return Trial(twin.view(viewer), decision, options, barrier)

    @cached_property
    def _redealt(self) -> Driver[Any]:
        return self._session.driver.redeal(self.scene.view.seat, 0)

    # The usual menu

    def row(self, option: Option) -> Row:
        passing = option is next((each for each in self.options if each.passes), None)
        return Row(
            option.label,
            option.detail,
            option.cost,
            option.section,
            self.key_for(keys.PASS) if passing else option.key,
            partial(self.choose, option.id),
            option,
            option.topic,
            place=option.place,
        )

    def menu(
        self, rows: Sequence[Row] | None = None, refusals: Sequence[Refusal] | None = None
    ) -> Menu:
        """The rows with their digits, the ways to look or to stop the asking, and "Not now"."""
        decision, scene = self.decision, self.scene
        rows = [*(map(self.row, self.options) if rows is None else rows)]
        if decision.secrecy is Secrecy.VEILED and self._session.viewer != decision.seat:
            held, key = scene.hand_backs(decision.seat), self.key_for(keys.PEEK)
            rows.append(Row("Look at your hand", held, key=key, action=self._commands.peek))
        prompt = decision.prompt
        if decision.kind == RESPOND:
            rows.append(waiver(self._commands))
            prompt += f" Does {scene.view.state.names[decision.seat]} respond?"
        rows += map(_refused, self.refusals if refusals is None else refusals)
        menu = Menu(self._title(), prompt, rows, foot=self._foot(), idle="aim on the map")
        if decision.kind == AMOUNT:
            menu.notes = [[("Type the number, then Enter.", "muted")]]
        else:
            menu.rows = numbered(rows)
        return menu

    def _title(self) -> list[Span]:
        if self.decision.kind == RESPOND:
            return [("Response", "accent bold")]
        if self.scene.fighters:
            return [("Battle", "accent bold")]
        secret = [(" · in secret", "accent")] * (self.decision.secrecy is Secrecy.PRIVATE)
        return [(self.scene.phase_name, "accent bold"), *secret]

    def _foot(self) -> str:
        session = self._session
        if session.waived:
            return f"{self.key_for(keys.WAIT)} asks for responses"
        if session.guarded and session.viewer is not None:
            return "secrets are showing"
        held = self.scene.hand_size(self.decision.seat)
        return f"{self.key_for(keys.PEEK)}: you hold {held} facedown" if held else ""


def waiver(commands: Commands) -> Row:
    detail = f"for this phase, until {commands.key_for(keys.WAIT)} is pressed"
    waive = partial(commands.change, commands.session.waive)
    return Row("Stop asking", detail, key=commands.key_for(keys.WAIVE), action=waive)


def _refused(refusal: Refusal) -> Row:
    cost = "" if refusal.cost in refusal.reason else refusal.cost
    return Row(refusal.label, refusal.reason, cost, "Not now", topic=refusal.topic)
