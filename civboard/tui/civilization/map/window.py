"""The map: a window on its picture, with rulers, the cursor and the route."""

from collections.abc import Callable
from typing import Final

from textual.geometry import Offset, Region, Size

from civboard.civilization.state.squares import WIDTH, column_name, coordinates, square_at
from civboard.tui.civilization import signs
from civboard.tui.civilization.map.one_square import Square
from civboard.tui.civilization.map.picture import MapPicture
from civboard.tui.civilization.scene import CivScene
from civboard.tui.civilization.signs import Sign
from civboard.tui.play.map_window import MapWindow
from civboard.tui.play.scene import Stage
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas

RULER: Final = Offset(3, 1)
SQUARES: Final = (
    Size(8, 3),
    Size(6, 3),
    Size(6, 2),
    Size(5, 2),
    Size(4, 2),
    Size(4, 1),
    Size(3, 1),
)
"""The sizes at which a square can be drawn, in cells, the largest first."""
SMALLEST: Final = SQUARES[-1]
READABLE: Final = Size(4, 2)
_ZOOMS: Final = SMALLEST, READABLE, SQUARES[0]
_MARGINS: Final = Size(2, 2)
_QUIET: Final = "faint", "foreground bold"
"""The inks of the rulers and of the cursor's row and column, while the list has the arrows."""


def needed(squares: Size, square: Size) -> Size:
    """The room that a map takes, with its rulers."""
    return Size(squares.width * square.width + RULER.x, squares.height * square.height + RULER.y)


def best_square(squares: Size, room: Size) -> Size:
    """The largest size of square that fits the whole map into the room.

    If none does, a size that reads well as the map scrolls.
    """
    for square in SQUARES:
        wanted = needed(squares, square)
        if wanted.width <= room.width and wanted.height <= room.height:
            return square
    return READABLE if room.height > 2 * squares.height - 6 else SMALLEST


def zoomed(square: Size, presses: int) -> Size:
    """The size of a square after so many presses of the zoom key."""
    sizes = [square, *(zoom for zoom in _ZOOMS if zoom != square)]
    return sizes[presses % len(sizes)]


class Map(MapWindow[CivScene]):
    """The part of the map that is in sight. It scrolls by whole squares."""

    WHEEL = Offset(2, 2)

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__(clicked)
        self.room = Size()
        """The widget's size, set early by the table, since the legend needs it before layout."""
        self.square = SMALLEST
        """The size of a square, which the table chooses along with the room."""
        self._picture: MapPicture | None = None
        self._in_sight: frozenset[Sign] = frozenset()
        self._sighted_for: object = None

    def facts_in(self, scene: CivScene) -> object:
        picture = self._arrange(scene)
        window = self.corner, self.window, scene.stage is Stage.BATTLE
        pointing = scene.cursor, scene.aiming, _previews(scene, picture)
        return window, pointing, picture, picture.squares

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        if scene.stage is Stage.BATTLE:
            canvas.box(canvas.area, title=[("Where", "foreground")])
        picture = self._arrange(scene)
        (width, height), window = picture.square, self.window
        part = Region(self.corner.x * width, self.corner.y * height, *window.size)
        canvas.paste(picture.canvas, part, window.x, window.y)
        self._rulers(canvas, scene, picture)
        for place, square in _previews(scene, picture).items():
            if spot := self._spot(picture, place):
                patch = picture.drawn(square).canvas
                canvas.paste(patch, patch.area, spot.x, spot.y)
                if not square.city:
                    canvas.tint(spot, "accent", 25)
        if scene.cursor is not None and (spot := self._spot(picture, scene.cursor)):
            _cursor(canvas, spot, active=scene.aiming)

    def signs_in_sight(self, scene: CivScene) -> frozenset[Sign]:
        """The signs in the visible part of the map, for the legend."""
        picture = self._arrange(scene)
        previews = _previews(scene, picture)
        facts = picture, picture.squares, previews, self.corner, self.shown
        if facts != self._sighted_for:
            window = Region(*self.corner, *self.shown)
            columns, rows = window.column_range, window.line_range
            squares = picture.signs | {at: picture.drawn(s).signs for at, s in previews.items()}
            seen = (s for at, s in squares.items() if at % WIDTH in columns and at // WIDTH in rows)
            self._in_sight, self._sighted_for = frozenset().union(*seen), facts
        return self._in_sight

    def _arrange(self, scene: CivScene) -> MapPicture:
        """Bring the picture up to date, and place the window on it."""
        area = self.room.region
        if scene.stage is Stage.BATTLE:
            area = area.shrink((1, 2, 1, 2))
        picture = self._picture_for(scene)
        width, height = picture.square
        shown = self.shown = Size(
            min(picture.extent.width, (area.width - RULER.x) // width),
            min(picture.extent.height, (area.height - RULER.y) // height),
        )
        battle = scene.battlefield.state.battle if scene.stage is Stage.BATTLE else None
        self.whole = picture.extent
        focus = battle.square if battle else self.focus_of(scene, scene.cursor)
        self.follow(scene, focus, Region(*coordinates(focus), 1, 1), _MARGINS)
        size = needed(shown, picture.square)
        x = area.x + (area.width - size.width) // 2 + RULER.x
        y = area.y + (area.height - size.height) // 2 + RULER.y
        self.window = Region(x, y, shown.width * width, shown.height * height)
        return picture

    def _picture_for(self, scene: CivScene) -> MapPicture:
        extent = scene.grid.extent
        picture, wanted = self._picture, (extent, self.square, shell_of(self).settings.ascii)
        if picture is None or (picture.extent, picture.square, picture.ascii) != wanted:
            picture = self._picture = MapPicture(*wanted)
        picture.show(scene)
        return picture

    def _spot(self, picture: MapPicture, place: int) -> Region | None:
        """Where a square is on the widget, if it is on show."""
        width, height = picture.square
        shift = self.window.offset - Offset(self.corner.x * width, self.corner.y * height)
        spot = picture.area(place).translate(shift)
        return spot if self.window.contains_region(spot) else None

    def _rulers(self, canvas: Canvas, scene: CivScene, picture: MapPicture) -> None:
        at = coordinates(scene.cursor) if scene.cursor is not None else (-1, -1)
        (left, top), (width, height), window = self.corner, picture.square, self.window
        shown, bar = self.shown, "selection" if scene.aiming else "background"
        plain, marked = ("accent", "ink bold on accent") if scene.aiming else _QUIET
        canvas.fill(Region(window.x - RULER.x, window.y - 1, window.width + RULER.x, 1), bar)
        canvas.fill(Region(window.x - RULER.x, window.y, RULER.x - 1, window.height), bar)
        for index, column in enumerate(range(left, left + shown.width)):
            ink = marked if column == at[0] else plain
            x = window.x + index * width + (width - 1) // 2
            canvas.put(x, window.y - 1, column_name(column), ink)
        for index, row in enumerate(range(top, top + shown.height)):
            ink = marked if row == at[1] else plain
            y = window.y + index * height + (height - 1) // 2
            canvas.put(window.x - RULER.x, y, f"{row + 1:2}", ink)
        if left:
            canvas.put(window.x - 1, window.y - 1, "◄", "accent")
        if left + shown.width < picture.extent.width:
            canvas.put(window.right - 1, window.y - 1, "►", "accent")
        if top:
            canvas.put(window.x - 1, window.y, "▴", "accent")
        if top + shown.height < picture.extent.height:
            canvas.put(window.x - 1, window.bottom - 1, "▾", "accent")

    def place_at(self, cell: Offset) -> int:
        width, height = self.square
        return square_at(self.corner.x + cell.x // width, self.corner.y + cell.y // height)


def _previews(scene: CivScene, picture: MapPicture) -> dict[int, Square]:
    """The squares that the highlighted option would pass, or could be built on."""
    notes = dict.fromkeys(scene.sites, signs.PLOT) | dict.fromkeys(scene.route[1:-1], signs.ROUTE)
    return {
        place: picture.squares[place]._replace(note=note)
        for place, note in notes.items()
        if place in picture.squares
    }


def _cursor(canvas: Canvas, spot: Region, *, active: bool) -> None:
    """Draw the cursor: bright while the arrows move it, and faint otherwise."""
    if not active:
        canvas.tint(spot, "lit", 22)
        return
    for y in range(spot.y, spot.bottom):
        canvas.put(spot.x, y, "".join(canvas.rows[y][0][spot.x : spot.right]), "ink bold", "cursor")
