"""One line for each rival: their goods, the size of their hand and their score."""

from functools import partial
from typing import Final

from civboard.clash.content.terms import GOODS
from civboard.tui.clash.panels import player_sheet
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas

_HEADINGS: Final = dict(zip(GOODS, ("Fd", "Wd", "Or", "Id", "Gd", "Md", "Cu"), strict=True))
_CELL: Final = 3


class RivalLines(ClashPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state, after = scene.view.state, player_sheet.previewed(scene)
        room = canvas.box(canvas.area, title=[("Rivals", "foreground")])
        start = room.right - len(" 21½") - _CELL * (len(GOODS) + 1)
        headings = [(f" {text}", good) for good, text in _HEADINGS.items()]
        canvas.write(start, 0, [*headings, (" Cd  VP ", "muted")])
        for y, rival in enumerate(state.rivals(state.players[scene.seat]), room.y):
            seat, colour = rival.seat, f"seat-{rival.seat}"
            canvas.put(room.x - 1, y, "►" if seat == state.active else " ", "accent")
            label = [(scene.letters[seat], f"{colour} bold"), (f" {rival.name}", colour)]
            canvas.write(room.x, y, label, start - room.x)
            cells = []
            for good in GOODS:
                now, then = rival.goods[good], after.players[seat].goods[good]
                ink = "warning bold" if then != now else f"{good} bold" if now else "faint"
                cells.append((f"{then if then or now else '·':>{_CELL}}", ink))
            canvas.write(start, y, [*cells, (f"{scene.hand_size(seat):>{_CELL}}", "muted")])
            canvas.right(room.right, y, player_sheet.points(scene, seat)[-1:])
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )
