"""A decision as a game's prompts get it: what may be shown, and the ways to answer or try it."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, Protocol

from civboard.engine.decision import Option, Refusal, Secrecy
from civboard.engine.events import Event
from civboard.engine.responses import RESPOND
from civboard.host.access import Missed
from civboard.host.asking import Asking, Trial
from civboard.kit.ask import AMOUNT
from civboard.kit.wording import listing
from civboard.tui.play.prompt.rows import Menu, MenuRow, numbered
from civboard.tui.play.scene import SceneT
from civboard.tui.play.session import Session
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Span


class Commands(Protocol):
    """What the rows of a menu can ask of `Play`."""

    session: Session

    def change(self, change: Callable[[], object]) -> None: ...
    def ask(
        self, question: str, rows: Sequence[MenuRow], *, go_back: int | None = None
    ) -> None: ...
    def redraw(self) -> None: ...
    def remark(self, text: str) -> None: ...
    def peek(self) -> None: ...
    def ask_less(self) -> None: ...
    def hurry(self) -> None: ...
    def finish(self) -> None: ...
    def key_for(self, action: keys.KeyAction) -> str: ...


class Question(Generic[SceneT]):
    """A host's `Asking` as one screen may show it, with the scene and the usual rows."""

    def __init__(self, commands: Commands, scene: SceneT, asking: Asking) -> None:
        self._commands, self._session = commands, commands.session
        self._access, self._asking = commands.session.access, asking
        self.scene, self.decision = scene, asking.decision
        self.options = self._session.options_of(asking.decision)
        """The decision's options, without the secret ones unless their owner is looking."""
        self.key_for = commands.key_for
        self.answers: tuple[str, ...] = ()
        """The answers, not yet given, that lead here. `choose` sends them first.

        Empty unless the question came from `after`.
        """
        self.before: Question[SceneT] | None = None
        """The question whose `after` gave this one, if any did."""

    @property
    def refusals(self) -> list[Refusal]:
        return self._session.refusals_of(self.decision)

    @property
    def last_events(self) -> Sequence[Event]:
        return self._access.last_events

    @property
    def missed_events(self) -> Sequence[Event]:
        return self._access.missed_events

    def missed(self, kinds: Container[str]) -> Iterator[Missed]:
        """The table as it was at each of `missed_events` that has one of these kinds."""
        return self._access.missed(kinds, self._session.viewer)

    @property
    def people(self) -> Sequence[int]:
        """The seats that are played at this screen."""
        return self._session.people

    def since_own_choice(self) -> tuple[Sequence[Event], Sequence[Event]]:
        """The events of this screen's last choice, and those of others' choices since."""
        return self._access.since_own_choice()

    @property
    def cards_on_phone(self) -> bool:
        """Whether the player's cards are hidden here, and offered on their phone."""
        return not self._looking and self._access.has_phone(self.decision.seat)

    @property
    def _looking(self) -> bool:
        return self.scene.view.seat == self.decision.seat

    # Opening on the next question, so that nobody is asked "which city?"

    def after(self, option_id: str) -> "Question[SceneT] | None":
        """What the same player would be asked next, though nothing is chosen yet.

        None if the option would reveal something, or the next question is not theirs to see.
        """
        if (then := self._asking.after(option_id, looking=self._looking)) is None:
            return None
        asking, view = then
        following = Question(self._commands, replace(self.scene, view=view), asking)
        following.answers, following.before = (*self.answers, option_id), self
        return following

    @property
    def opening_answers(self) -> tuple[str, ...]:
        """The answers that the prompt is to open on: from `reopen`, an undo or a hint."""
        return self._session.opening_answers

    def reopen(self, *option_ids: str) -> None:
        """Build the prompt again with these as `opening_answers`. Nothing is chosen."""
        self._session.opening_answers = option_ids
        self._commands.redraw()

    # Answering

    def choose(self, *option_ids: str) -> None:
        """Answer this decision and those that follow. One undo takes them all back."""
        self._commands.change(partial(self._session.choose, *self.answers, *option_ids))

    def choose_instead(self, *option_ids: str) -> None:
        """Take back the last choice, and make this one."""
        if self.last_choice()[1]:
            self._session.undo()
            self.choose(*option_ids)

    def confirm(self, warning: str, option: Option) -> None:
        """Ask before a player passes with something unused."""
        agree = MenuRow("Pass", key=self.key_for(keys.PASS), action=partial(self.choose, option.id))
        self._commands.ask(f"{warning} Pass all the same?", [agree], go_back=0)

    def last_choice(self) -> tuple[Sequence[Option], Sequence[str]]:
        """The options and the answers of the last choice. Empty unless it can be undone."""
        decision, answers = self._access.last_choice(self.decision.seat)
        return self._session.options_of(decision) if decision else [], answers

    def trial(self, *option_ids: str) -> Trial:
        """Try answers on a copy of the game in which all secrets are dealt anew."""
        return self._asking.trial(*option_ids, looking=self._looking)

    # The usual menu

    def row(self, option: Option) -> MenuRow:
        """The plain row for an option, which chooses it."""
        passing = not self.answers and option is next((o for o in self.options if o.passes), None)
        return MenuRow(
            option.label,
            option.detail,
            option.cost,
            option.section,
            self.key_for(keys.PASS) if passing else option.key,
            partial(self.choose, option.id),
            option,
            option.topic,
            place=option.place,
            answers=(*self.answers, option.id),
        )

    def menu(
        self, rows: Sequence[MenuRow] | None = None, refusals: Sequence[Refusal] | None = None
    ) -> Menu:
        """A numbered menu of these rows, or of every option.

        It adds the rows for looking at the hand and for being asked less, and lists the refusals
        under "Not now".
        """
        decision, scene = self.decision, self.scene
        rows = [*(map(self.row, self.options) if rows is None else rows)]
        if self._veiled and self._session.viewer != decision.seat:
            held, key = scene.hand_backs(decision.seat), self.key_for(keys.PEEK)
            rows.append(MenuRow("Look at your hand", held, key=key, action=self._commands.peek))
        prompt = decision.prompt
        if decision.kind == RESPOND:
            rows += waivers(self._commands)
            prompt += f" Does {scene.view.state.names[decision.seat]} respond?"
        rows += map(_refused, _once_each(self.refusals if refusals is None else refusals))
        menu = Menu(self._title(), prompt, rows, foot=self._foot(), idle=f"a lit {scene.grid.NOUN}")
        if decision.kind == AMOUNT:
            menu.notes = [[("Type the number, then Enter.", "muted")]]
        else:
            menu.rows = numbered(rows)
        return menu

    @property
    def _veiled(self) -> bool:
        return self.decision.secrecy is Secrecy.VEILED or bool(self.before and self.before._veiled)

    def _title(self) -> list[Span]:
        if self.decision.kind == RESPOND:
            return [("Response", "accent bold")]
        if self.scene.fighters:
            return [("Battle", "accent bold")]
        secret = [(" · in secret", "accent")] * (self.decision.secrecy is Secrecy.PRIVATE)
        return [(self.scene.phase_name, "accent bold"), *secret]

    def _foot(self) -> str:
        session = self._session
        if session.guarded and session.viewer is not None:
            return "secrets are showing"
        if waiving := [
            self._access.names[s] for s in session.people if self._access.standing_answers(s)
        ]:
            everybody = len(waiving) == len(session.people)
            purpose = "for responses" if everybody else f"to ask {listing(waiving)}"
            return f"press {self.key_for(keys.WAIT)} {purpose}"
        held = self.scene.hand_size(self.decision.seat) if session.viewer is None else 0
        if held and self.cards_on_phone:
            return "your cards are on your phone"
        return f"{self.key_for(keys.PEEK)}: you hold {held} facedown" if held else ""


def waivers(commands: Commands) -> list[MenuRow]:
    """The rows with which a player stops being asked for responses."""
    detail = f"for this phase, until {commands.key_for(keys.WAIT)} is pressed"
    waive = partial(commands.change, commands.session.waive)
    less = commands.key_for(keys.ASK_LESS)
    return [
        MenuRow("Stop asking", detail, key=commands.key_for(keys.WAIVE), action=waive),
        MenuRow("Ask less", "about what, and how long", key=less, action=commands.ask_less),
    ]


def _once_each(refusals: Sequence[Refusal]) -> list[Refusal]:
    """Drop the repeats that arise when one menu shows several decisions, such as a piece's."""
    return list({(each.label, each.reason): each for each in refusals}.values())


def _refused(refusal: Refusal) -> MenuRow:
    cost = "" if refusal.cost in refusal.reason else refusal.cost
    return MenuRow(refusal.label, refusal.reason, cost, "Not now", topic=refusal.topic)
