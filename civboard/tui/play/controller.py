"""A game being played on screen: it carries out commands, and shows what follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final

from textual.message import Message

from civboard.civilization.queries import rounds, squares
from civboard.civilization.state.game import Phase, State
from civboard.civilization.table_setup import LEVELS
from civboard.civilization.view import View
from civboard.engine.decision import Option, Secrecy
from civboard.engine.events import Event
from civboard.kit.wording import listing
from civboard.tui.civilization import menus
from civboard.tui.play import moments
from civboard.tui.play.computers import Computers
from civboard.tui.play.phase_screen import SCREENS, PhaseScreen
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.scene import Overlay, Scene, Stage
from civboard.tui.play.session import RESPOND, Moment, Session
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.curtain import Latch
from civboard.tui.shell.prompt import Menu, Row, numbered

if TYPE_CHECKING:
    from civboard.storage.journal import Journal

_HINT_LEVEL: Final = "normal"


@dataclass
class DecisionShown(Message):
    """A person is being asked something."""

    kind: str
    view: View
    topics: tuple[str, ...]


@dataclass
class GameEnded(Message):
    play: "Play"


class Play:
    def __init__(self, app: Shell, journal: "Journal[State]", *, resumed: bool = False) -> None:
        self.app, self.journal = app, journal
        self.session = Session(
            journal.driver,
            open_hands=app.settings.open_hands,
            resumed=resumed,
            asked_next=rounds.asked_next,
        )
        self.zoom, self.overlay = 0, Overlay.NONE
        self.latch = Latch()
        self.asking = False
        """The prompt holds a question of the screen's own, in place of the game's."""
        self._screens = {screen.PHASE: screen(self) for screen in SCREENS}
        self._computers = Computers(app)
        self._notices = list(journal.notices)
        self._told = len(self.session.events)
        self._recap_from: dict[int, int] = {}
        self._announced: object = None
        self._closed = False
        self._set_scene()

    def start(self) -> None:
        for screen in self._screens.values():
            self.app.install_screen(screen, f"{screen.PHASE}-{id(self)}")
        self.app.push_screen(self._screen)
        self.redraw()

    def close(self) -> None:
        self._closed = True
        self._computers.stop()
        if self._on_top:
            self.app.pop_screen()
        for screen in self._screens.values():
            if screen not in self.app.screen_stack:
                self.app.uninstall_screen(screen)
                if screen.is_attached:
                    screen.remove()

    @property
    def scene(self) -> Scene:
        return self.pointer.scene

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def events(self) -> list[Event]:
        return self.session.events

    @property
    def topic(self) -> str:
        """The id of what is under the cursor."""
        scene, row, decision = self.scene, self.pointer.menu.row, self.session.driver.decision
        if row and row.topic:
            return row.topic
        if scene.aiming and scene.cursor is not None:
            return squares.describe(scene.view, scene.cursor, scene.seat).topic
        if decision and self.session.moment is Moment.PROMPT:
            return decision.topic or decision.kind
        return scene.view.state.phase.value

    def key_for(self, action: keys.Action) -> str:
        return self.app.key_for(action)

    # Viewpoint

    def redraw(self) -> None:
        """Show the game as it is now, and set the computer thinking if it is to play."""
        if self._closed:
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
        elif not self._closed:
            if self.app.screen is not self._screen:
                self.show()
            self.go_on()

    def show(self) -> None:
        """Show what the pointer is at."""
        scene, menu, screen = self.scene, self.pointer.menu, self._screen
        scene.zoom, scene.overlay = self.zoom, self.overlay
        menu.alerts = [*self._alerts(), *([] if self.asking else self._news)]
        if self.pointer.naming:
            name = self.pointer.typed or "type its name, such as c4"
            menu.alerts = [[("Square: ", "muted"), (name, "accent bold")]]
        if scene.stage is Stage.CURTAIN:
            screen.curtain.handover = moments.handover(self.session, scene, menu.alerts)
        screen.show(scene, menu)
        if self._on_top and self.app.screen is not screen:
            self.app.switch_screen(screen)

    def say(self, text: str) -> None:
        self._notices = [text] if text else []
        self.show()

    def go_on(self) -> None:
        session, driver = self.session, self.session.driver
        self._computers.stop()
        if self.asking or not self._on_top:
            return
        if driver.decision and session.moment is Moment.COMPUTER:
            level = driver.controllers[driver.decision.seat]
            self._computers.think(driver, level or _HINT_LEVEL, self._computer_chose)
            return
        self._computers.slow_down()
        if session.moment is Moment.CURTAIN or self._announced is (driver.decision or driver):
            return
        self._announced = driver.decision or driver
        if driver.decision is None:
            self.finish()
        else:
            topics = tuple(option.topic for option in session.options if option.topic)
            self.app.post_message(DecisionShown(driver.decision.kind, self.view, topics))

    @property
    def _screen(self) -> PhaseScreen:
        return self._screens.get(self.view.state.phase) or self._screens[Phase.START_OF_TURN]

    @property
    def _on_top(self) -> bool:
        return bool(self.app.screen_stack) and self.app.screen in self._screens.values()

    def _set_scene(self) -> None:
        session = self.session
        scene = moments.scene_for(session)
        if scene.story.recent and session.moment is Moment.PROMPT:
            self._recap_from[scene.seat] = len(session.events) - scene.story.recent
        prompted = session.moment is Moment.PROMPT
        decision = session.driver.decision if prompted else None
        self.pointer, self.asking = Pointer(scene, menus.build(self, scene), decision), False
        self._news = moments.headlines(session, scene, self._told)
        self._news += moments.warnings(session, scene)

    def _alerts(self) -> list[Line]:
        alerts: list[Line] = [[(notice, "accent")] for notice in self._notices]
        if self.journal.error:
            advice = f" The game goes on; {self.key_for(keys.SAVE_AS)} saves it elsewhere."
            alerts.insert(0, [(f"Not saved! {self.journal.error}{advice}", "error bold")])
        return alerts

    def _do(self, change: Callable[[], object]) -> None:
        self._notices, self._told = [], len(self.session.events)
        self.overlay = Overlay.NONE
        change()
        self.redraw()

    def ask(self, question: str, rows: Sequence[Row], default: int = 0) -> None:
        """Put a question of the screen's own in the prompt. Escape takes it away."""
        menu = Menu(self.pointer.menu.title, question, numbered(rows), default)
        scene = moments.scene_for(self.session)
        if scene.stage is Stage.CURTAIN:
            scene.stage = Stage.MAP
        self.pointer, self.asking = Pointer(scene, menu, None), True
        self._computers.stop()
        self.show()

    def _confirm(self, question: str, yes: str, key: keys.Action, do: Callable[[], object]) -> None:
        agree = Row(yes, key=self.key_for(key), action=partial(self._do, do))
        self.ask(question, [Row("Go back", action=self.redraw), agree])

    # Commands

    def pick(self, option: Option) -> None:
        decision = self.session.driver.decision
        choose = partial(self.session.choose, option.id)
        if decision and option.passes and (unused := menus.unused(decision)):
            self._confirm(f"{unused} Pass all the same?", "Pass", keys.PASS, choose)
        else:
            self._do(choose)

    def take_up(self, seat: int | None) -> None:
        self._do(partial(self.session.take_up, seat))

    def lift(self) -> None:
        if self.session.moment is not Moment.CURTAIN or not self.latch.gives_way():
            return
        self.session.lift()
        self.redraw()
        decision = self.session.driver.decision
        if self.session.viewer is not None and decision and decision.secrecy is not Secrecy.PRIVATE:
            self.turn_to(Stage.HAND)

    def peek(self) -> None:
        session = self.session
        on_show = self.scene.stage in (Stage.HAND, Stage.BATTLE)
        if not session.guarded or (session.viewer is not None and not on_show):
            self.turn_to(Stage.HAND)
        elif session.viewer is not None:
            session.hide()
            self.redraw()
        else:
            session.look()
            self.redraw()
            if session.viewer is not None:
                self.turn_to(Stage.HAND)

    def turn_to(self, stage: Stage) -> None:
        """Put a page on the left, or take it away again."""
        self.pointer.to_list()
        self.scene.stage = self.pointer.home if self._screen.stage is stage else stage
        self.show()

    def recap(self) -> None:
        scene, events = self.scene, self.session.events
        since = self._recap_from.get(scene.seat, len(events))
        scene.story = scene.story._replace(recent=max(scene.story.recent, len(events) - since))
        self.turn_to(Stage.RECAP)

    def waive(self) -> None:
        self._do(self.session.waive)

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
        self.app.post_message(GameEnded(self))

    def undo(self) -> None:
        rewind = self.session.rewind()
        undo = partial(self.session.undo, rewind.steps)
        if rewind.refusal:
            self.say(f"Cannot undo: {rewind.refusal}.")
        elif rewind.others:
            names = listing(self.view.state.names[seat] for seat in rewind.others)
            self._confirm(f"This takes back what {names} chose. Undo it?", "Undo", keys.UNDO, undo)
        else:
            self._do(undo)

    def back_out(self) -> None:
        """Take back a step of a half-made action, and nothing else."""
        session, decision = self.session, self.session.driver.decision
        if session.leave_round():
            self.redraw()
        elif decision and session.moment is Moment.PROMPT and decision.kind != RESPOND:
            if not decision.rest or decision.kind == menus.MOVING:
                self.undo()
        elif session.moment is Moment.CURTAIN:
            session.hide()
            self.redraw()

    def next_piece(self, by: int) -> bool:
        """Leave the city or the figures just picked for the next ones. False if none was picked."""
        driver = self.session.driver
        decision, last = driver.decision, driver.steps[-1].option if driver.trail else ""
        if decision is None or self.asking or self.session.moment is not Moment.PROMPT:
            return False
        verb = {menus.MOVING: "move:", menus.CITY_ACTION: "city:"}.get(decision.kind)
        if verb is None or not last.startswith(verb):
            return False
        twin = driver.copy()
        twin.undo()
        assert twin.decision is not None
        pieces = [option.id for option in twin.decision.options if option.id.startswith(verb)]
        if len(pieces) > 1:
            self.session.undo(1)
            self._do(partial(self.session.choose, pieces[(pieces.index(last) + by) % len(pieces)]))
        return len(pieces) > 1

    def hint(self) -> None:
        session, decision = self.session, self.session.driver.decision
        if decision is None:
            return
        secrets = (
            decision.secrecy is not Secrecy.OPEN or self.view.state.players[decision.seat].hand
        )
        if secrets and session.viewer != decision.seat:
            self.say(f"A hint may give your hand away. Press {self.key_for(keys.PEEK)} first.")
        else:
            self._computers.think(session.driver, _HINT_LEVEL, self._hinted)

    def _hinted(self, option_id: str) -> None:
        for index, row in enumerate(self.pointer.menu.rows):
            if row.option and row.option.id == option_id:
                self.pointer.point(index)
                self.scene.aiming = self.pointer.on_squares and row.option.place is not None
                self.say(f"The computer would choose: {row.label}.")

    def seats(self) -> None:
        names, controllers = self.view.state.names, self.session.driver.controllers
        rows = [
            Row(name, f"computer, {kind}" if kind else "a person", action=partial(self._seat, seat))
            for seat, (name, kind) in enumerate(zip(names, controllers, strict=True))
        ]
        self.ask("Which seat changes hands?", [*rows, Row("Go back", action=self.redraw)])

    def _seat(self, seat: int) -> None:
        rows = [
            Row(f"Computer, {kind}" if kind else "A person", action=partial(self._give, seat, kind))
            for kind in (None, *LEVELS)
        ]
        question = f"Who plays for {self.view.state.names[seat]}?"
        self.ask(question, [*rows, Row("Go back", action=self.redraw)])

    def _give(self, seat: int, kind: str | None) -> None:
        hand_over = partial(self._do, partial(self.session.hand_over, seat, kind))
        left = [other for other in self.session.people if other != seat]
        if not (kind and self.session.guarded and len(left) == 1):
            hand_over()
            return
        name = self.view.state.names[left[0]]
        question = f"{name} will be the only person left, so {name}'s secrets will show."
        agree = Row(f"{name} has the keyboard", action=hand_over)
        self.ask(question, [Row("Go back", action=self.redraw), agree])

    def _computer_chose(self, option_id: str) -> None:
        if not self._on_top:
            return
        session, before = self.session, len(self.session.events)
        session.choose(option_id)
        seen = [e for e in session.events[before:] if e.text and e.kind not in ("turn", "phase")]
        if seen:
            self._computers.rest(self.app.settings.bot_pause)
        if session.moment is not Moment.COMPUTER:
            self.redraw()
        elif len(session.events) > before:
            old = self.scene
            self._set_scene()
            # Whatever a person is looking at meanwhile stays up.
            if old.aiming and old.cursor is not None:
                self.pointer.aim(old.cursor)
            elif old.stage in (Stage.HAND, Stage.RECAP) and old.view.seat == self.view.seat:
                self.scene.stage = old.stage
            self.show()
            self.go_on()
        else:
            self.go_on()
