"""The map: a window on its picture, with rulers, the cursor and the route."""

from collections.abc import Callable
from typing import Final

from textual import events
from textual.geometry import Offset, Region, Size

from civboard.civilization.state.squares import WIDTH, column_name, coordinates, square_at
from civboard.tui.civilization import signs
from civboard.tui.civilization.map_picture import MapPicture
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.civilization.signs import Sign
from civboard.tui.civilization.square_picture import Square
from civboard.tui.play.scene import Stage
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.canvas import Canvas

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
SMALLEST: Final = SQUARES[-1]
READABLE: Final = Size(4, 2)
_ZOOMS: Final = SMALLEST, READABLE, SQUARES[0]
_MARGIN: Final = 2
_QUIET: Final = "faint", "foreground bold"
"""The inks of the rulers, and of the cursor's place on them, while the arrows are elsewhere."""


def needed(squares: Size, square: Size) -> Size:
    """The room that a map takes, with its rulers."""
    return Size(squares.width * square.width + RULER.x, squares.height * square.height + RULER.y)


def best_square(squares: Size, room: Size) -> Size:
    """The largest that shows the whole map. If none does, one that reads well as it scrolls."""
    for square in SQUARES:
        wanted = needed(squares, square)
        if wanted.width <= room.width and wanted.height <= room.height:
            return square
    return READABLE if room.height > 2 * squares.height - 6 else SMALLEST


def zoomed(square: Size, presses: int) -> Size:
    """What the zoom key turns the best square into, when it is pressed so often."""
    sizes = [square, *(zoom for zoom in _ZOOMS if zoom != square)]
    return sizes[presses % len(sizes)]


class Map(CivPanel):
    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__()
        self.room = Size()
        """The size that the table gives it, which the legend needs before it is laid out."""
        self.square = SMALLEST
        """The size of a square, which the table chooses along with the room."""
        self._clicked = clicked
        self._picture: MapPicture | None = None
        self._shown = Size()
        self._corner = Offset(0, 0)
        """The first column and row on show."""
        self._window = Region()
        self._followed: object = None
        self._in_sight: frozenset[Sign] = frozenset()
        self._sighted_for: object = None

    def facts_in(self, scene: CivScene) -> object:
        picture = self._arrange(scene)
        window = self._corner, self._window, scene.stage is Stage.BATTLE
        pointing = scene.cursor, scene.aiming, _previews(scene, picture)
        return window, pointing, picture, picture.squares

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        if scene.stage is Stage.BATTLE:
            canvas.box(canvas.area, title=[("Where", "foreground")])
        picture = self._arrange(scene)
        (width, height), window = picture.square, self._window
        part = Region(self._corner.x * width, self._corner.y * height, *window.size)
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
        """The signs in the window."""
        picture = self._arrange(scene)
        previews = _previews(scene, picture)
        facts = picture, picture.squares, previews, self._corner, self._shown
        if facts != self._sighted_for:
            window = Region(*self._corner, *self._shown)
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
        shown = self._shown = Size(
            min(picture.extent.width, (area.width - RULER.x) // width),
            min(picture.extent.height, (area.height - RULER.y) // height),
        )
        self._follow(scene, picture, shown)
        size = needed(shown, picture.square)
        x = area.x + (area.width - size.width) // 2 + RULER.x
        y = area.y + (area.height - size.height) // 2 + RULER.y
        self._window = Region(x, y, shown.width * width, shown.height * height)
        return picture

    def _picture_for(self, scene: CivScene) -> MapPicture:
        extent = scene.grid.extent
        picture, wanted = self._picture, (extent, self.square, shell_of(self).settings.ascii)
        if picture is None or (picture.extent, picture.square, picture.ascii) != wanted:
            picture = self._picture = MapPicture(*wanted)
        picture.show(scene)
        return picture

    def _follow(self, scene: CivScene, picture: MapPicture, shown: Size) -> None:
        """Scroll to keep the cursor, or else the player's capital, well inside the window."""
        state = scene.view.state
        cities = state.players[scene.seat].cities
        focus = scene.cursor
        if scene.stage is Stage.BATTLE and (battle := scene.battlefield.state.battle):
            focus = battle.square
        elif focus is None:
            news = [event.places[-1] for event in scene.on_map(scene.story.news)]
            focus = news[-1] if news else cities[0].square if cities else 0
        corner = list(self._corner)
        for axis, at in enumerate(coordinates(focus)):
            span = shown[axis]
            if self._followed != (focus, shown):
                margin = min(_MARGIN, (span - 1) // 2)
                if not corner[axis] <= at < corner[axis] + span or scene.stage is Stage.BATTLE:
                    corner[axis] = at - span // 2
                corner[axis] = max(min(corner[axis], at - margin), at + margin + 1 - span)
            corner[axis] = max(0, min(corner[axis], picture.extent[axis] - span))
        self._corner, self._followed = Offset(*corner), (focus, shown)

    def _spot(self, picture: MapPicture, place: int) -> Region | None:
        """Where a square is on the widget, if it is on show."""
        width, height = picture.square
        shift = self._window.offset - Offset(self._corner.x * width, self._corner.y * height)
        spot = picture.area(place).translate(shift)
        return spot if self._window.contains_region(spot) else None

    def _rulers(self, canvas: Canvas, scene: CivScene, picture: MapPicture) -> None:
        at = coordinates(scene.cursor) if scene.cursor is not None else (-1, -1)
        (left, top), (width, height), window = self._corner, picture.square, self._window
        shown, bar = self._shown, "selection" if scene.aiming else "background"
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

    def on_click(self, event: events.Click) -> None:
        if self._picture and self._window.contains(event.x, event.y):
            x, y = event.offset - self._window.offset
            width, height = self._picture.square
            place = square_at(self._corner.x + x // width, self._corner.y + y // height)
            # The map holds still, so that a second click lands on the same square.
            self._followed = place, self._shown
            self._clicked(place)

    def on_mouse_scroll_down(self) -> None:
        self._pan(2)

    def on_mouse_scroll_up(self) -> None:
        self._pan(-2)

    def _pan(self, by: int) -> None:
        """The wheel scrolls sideways if the map is too wide, and otherwise up and down."""
        wide = self._picture is not None and self._picture.canvas.width > self._window.width
        self._corner += Offset(by, 0) if wide else Offset(0, by)
        self.repaint()


def _previews(scene: CivScene, picture: MapPicture) -> dict[int, Square]:
    """The squares that the highlighted option would pass, or could be built on."""
    notes = dict.fromkeys(scene.sites, signs.PLOT) | dict.fromkeys(scene.route[1:-1], signs.ROUTE)
    return {
        place: picture.squares[place]._replace(note=note)
        for place, note in notes.items()
        if place in picture.squares
    }


def _cursor(canvas: Canvas, spot: Region, *, active: bool) -> None:
    """It is bright only while the arrows move it."""
    if not active:
        canvas.tint(spot, "lit", 22)
        return
    for y in range(spot.y, spot.bottom):
        canvas.put(spot.x, y, "".join(canvas.rows[y][0][spot.x : spot.right]), "ink bold", "cursor")
