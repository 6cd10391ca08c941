"""The five phase screens. Each holds the whole table, and turns keys and clicks into commands."""

import gc
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING, ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import ScreenResume
from textual.screen import ModalScreen

from civboard.civilization.state.game import Phase
from civboard.tui.civilization.table import Table
from civboard.tui.play.scene import Overlay, Scene, Stage
from civboard.tui.play.session import RESPOND, Moment
from civboard.tui.shell import keys
from civboard.tui.shell.curtain import Curtain
from civboard.tui.shell.keybar import KeyBar
from civboard.tui.shell.prompt import Menu, Prompt

if TYPE_CHECKING:
    from civboard.tui.play.controller import Play

_BINDINGS: Final = (
    # A small letter is a command, except in the name of a square.
    *(Binding(key, f"spell('{key}')", show=False, system=True) for key in ascii_lowercase),
    Binding("backspace", "rub_out", show=False, system=True),
    Binding("left", "aim(-1, 0)", "aim", tooltip="Move the cursor on the map"),
    Binding("up", "aim(0, -1)", "aim", tooltip="Move the cursor on the map"),
    Binding("down", "aim(0, 1)", "aim", tooltip="Move the cursor on the map"),
    Binding("right", "aim(1, 0)", "aim", tooltip="Move the cursor on the map"),
    Binding("up", "step(-1)", "choose", tooltip="Highlight another option"),
    Binding("down", "step(1)", "choose", tooltip="Highlight another option"),
    Binding("left", "unit(-1)", "unit", tooltip="Another unit of your hand"),
    Binding("right", "unit(1)", "unit", tooltip="Another unit of your hand"),
    Binding("left", "browse(-1)", "rivals", tooltip="Another player's pyramid"),
    Binding("right", "browse(1)", "rivals", tooltip="Another player's pyramid"),
    Binding("left,right", "inspect", "map", show=False, system=True),
    Binding("enter", "lift", "lift the curtain"),
    Binding("enter", "confirm", "confirm", tooltip="Take the highlighted option"),
    Binding("escape", "back", "back", tooltip="Back out of a half-made action"),
    keys.HURRY.bind(),
    keys.WAIVE.bind(),
    keys.UNDO.bind(),
    keys.PEEK.bind(),
    keys.NEXT_PIECE.bind("piece(1)"),
    keys.SQUARE.bind(),
    keys.PREVIOUS_PIECE.bind("piece(-1)", show=False),
    *keys.IN_PLAY,
    keys.INSPECT.bind(),
    keys.OVERLAY.bind(),
    keys.ZOOM.bind(),
    keys.HINT.bind(),
    keys.RECAP.bind(),
    keys.HAND_OVER.bind(),
    keys.PASS.bind(show=False),
    keys.WAIT.bind(show=False),
    *(Binding(key, f"type('{key}')", show=False, system=True) for key in digits + ascii_uppercase),
)
_POINTING: Final = (
    "Up, Down and Enter choose, and so does the key beside an option. Left or Right goes to the "
    "map, where the arrows move the cursor. To jump to a square, type its name with a capital "
    "letter, C4, or after a slash, /c4. Enter on an unlit square goes back to the list.\n\n"
    "On the map, a player's letter comes with † armies, • scouts, ‡ both, * the capital and "
    '# walls. The ground is " grassland, ↑ forest, ▲ mountain, · desert or ≈ water. On it lie '
    "◊ resources, $ coins, ♣ culture, □ buildings, Ω wonders, § great people, n huts, "
    "V villages, ★ relics and @ city-states."
)


class PhaseScreen(ModalScreen[None], inherit_bindings=False):
    DEFAULT_CSS = "PhaseScreen { background: $background; overflow: hidden; }"
    AUTO_FOCUS = ""
    BLANK = True
    # With priority, keys are handled in the order that they come, whichever screen is up.
    BINDINGS: ClassVar[list[BindingType]] = [replace(each, priority=True) for each in _BINDINGS]
    PHASE: ClassVar[Phase]
    HELP: ClassVar[str]

    def __init__(self, play: "Play") -> None:
        super().__init__()
        self.play = play
        self.stage = Stage.MAP
        self.prompt = Prompt(self._row_pointed_at, self._row_clicked)
        self.curtain = Curtain(play.lift)
        self.table = Table(
            self.prompt,
            curtain=self.curtain,
            square_clicked=self._square_clicked,
            battle_clicked=self._battle_clicked,
        )
        self._working: frozenset[str] = frozenset()
        self._theme = play.app.theme

    def compose(self) -> ComposeResult:
        yield self.table
        yield KeyBar(_BINDINGS)

    def show(self, scene: Scene, menu: Menu) -> None:
        self.stage = scene.stage
        self.table.present(scene)
        self.prompt.show(menu)
        self.curtain.forget()
        if (working := self._keys_that_work()) != self._working:
            self._working = working
            if self.is_mounted:
                self.refresh_bindings()

    def on_mount(self) -> None:
        # A full collection walks all the imported code, and would stall one key in twenty.
        gc.freeze()

    def on_unmount(self) -> None:
        gc.unfreeze()

    def on_screen_resume(self, event: ScreenResume) -> None:
        # Styling every widget again is most of what a change of phase would cost.
        event.refresh_styles = self._theme != self.app.theme
        self._theme = self.app.theme
        if self.app.screen is self:
            self.play.resume()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in self._working

    def _keys_that_work(self) -> frozenset[str]:
        play = self.play
        session, scene, decision = play.session, play.scene, play.session.driver.decision
        if session.moment is Moment.CURTAIN:
            if play.asking:
                return frozenset({"step", "confirm", "back", "type", "undo"})
            return frozenset({"lift", "back", "undo", "wait"})
        prompted, on_map = session.moment is Moment.PROMPT, scene.stage is Stage.MAP
        responding = decision is not None and decision.kind == RESPOND
        working = {
            "aim": scene.aiming,
            "step": not scene.aiming,
            "unit": scene.stage is Stage.BATTLE,
            "browse": scene.stage is Stage.PYRAMID,
            "hurry": session.moment is Moment.COMPUTER,
            "waive": responding and session.moment is not Moment.COMPUTER,
            "peek": prompted or len(session.people) == 1,
            "piece": bool(scene.lit) or (prompted and scene.cursor is not None),
            "square": on_map,
            "spell": play.pointer.wants_letter,
            "rub_out": play.pointer.naming,
            "overlay": on_map,
            "zoom": on_map,
            "hint": prompted,
        }
        always = (
            "confirm",
            "back",
            "undo",
            "inspect",
            "recap",
            "hand_over",
            "pass",
            "wait",
            "type",
        )
        return frozenset([*always, *(action for action, works in working.items() if works)])

    # Pointing

    def action_aim(self, across: int, down: int) -> None:
        self.play.pointer.move(across, down)
        self.play.show()

    def action_step(self, by: int) -> None:
        self.play.pointer.step(by)
        self.play.show()

    def action_unit(self, by: int) -> None:
        self.play.pointer.next_unit(by)
        self.play.show()

    def action_browse(self, by: int) -> None:
        self.play.scene.browsing += by
        self.play.show()

    def action_inspect(self) -> None:
        pointer = self.play.pointer
        if pointer.scene.aiming:
            pointer.to_list()
        else:
            pointer.to_map()
        self.play.show()

    def action_piece(self, by: int) -> None:
        if not self.play.next_piece(by):
            self.play.pointer.cycle(by)
            self.play.show()

    def action_type(self, character: str) -> None:
        pointer = self.play.pointer
        if pointer.counting and character.isdigit() and not pointer.naming:
            pointer.count(character)
            self.play.show()
        elif character.isdigit() and not pointer.naming:
            self._press(character)
        elif self.stage is not Stage.CURTAIN:
            pointer.type(character)
            self.play.show()

    def action_square(self) -> None:
        self.play.pointer.start_name()
        self.play.show()

    def action_spell(self, letter: str) -> None:
        self.action_type(letter.upper())

    def action_rub_out(self) -> None:
        self.play.pointer.rub_out()
        self.play.show()

    def action_overlay(self) -> None:
        overlays = list(Overlay)
        self.play.overlay = overlays[(overlays.index(self.play.overlay) + 1) % len(overlays)]
        self.play.show()

    def action_zoom(self) -> None:
        self.play.zoom += 1
        self.play.show()

    def _row_pointed_at(self, index: int) -> None:
        if self.prompt.menu is self.play.pointer.menu:
            self.play.pointer.point(index)
            self.play.show()

    def _row_clicked(self, index: int) -> None:
        if self.prompt.menu is self.play.pointer.menu:
            self._row_pointed_at(index)
            self.action_confirm()

    def _square_clicked(self, square: int) -> None:
        """The first click shows what a square would do, and the second chooses it."""
        pointer = self.play.pointer
        if pointer.scene.cursor == square and pointer.rows_here():
            pointer.scene.aiming = True
            self.action_confirm()
        else:
            pointer.aim(square)
            self.play.show()

    def _battle_clicked(self, unit: str | None, front: int | None) -> None:
        if self.play.pointer.point_at_play(unit, front):
            self.action_confirm()
        else:
            self.play.show()

    # Choosing

    def action_confirm(self) -> None:
        play, pointer = self.play, self.play.pointer
        row, here = pointer.menu.row, pointer.rows_here() if pointer.scene.aiming else []
        if pointer.naming and not (here and pointer.named):
            play.say(pointer.end_name())
        elif len(here) > 1:
            play.ask("Which way?", [row._replace(key="", folded=False) for row in here])
        elif row is None:
            pointer.to_list()
            play.show()
        elif row.action:
            row.action()
        play.latch.close()

    def action_back(self) -> None:
        play, pointer = self.play, self.play.pointer
        scene = pointer.scene
        if play.asking:
            play.redraw()
        elif pointer.naming or play.overlay is not Overlay.NONE:
            pointer.typed, play.overlay = None, Overlay.NONE
            play.show()
        elif scene.stage is not pointer.home or (scene.aiming and not pointer.on_squares):
            pointer.to_list()
            play.show()
        else:
            play.back_out()

    def action_pass(self) -> None:
        self._press(self.play.key_for(keys.PASS))

    def action_undo(self) -> None:
        if not (self.play.asking and self._press(self.play.key_for(keys.UNDO))):
            self.play.undo()

    def _press(self, key: str) -> bool:
        """Choose the row that has this key. False if none has."""
        for row in self.play.pointer.menu.rows:
            if row.key == key and row.action:
                row.action()
                return True
        return False

    def action_lift(self) -> None:
        self.play.lift()

    def action_peek(self) -> None:
        self.play.peek()

    def action_recap(self) -> None:
        self.play.recap()

    def action_waive(self) -> None:
        self.play.waive()

    def action_wait(self) -> None:
        self.play.wait()

    def action_hint(self) -> None:
        self.play.hint()

    def action_hurry(self) -> None:
        self.play.hurry()

    def action_hand_over(self) -> None:
        self.play.seats()


class StartOfTurnScreen(PhaseScreen):
    PHASE = Phase.START_OF_TURN
    HELP = (
        "Found a city where a scout stands, change government, or place a great person. The "
        f"overlay key shows every legal city site with its production.\n\n{_POINTING}"
    )


class TradeScreen(PhaseScreen):
    PHASE = Phase.TRADE
    HELP = (
        "Everybody has collected trade. Anybody may now propose a deal, item by item, or use a "
        f"Trade ability. Enter goes on for the whole table.\n\n{_POINTING}"
    )


class CityManagementScreen(PhaseScreen):
    PHASE = Phase.CITY_MANAGEMENT
    HELP = (
        "Each city takes one action: it produces, is devoted to the arts, or harvests. A + on the "
        f"map marks where the highlighted item could go.\n\n{_POINTING}"
    )


class MovementScreen(PhaseScreen):
    PHASE = Phase.MOVEMENT
    HELP = (
        "Pick figures, then a lit square: its digit counts the steps, and ! is an attack, with "
        "the odds in the prompt. Aim at a facedown tile to discover it. In a battle, Left and "
        f"Right change the unit.\n\n{_POINTING}"
    )


class ResearchScreen(PhaseScreen):
    PHASE = Phase.RESEARCH
    HELP = (
        "Choose one tech in secret; all are revealed together. A tech above level I rests on two "
        "of the level below. Left and Right show the other players' pyramids."
    )


SCREENS: Final = (
    StartOfTurnScreen,
    TradeScreen,
    CityManagementScreen,
    MovementScreen,
    ResearchScreen,
)
