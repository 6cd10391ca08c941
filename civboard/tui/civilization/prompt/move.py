"""Choosing the square that a group of figures moves to."""

from collections.abc import Sequence

from civboard.civilization.queries import obstacles, reach
from civboard.tui.civilization.prompt.pointer import CivPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


class MovePointer(CivPointer):
    def start(self) -> None:
        self.to_map()

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if row.option and (path := reach.route(self.scene.view, row.option)):
            self.scene.route = (
                path if row.place is None or row.place in path else (*path, row.place)
            )
        return super().preview(row)

    def why_not(self, place: int) -> str:
        return obstacles.to_moving(self.scene.view, place)

    def guidance(self, cursor: int) -> str:
        if cursor == self._question.decision.place:
            return "Type a square's number, or aim at it. Enter here goes to the list."
        return super().guidance(cursor)
