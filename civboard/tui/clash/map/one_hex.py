"""What is written in a hex: its name or key, its city, its units, a note and its terrain."""

from collections.abc import Mapping
from typing import NamedTuple

from civboard.clash.content.terms import BARBARIANS, FACEDOWN, SEA
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.tui.clash import signs
from civboard.tui.clash.map import pieces
from civboard.tui.clash.map.hex_geometry import COMPACT, RICH, Form
from civboard.tui.shell.drawing.canvas import Line, Span, length


class Mark(NamedTuple):
    """What is drawn on a space besides its terrain and pieces."""

    key: Span | None = None
    """The hot key of a space that can be chosen."""
    note: Span | None = None
    tint: str = ""
    """A colour and a percentage, such as `lit:20`."""
    cursor: str = ""
    """The ink of the cursor, if it is here."""
    terrain: str = ""
    """The terrain to preview on a facedown space, while a region is being laid."""
    urgent: bool = False
    """Whether the note is an overlay's, which in a small hex may hide the units."""


class Display(NamedTuple):
    """What the terminal can show."""

    plain: bool = False
    """Whether there are too few colours to tell hexes apart, so that they get outlines."""
    ascii: bool = False

    def sign(self, terrain: str) -> str:
        return (signs.ASCII_TERRAIN if self.ascii else signs.TERRAIN)[terrain]


class HexText(NamedTuple):
    """Makes the lines of text for each hex of one state, at one size."""

    state: State
    letters: Mapping[int, str]
    form: Form
    display: Display

    def rows(self, space: int, mark: Mark) -> tuple[Line, ...]:
        rows = (self._compact if self.form is COMPACT else self._roomy)(space, mark)
        if self.display.plain:
            # The filter for few colours drops dark backgrounds, so use a bright badge.
            bright = {pieces.badge(BARBARIANS): "ink bold on barbarian"}
            return tuple([(text, bright.get(ink, ink)) for text, ink in row] for row in rows)
        return tuple(rows)

    def _stacks(self, space: int) -> list[list[Unit]]:
        """The units of each owner there. Two owners share a space in a battle."""
        by_owner: dict[int, list[Unit]] = {}
        for unit in self.state.units_at(space):
            by_owner.setdefault(unit.owner, []).append(unit)
        return list(by_owner.values())

    def _roomy(self, space: int, mark: Mark) -> list[Line]:
        city, widths, rich = self.state.city_at.get(space), self.form.text, self.form is RICH
        rows: list[Line] = [[], [], [], []]
        if city and rich:
            lines = pieces.rich_city(city, self.letters, widths[1])
            rows[1 : 1 + len(lines)] = lines
        elif city:
            rows[1] = pieces.normal_city(city, self.letters[city.owner], widths[1])
        stacks = self._stacks(space)
        if rich and city and len(stacks) + bool(mark.note) > 1:
            rows[2] = []
        for stack in stacks:
            row = next((row for row in (2, 3, 1) if not rows[row]), 3)
            room = widths[row] - length(rows[row])
            line = pieces.stack(stack, self.letters[stack[0].owner], room, spaced=rich)
            rows[row] = [*rows[row], *line]
        note = mark.note or (self._remark(space) if rich else None)
        for row in (1, 2, 3) if mark.note else (3, 2, 1):
            if note and not rows[row] and (len(note[0]) <= widths[row] or mark.note):
                rows[row], note = [note], None
        free = [row for row in (1, 2, 3) if not rows[row] and not (self.display.plain and row == 3)]
        patterns = self._patterns(space, mark)
        for row, pattern in zip(free, patterns[max(0, len(patterns) - len(free)) :], strict=False):
            rows[row] = pattern
        rows[0] = self._title(space, mark, with_terrain=not free)
        return rows

    def _patterns(self, space: int, mark: Mark) -> list[Line]:
        """Two rows of the terrain's sign. The last is kept if there is room for only one."""
        terrain = mark.terrain or self.state.terrain[space]
        sign, ink = self.display.sign(terrain), signs.terrain_ink(terrain)
        if terrain == FACEDOWN:
            return [[], [(sign, ink)]]
        if space in self.state.exhausted:
            return [[(sign, "faint")], [(" ".join(signs.EXHAUSTED * 3), "muted")]]
        return [[(" ".join(sign * n), ink)] for n in ((2, 3) if self.form is RICH else (1, 2))]

    def _remark(self, space: int) -> Span | None:
        """A word for the largest hexes, such as "exhausted", "pirates" or "port"."""
        state = self.state
        if space in state.exhausted:
            return "exhausted", "muted"
        if state.terrain[space] != SEA:
            return None
        if any(unit.owner == BARBARIANS for unit in state.units_at(space)):
            return "pirates", "barbarian"
        ports = [signs.heading(state, space, c.space) for c in state.cities if c.port == space]
        return ("port" + "".join(ports[:3]), "water-sign") if ports else None

    def _title(self, space: int, mark: Mark, *, with_terrain: bool) -> Line:
        name, width, terrain = space_name(space), self.form.text[0], self.state.terrain[space]
        key = mark.key[0] if mark.key else ""
        if mark.cursor:
            wordings = (f"►{name} [{key}]", f"►{name} {key}", f"►[{key}]") if key else (f"►{name}",)
            text = next((text for text in wordings if len(text) <= width), f"►{key}")
            return [(text.ljust(width), mark.cursor)]
        if mark.key:
            endings = f" [{key}]", f"[{key}]", f" {key}"
            text = next((text for text in endings if len(name + text) <= width), "")
            ink = f"{mark.key[1]} bold"
            return [(name, "foreground bold"), (text, ink)] if text else [(f"[{key}]", ink)]
        sign = (f" {self.display.sign(terrain)}", signs.terrain_ink(terrain))
        return [(name, "faint" if terrain == FACEDOWN else "muted"), *[sign] * with_terrain]

    def _compact(self, space: int, mark: Mark) -> list[Line]:
        city, stacks, width = self.state.city_at.get(space), self._stacks(space), COMPACT.text[0]
        top = pieces.compact_city(city, self.letters[city.owner]) if city else []
        bottom: Line = [
            span
            for stack in stacks
            for span in pieces.stack(stack, self.letters[stack[0].owner], width // len(stacks))
        ]
        note = mark.note
        if note and top and (mark.urgent or not bottom):
            bottom, note = [note], None
        if mark.key or mark.cursor:
            key, ink = mark.key or ("", "")
            ink, arrow = mark.cursor or f"{ink} bold", "►" if mark.cursor else ""
            label = f"{arrow}[{key}]" if key else arrow + space_name(space)
            label = label if len(label) <= width else arrow + key
            if not top:
                top = [(label.center(width), ink)]
            elif not bottom:
                bottom = [(label.center(width), ink)]
            else:
                # The city keeps as much of its head as the key leaves room for.
                # A sign parts the key from the size, or size 2 and key 1 would read as 21.
                label = ("!" if "!" in key else ":") + key.rstrip("!") if key else "◄"
                top = [
                    *top[: min(3, width - len(label))],
                    (label, mark.cursor or "ink bold on lit"),
                ]
        if note and not (top and bottom):
            top, bottom = (top, [note]) if top else ([note], bottom)
        few, many = self._patterns(space, mark)
        return [top or many, bottom] if self.display.plain or bottom else [top or few, many]
