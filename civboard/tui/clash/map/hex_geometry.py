"""Which cells of the terminal each hex covers, at each of the map's three sizes."""

from collections import defaultdict
from functools import cache
from typing import Final, NamedTuple

from textual.geometry import Offset, Region, Size

from civboard.clash.state.geography import Shape

NOWHERE: Final = -1
_CORNERS: Final = ((0, 0), (1, 0), (0, 1), (1, 1))
_QUADRANTS: Final = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Form(NamedTuple):
    """One size at which the hexes can be drawn."""

    step: int
    """Columns from one hex to the next."""
    box: Size
    text: tuple[int, ...]
    """The width of each row of text."""
    side: int
    """The width of the panels beside a map of this form."""


COMPACT: Final = Form(6, Size(7, 2), (5, 5), 36)
NORMAL: Final = Form(7, Size(9, 4), (5, 7, 7, 5), 40)
RICH: Final = Form(10, Size(13, 5), (7, 9, 9, 7), 46)


class Edge(NamedTuple):
    """A cell that two hexes share, drawn as a block of quadrants."""

    x: int
    y: int
    block: str
    front: int
    back: int


class Tiling:
    """The cells of every hex at one size. It works in pixels, two by two to a cell."""

    def __init__(self, shape: Shape, form: Form) -> None:
        self.shape, self.form = shape, form
        self.boxes: dict[int, Region] = {}
        pixels: dict[tuple[int, int], int] = {}
        height = form.box.height
        for space in shape.spaces:
            column, half = shape.hex(space)
            left, top = column * form.step, half * height
            self.boxes[space] = Region(left, -(-top // 2), form.box.width, height - top % 2)
            for row in range(2 * height):
                inset = height - 1 - min(row, 2 * height - 1 - row)
                for across in range(inset + 1, 2 * form.step + height - inset):
                    pixels[2 * left + across, top + row] = space
        self.size = Size(max(x for x, _ in pixels) // 2 + 1, max(y for _, y in pixels) // 2 + 1)
        self.owners: dict[tuple[int, int], int] = {}
        """The hex that has most of each cell."""
        self.edges: dict[int, list[Edge]] = defaultdict(list)
        whole: dict[tuple[int, int], list[int]] = defaultdict(list)
        for x, y in sorted({(x // 2, y // 2) for x, y in pixels}):
            four = [
                pixels.get((2 * x + across, 2 * y + down), NOWHERE) for across, down in _CORNERS
            ]
            if four.count(four[0]) == len(four):
                self.owners[x, y] = four[0]
                whole[four[0], y].append(x)
                continue
            ranked = sorted(set(four), key=lambda owner: (-four.count(owner), -owner))[:2]
            self.owners[x, y] = ranked[ranked[0] == NOWHERE]
            back, front = ranked
            block = _QUADRANTS[sum(1 << n for n in range(4) if four[n] == front)]
            for owner in ranked:
                self.edges[owner].append(Edge(x, y, block, front, back))
        self.insides: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
        """The column, row and length of each run of cells that a hex has to itself."""
        for (space, y), columns in whole.items():
            self.insides[space].append((columns[0], y, len(columns)))

    def text_rows(self, space: int) -> list[Region]:
        box = self.boxes[space]
        return [
            Region(box.x + (box.width - width) // 2, box.y + row, width, 1)
            for row, width in enumerate(self.form.text)
        ]

    def slopes(self, space: int) -> list[tuple[int, int, str]]:
        """The column, row and character of each stroke in a hex's four slanting sides.

        The largest size of hex, `RICH`, is drawn without them.
        """
        x, y, width, height = self.boxes[space]
        strokes = []
        for row in range(height if self.form is not RICH else 0):
            inset = height // 2 - 1 - min(row, height - 1 - row)
            left, right = "╱╲" if row < height // 2 else "╲╱"
            strokes += [(x + inset, y + row, left), (x + width - 1 - inset, y + row, right)]
        return strokes

    def flats(self, space: int) -> list[Offset]:
        """The cells whose lower edges are a hex's top and bottom."""
        first = self.text_rows(space)[0]
        rows = first.y - 1, first.y + self.form.box.height - 1
        return [Offset(x, y) for y in rows for x in first.column_range]


@cache
def tiling(shape: Shape, form: Form) -> Tiling:
    return Tiling(shape, form)


@cache
def extent(shape: Shape, form: Form) -> Size:
    """The room that the whole map takes."""
    columns, halves = zip(*map(shape.hex, shape.spaces), strict=True)
    height = -(-(max(halves) + 2) * form.box.height // 2)
    return Size(max(columns) * form.step + form.box.width, height)
