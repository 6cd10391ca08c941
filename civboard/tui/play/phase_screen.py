"""A screen that holds the whole table, and turns keys and clicks into commands."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import ScreenResume
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.strip import Strip

from civboard.engine.responses import RESPOND
from civboard.host.keyboard import Keyboard
from civboard.tui.play.controller import Play
from civboard.tui.play.layout import Table
from civboard.tui.play.panels.curtain import Curtain
from civboard.tui.play.panels.guide import LessonStrip
from civboard.tui.play.panels.hand_strip import HandStrip
from civboard.tui.play.panels.prompt import Prompt
from civboard.tui.play.scene import Stage
from civboard.tui.play.session import ScreenState
from civboard.tui.shell import keys
from civboard.tui.shell.widgets.key_bar import KeyBar

_ALWAYS: Final = (
    "confirm",
    "back",
    "undo",
    "inspect",
    "recap",
    "pass",
    "wait",
    "type",
)


class PhaseScreen(keys.Reworded, ModalScreen[None], inherit_bindings=False):
    """The table in one phase. A game's subclass sets `PHASE`, `HELP` and `BINDINGS`."""

    DEFAULT_CSS = "PhaseScreen { background: $background; overflow: hidden; }"
    AUTO_FOCUS = ""
    BLANK = True
    PHASE: ClassVar[str]
    PROMPT: ClassVar[type[Prompt]] = Prompt

    def __init__(
        self, play: Play, table: type[Table[Any]], wording: Sequence[keys.KeyAction]
    ) -> None:
        super().__init__()
        self.play, self.wording = play, wording
        self.prompt = self.PROMPT(self._row_pointed_at, self._row_clicked)
        self.curtain = Curtain(play.lift)
        self.table = table(self.prompt, self._clicked, self.curtain)
        self._hand, self._lesson = HandStrip(), LessonStrip()
        self._keybar = KeyBar([each for each in self.BINDINGS if isinstance(each, Binding)])
        self._working: frozenset[str] = frozenset()
        self._theme = play.app.current_theme

    @property
    def topic(self) -> str:
        return self.play.topic

    def compose(self) -> ComposeResult:
        yield self.table
        yield self._hand
        yield self._lesson
        yield self._keybar

    def show(self) -> None:
        play = self.play
        self.table.present(play.scene)
        self.prompt.show(play.pointer.menu)
        self.curtain.handover = play.handover
        self.curtain.forget()
        own_screen = play.access.has_guests and len(play.session.people) == 1
        self._hand.show(play.scene.hand_names() if own_screen else ())
        self._lesson.show(play.lessons)
        if (working := self._keys_that_work()) != self._working:
            self._working = self._keybar.state = working
            self._keybar.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skip drawing the screen's background once its widgets cover all of it."""
        rows = sum(child.outer_size.height for child in self.children if child.display)
        covered = self.table.outer_size.width, rows
        return [] if covered == self.outer_size else super().render_lines(crop)

    def on_screen_resume(self, event: ScreenResume) -> None:
        # Styling every widget again is most of what a change of phase would cost.
        event.refresh_styles = self._theme is not self.app.current_theme
        self._theme = self.app.current_theme
        if self.is_active:
            self.play.resume()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (f"own {parameters[0]}" if action == "own" else action) in self._working

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        """While a place's name is typed, keep letters from the application's bindings."""
        return len(key) == 1 and key.isalpha() and self.play.pointer.wants_letter

    def _keys_that_work(self) -> frozenset[str]:
        play, pointer = self.play, self.play.pointer
        session, scene, asking = play.session, play.scene, play.session.asking
        delegating = session.can_delegate(scene.fighters) or (
            bool(session.delegated) and not asking
        )
        responding = asking is not None and asking.decision.kind == RESPOND
        if session.screen_state is ScreenState.CURTAIN:
            if play.has_own_question:
                return frozenset({"step", "confirm", "back", "type", "undo"})
            return frozenset({"lift", "back", "undo", "wait", "zoom", *["delegate"] * delegating})
        prompted, on_map = session.screen_state is ScreenState.PROMPT, scene.stage is Stage.MAP
        working = {
            "aim": scene.aiming,
            "step": not scene.aiming,
            "hurry": session.screen_state is ScreenState.COMPUTER and play.access.has_pauses,
            "waive": responding,
            "ask_less": responding,
            "delegate": delegating,
            "plan": session.screen_state is ScreenState.WAITING and session.viewer is not None,
            "hand_over": isinstance(play.access, Keyboard),
            "talk": play.access.has_guests,
            "peek": prompted or len(session.people) == 1,
            "piece": bool(scene.lit) or (prompted and scene.cursor is not None),
            "square": scene.stage is pointer.BOARD,
            "spell": pointer.wants_letter,
            "rub_out": pointer.naming,
            "overlay": on_map and bool(scene.OVERLAYS),
            "zoom": on_map,
            "legend": on_map and scene.HAS_LEGEND,
            "hint": prompted,
            "lesson": bool(play.lessons.due),
        }
        own = (f"own {name}" for name in pointer.commands)
        return frozenset([*_ALWAYS, *own, *(action for action, works in working.items() if works)])

    # Pointing

    def _point(self, change: Callable[..., object], *arguments: object) -> None:
        """Call one of the pointer's methods, and show the result.

        If the call made a choice, a new pointer is on show already.
        """
        pointer = self.play.pointer
        change(*arguments)
        if self.play.pointer is pointer:
            self.play.show()

    def action_aim(self, across: int, down: int) -> None:
        self._point(self.play.pointer.move, across, down)

    def action_step(self, by: int) -> None:
        self._point(self.play.pointer.step, by)

    def action_own(self, name: str, by: int) -> None:
        self._point(self.play.pointer.commands[name], by)

    def action_inspect(self) -> None:
        pointer = self.play.pointer
        self._point(pointer.to_list if pointer.scene.aiming else pointer.to_map)

    def action_piece(self, by: int) -> None:
        self._point(self.play.pointer.next_piece, by)

    def action_type(self, character: str) -> None:
        pointer = self.play.pointer
        if character.isdigit() and not pointer.naming:
            self._point(self._press, character)
        elif self.play.session.screen_state is not ScreenState.CURTAIN:
            self._point(pointer.type, character)

    def action_square(self) -> None:
        self._point(self.play.pointer.start_name)

    def action_spell(self, letter: str) -> None:
        self.action_type(letter.upper())

    def action_rub_out(self) -> None:
        self._point(self.play.pointer.rub_out)

    def action_overlay(self) -> None:
        overlays = ["", *self.play.scene.OVERLAYS]
        self.play.overlay = overlays[(overlays.index(self.play.overlay) + 1) % len(overlays)]
        self.play.show()

    def action_legend(self) -> None:
        self.play.scene.legend = not self.play.scene.legend
        self.play.show()

    def action_zoom(self) -> None:
        self.play.zoom += 1
        self.play.show()

    def _row_pointed_at(self, index: int) -> None:
        if self.prompt.menu is self.play.pointer.menu:
            self._point(self.play.pointer.point, index)

    def _row_clicked(self, index: int) -> None:
        if self.prompt.menu is self.play.pointer.menu:
            self._confirm_if(self.play.pointer.click_row(index))

    def _clicked(self, target: object) -> None:
        self._confirm_if(self.play.pointer.click(target))

    def _confirm_if(self, chosen: bool) -> None:
        self.play.show()
        if chosen:
            self.action_confirm()

    # Choosing

    def action_confirm(self) -> None:
        play, pointer = self.play, self.play.pointer
        if play.scene.legend and self.prompt not in self.table.placed:
            self.action_legend()
            return
        rows = pointer.chosen()
        if pointer.naming and not (rows and pointer.named):
            play.say(pointer.end_name())
        elif len(rows) > 1:
            ways = sorted(rows, key=lambda row: row is not pointer.menu.row)
            play.ask("Which way?", [r._replace(key="", folded=False, numbered=True) for r in ways])
        elif not rows:
            self._point(pointer.to_list)
        elif rows[0].action:
            self._point(rows[0].action)
        play.latch.close()

    def action_back(self) -> None:
        play, pointer, scene = self.play, self.play.pointer, self.play.scene
        if play.has_own_question:
            play.redraw()
        elif scene.legend:
            self.action_legend()
        elif pointer.naming or pointer.digits or play.overlay:
            pointer.typed = None
            pointer.digits = pointer.remark = play.overlay = ""
            play.show()
        elif scene.stage is not pointer.home or (
            scene.aiming and not (pointer.on_map and pointer.half_made)
        ):
            self._point(pointer.to_list)
        else:
            play.back_out()

    def action_pass(self) -> None:
        self._point(self._press, self.play.key_for(keys.PASS))

    def action_undo(self) -> None:
        key = self.play.key_for(keys.UNDO)
        if any(row.key == key for row in self.play.pointer.menu.rows):
            self._press(key)
        else:
            self.play.undo()

    def _press(self, key: str) -> None:
        """Choose the row that has this key."""
        if (row := self.play.pointer.press(key)) and row.action:
            row.action()

    def action_lift(self) -> None:
        self.play.lift()

    def action_peek(self) -> None:
        self.play.peek()

    def action_recap(self) -> None:
        self.play.recap()

    def action_waive(self) -> None:
        self.play.change(self.play.session.waive)

    def action_ask_less(self) -> None:
        self.play.ask_less()

    def action_delegate(self) -> None:
        self.play.change(self.play.session.delegate)

    def action_plan(self) -> None:
        self.play.plan()

    def action_wait(self) -> None:
        self.play.ask_again()

    def action_hint(self) -> None:
        self.play.hint()

    def action_lesson(self) -> None:
        self._point(self.play.lessons.next)

    def action_hurry(self) -> None:
        self.play.hurry()

    def action_hand_over(self) -> None:
        self.play.hand_over()

    def action_talk(self) -> None:
        self.play.talk()
