"""What the player is pointing at. It keeps the prompt's highlight and the map's cursor in step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Generic

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.kit.ask import AMOUNT
from civboard.tui.play.grid import Grid
from civboard.tui.play.prompt.rows import Menu, MenuRow
from civboard.tui.play.scene import SceneT, Stage
from civboard.tui.shell.drawing.canvas import Line, Span
from civboard.tui.shell.drawing.faults import survived

_TO_THE_LIST: Final = "Enter here goes to the list."


class Pointer(Generic[SceneT]):
    """The highlight and the cursor for one question. It never changes the game itself.

    A game's subclass changes how the keys work: a list of many picks overrides `press` and
    `chosen`, a second grid overrides `grid` and `BOARD`, and `commands` answers the game's keys.
    """

    BOARD: str = Stage.MAP
    """The stage that shows the grid."""

    def __init__(
        self, scene: SceneT, menu: Menu, decision: Decision | None = None, *, on_map: bool = False
    ) -> None:
        """`decision` is the one that the menu's options belong to, if it has any."""
        self.scene, self.menu, self.decision = scene, menu, decision
        self.on_map = on_map
        """Whether the question is a choice of place, so that the arrows start on the map."""
        self.typed: str | None = None
        """The start of a place's name, while one is being typed."""
        self.digits = ""
        """The digits typed so far of an amount, or of a two-digit key."""
        self.remark = ""
        """Why the last key did nothing, or what it waits for."""
        self._notes = menu.notes
        self._previews: dict[str, list[str]] = {}
        scene.rows = menu.height
        scene.lit = {
            row.place: self.mark(row) for row in reversed(self._by_price()) if row.place is not None
        }
        scene.cursor = decision.place if decision and scene.stage is Stage.MAP else None
        if on_map:
            scene.stage = self.BOARD
        self.home = scene.stage
        """The stage that this question is shown on, to which Escape returns."""
        self.start()

    # What a game may do its own way

    @property
    def grid(self) -> Grid:
        return self.scene.grid

    @property
    def cues(self) -> Sequence[str]:
        """Facts of the position that make a lesson due, besides its phase, question and topics."""
        return ()

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        """The game's own keys that work now, by the name that `own_key` gives them."""
        return {}

    @property
    def settled(self) -> tuple[str, ...]:
        """The answers that opened an action which is not yet chosen. A hint starts from them."""
        return ()

    @property
    def half_made(self) -> bool:
        """Whether the question is within an action, so that Escape takes back its last step."""
        decision = self.decision
        return decision is not None and not decision.rest and decision.kind != RESPOND

    def start(self) -> None:
        """Place the highlight and the cursor as the question opens."""
        self.point(self.menu.index)
        self.scene.aiming = self.on_map

    def mark(self, row: MenuRow) -> Span:
        """What a row's place shows on the map: its key, with ! if it cannot be undone."""
        if row.option and row.option.attack:
            return f"{row.key}!", "error"
        return (f"{row.key}!", "warning") if row.final else (row.key or "+", "lit")

    def preview(self, row: MenuRow) -> Sequence[Line]:
        """The notes under the list for the highlighted row. It may also mark the scene."""
        option, decision = row.option, self.decision
        if option is None or decision is None or option not in decision.options:
            return ()
        if option.id not in self._previews:
            self._previews[option.id] = decision.preview(option)
        return [[(sentence, "muted")] for sentence in self._previews[option.id]]

    def clear_preview(self) -> None:
        """Take the last preview's marks off the scene, before `preview` is called again."""

    def why_not(self, place: int) -> str:
        """Why a place that no option names cannot be chosen."""
        return f"{self.grid.name(place)} cannot be chosen." if self.on_map else ""

    def press(self, key: str) -> MenuRow | None:
        """Handle a digit or a row's letter. Returns the row to take now, if there is one.

        A digit takes its row at once. Only a `rash` row, such as an attack, waits for Enter.
        """
        if key.isdigit() and self.decision and self.decision.kind == AMOUNT:
            self._count(key)
            return None
        key, self.digits = self.digits * key.isdigit() + key, ""
        for index, row in enumerate(self.menu.rows):
            if row.action and row.key == key:
                if not (key.isdigit() and row.rash):
                    return row
                self._highlight(index)
                self.remark = "Enter confirms."
                return None
            if row.action and key.isdigit() and row.key.startswith(key):
                self._highlight(index)
                self.digits, self.remark = key, f"Key {key}_: type its second digit."
                return None
        self.remark = f"No option has the key {key}." if self.menu.rows else ""
        return None

    def chosen(self) -> Sequence[MenuRow]:
        """The rows that Enter would take. If there are several, the player is asked which."""
        here = self.rows_here() if self.scene.aiming else []
        return here if len(here) > 1 else [self.menu.row] if self.menu.row else []

    def click(self, target: object) -> bool:
        """Handle a click on a panel. Returns True if it chooses.

        The first click on a place previews it, and a second chooses it.
        """
        if not isinstance(target, int):
            return False
        if self.scene.cursor == target and self.rows_here():
            self.scene.aiming = True
            return True
        self.aim(target)
        return False

    def click_row(self, index: int) -> bool:
        """Highlight a clicked row. Returns True if the click takes it.

        A `rash` row is taken only if it was highlighted already.
        """
        seen = index == self.menu.index
        self.point(index)
        return seen or not self.menu.rows[index].rash

    def next_piece(self, by: int) -> None:
        """For Tab: highlight the next row that has a place on the map."""
        placed = [index for index, row in enumerate(self.menu.rows) if row.place is not None]
        if placed:
            index = self.menu.index
            at = placed.index(index) + by if index in placed else min(by, 0)
            self._highlight(placed[at % len(placed)])
            self.scene.stage = self.home

    def suggest(self, answers: tuple[str, ...]) -> MenuRow | None:
        """Highlight the row that gives the most of a hint's answers, and return it."""
        fitting = [
            r for r in self.menu.rows if r.answers and r.answers == answers[: len(r.answers)]
        ]
        row = max(fitting, key=lambda row: len(row.answers), default=None)
        if row:
            self._highlight(self.menu.rows.index(row))
        return row

    # The highlight and the cursor

    def point(self, index: int | None) -> None:
        """Highlight a row. The cursor goes to its place."""
        self.menu.index, self.typed, self.scene.aiming = index, None, False
        self.digits = self.remark = ""
        if (row := self.menu.row) and row.place is not None:
            self.scene.cursor = row.place
        self.update_preview()

    def _highlight(self, index: int) -> None:
        """Highlight a row. In a choice of place, the arrows stay on the map."""
        self.point(index)
        self.scene.aiming = self.on_map and self.menu.rows[index].place is not None

    def aim(self, place: int) -> None:
        """Put the cursor on a place. The highlight goes to its row."""
        self.scene.cursor, self.scene.aiming, self.scene.stage = place, True, self.BOARD
        self.digits = self.remark = ""
        here = self.rows_here()
        self.menu.index = self.menu.rows.index(here[0]) if here else None
        self.update_preview()

    def rows_here(self) -> list[MenuRow]:
        """The rows for the place under the cursor, the cheapest first."""
        cursor = self.scene.cursor
        return [row for row in self._by_price() if cursor is not None and row.place == cursor]

    def step(self, by: int) -> None:
        """Move the highlight up or down the list."""
        self.menu.step(by)
        self.point(self.menu.index)

    def move(self, across: int, down: int) -> None:
        """Move the cursor on the map."""
        self.typed = None
        self.aim(self.grid.step(self._cursor_or_home(), across, down))

    def to_map(self) -> None:
        """Give the arrows to the map's cursor."""
        self.aim(self._cursor_or_home())

    def to_list(self) -> None:
        """Give the arrows to the list."""
        self.scene.stage = self.home
        rows, listed = self.menu.rows, self.menu.listed
        index = self.menu.index
        if index not in listed:
            index = next((i for i in listed if rows[i].action), None)
        self.point(index)

    def update_preview(self) -> None:
        row, cursor = self.menu.row, self.scene.cursor
        self.scene.option = row.option if row else None
        self.clear_preview()
        notes: Sequence[Line] = ()
        with survived():
            if row:
                notes = self.preview(row)
            elif self.menu.rows and (self.on_map or self.scene.aiming):
                notes = [[(_TO_THE_LIST if cursor is None else self.guidance(cursor), "muted")]]
        self.menu.notes = notes or self._notes

    def guidance(self, cursor: int) -> str:
        """The note for a cursor that is on none of the options' places."""
        return f"{self.why_not(cursor)} {_TO_THE_LIST}".lstrip()

    def _by_price(self) -> list[MenuRow]:
        return sorted(self.menu.rows, key=lambda row: row.price)

    def _cursor_or_home(self) -> int:
        scene = self.scene
        return self.grid.home(scene.seat) if scene.cursor is None else scene.cursor

    def _count(self, digit: str) -> None:
        """Highlight the number that the digits spell so far, or else start a new one."""
        amounts = [row.option.value if row.option else None for row in self.menu.rows]
        for number in (self.digits + digit, digit):
            if int(number) in amounts:
                self.point(amounts.index(int(number)))
                self.digits = number
                return

    # Typing the name of a place

    @property
    def naming(self) -> bool:
        """Whether a place's name is being typed."""
        return self.typed is not None

    @property
    def named(self) -> bool:
        """Whether the text typed is the name of the place under the cursor."""
        cursor = self.scene.cursor
        return cursor is not None and self.grid.parse(self.typed or "") == cursor

    @property
    def wants_letter(self) -> bool:
        return self.typed is not None and self.grid.wants_letter(self.typed)

    def type(self, character: str) -> None:
        """Add a character to a place's name, and move the cursor to that place.

        The name ends as soon as no longer name starts with it, so the next digit picks a row.
        """
        before = "" if character.isalpha() and not self.wants_letter else self.typed or ""
        self._name((before + character)[: self.grid.LONGEST_NAME])
        longer = (self.grid.parse(f"{self.typed}{digit}") for digit in range(10))
        if self.named and not any(place is not None and place in self.grid for place in longer):
            self.typed = None

    def start_name(self) -> None:
        self.typed = self.remark = ""

    def rub_out(self) -> None:
        self._name((self.typed or "")[:-1])

    def end_name(self) -> str:
        """Stop typing a name that has chosen nothing. Returns the reason, if there is one."""
        typed, place = self.typed, self.scene.cursor if self.named else None
        self.typed = None
        if not typed:
            return ""
        if place is None:
            return f"{typed} is not a {self.grid.NOUN} of the map."
        return self.why_not(place)

    def _name(self, typed: str) -> None:
        place = self.grid.parse(typed)
        if place is not None and place in self.grid:
            self.aim(place)
        elif place is not None:
            self.menu.index, self.scene.aiming, self.scene.cursor = None, True, None
            self.update_preview()
        self.typed, self.remark = typed, ""
