"""Every player's victory points, by their source."""

from functools import partial
from typing import Final

from civboard.clash.content.terms import Row
from civboard.clash.queries import numbers
from civboard.tui.clash.panels import player_sheet
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas, length

_COLUMNS: Final = {
    "Built": (Row.PIECES,),
    "Adv": (Row.ADVANCES,),
    "Obj": (Row.OBJECTIVES,),
    "Wond": (Row.WONDERS,),
    "Etc": (Row.EVENTS, Row.LEADERS),
}
_CELL: Final = 5


class Score(ClashPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state = scene.view.state
        room = canvas.box(canvas.area, title=[("Score", "foreground")])
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('tracks')")
        )
        scores = scene.scores
        columns = {
            heading: [sum(score[row].value for row in rows) for score in scores]
            for heading, rows in _COLUMNS.items()
        }
        columns = {name: each for name, each in columns.items() if any(each) or name != "Etc"}
        end = room.right - len("21½→22")
        start = end - _CELL * len(columns)
        canvas.put(end + 1, room.y, "VP", "muted")
        for index, (heading, figures) in enumerate(columns.items(), 1):
            right = start + index * _CELL
            canvas.right(right - 1, room.y, [(heading, "muted")])
            for y, figure in enumerate(figures, room.y + 1):
                text = numbers.signed(figure) if figure else "·"
                ink = "foreground" if figure else "faint"
                canvas.right(right - (figure == int(figure)), y, [(text, ink)])
        for y, player in enumerate(state.players, room.y + 1):
            seat, colour = player.seat, f"seat-{player.seat}"
            canvas.put(room.x - 1, y, "►" if seat == state.active else " ", "accent")
            label = [(scene.letters[seat], f"{colour} bold"), (f" {player.name}", colour)]
            full = [*label, (f" · {scene.civilization(seat)}", colour)]
            fits = scene.civilization(seat) and length(full) <= start - room.x
            canvas.write(room.x, y, full if fits else label, start - room.x + 1)
            total = player_sheet.points(scene, seat)
            canvas.write(min(end + 1, room.right + 1 - length(total)), y, total)
