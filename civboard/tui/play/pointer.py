"""What the player is pointing at. It keeps the prompt's highlight and the map's cursor in step."""

from typing import Final

from civboard.civilization.queries import map_facts
from civboard.civilization.state.squares import coordinates, parse_square, square_at, square_name
from civboard.engine.decision import Decision
from civboard.tui.civilization.map_picture import extent
from civboard.tui.civilization.menus import AMOUNT, MOVING
from civboard.tui.play.scene import Scene, Stage
from civboard.tui.shell.canvas import Line, Span
from civboard.tui.shell.prompt import Menu, Row

_LONGEST_NAME: Final = len("AB18")
_LETTERS: Final = 26


class Pointer:
    def __init__(self, scene: Scene, menu: Menu, decision: Decision | None) -> None:
        """`decision` is the one that the menu's options belong to, if it has any."""
        self.scene, self.menu, self._decision = scene, menu, decision
        self.typed: str | None = None
        """The start of a square's name, while one is being typed."""
        self.counting = decision is not None and decision.kind == AMOUNT
        """The rows are numbers, so digits spell one out."""
        self._number = ""
        self.home = scene.stage
        """The stage that the decision is about."""
        self._extent, self._notes = extent(scene.view.state), menu.notes
        self._previews: dict[str, list[str]] = {}
        options = [row.option for row in menu.rows if row.option and not row.option.passes]
        moving = decision is not None and decision.kind == MOVING
        self.on_squares = moving or (
            bool(options) and all(option.id.startswith("square:") for option in options)
        )
        """The decision is a choice of square, so the arrows start on the map."""
        scene.rows, scene.picking = menu.height, self.on_squares
        scene.lit = {
            place: _mark(row, moving)
            for row in reversed(self._by_cost())
            if (place := _place(row)) is not None
        }
        scene.cursor = decision.place if decision and scene.stage is Stage.MAP else None
        if self.on_squares:
            scene.stage = self.home = Stage.MAP
        if moving and scene.cursor is not None:
            self.aim(scene.cursor)
        else:
            self.point(menu.index)
            scene.aiming = self.on_squares

    @property
    def naming(self) -> bool:
        return self.typed is not None

    @property
    def named(self) -> bool:
        """What has been typed is the name of the square under the cursor."""
        return self.scene.cursor is not None and parse_square(self.typed or "") == self.scene.cursor

    @property
    def wants_letter(self) -> bool:
        return self.typed == "" or (self.typed == "A" and self._extent.width > _LETTERS)

    def point(self, index: int | None) -> None:
        """Highlight a row. The cursor goes to its square."""
        self.menu.index, self.typed, self.scene.aiming = index, None, False
        self._number = ""
        if (place := _place(self.menu.row)) is not None:
            self.scene.cursor = place
        self._preview()

    def aim(self, square: int) -> None:
        """Put the cursor on a square. The highlight goes to its row."""
        self.scene.cursor, self.scene.aiming, self.scene.stage = square, True, Stage.MAP
        here = self.rows_here()
        self.menu.index = self.menu.rows.index(here[0]) if here else None
        self._preview()

    def rows_here(self) -> list[Row]:
        cursor = self.scene.cursor
        return [row for row in self._by_cost() if cursor is not None and _place(row) == cursor]

    def step(self, by: int) -> None:
        self.menu.step(by)
        self.point(self.menu.index)

    def move(self, across: int, down: int) -> None:
        x, y = coordinates(self._start())
        width, height = self._extent
        self.typed = None
        self.aim(square_at(max(0, min(x + across, width - 1)), max(0, min(y + down, height - 1))))

    def to_map(self) -> None:
        self.aim(self._start())

    def to_list(self) -> None:
        self.scene.stage = self.home
        rows, listed = self.menu.rows, self.menu.listed
        index = self.menu.index
        if index not in listed:
            index = next((i for i in listed if rows[i].action), None)
        self.point(index)

    def cycle(self, by: int) -> None:
        """On to the next row that has a square."""
        placed = [i for i, row in enumerate(self.menu.rows) if _place(row) is not None]
        if placed:
            index = self.menu.index
            at = placed.index(index) + by if index in placed else min(by, 0)
            self.point(placed[at % len(placed)])
            self.scene.aiming, self.scene.stage = self.on_squares, self.home

    def type(self, character: str) -> None:
        """A square's name moves the cursor as it is typed."""
        before = "" if character.isalpha() and not self.wants_letter else self.typed or ""
        self._name((before + character)[:_LONGEST_NAME])

    def start_name(self) -> None:
        self.typed = ""

    def rub_out(self) -> None:
        self._name((self.typed or "")[:-1])

    def end_name(self) -> str:
        """Leave a name that has chosen nothing, and give the reason if there is one."""
        typed, square = self.typed, self.scene.cursor if self.named else None
        self.typed = None
        if not typed:
            return ""
        if square is None:
            return f"{typed} is not a square of the map."
        return self._closed(square)

    def count(self, digit: str) -> None:
        """Highlight the number that the digits spell so far, or else start a new one."""
        labels = [row.label for row in self.menu.rows]
        for number in (self._number + digit, digit):
            if number in labels:
                self.point(labels.index(number))
                self._number = number
                return

    def _closed(self, square: int) -> str:
        if self._decision is None or not self.on_squares:
            return ""
        why = "is out of reach" if self._decision.kind == MOVING else "cannot be chosen"
        return f"{square_name(square)} {why}."

    def _name(self, typed: str) -> None:
        square = parse_square(typed)
        if square is not None and self._extent.contains(*coordinates(square)):
            self.aim(square)
        elif square is not None:
            self.menu.index, self.scene.aiming = None, True
            self.scene.cursor = None
            self._preview()
        self.typed = typed

    def next_unit(self, by: int) -> None:
        """In a battle: another unit of the hand, against the same front."""
        plays = self._plays()
        units = list(dict.fromkeys(unit for unit, _ in plays))
        current = next((play for play, index in plays.items() if index == self.menu.index), None)
        if units:
            unit, front = current or (units[-1], None)
            self.point(plays[units[(units.index(unit) + by) % len(units)], front])

    def point_at_play(self, unit: str | None, front: int | None) -> bool:
        """A click on a unit, or else on a front. True if that play was highlighted already."""
        plays, before = self._plays(), self.menu.index
        current = next((play for play, index in plays.items() if index == before), None)
        if current := current or next(iter(plays), None):
            wanted = (unit, current[1]) if unit else (current[0], front)
            self.point(plays.get(wanted, before))
            return unit is None and plays.get(wanted) == before
        return False

    def _plays(self) -> dict[tuple[str, int | None], int]:
        units = self.scene.view.state.catalog.units
        return {
            row.option.value: index
            for index, row in enumerate(self.menu.rows)
            if row.option and row.topic in units and row.option.id.startswith("play:")
        }

    def _by_cost(self) -> list[Row]:
        return sorted(self.menu.rows, key=lambda row: (len(row.cost), row.cost))

    def _start(self) -> int:
        scene = self.scene
        if scene.cursor is not None:
            return scene.cursor
        cities = scene.view.state.players[scene.seat].cities
        return cities[0].square if cities else 0

    def _preview(self) -> None:
        scene, row, decision = self.scene, self.menu.row, self._decision
        option = scene.option = row.option if row else None
        scene.route = scene.sites = ()
        notes: list[Line] = []
        if option and decision:
            if option.id not in self._previews:
                self._previews[option.id] = decision.preview(option)
            notes += [[(sentence, "muted")] for sentence in self._previews[option.id]]
            if decision.kind == MOVING and (path := map_facts.route(scene.view, option)):
                scene.route = path if option.place in (None, *path) else (*path, option.place or 0)
            elif decision.place is not None and option.id.startswith("build:"):
                scene.sites = map_facts.building_sites(
                    scene.view, decision.seat, decision.place, option
                )
        elif row is None and self.menu.rows:
            notes = [[(f"{self._guidance()} Enter here goes to the list.".lstrip(), "muted")]]
        self.menu.notes = notes or self._notes

    def _guidance(self) -> str:
        """For a cursor that is on none of the options' squares."""
        cursor = self.scene.cursor
        if self._decision and self._decision.kind == MOVING and cursor == self._decision.place:
            return "Digits count the steps; ! is an attack."
        return "" if cursor is None else self._closed(cursor)


def _place(row: Row | None) -> int | None:
    return row.option.place if row and row.option else None


def _mark(row: Row, moving: bool) -> Span:
    if row.section == "Attack":
        return "!", "error"
    return row.cost.split()[0] if moving and row.cost else row.key or "+", "lit"
