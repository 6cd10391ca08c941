"""The log's panel beside the map. `shell/drawing/log_lines.py` lays out its entries."""

from functools import partial
from typing import Any

from civboard.tui.play.scene import Scene, ScenePanel
from civboard.tui.shell.drawing.canvas import Canvas


class Log(ScenePanel[Scene[Any]]):
    def draw(self, canvas: Canvas, scene: Scene[Any]) -> None:
        room = canvas.box(canvas.area, title=[("Log", "foreground")]).grow((0, 0, 0, 1))
        canvas.lines(room, scene.story.lines(scene.letters, room.width, room.height))
        self.target(canvas.area, partial(self.call_later, self.run_action, "app.reference('log')"))
