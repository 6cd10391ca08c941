"""Draws one square of the map, at any size.

Cities and figures come first, then whose outskirts it is in, and only then what it yields. A key
takes the room of the ground's signs. A city, figures, a hut or a village give way only to a key
that fills the whole square, which then takes their colour.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from textual.geometry import Region, Size

from civboard.tui.civilization import signs
from civboard.tui.civilization.signs import Sign
from civboard.tui.shell.drawing.canvas import ROUND, Canvas, Span

_ASCII_BORDER: Final = "/\\\\/-|"
_PADDED_FROM: Final = 6
_NAMED_FROM: Final = 3
"""The least height of a square that has room for names and yields."""


class Owner(NamedTuple):
    seat: int
    letter: str

    @property
    def colour(self) -> str:
        return f"seat-{self.seat}"


class Figures(NamedTuple):
    owner: Owner
    armies: int
    scouts: int
    spent: bool = False


class Square(NamedTuple):
    """All that one square shows. Equal squares are drawn once."""

    terrain: str
    """The terrain's name, or empty on a facedown tile."""
    shade: int = 0
    """0 or 1, alternating like a chessboard, so that neighbouring squares can be told apart."""
    owner: Owner | None = None
    """Whose city or outskirts it is."""
    edges: str = ""
    """The sides, of N, E, S and W, on which the outskirts or a facedown tile end."""
    city: tuple[Sign, ...] = ()
    """The sign of a capital or a city, followed by those of its walls and markers."""
    token: Sign | None = None
    marker: Sign | None = None
    icon: Sign | None = None
    yields: tuple[Sign, ...] = ()
    figures: Figures | None = None
    key: Span | None = None
    note: Sign | None = None
    """An overlay's sign, a trail or a battle."""
    tint: str = ""
    """An overlay's colour, which shows even where its sign has no room."""


class Drawn(NamedTuple):
    canvas: Canvas
    signs: frozenset[Sign]
    """The signs that there was room to draw."""


@lru_cache(maxsize=2048)
def draw(square: Square, size: Size, ascii_only: bool) -> Drawn:
    drawing = _Drawing(square, size, ascii_only)
    return Drawn(drawing.canvas, frozenset(drawing.used))


def _ground(square: Square) -> str:
    if square.owner:
        colour = square.owner.colour
        return colour if square.city else f"background+{colour}:{30 - 4 * square.shade}"
    if not square.terrain:
        return "unexplored"
    return f"{square.terrain}+background:{22 + 12 * square.shade}"


def _piece_colour(square: Square) -> str:
    owner = square.figures.owner if square.figures else square.owner if square.city else None
    return owner.colour if owner else square.token.name if square.token else ""


class _Drawing:
    """Draws one square: the most important things first, each in cells that are still free."""

    def __init__(self, square: Square, size: Size, ascii_only: bool) -> None:
        self.square, self.ascii = square, ascii_only
        self.width, self.height = size
        self.canvas = Canvas(*size, _ground(square))
        self.used: set[Sign] = set()
        self._taken: set[tuple[int, int]] = set()
        self._last = self.height - 1
        if square.tint:
            self.canvas.tint(self.canvas.area, square.tint, 25)
        self._border()
        self._frame = {
            (x, y)
            for y, (cells, _, _) in enumerate(self.canvas.rows)
            for x, cell in enumerate(cells)
            if cell != " "
        }
        self._key()
        self._city()
        self._figures()
        self._ground_signs()

    def _claim(self, size: int, y: int, wanted: int) -> int | None:
        """Reserve `size` free cells in a row, nearest to column `wanted`. Returns their start."""
        for x in sorted(range(self.width - size + 1), key=lambda x: abs(x - wanted)):
            cells = {(x + n, y) for n in range(size)}
            if not cells & self._taken:
                self._taken |= cells
                return x
        return None

    def _place(self, text: str, ink: str, rows: tuple[int, ...], start: int | None = None) -> bool:
        """Write a text whole, in the first of the rows that has room."""
        for y in rows:
            x = self._claim(len(text), y, self._start(len(text)) if start is None else start)
            if x is not None:
                self.canvas.put(x, y, text, ink)
                return True
        return False

    def _show(
        self,
        shown: tuple[Sign, ...],
        ink: str,
        rows: tuple[int, ...],
        form: str = "{}",
        start: int | None = None,
    ) -> bool:
        text = form.format("".join(sign.text(self.ascii) for sign in shown))
        if placed := self._place(text, ink, rows, start):
            self.used.update(shown)
        return placed

    def _border(self) -> None:
        edges, owner = self.square.edges, self.square.owner
        if not edges or (self.height == 1 and not owner):
            return
        # One side of a box is drawn by letting its other sides fall outside the square.
        left, top, right, bottom = (side not in edges for side in "WNES")
        area = Region(-left, -top, self.width + left + right, self.height + top + bottom)
        ink = owner.colour if owner else "line"
        border = _ASCII_BORDER if self.ascii else ROUND
        if self.height == 1:
            # Lines between the signs of a row would drown them, so only the brackets are drawn.
            border = "|||| |" if self.ascii else f"{border[:4]} {border[5]}"
        self.canvas.box(area, ink, border=border)

    def _key(self) -> None:
        square = self.square
        if square.key is None:
            return
        text, colour = square.key
        if self.height == 1 and len(text) == self.width:
            colour = _piece_colour(square) or colour
        if not square.city:
            self.canvas.tint(self.canvas.area, colour, 14)
        ink = f"{colour} bold on background" if square.city else f"ink bold on {colour}"
        things = square.city, square.figures, square.token, square.marker, square.icon
        shares_row = sum(map(bool, things)) >= self.height
        # A key of two digits that ended its square would run into the next square's.
        touches = self.height == 1 and len(text) > 1
        self._place(text, ink, (0,), 0 if shares_row or touches else None)
        if text.endswith(signs.FINAL.unicode):
            self.used.add(signs.FINAL)

    def _city(self) -> None:
        square = self.square
        if not square.city or square.owner is None:
            return
        kind, *works = square.city
        rows = (self._last,) if square.key and self.height < 3 else (self._last // 2,)
        named = "{}" + square.owner.letter
        if square.figures and self.height < 3:
            # Figures pass through their own city, so one letter serves both.
            self._show((kind,), "ink bold", (0,), named if self.height > 1 else "{}")
            return
        walls = signs.WALLS in works
        if walls and self._show((kind,), "ink bold", rows, named + signs.WALLS.unicode):
            self.used.add(signs.WALLS)
        elif not self._show((kind,), "ink bold", rows, named):
            self._show((kind,), "ink bold", rows)
        for work in works:
            if work != signs.WALLS and not self._show((work,), "ink", (self._last, 0)):
                self._show((signs.KINDS["city-marker"],), "ink", (self._last, 0))
        if self.height >= _NAMED_FROM and not square.figures:
            self._place(kind.name, "ink", (self._last,))

    def _figures(self) -> None:
        if (figures := self.square.figures) is None:
            return
        colour, letter = figures.owner.colour, figures.owner.letter
        ink = f"ink bold on {colour}" + "+background:25" * figures.spent
        if self.square.city or not figures.armies:
            ink = f"{colour}{' bold' * (not figures.spent)} on background"
        each = (signs.ARMY,) * figures.armies + (signs.SCOUT,) * figures.scouts
        rows = (self._last,)
        forms = (f" {letter}{{}} ", letter + "{}")[self.width < _PADDED_FROM :]
        # Beside a city they stand on its frame, so that the two do not merge into one bar.
        start = {"W": 0, "E": self.width}.get(self.square.edges) if self.height == 1 else None
        if any(self._show(each, ink, rows, form, start) for form in forms):
            return
        for room in range(self.width - 2, 0, -1):
            # Show one army and one scout before a second of either.
            some = (*dict.fromkeys(each), *each[1:])[:room]
            some = tuple(sorted(some, key=each.index))
            if self._show((*some, signs.MORE), ink, rows, letter + "{}"):
                return
        if not self._show(each[:1], ink, rows, letter + "{}"):
            self._show(each[:1], ink, rows)

    def _ground_signs(self) -> None:
        square, large = self.square, self.height >= _NAMED_FROM
        first = (1,) if large else (self._last,) if "N" in square.edges else (0,)
        rows = (*first, *range(self.height))
        if square.token:
            self._named(square.token, rows)
        if square.note:
            self._note(square.note, rows)
        if square.city:
            return
        if not square.terrain:
            self._show((signs.UNEXPLORED,), signs.UNEXPLORED.ink, first)
            return
        if square.marker:
            self._named(square.marker, rows)
        elif self.height > 1:
            self._terrain((self._last, 0) if square.token else rows)
        elif not (square.token or square.figures):
            self._terrain(first)
        # Yields share their row with neither a key nor figures.
        if large and not (square.key if "S" in square.edges else square.figures):
            self._yields(0 if "S" in square.edges else self._last)

    def _named(self, sign: Sign, rows: tuple[int, ...]) -> None:
        """Draw a thing's name if a large square has room, or else its sign.

        Room for a frame is always allowed, so that a thing looks the same in and out of outskirts.
        """
        least = 2 if sign == self.square.token else _NAMED_FROM
        whole = self.height >= least and len(sign.name) < self.width
        start = self._start(len(sign.name))
        if not (whole and self._place(sign.name, sign.ink, rows[:1], start)):
            self._show((sign,), sign.ink, rows)

    def _note(self, note: Sign, rows: tuple[int, ...]) -> None:
        """Draw an overlay's sign, a trail or a battle in a place that the pieces leave free."""
        square = self.square
        above = "N" in square.edges or (self.height >= _NAMED_FROM and "S" not in square.edges)
        start = 0 if self.height == 1 and (square.marker or square.icon) else None
        rows = (0 if above else self._last, *rows)
        threat = note.unicode.startswith(signs.THREAT.unicode)
        for sign in (note, signs.THREAT) if threat else (note,):
            if self._place(
                sign.text(self.ascii), "ink bold" if square.city else sign.ink, rows, start
            ):
                self.used.add(sign)
                return

    def _start(self, size: int) -> int:
        return max("W" in self.square.edges, (self.width - size) // 2)

    def _terrain(self, rows: tuple[int, ...]) -> None:
        terrain, icon = signs.TERRAIN[self.square.terrain], self.square.icon
        if self.height >= _NAMED_FROM and icon in signs.RESOURCES.values() and icon:
            self._named(icon._replace(ink=f"{icon.ink}+background:20"), rows)
            if self.square.owner:
                return
            rows, icon = (0,), None
        elif self.height == 1 and (self.square.key or self.square.owner):
            terrain, icon = icon or terrain, None
        middle = self._start(1)
        beside = middle + 1 if self.width > 3 or "W" in self.square.edges else 0
        for sign, start in ((icon, middle), (terrain, beside if icon else middle)):
            if sign is terrain and self.height > 1:
                # The frame of a city's land matters more than the terrain.
                self._taken |= self._frame
            if sign and self._place(sign.text(self.ascii), sign.ink, rows, start):
                self.used.add(sign)

    def _yields(self, y: int) -> None:
        """Draw all the square's yields or none, since some of them would give a wrong count."""
        yields = self.square.yields
        if (x := self._claim(len(yields), y, self._start(len(yields)))) is not None:
            self.canvas.write(x, y, [(sign.text(self.ascii), sign.ink) for sign in yields])
            self.used.update(yields)
