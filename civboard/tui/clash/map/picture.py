"""The whole map on a canvas, of which only the hexes that change are painted again."""

from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

from civboard.clash.content.terms import FACEDOWN
from civboard.clash.state.game import State
from civboard.clash.state.geography import Shape
from civboard.tui.clash import signs
from civboard.tui.clash.map.hex_geometry import NOWHERE, Tiling
from civboard.tui.clash.map.one_hex import Display, HexText, Mark
from civboard.tui.shell.drawing.canvas import Canvas, Line

FLAT: Final = "▁"
_SHADES: Final = ("", "+foreground:5", "+background:22")
UNMARKED: Final = Mark()


class _Look(NamedTuple):
    ground: str
    rows: tuple[Line, ...]


class MapPicture:
    def __init__(self, tiling: Tiling, display: Display) -> None:
        self.tiling, self.display = tiling, display
        self.canvas = Canvas(*tiling.size)
        self._drawn_for: dict[int, object] = {}
        self._looks: dict[int, _Look] = {}
        for space in tiling.shape.spaces if display.plain else ():
            for x, y, stroke in tiling.slopes(space):
                self.canvas.put(x, y, stroke, "faint")
            for x, y in tiling.flats(space):
                self.canvas.put(x, y, FLAT, "faint")

    def show(self, state: State, letters: Mapping[int, str], marks: Mapping[int, Mark]) -> None:
        text, changed = HexText(state, letters, self.tiling.form, self.display), []
        ports = [(city.port, city.space) for city in state.cities if city.port is not None]
        common = letters, ports, state.exhausted
        for space in state.shape.spaces:
            mark = marks.get(space, UNMARKED)
            there = state.terrain[space], state.city_at.get(space), state.units_at(space)
            if (facts := (mark, there, common)) == self._drawn_for.get(space):
                continue
            self._drawn_for[space] = facts
            # The nearest of 256 colours would make a facedown region or a forest look like sea.
            ground = "background" if self.display.plain else _ground(state, space, mark)
            look = _Look(ground, text.rows(space, mark))
            if look != self._looks.get(space):
                self._looks[space] = look
                changed.append(space)
        for space in changed:
            (self._paint_plain if self.display.plain else self._paint)(space)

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
            self.canvas.put(row.x, row.y, filler * row.width, "faint", "background")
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
