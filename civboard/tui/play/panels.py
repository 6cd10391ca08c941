"""The panels that every game's table has: the top line, the log and the recap."""

from functools import partial
from typing import Any, Final

from civboard.tui.play.scene import Scene, ScenePanel, SceneT
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.canvas import Canvas, Span, length, shorten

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


class Log(ScenePanel[Scene[Any]]):
    def draw(self, canvas: Canvas, scene: Scene[Any]) -> None:
        room = canvas.box(canvas.area, title=[("Log", "foreground")]).grow((0, 0, 0, 1))
        canvas.lines(room, scene.story.lines(scene.letters, room.width, room.height))
        self.target(canvas.area, partial(self.call_later, self.run_action, "app.reference('log')"))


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
