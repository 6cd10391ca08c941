"""A game being played on one screen: it carries out commands, and says what there is to show."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple, Protocol

from textual.message import Message

from civboard.engine.decision import Secrecy
from civboard.engine.events import Event
from civboard.host.access import Access
from civboard.host.keyboard import Keyboard
from civboard.host.planning import Rehearsal
from civboard.host.talk import Said
from civboard.tui.play import whose_turn
from civboard.tui.play.commands import ask_less, change_player, hint, undo
from civboard.tui.play.commands.talk import TalkScreen
from civboard.tui.play.panels.curtain import Handover, Latch, handover
from civboard.tui.play.panels.guide import Lessons
from civboard.tui.play.prompt import alerts, waiting
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.prompt.rows import Menu, MenuRow, numbered
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.scene_builder import scene_for
from civboard.tui.play.session import WATCHING, ScreenState, Session
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell
from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.faults import survived

_GLIMPSE_PAUSES: Final = 5
"""How many pauses a computer waits while the end of a battle is on show."""


class GameEnded(Message):
    pass


class _TableMark(NamedTuple):
    """Enough of the table to tell whether a screen that only watches must be drawn again."""

    choices: int
    undos: int
    awaited: dict[int, bool]
    """For each person whom the game waits for, whether they are disconnected."""


class TableDisplay(Protocol):
    """The screens on which a `Play` shows its game."""

    @property
    def on_top(self) -> bool:
        """Whether the table is in view, with no page or dialog over it."""

    @property
    def up_to_date(self) -> bool: ...
    def open(self) -> None: ...
    def show(self) -> None: ...
    def close(self) -> None: ...


class Play:
    """One screen's game: it turns commands into calls on the `Session`, and makes each scene."""

    def __init__(
        self, app: Shell, access: Access, scene_type: type[Scene[Any]], prompts: Prompts[Any]
    ) -> None:
        self.app, self.access, self.game = app, access, access.game
        self._keyboard = access if isinstance(access, Keyboard) else None
        self._scene_type, self._prompts = scene_type, prompts
        self._notices = list(self._keyboard.notices if self._keyboard else ())
        resumed = bool(access.choices_made or self._notices)
        self.session = Session(access, resumed=resumed, turn_kind=prompts.TURN_KIND)
        self.zoom, self.overlay = 0, ""
        self.latch = Latch()
        self.has_own_question = False
        """Whether the prompt holds a question from `ask`, in place of the game's."""
        self.lessons = Lessons(access.lessons, access.now[0])
        self._display: TableDisplay | None = None
        self._told = self._drawn = len(self.session.events)
        """The number of events at this screen's last choice, and at its last scene."""
        self._drawn_at = self._table_now
        self._viewer, self._screen_state = self.session.viewer, ScreenState.WAITING
        self._recap_from: dict[int, int] = {}
        self._plans: list[Rehearsal] = []
        """The menus that a waiting player is looking through. The first is on show."""
        self._read: Said | None = None
        self._ended = False
        self.catching_up = False
        """Whether the table has changed, and this screen has yet to follow."""
        self.set_scene()

    def start(self, display: TableDisplay) -> None:
        self._display = display
        self.access.on_change = self._table_changed
        display.open()
        self.redraw()

    def close(self) -> None:
        display, self._display = self._display, None
        hint.drop_hint(self.app)
        self.access.close()
        if display:
            display.close()

    @property
    def scene(self) -> Scene[Any]:
        scene: Scene[Any] = self.pointer.scene
        return scene

    @property
    def handover(self) -> Handover | None:
        """What the curtain says, or None while there is no curtain."""
        if self.session.screen_state is not ScreenState.CURTAIN or self.has_own_question:
            return None
        lines = self.pointer.menu.alerts
        return handover(self, self.scene, lines, self._prompts.TURN_KIND)

    @property
    def topic(self) -> str:
        """The encyclopedia's entry to open: a new lesson's, or else what is pointed at."""
        return self.lessons.entry or self._pointed_at

    @property
    def _pointed_at(self) -> str:
        scene, row, decision = self.scene, self.pointer.menu.row, self.pointer.decision
        if row and row.topic:
            return row.topic
        if scene.aiming and scene.cursor is not None:
            return self.pointer.grid.topic(scene.cursor, scene.seat)
        if decision:
            return decision.topic or decision.kind
        return scene.phase

    def key_for(self, action: keys.KeyAction) -> str:
        return self.app.key_for(action)

    # Showing

    def redraw(self) -> None:
        """Make a new scene for the game as it is now, and show it."""
        if self._display is None:
            return
        hint.drop_hint(self.app)
        self.set_scene()
        self.show()
        self.go_on()

    def resume(self) -> None:
        """Carry on after a page or a dialog over the table has closed."""
        if self._display:
            if not self._display.up_to_date:
                self.show()
            self.go_on()

    def show(self) -> None:
        """Show the present scene again, after its highlight, cursor or alerts have changed."""
        scene, pointer = self.scene, self.pointer
        scene.zoom, scene.overlay = self.zoom, self.overlay
        pointer.menu.alerts = [*self._alerts(), *([] if self.has_own_question else self._news)]
        self.lessons.follow(self._pointed_at)
        pointer.menu.active = not scene.aiming
        if pointer.remark:
            pointer.menu.alerts.append([(pointer.remark, "accent")])
        if pointer.naming:
            name, noun = pointer.typed or "type its name, such as c4", pointer.grid.NOUN
            pointer.menu.alerts = [[(f"{noun.capitalize()}: ", "muted"), (name, "accent bold")]]
        if self._display:
            self._display.show()

    def say(self, text: str) -> None:
        """Show a notice above the prompt."""
        self._notices, self.pointer.remark = [text] if text else [], ""
        self.show()

    def remark(self, text: str) -> None:
        """Say why a key did nothing. Unlike a notice, this goes when the highlight moves."""
        self._notices, self.pointer.remark = [], text
        self.show()

    def go_on(self) -> None:
        """Let the computers play if the table is in view.

        It also asks who takes over from a failed computer, and announces the end of the game.
        """
        in_view = self._display is not None and self._display.on_top and not self.has_own_question
        if keyboard := self._keyboard:
            keyboard.look_away(not in_view)
        if not in_view:
            return
        if keyboard and keyboard.failure:
            change_player.ask_who_takes_over(self, self.app, keyboard, keyboard.failure)
        ended, self._ended = self._ended, self.session.screen_state is ScreenState.OVER
        if self._ended and not ended:
            self.finish()

    def set_scene(self) -> None:
        """Make a new scene and pointer for the game as it is now."""
        session, prompts = self.session, self._prompts
        session.follow()
        if self._viewer is not None and session.viewer != self._viewer:
            # A hint or a reason may name a card.
            self._notices = []
        screen_state, asking = session.screen_state, session.asking
        if screen_state not in WATCHING:
            self._plans = []
        scene = scene_for(session, self._scene_type)
        if asking and screen_state is ScreenState.PROMPT:
            if scene.story.recent:
                self._recap_from[scene.seat] = len(session.events) - scene.story.recent
            self.pointer: Pointer[Any] = self._pointer_for(Question(self, scene, asking))
        elif self._plans:
            scene.view, scene.stage, scene.glimpse = self._plans[0].view, Stage.MAP, None
            self.pointer = self._pointer_for(Question(self, scene, self._plans[0].asking))
        else:
            self.pointer = Pointer(scene, waiting.menu_for(self, scene, prompts))
        self.has_own_question, scene = False, self.scene
        decision = asking.decision if asking else None
        asked = decision if screen_state in (ScreenState.PROMPT, ScreenState.ROUND) else None
        self.lessons.turn_to(asked if self.app.settings.guide else None, self.pointer)
        scene.latest = session.events[self._told :]
        self._news: list[Line] = []
        with survived():
            self._news += [[(text, "success")] for text in prompts.headlines(scene, scene.latest)]
            if warning := decision and prompts.warning(scene, decision):
                self._news.append([(f"! {warning}", "warning")])
        if self.access.has_guests:
            ring = whose_turn.rings_bell(session, self._screen_state)
            self.app.announce(whose_turn.title(session), ring=ring)
        self._viewer, self._screen_state, self._drawn = (
            session.viewer,
            screen_state,
            len(session.events),
        )
        self._drawn_at = self._table_now

    def _pointer_for(self, question: Question[Any]) -> Pointer[Any]:
        """The game's own prompt or, if that hits a bug, a plain list of the options."""
        with survived():
            return self._prompts.pointer(question)
        question.scene = scene_for(self.session, self._scene_type)
        return Pointer(question.scene, question.menu(refusals=()), question.decision)

    def _alerts(self) -> list[Line]:
        session, app = self.session, self.app
        return [
            *alerts.unsaved(session, app),
            *alerts.undo_request(session, app),
            *alerts.last_to_answer(session),
            *([alerts.planning(app)] if self._plans else ()),
            *([(notice, "accent")] for notice in self._notices),
            *alerts.unread_talk(session, app, self._read),
        ]

    # Following what computers and other screens do

    @property
    def _table_now(self) -> _TableMark:
        access = self.access
        awaited = {seat: access.is_away(seat) for seat in self.session.awaited}
        return _TableMark(access.choices_made, access.undos, awaited)

    def _table_changed(self) -> None:
        """Have this screen catch up in its own task, since the caller may be another's."""
        if not self.catching_up:
            self.catching_up = True
            self.app.call_after_chooser(self._catch_up)

    def _catch_up(self) -> None:
        self.catching_up = False
        if self._display is None:
            return
        session, access = self.session, self.access
        asked, changed = session.ticket, session.follow()
        if self._drawn_at.undos != access.undos:
            self._told = min(self._told, len(session.events))
            if len(session.events) < self._drawn:
                self._notices = ["A choice has been undone."]
        watching, moved_on = session.screen_state in WATCHING, self._drawn_at != self._table_now
        undisturbed = (session.ticket, session.viewer) == (asked, self._viewer) and session.deciding
        if (self._plans and watching) or (self.has_own_question and undisturbed):
            self.show()
        elif watching and (changed or moved_on):
            self._watch(session.events[self._drawn :])
        elif changed:
            self.redraw()
        elif moved_on or access.has_guests:
            self.show()
        if isinstance(talk := self.app.screen, TalkScreen):
            talk.show()
        if not self.has_own_question:
            self.go_on()

    def _watch(self, fresh: Sequence[Event]) -> None:
        """Show a move made elsewhere, and keep the cursor, hand or legend that is in use."""
        old, was_watching = self.scene, self._screen_state in WATCHING
        if was_watching and fresh and self.session.screen_state is ScreenState.WAITING:
            self._told, self._notices = self._drawn, []
        if (
            was_watching
            and not fresh
            and self.session.screen_state is self._screen_state is ScreenState.COMPUTER
            and whose_turn.waited_for(self.session, old)[0] == old.deciding
        ):
            self._drawn_at = self._table_now
            return
        self.set_scene()
        scene = self.scene
        quiet = {"turn", "phase", *scene.story.folded}
        if scene.glimpse or any(event.text and event.kind not in quiet for event in fresh):
            self.access.linger(_GLIMPSE_PAUSES if scene.glimpse else 1)
        if was_watching:
            scene.legend = old.legend
            if old.aiming and old.cursor is not None:
                self.pointer.aim(old.cursor)
            elif old.stage in (Stage.HAND, Stage.RECAP) and old.view.seat == scene.view.seat:
                scene.stage = old.stage
        self.show()

    # Commands

    def change(self, change: Callable[[], object]) -> None:
        """Run something that changes the session, clear the notices, and show what follows."""
        self._notices, self._told, self.overlay = [], len(self.session.events), ""
        self._mark_talk_read()
        change()
        self.redraw()

    def ask(self, question: str, rows: Sequence[MenuRow], *, go_back: int | None = None) -> None:
        """Put a question that is not the game's, such as a confirmation, in the prompt.

        `go_back` is the index at which to add a "Go back" row.
        """
        rows = list(rows)
        if go_back is not None:
            rows.insert(go_back, MenuRow("Go back", action=self.redraw))
        scene = scene_for(self.session, self._scene_type)
        scene.stage, scene.glimpse, scene.curtained = self.pointer.home, self.scene.glimpse, False
        self.pointer = Pointer(scene, Menu(self.pointer.menu.title, question, numbered(rows)))
        self.has_own_question = True
        hint.drop_hint(self.app)
        self.show()
        self.go_on()

    def lift(self) -> None:
        """Lift the curtain, unless the key came too soon after the last choice."""
        session = self.session
        if session.screen_state is not ScreenState.CURTAIN or not self.latch.gives_way():
            return
        session.lift()
        self.redraw()
        secret = session.asking and session.asking.decision.secrecy is Secrecy.PRIVATE
        if session.guarded and session.viewer is not None and not secret:
            self._turn_to(Stage.HAND)

    def peek(self) -> None:
        """Show or hide the player's hand. At a shared screen, the curtain may come first."""
        session, self._notices = self.session, []
        on_show = self.scene.stage in (Stage.HAND, Stage.BATTLE)
        if not session.guarded or (session.viewer is not None and not on_show):
            self._turn_to(Stage.HAND)
        elif session.viewer is not None:
            session.hide()
            self.redraw()
        else:
            session.look()
            self.redraw()
            if session.viewer is not None:
                self._turn_to(Stage.HAND)

    def recap(self) -> None:
        """Show or hide what has happened since the player's last choice."""
        scene, events = self.scene, self.session.events
        since = self._recap_from.get(scene.seat, len(events))
        scene.story = scene.story._replace(recent=max(scene.story.recent, len(events) - since))
        self._turn_to(Stage.RECAP)

    def _turn_to(self, stage: Stage) -> None:
        """Put the hand or the recap in the map's place, or take it away again."""
        shown = self.scene.stage is stage
        self.pointer.to_list()
        self.scene.stage = self.pointer.home if shown else stage
        self.show()

    def ask_again(self) -> None:
        """End the standing answers, and go back to any response that was just declined."""
        waived = self.session.waived
        went_back = self.session.ask_again()
        self.redraw()
        if not went_back:
            asked = "You will be asked for responses again. " * waived
            self.remark(f"{asked}There is no declined response to go back to.")

    def ask_less(self) -> None:
        ask_less.ask_who(self)

    def plan(self) -> None:
        """While waiting, show the next of the player's own menus. After the last, the table."""
        if not self._plans and (seat := self.session.viewer) is not None:
            self._plans = self.access.rehearse(seat)
            self._notices = [] if self._plans else ["There is nothing to plan yet."]
        else:
            del self._plans[:1]
        self.session.opening_answers = ()
        self.redraw()

    def hurry(self) -> None:
        self.access.hurry()

    def finish(self) -> None:
        self.app.post_message(GameEnded())

    def hand_over(self) -> None:
        if self._keyboard:
            change_player.ask_which_seat(self, self._keyboard)

    def talk(self) -> None:
        people = self.session.people
        speaker = self.scene.seat if self.scene.seat in people else next(iter(people), None)
        self._mark_talk_read()
        self.app.open(TalkScreen(self.session, speaker), lambda _: self.show())

    def _mark_talk_read(self) -> None:
        self._read = next(reversed(self.access.talk), None)

    def undo(self) -> None:
        undo.undo(self)

    def back_out(self) -> None:
        """What Escape does when no page is open. It never takes back a finished action.

        It refuses or withdraws a request to undo, ends planning, hands a question back to the
        table, takes back a step of a half-made action, or closes a curtain that is not needed.
        """
        request, seats_here = self.access.undo_request, self.access.seats
        if request and (request.seat in seats_here or request.awaited & seats_here):
            self.access.consent(False)
        elif self._plans:
            self._plans = []
            self.redraw()
        elif self.session.leave_round():
            self.redraw()
        elif self.pointer.half_made:
            self.undo()
        elif self.session.screen_state is ScreenState.CURTAIN:
            self.session.hide()
            self.redraw()

    def hint(self) -> None:
        hint.ask_for_hint(self, self._prompts)
