"""The map: a window on its picture, with rulers, the cursor and the route."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from textual import events
from textual.geometry import Offset, Region, Size

from civboard.civilization.state.squares import column_name, coordinates, square_at
from civboard.tui.civilization import signs
from civboard.tui.civilization.map_picture import MapPicture
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.play.scene import Stage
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
_ZOOMS: Final = (Size(2, 1), Size(3, 1), Size(4, 2), Size(6, 3))
_MARGIN: Final = 2


def needed(squares: Size, square: Size) -> Size:
    """The room that a map takes, with its rulers."""
    return Size(squares.width * square.width + RULER.x, squares.height * square.height + RULER.y)


def best_square(squares: Size, room: Size) -> Size:
    """The largest that shows the whole map. If none does, one that reads well as it scrolls."""
    for square in SQUARES:
        wanted = needed(squares, square)
        if wanted.width <= room.width and wanted.height <= room.height:
            return square
    return Size(4, 2) if room.height > 2 * squares.height - 6 else Size(3, 1)


class Map(CivPanel):
    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__()
        self._clicked = clicked
        self._picture: MapPicture | None = None
        self._drawn_for: object = None
        self._corner = Offset(0, 0)
        """The first column and row on show."""
        self._window = Region()
        self._followed: object = None

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        area = canvas.area
        if scene.stage is Stage.BATTLE:
            area = canvas.box(area, title=[("Where", "foreground")])
        picture = self._picture_for(scene, area.size)
        width, height = picture.square
        shown = Size(
            min(picture.extent.width, (area.width - RULER.x) // width),
            min(picture.extent.height, (area.height - RULER.y) // height),
        )
        self._follow(scene, picture, shown)
        size = needed(shown, picture.square)
        x = area.x + (area.width - size.width) // 2 + RULER.x
        y = area.y + (area.height - size.height) // 2 + RULER.y
        self._window = Region(x, y, shown.width * width, shown.height * height)
        part = Region(self._corner.x * width, self._corner.y * height, *self._window.size)
        canvas.paste(picture.canvas, part, x, y)
        self._rulers(canvas, scene, picture, shown)
        for place in scene.sites:
            if spot := self._spot(picture, place):
                canvas.tint(spot, "accent", 35)
                canvas.put(spot.right - 1, spot.bottom - 1, "+", "accent bold")
        for here, following in pairwise(scene.route):
            if (spot := self._spot(picture, here)) and not picture.occupied(here):
                canvas.tint(spot, "accent", 30)
                arrow = signs.HEADINGS.get(following - here, " ")
                canvas.put(spot.right - 1, spot.bottom - 1, arrow, "accent bold")
        if scene.cursor is not None and (spot := self._spot(picture, scene.cursor)):
            _cursor(canvas, spot, bare=not picture.occupied(scene.cursor))

    def _picture_for(self, scene: CivScene, room: Size) -> MapPicture:
        key = scene, scene.overlay, scene.zoom, scene.stage, room
        if self._picture is None or key != self._drawn_for:
            square = best_square(scene.grid.extent, room)
            if scene.stage is Stage.BATTLE:
                square = Size(4, 2)
            elif scene.zoom:
                others = [zoom for zoom in _ZOOMS if zoom != square]
                square = [square, *others][scene.zoom % (len(others) + 1)]
            self._picture, self._drawn_for = MapPicture(scene, square), key
        return self._picture

    def _follow(self, scene: CivScene, picture: MapPicture, shown: Size) -> None:
        """Scroll to keep the cursor, or else the player's capital, well inside the window."""
        state = scene.view.state
        cities = state.players[scene.seat].cities
        focus = scene.cursor
        if state.battle and scene.stage is Stage.BATTLE:
            focus = state.battle.square
        elif focus is None:
            news = [event.places[-1] for event in scene.story.news if event.places]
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

    def _rulers(self, canvas: Canvas, scene: CivScene, picture: MapPicture, shown: Size) -> None:
        at = coordinates(scene.cursor) if scene.cursor is not None else (-1, -1)
        (left, top), (width, height), window = self._corner, picture.square, self._window
        for index, column in enumerate(range(left, left + shown.width)):
            ink = "accent bold" if column == at[0] else "faint"
            x = window.x + index * width + (width - 1) // 2
            canvas.put(x, window.y - 1, column_name(column)[1 - width :], ink)
        for index, row in enumerate(range(top, top + shown.height)):
            ink = "accent bold" if row == at[1] else "faint"
            canvas.put(window.x - RULER.x, window.y + index * height, f"{row + 1:2}", ink)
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
            shown = Size(self._window.width // width, self._window.height // height)
            self._followed = place, shown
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


def _cursor(canvas: Canvas, spot: Region, *, bare: bool) -> None:
    for y in range(spot.y, spot.bottom):
        text = "".join(canvas.rows[y][0][spot.x : spot.right])
        if y == spot.bottom - 1 and bare and spot.width > 2:
            middle = text[1:-1] if spot.height > 1 or text[0] == " " else text[:-2]
            text = f"[{middle}]"
        canvas.put(spot.x, y, text, "ink bold", "lit")
