"""The top line. Each game draws its own turn and phases in it."""

from typing import Final

from civboard.tui.play.scene import ScenePanel, SceneT
from civboard.tui.shell.drawing.canvas import Canvas, Span, length, shorten

_SHORTEST_NAME: Final = 5
_WIDE: Final = 116


class TopLine(ScenePanel[SceneT]):
    """The line that says where the game stands, and who is to play."""

    def draw_progress(self, canvas: Canvas, scene: SceneT, x: int, *, wide: bool) -> int:
        """Draw the turn and its phases from a column on. Returns the column after them."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, scene: SceneT) -> None:
        canvas.fill(canvas.area, "panel")
        wide = canvas.width >= _WIDE
        x = canvas.put(1, 0, "civboard   ", "accent bold") if wide else 1
        room = canvas.width - self.draw_progress(canvas, scene, x, wide=wide) - 2
        line: list[Span] = [(shorten(scene.status, room), "foreground bold")]
        if (seat := scene.deciding) is not None:
            badge, (name, ink) = scene.who(seat)
            status = (f" {scene.status}", "foreground")
            # Shorten the name to fit the status. If too little is left, drop the status.
            for_name = room - length([badge, status])
            if for_name >= min(_SHORTEST_NAME, length([(name, ink)])):
                line = [badge, (shorten(name, for_name), ink), status]
            else:
                line = [badge, (shorten(name, room - 3), ink)]
            civilization = (f" · {scene.civilization(seat)}", "muted")
            if scene.civilization(seat) and length([*line, civilization]) <= room:
                line.insert(2, civilization)
        canvas.right(canvas.width - 1, 0, line)
