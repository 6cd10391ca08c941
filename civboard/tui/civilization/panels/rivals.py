"""The rivals' sheets in brief."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final

from textual.geometry import Region, Size

from civboard.civilization.queries.sheets import Brief
from civboard.tui.civilization.panels.player_sheet import draw_boxed, rank_lines
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span, flow, length

RIVAL_WIDTH: Final = 26
RIVAL_ROWS: Final = 4
"""The least width and height of a rival's sheet."""


class Rivals(CivPanel):
    """The other players' sheets in brief: side by side under the map, or else one over another."""

    def facts_in(self, scene: CivScene) -> object:
        key = shell_of(self).key_for(keys.SHEETS)
        return scene.briefs, scene.letters, scene.view.state.names, key

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        seats = list(scene.briefs)
        if canvas.width >= RIVAL_WIDTH * len(seats) and canvas.height < RIVAL_ROWS * len(seats):
            width = canvas.width // len(seats)
            areas = [Region(n * width, 0, width, canvas.height) for n in range(len(seats))]
        else:
            height = canvas.height // len(seats)
            areas = [Region(0, n * height, canvas.width, height) for n in range(len(seats))]
        key = shell_of(self).key_for(keys.SHEETS)
        for seat, area in zip(seats, areas, strict=True):
            brief, who = scene.briefs[seat], tuple(scene.who(seat))
            items = tuple(map(tuple, _in_brief(brief)))
            box = _rival_box(area.size, who, brief.government, items, key)
            canvas.paste(box, box.area, *area.offset)
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )


@lru_cache(maxsize=32)
def _rival_box(
    size: Size, who: tuple[Span, ...], government: str, items: tuple[Line, ...], key: str
) -> Canvas:
    canvas, title = Canvas(*size), [*who, (f" · {government}", "muted")]
    fits = government and length(title) <= size.width - 6
    draw_boxed(canvas, title if fits else who, flow(items, size.width - 4), key)
    return canvas


def _in_brief(brief: Brief) -> Iterator[Line]:
    for name, value in brief.numbers.items():
        yield [(f"{name} ", "muted"), (f"{'+' * (name == 'Bonus')}{value}", "foreground bold")]
    yield from rank_lines(brief.ranks)
    yield from ([(name, "wonder")] for name in brief.faceup)
