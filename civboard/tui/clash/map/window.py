"""The map: a window on its picture, with rulers, outlines and the mouse."""

from collections.abc import Callable
from typing import Final

from textual.geometry import Offset, Region, Size
from textual.widget import Widget

from civboard.clash.state.geography import Shape
from civboard.clash.state.spaces import COLUMNS
from civboard.tui.clash import signs
from civboard.tui.clash.map import hex_geometry
from civboard.tui.clash.map.hex_geometry import COMPACT, NORMAL, RICH, Form, Tiling
from civboard.tui.clash.map.marks import background_marks, cursor_of, marks_of, outlines_of
from civboard.tui.clash.map.one_hex import Display, Mark
from civboard.tui.clash.map.picture import FLAT, MapPicture
from civboard.tui.clash.scene import ClashScene, Overlay
from civboard.tui.play.map_window import MapWindow
from civboard.tui.play.scene import Stage
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas

_RULERS: Final = Size(1, 1)
_SLACK: Final = Size(7, 4)
"""How much of the normal form may be out of sight before the compact one takes over."""
_SCENERY: Final = ("foreground", "faint", *map(signs.terrain_ink, signs.TERRAIN))


def display_of(widget: Widget) -> Display:
    """What a widget's terminal can show."""
    app = shell_of(widget)
    few_colours = app.no_color or app.console.color_system != "truecolor"
    return Display(app.settings.ascii or few_colours, app.settings.ascii)


def needed(shape: Shape, form: Form) -> Size:
    """The room that the map takes in a form, with its rulers."""
    return hex_geometry.extent(shape, form) + (_RULERS if form is COMPACT else Size())


def best_form(shape: Shape, room: Size, *, plain: bool) -> Form:
    """The largest form in which all or nearly all of the map fits beside the panels."""
    for form, slack in ((RICH, Size()), (NORMAL, _SLACK))[plain:]:
        width, height = hex_geometry.extent(shape, form) - slack
        if width + form.side <= room.width and height <= room.height:
            return form
    return COMPACT


class Map(MapWindow[ClashScene]):
    """The part of the map that is in sight. It scrolls by cells."""

    WHEEL = Offset(6, 2)

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__(clicked)
        self.form = NORMAL
        """The form before any zoom. The table chooses it."""
        self._pictures: dict[tuple[Tiling, Display], MapPicture] = {}
        self._picture: MapPicture | None = None
        self._marks: dict[int, Mark] = {}
        self._marked_for: object = None

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        area = canvas.area
        if scene.stage is Stage.BATTLE:
            area = canvas.box(area, title=[("Where", "foreground")])
        picture = self._picture_for(scene, area.size)
        tiling = picture.tiling
        picture.show(scene.view.state, scene.letters, marks_of(scene, self._background(scene)))
        if tiling.form is COMPACT:
            area = area.shrink((_RULERS.height, 0, 0, _RULERS.width))
        shown = Size(min(tiling.size.width, area.width), min(tiling.size.height, area.height))
        x, y = area.x + (area.width - shown.width) // 2, area.y + (area.height - shown.height) // 2
        self.window = Region(x, y, *shown)
        self.shown, self.whole, focus = shown, tiling.size, self.focus_of(scene, cursor_of(scene))
        self.follow(
            scene, focus, tiling.boxes[focus], Size(tiling.form.step, tiling.form.box.height)
        )
        canvas.paste(picture.canvas, Region(*self.corner, *shown), x, y)
        if picture.display.plain or tiling.form is NORMAL:
            for space, ink in outlines_of(scene).items():
                self._outline(canvas, tiling, space, ink)
        if tiling.form is COMPACT:
            self._rulers(canvas, scene, tiling)
        self._point_out_the_rest(canvas, tiling)

    def _background(self, scene: ClashScene) -> dict[int, Mark]:
        key = scene, scene.overlay, scene.overlay == Overlay.MOVES and scene.cursor
        if key != self._marked_for:
            self._marks, self._marked_for = background_marks(scene), key
        return self._marks

    def _picture_for(self, scene: ClashScene, room: Size) -> MapPicture:
        display = display_of(self)
        forms = [COMPACT, NORMAL] if display.plain else [COMPACT, NORMAL, RICH]
        usual = self.form if self.form in forms else NORMAL
        form = forms[(forms.index(usual) + scene.zoom) % len(forms)]
        if scene.stage is Stage.BATTLE:
            form = NORMAL if room.height >= 3 * NORMAL.box.height else COMPACT
        key = hex_geometry.tiling(scene.view.state.shape, form), display
        if key not in self._pictures:
            self._pictures[key] = MapPicture(*key)
        self._picture = self._pictures[key]
        return self._picture

    def _outline(self, canvas: Canvas, tiling: Tiling, space: int, ink: str) -> None:
        across, down = self.window.offset - self.corner
        for x, y, stroke in tiling.slopes(space):
            if self.window.contains(x + across, y + down):
                canvas.put(x + across, y + down, stroke, ink)
        for x, y in tiling.flats(space):
            if self.window.contains(x + across, y + down):
                # The outline may cover a terrain's sign, but not a piece or a note.
                characters, inks, _ = canvas.rows[y + down]
                if characters[x + across] == FLAT or inks[x + across] in _SCENERY:
                    canvas.put(x + across, y + down, FLAT, ink)

    def _rulers(self, canvas: Canvas, scene: ClashScene, tiling: Tiling) -> None:
        window, (across, down) = self.window, self.window.offset - self.corner
        cursor = cursor_of(scene)
        at = divmod(cursor, 10) if cursor is not None else (-1, -1)
        for column, letter in enumerate(COLUMNS):
            x = across + column * COMPACT.step + COMPACT.box.width // 2
            if x in window.column_range:
                canvas.put(x, window.y - 1, letter, "accent bold" if column == at[0] else "faint")
        for row in range(9):
            # Spaces of one row stand at two heights, which have this line in common.
            if (y := down + 2 * row + 1) in window.line_range:
                canvas.put(
                    window.x - 1, y, str(row + 1), "accent bold" if row == at[1] else "faint"
                )

    def _point_out_the_rest(self, canvas: Canvas, tiling: Tiling) -> None:
        """Draw an arrow at each side where some of the map is out of sight."""
        window, (left, top) = self.window, self.corner
        x, y = window.x + window.width // 2, window.y + window.height // 2
        if tiling.form is COMPACT:
            x, y = window.x - 1, window.y - 1
        for hidden, column, row, arrow in (
            (left, window.x, y, "◄"),
            (tiling.size.width - left - window.width, window.right - 1, y, "►"),
            (top, x, window.y, "▴"),
            (tiling.size.height - top - window.height, x, window.bottom - 1, "▾"),
        ):
            if hidden and not (self.scene and self.scene.stage is Stage.BATTLE):
                canvas.put(column, row, arrow, "accent bold", "background")

    def place_at(self, cell: Offset) -> int | None:
        return self._picture.tiling.owners.get(cell + self.corner) if self._picture else None
