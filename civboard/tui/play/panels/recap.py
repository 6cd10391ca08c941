"""The recap: what has happened since a player's last choice."""

from typing import Any

from civboard.tui.play.scene import Scene, ScenePanel
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas


class Recap(ScenePanel[Scene[Any]]):
    """What has happened since a player's last choice. It takes the map's place."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: Scene[Any]) -> None:
        name = scene.view.state.names[scene.seat]
        title = [(f"Since {name}'s last choice", "foreground bold")]
        back = [("esc", "accent bold"), (" shows the table", "muted")]
        room = canvas.box(canvas.area, title=title, foot=back)
        lines = scene.story.lines(scene.letters, room.width, room.height, news_only=True)
        if lines != scene.story.lines(scene.letters, room.width, 2 * room.height, news_only=True):
            key = shell_of(self).key_for(keys.LOG), "accent bold"
            canvas.box(canvas.area, title=title, foot=[key, (" has what came before", "muted")])
        canvas.lines(room, lines or [[("Nothing has happened.", "faint")]])
