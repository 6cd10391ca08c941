"""The whole map on a canvas, of which only the hexes that change are painted again."""

from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

from civboard.clash.content.terms import BARBARIANS, FACEDOWN, SEA
from civboard.clash.state.game import State
from civboard.clash.state.geography import Shape
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.tui.clash import pieces, signs
from civboard.tui.clash.hexes import COMPACT, NOWHERE, RICH, Form, Tiling
from civboard.tui.shell.canvas import Canvas, Line, Span, length

FLAT: Final = "▁"
_SHADES: Final = ("", "+foreground:5", "+background:22")
_CURSOR: Final = "ink bold on lit"


class Mark(NamedTuple):
    """What is drawn on a space besides the position."""

    key: Span | None = None
    """The hot key of a space that can be chosen."""
    note: Span | None = None
    tint: str = ""
    """A colour and a percentage, such as `lit:20`."""
    cursor: str = ""
    """The ink of the cursor, if it is here."""
    terrain: str = ""
    """What would lie here in place of a facedown space."""


UNMARKED: Final = Mark()


class _Look(NamedTuple):
    ground: str
    rows: tuple[Line, ...]


class MapPicture:
    """`plain` draws every edge as a stroke, for a terminal whose colours cannot show them."""

    def __init__(self, tiling: Tiling, *, plain: bool) -> None:
        self.tiling, self.plain = tiling, plain
        self.canvas = Canvas(*tiling.size)
        self._state: State | None = None
        self._marks: Mapping[int, Mark] = {}
        self._looks: dict[int, _Look] = {}
        for space in tiling.shape.spaces if plain else ():
            for x, y, stroke in tiling.slopes(space):
                self.canvas.put(x, y, stroke, "faint")
            for x, y in tiling.flats(space):
                self.canvas.put(x, y, FLAT, "faint")

    def show(self, state: State, letters: Mapping[int, str], marks: Mapping[int, Mark]) -> None:
        changed = []
        for space in state.shape.spaces:
            mark = marks.get(space, UNMARKED)
            if state is self._state and mark == self._marks.get(space, UNMARKED):
                continue
            rows = _rows(state, letters, space, mark, self.tiling.form, plain=self.plain)
            look = _Look(_ground(state, space, mark), rows)
            if look != self._looks.get(space):
                self._looks[space] = look
                changed.append(space)
        self._state, self._marks = state, marks
        for space in changed:
            (self._paint_plain if self.plain else self._paint)(space)

    def _paint(self, space: int) -> None:
        put, looks = self.canvas.put, self._looks
        for x, y, width in self.tiling.insides[space]:
            put(x, y, " " * width, "foreground", looks[space].ground)
        for x, y, block, front, back in self.tiling.edges[space]:
            ink = "background" if front == NOWHERE else looks[front].ground
            put(x, y, block, ink, "background" if back == NOWHERE else looks[back].ground)
        self._write(space)

    def _paint_plain(self, space: int) -> None:
        rows = self.tiling.text_rows(space)
        for row in rows:
            filler = FLAT if row is rows[-1] else " "
            self.canvas.put(row.x, row.y, filler * row.width, "faint", self._looks[space].ground)
        self._write(space)

    def _write(self, space: int) -> None:
        for row, line in zip(self.tiling.text_rows(space), self._looks[space].rows, strict=True):
            if line:
                self.canvas.centre(row, row.y, line)


@cache
def _region_shades(shape: Shape) -> dict[int, int]:
    """A number for each region that differs from its neighbours'."""
    shades: dict[int, int] = {}
    for region in range(len(shape.regions)):
        taken = {shades.get(other) for other in shape.regions_next_to([region])}
        shades[region] = next(shade for shade in range(7) if shade not in taken)
    return shades


def _ground(state: State, space: int, mark: Mark) -> str:
    terrain, shape = mark.terrain or state.terrain[space], state.shape
    colour = signs.GROUND[terrain]
    if terrain == FACEDOWN:
        colour += f"+link:{2 + 4 * _region_shades(shape)[shape.region_of[space]]}"
    else:
        colour += _SHADES[shape.hex(space)[1] % 3]
    colour += "+background:55" if space in state.exhausted else ""
    return f"{colour}+{mark.tint}" if mark.tint else colour


def _stacks(state: State, space: int) -> list[list[Unit]]:
    """The units of each owner there. Two owners share a space in a battle."""
    by_owner: dict[int, list[Unit]] = {}
    for unit in state.units_at(space):
        by_owner.setdefault(unit.owner, []).append(unit)
    return list(by_owner.values())


def _rows(
    state: State, letters: Mapping[int, str], space: int, mark: Mark, form: Form, *, plain: bool
) -> tuple[Line, ...]:
    if form is COMPACT:
        return _compact_rows(state, letters, space, mark, plain=plain)
    city, width = state.city_at.get(space), form.text[1]
    rows: list[Line] = [[], [], [], []]
    if city and form is RICH:
        lines = pieces.rich_city(city, letters, width)
        rows[1 : 1 + len(lines)] = lines
    elif city:
        rows[1] = pieces.normal_city(city, letters[city.owner], width)
    for stack in _stacks(state, space):
        row = next((row for row in (2, 3, 1) if not rows[row]), 3)
        room = form.text[row] - length(rows[row])
        line = pieces.stack(stack, letters[stack[0].owner], room, spaced=form is RICH)
        rows[row] = [*rows[row], *line]
    note = mark.note or (_remark(state, space) if form is RICH else None)
    for row in (1, 2, 3) if mark.note else (3, 2, 1):
        if note and not rows[row] and len(note[0]) <= form.text[row]:
            rows[row], note = [note], None
    free = [row for row in (1, 2, 3) if not rows[row] and not (plain and row == 3)]
    patterns = _patterns(state, space, mark, form)
    for row, pattern in zip(free, patterns[max(0, len(patterns) - len(free)) :], strict=False):
        rows[row] = pattern
    rows[0] = _title(state, space, mark, form, with_terrain=not free)
    return tuple(rows)


def _patterns(state: State, space: int, mark: Mark, form: Form) -> list[Line]:
    """Rows of the terrain's sign. The last is kept if there is room for only one."""
    terrain = mark.terrain or state.terrain[space]
    sign, ink = signs.TERRAIN[terrain], signs.terrain_ink(terrain)
    if terrain == FACEDOWN:
        return [[], [(sign, ink)]]
    if space in state.exhausted:
        return [[(sign, "faint")], [(" ".join(signs.EXHAUSTED * 3), "muted")]]
    return [[(" ".join(sign * n), ink)] for n in ((2, 3) if form is RICH else (1, 2))]


def _remark(state: State, space: int) -> Span | None:
    """What the rich form has room to spell out."""
    if space in state.exhausted:
        return "exhausted", "muted"
    if state.terrain[space] != SEA:
        return None
    if any(unit.owner == BARBARIANS for unit in state.units_at(space)):
        return "pirates", "barbarian"
    ports = [signs.heading(state, space, city.space) for city in state.cities if city.port == space]
    return ("port" + "".join(ports[:3]), "water-sign") if ports else None


def _title(state: State, space: int, mark: Mark, form: Form, *, with_terrain: bool) -> Line:
    name, width, terrain = space_name(space), form.text[0], state.terrain[space]
    key = mark.key[0] if mark.key else ""
    if mark.cursor:
        wordings = (f"►{name} [{key}]", f"►{name} {key}", name + key) if key else (f"►{name}",)
        text = next((text for text in wordings if len(text) <= width), key)
        return [(text.ljust(width), mark.cursor)]
    if mark.key:
        endings = f" [{key}]", f"[{key}]", f" {key}", key
        text = next((text for text in endings if len(name + text) <= width), key)
        return [(name, "foreground bold"), (text, f"{mark.key[1]} bold")]
    sign = [(f" {signs.TERRAIN[terrain]}", signs.terrain_ink(terrain))] if with_terrain else []
    return [(name, "faint" if terrain == FACEDOWN else "muted"), *sign]


def _compact_rows(
    state: State, letters: Mapping[int, str], space: int, mark: Mark, *, plain: bool
) -> tuple[Line, Line]:
    city, stacks, width = state.city_at.get(space), _stacks(state, space), COMPACT.text[0]
    top = pieces.compact_city(city, letters[city.owner]) if city else []
    bottom: Line = []
    for stack in stacks:
        bottom = [*bottom, *pieces.stack(stack, letters[stack[0].owner], width // len(stacks))]
    if mark.key or mark.cursor:
        key, ink = mark.key or ("", "")
        ink = mark.cursor or f"{ink} bold"
        arrow = "►" if mark.cursor else ""
        label = f"{arrow}[{key}]" if key else arrow + space_name(space)
        label = label if len(label) <= width else arrow + key
        if not top:
            top = [(label.center(width), ink)]
        elif not bottom:
            bottom = [(label.center(width), ink)]
        else:
            # The city keeps as much of its head as the key leaves room for.
            top = [
                *top[: min(3, width - len(key or arrow))],
                (key or arrow, mark.cursor or _CURSOR),
            ]
    if mark.note and not (top and bottom):
        top, bottom = (top, [mark.note]) if top else ([mark.note], bottom)
    few, many = _patterns(state, space, mark, COMPACT)
    if plain or bottom:
        return top or many, bottom
    return top or few, many
