"""The panel under the map that describes the square at the cursor."""

from civboard.civilization.queries import sheets, squares
from civboard.civilization.state.squares import square_name
from civboard.tui.civilization.map import legend
from civboard.tui.civilization.panels.player_sheet import holding_line, number_line
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import HEAVY, ROUND, Canvas, Line, flow, paragraphs


class Inspector(CivPanel):
    """Describes the square under the cursor."""

    FOLLOWS_POINTER = True

    def __init__(self, signs_in_sight: legend.InSight) -> None:
        super().__init__()
        self._in_sight = signs_in_sight
        self.is_summary = False
        """Whether it also shows a line of the sheet and the log, as in a small terminal."""

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        title: Line = [("Map", "foreground")]
        facts: list[Line] = []
        if self.is_summary and not scene.aiming:
            title = [(scene.civilization(scene.seat) or "Log", f"seat-{scene.seat} bold")]
        elif scene.cursor is not None:
            found = squares.describe(scene.view, scene.cursor, scene.seat)
            title = [
                (square_name(scene.cursor), "foreground bold"),
                (f" · {found.ground}", "muted"),
            ]
            for subject, text, seat in found.facts:
                ink = "foreground bold" if seat is None else f"seat-{seat} bold"
                facts.append([(subject, ink), (f": {text}", "foreground")])
        app = shell_of(self)
        foot = [(app.key_for(keys.LEGEND), "accent bold"), (" legend", "muted")]
        foot = [(scene.overlay, "accent")] if scene.overlay else foot
        ink, border = ("accent", HEAVY) if scene.aiming else ("line", ROUND)
        room = canvas.box(canvas.area, ink, title, foot, border)
        lines = paragraphs(facts, room.width)
        if self.is_summary:
            sheet = scene.sheet
            numbers = [number_line(sheet.number(name)) for name in ("Trade", "Culture", "Units")]
            name = [(scene.letters[scene.seat], f"seat-{scene.seat} bold")]
            goods = [holding_line(h) for h in sheet.holdings if h.group == sheets.RESOURCES]
            lines += flow([*[name] * scene.aiming, *numbers, *goods], room.width)[:1]
            if room.height > len(lines):
                lines += scene.story.lines(scene.letters, room.width, room.height - len(lines))
        elif room.height > len(lines) and not scene.legend:
            entries = legend.entries(scene, self._in_sight(scene), app.settings.ascii)
            key = flow(entries, room.width, most=room.height - len(lines))
            canvas.lines(room.shrink((room.height - len(key), 0, 0, 0)), key)
        canvas.lines(room, lines[: room.height])
        if len(paragraphs(facts, room.width)) > room.height:
            canvas.put(room.right, room.bottom - 1, "…", "muted")
