"""A game being played on screen: it carries out commands, and says what there is to show."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, Protocol

from textual.message import Message

from civboard.engine.decision import Secrecy
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import Answer
from civboard.kit.wording import listing
from civboard.storage.crash import write_report
from civboard.storage.journal import Journal
from civboard.storage.text import printable
from civboard.tui.play import moments, seats
from civboard.tui.play.computers import Computers
from civboard.tui.play.guide import Lessons
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.prompts import Prompts
from civboard.tui.play.question import Question
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.play.session import Moment, Session
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.curtain import Handover, Latch
from civboard.tui.shell.menu import Menu, Row, numbered

_GLIMPSE_PAUSES: Final = 5
"""A computer waits so many times as long while a battle's last dice are on show."""


class GameEnded(Message):
    pass


class Display(Protocol):
    """Where a game is shown."""

    @property
    def on_top(self) -> bool:
        """Nothing lies over the table."""

    @property
    def up_to_date(self) -> bool: ...
    def open(self) -> None: ...
    def show(self) -> None: ...
    def close(self) -> None: ...


class Play:
    def __init__(
        self,
        app: Shell,
        journal: Journal[Any],
        game: BoardGame[Any],
        scene_type: type[Scene[Any]],
        prompts: Prompts[Any],
    ) -> None:
        self.app, self.journal, self.game = app, journal, game
        self._scene_type, self._prompts = scene_type, prompts
        self.session = Session(
            journal.driver,
            open_hands=app.settings.open_hands,
            resumed=bool(journal.driver.steps or journal.notices),
            asked_next=prompts.asked_next,
            turn_kind=prompts.TURN_KIND,
        )
        self.zoom, self.overlay = 0, ""
        self.latch = Latch()
        self.asking = False
        """The prompt holds a question of the screen's own, in place of the game's."""
        self._display: Display | None = None
        self._computers = Computers(app, game)
        self._notices = list(journal.notices)
        self._told = len(self.session.events)
        self._recap_from: dict[int, int] = {}
        self._ended = False
        self.lessons = Lessons(game.lessons_for(journal.driver), journal.driver.state.turn)
        self._set_scene()

    def start(self, display: Display) -> None:
        self._display = display
        display.open()
        self.redraw()

    def close(self) -> None:
        display, self._display = self._display, None
        self._computers.stop()
        if display:
            display.close()

    @property
    def scene(self) -> Scene[Any]:
        scene: Scene[Any] = self.pointer.scene
        return scene

    @property
    def handover(self) -> Handover | None:
        if self.scene.stage is not Stage.CURTAIN:
            return None
        alerts = self.pointer.menu.alerts
        return moments.handover(self.session, self.scene, alerts, self._prompts.TURN_KIND)

    @property
    def topic(self) -> str:
        """The id of what is under the cursor, or of a new lesson's entry."""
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

    def key_for(self, action: keys.Action) -> str:
        return self.app.key_for(action)

    # Showing

    def redraw(self) -> None:
        """Show the game as it is now, and set the computer thinking if it is to play."""
        if self._display is None:
            return
        if self.session.open_hands != self.app.settings.open_hands:
            self.session.open_hands = self.app.settings.open_hands
            self.session.settle()
        self._set_scene()
        self.show()
        self.go_on()

    def resume(self) -> None:
        """The table is on top again."""
        if self.session.open_hands != self.app.settings.open_hands:
            self.redraw()
        elif self._display:
            if not self._display.up_to_date:
                self.show()
            self.go_on()

    def show(self) -> None:
        """Show what the pointer is at."""
        scene, pointer = self.scene, self.pointer
        scene.zoom, scene.overlay = self.zoom, self.overlay
        pointer.menu.alerts = [*self._alerts(), *([] if self.asking else self._news)]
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
        self._notices, self.pointer.remark = [text] if text else [], ""
        self.show()

    def go_on(self) -> None:
        session, driver = self.session, self.session.driver
        self._computers.stop()
        if self.asking or not self._on_top:
            return
        level = driver.decision and driver.controllers[driver.decision.seat]
        if level and session.moment is Moment.COMPUTER:
            proposals = self.app.settings.proposals
            self._computers.think(driver, level, proposals, self._computer_chose, self._failed)
            return
        self._computers.slow_down()
        ended, self._ended = self._ended, driver.decision is None
        if self._ended and not ended:
            self.finish()

    @property
    def _on_top(self) -> bool:
        return self._display is not None and self._display.on_top

    def _set_scene(self) -> None:
        session, prompts, decision = self.session, self._prompts, self.session.driver.decision
        scene = moments.scene_for(session, self._scene_type)
        if decision and session.moment is Moment.PROMPT:
            if scene.story.recent:
                self._recap_from[scene.seat] = len(session.events) - scene.story.recent
            self.pointer: Pointer[Any] = prompts.pointer(Question(self, scene, decision))
        else:
            self.pointer = Pointer(scene, moments.menu_for(self, scene, prompts))
        self.asking, scene = False, self.scene
        asked = decision if session.moment in (Moment.PROMPT, Moment.ROUND) else None
        self.lessons.turn_to(asked if self.app.settings.guide else None, self.pointer)
        scene.latest = session.events[self._told :]
        headlines = prompts.headlines(scene, scene.latest)
        self._news: list[Line] = [[(sentence, "success")] for sentence in headlines]
        warned = decision if session.moment is not Moment.COMPUTER else None
        if warning := warned and prompts.warning(scene, warned):
            self._news.append([(f"! {warning}", "warning")])

    def _alerts(self) -> list[Line]:
        alerts: list[Line] = [[(notice, "accent")] for notice in self._notices]
        if self.journal.error:
            advice = f" The game goes on; {self.key_for(keys.SAVE_AS)} saves it elsewhere."
            alerts.insert(0, [(f"Not saved! {self.journal.error}{advice}", "error bold")])
        return alerts

    # Commands

    def change(self, change: Callable[[], object]) -> None:
        """Do something to the session, and show what follows."""
        self._notices, self._told, self.overlay = [], len(self.session.events), ""
        change()
        self.redraw()

    def ask(self, question: str, rows: Sequence[Row], *, go_back: int | None = None) -> None:
        """Put a question of the screen's own in the prompt, with "Go back" at that index."""
        rows = list(rows)
        if go_back is not None:
            rows.insert(go_back, Row("Go back", action=self.redraw))
        scene = moments.scene_for(self.session, self._scene_type)
        scene.stage = Stage.MAP if scene.stage is Stage.CURTAIN else self.pointer.home
        self.pointer = Pointer(scene, Menu(self.pointer.menu.title, question, numbered(rows)))
        self.asking = True
        self._computers.stop()
        self.show()

    def lift(self) -> None:
        if self.session.moment is not Moment.CURTAIN or not self.latch.gives_way():
            return
        self.session.lift()
        self.redraw()
        decision = self.session.driver.decision
        if self.session.viewer is not None and decision and decision.secrecy is not Secrecy.PRIVATE:
            self._turn_to(Stage.HAND)

    def peek(self) -> None:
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
        scene, events = self.scene, self.session.events
        since = self._recap_from.get(scene.seat, len(events))
        scene.story = scene.story._replace(recent=max(scene.story.recent, len(events) - since))
        self._turn_to(Stage.RECAP)

    def _turn_to(self, stage: Stage) -> None:
        """Put a page on the left, or take it away again."""
        shown = self.scene.stage is stage
        self.pointer.to_list()
        self.scene.stage = self.pointer.home if shown else stage
        self.show()

    def wait(self) -> None:
        waived = self.session.waived
        went_back = self.session.wait()
        self.redraw()
        if not went_back:
            asked = "You will be asked for responses again. " * waived
            self.say(f"{asked}There is no declined response to go back to.")

    def hurry(self) -> None:
        self._computers.hurry()

    def finish(self) -> None:
        self.app.post_message(GameEnded())

    def hand_over(self) -> None:
        seats.ask_which_seat(self, self.game.levels)

    def undo(self) -> None:
        rewind = self.session.rewind()
        undo = partial(self.change, partial(self.session.undo, rewind.steps))
        if rewind.refusal:
            self.say(f"Cannot undo: {rewind.refusal}.")
        elif rewind.others:
            names = listing(self.scene.view.state.names[seat] for seat in rewind.others)
            agree = Row("Undo", key=self.key_for(keys.UNDO), action=undo)
            self.ask(f"This takes back what {names} chose. Undo it?", [agree], go_back=0)
        else:
            undo()

    def back_out(self) -> None:
        """Take back a step of a half-made action, and nothing else."""
        if self.session.leave_round():
            self.redraw()
        elif self.pointer.half_made:
            self.undo()
        elif self.session.moment is Moment.CURTAIN:
            self.session.hide()
            self.redraw()

    def hint(self) -> None:
        session, decision = self.session, self.session.driver.decision
        if decision is None:
            return
        secrets = decision.secrecy is not Secrecy.OPEN or self.scene.hand_size(decision.seat)
        if secrets and session.viewer != decision.seat:
            self.say(f"A hint may give your hand away. Press {self.key_for(keys.PEEK)} first.")
        else:
            twin, settled = session.driver.copy(), self.pointer.settled
            for option_id in settled:
                twin.choose(option_id)
            hinted = partial(self._hinted, settled)
            self._computers.advise(twin, self._prompts.continues, hinted, self._no_hint)

    def _hinted(self, settled: tuple[str, ...], answers: list[Answer]) -> None:
        option_ids = (*settled, *(answer.option for answer in answers))
        if len(option_ids) > 1 and not settled:
            self.session.opened = option_ids
            self._set_scene()
        row = self.pointer.suggest(option_ids)
        # A whole list of picks is no one option, and its last pick's reason would mislead.
        reasons = [""] * len(settled) + [answer.reason for answer in answers]
        reason = reasons[: len(row.answers) or None][-1] if row and row.option else ""
        why = f": {reason.rstrip('.')}" if reason else ""
        self.say(
            f"The computer would choose {row.label}{why}." if row else "There is no hint here."
        )

    def _no_hint(self, error: Exception) -> None:
        self.say(f"There is no hint: the computer hit a bug. {self._report(error)}")

    def _failed(self, error: Exception) -> None:
        # Under another screen nothing is asked. The computer tries again when that closes.
        if self._on_top and (decision := self.session.driver.decision):
            seats.ask_who_takes_over(self, self.game.levels, decision.seat, self._report(error))

    def _report(self, error: Exception) -> str:
        """The error itself stays off the screen, since it may name a secret."""
        path = write_report(error, self.journal.path.parent)
        if path is None:
            return "No report could be written."
        self.app.notify(printable(path), title="For a bug report", severity="error", timeout=10)
        return "A crash report has been written."

    def _computer_chose(self, option_id: str) -> None:
        if not self._on_top:
            return
        session, before = self.session, len(self.session.events)
        session.choose(option_id)
        quiet = {"turn", "phase", *self.scene.story.folded}
        seen = [e for e in session.events[before:] if e.text and e.kind not in quiet]
        if seen:
            self._computers.rest(self.app.settings.bot_pause)
        if session.moment is not Moment.COMPUTER:
            self.redraw()
            return
        if len(session.events) > before:
            old = self.scene
            self._set_scene()
            if self.scene.glimpse:
                self._computers.rest(_GLIMPSE_PAUSES * self.app.settings.bot_pause)
            # Whatever a person is looking at meanwhile stays up.
            self.scene.legend = old.legend
            if old.aiming and old.cursor is not None:
                self.pointer.aim(old.cursor)
            elif old.stage in (Stage.HAND, Stage.RECAP) and old.view.seat == self.scene.view.seat:
                self.scene.stage = old.stage
            self.show()
        self.go_on()
