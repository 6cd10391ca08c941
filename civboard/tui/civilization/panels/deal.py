"""A deal: what each side gives, over what it has."""

from textual.geometry import Region

from civboard.civilization.queries import sheets
from civboard.civilization.state.game import Lot
from civboard.kit.wording import a
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, paragraphs


class Deal(CivPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        room = canvas.box(canvas.area, title=[("A deal", "foreground bold")])
        half = (room.width - 3) // 2
        height = max(8, room.height // 2)
        for index, lot in enumerate(scene.view.state.deal or ()):
            column = Region(room.x + index * (half + 3), room.y + 1, half, room.height - 1)
            canvas.write(column.x, column.y, scene.who(lot.seat), half)
            tray = Region(column.x, column.y + 2, half, height)
            inside = canvas.box(tray, f"seat-{lot.seat}", [("gives", "foreground")])
            canvas.lines(inside, paragraphs(_given(scene, lot), inside.width))
            below = column.shrink((height + 3, 0, 0, 0))
            canvas.rule(below, below.y - 1, "Has")
            canvas.lines(below, paragraphs(_owned(scene, lot.seat), half))
        canvas.put(room.x + half + 1, room.y + 2 + height // 2, "→", "accent bold")
        canvas.put(room.x + half + 1, room.y + 3 + height // 2, "←", "accent bold")


def _given(scene: CivScene, lot: Lot) -> list[Line]:
    name = scene.view.state.catalog.name
    lines: list[Line] = [[(f"{lot.trade} trade", "trade bold")]] if lot.trade else []
    lines += [[(f"{lot.culture} culture", "culture bold")]] if lot.culture else []
    lines += [[(resource, "resource bold")] for resource in lot.resources]
    lines += [[(name(card), "foreground bold")] for card in lot.facedown]
    lines += [
        [(a(name(back)), "foreground bold"), (", to be picked", "muted")] for back in lot.asked
    ]
    return lines or [[("nothing", "faint")]]


def _owned(scene: CivScene, seat: int) -> list[Line]:
    player = scene.view.state.players[seat]
    texts = [
        f"{player.trade} trade, {player.culture} culture",
        ", ".join(player.resources),
        sheets.facedown_count(scene.view, seat),
    ]
    return [[(text, "muted")] for text in texts if text]
