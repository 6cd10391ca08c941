"""The sheet of the player on show, and the wording that other panels borrow from it."""

from collections.abc import Iterator, Mapping
from functools import partial

from civboard.civilization.queries import sheets
from civboard.civilization.queries.sheets import Holding, Number, Sheet
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas, Line, flow


class SheetPanel(CivPanel):
    def facts_in(self, scene: CivScene) -> object:
        return scene.seat, scene.sheet, shell_of(self).key_for(keys.SHEETS)

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        sheet = scene.sheet
        title = [(sheet.civilization or sheet.name, f"seat-{scene.seat} bold")]
        title += [(f" · {sheet.name} · {sheet.government}", "muted")] if sheet.government else []
        lines = list(_sheet_lines(sheet, canvas.width - 4))
        draw_boxed(canvas, title, lines, shell_of(self).key_for(keys.SHEETS))
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )


def draw_boxed(canvas: Canvas, title: Line, lines: list[Line], key: str) -> None:
    """Draw as many lines as fit in a box, and name the key that shows the rest."""
    rows = canvas.height - 2
    foot = [(key, "accent bold"), (" more", "muted")] if len(lines) > rows else []
    canvas.lines(canvas.box(canvas.area, title=title, foot=foot), lines[:rows])


def _bonus(sheet: Sheet) -> Line:
    return [("Bonus ", "muted"), (f"+{sheet.number('Combat bonus').value}", "foreground bold")]


def rank_lines(ranks: Mapping[str, str]) -> list[Line]:
    return [[(f"{kind.title()} ", "muted"), (rank, "foreground")] for kind, rank in ranks.items()]


def number_line(number: Number, name: str = "") -> Line:
    limit = "" if number.limit is None else f"/{number.limit}"
    return [
        (f"{name or number.name} ", "muted"),
        (str(number.value), "foreground bold"),
        (limit, "muted"),
    ]


def holding_line(holding: Holding) -> Line:
    name = holding.name + (f" ×{holding.copies}" if holding.copies > 1 else "")
    if holding.group == sheets.RESOURCES:
        return [(name, "resource")]
    return [(name, "culture" if holding.group == sheets.FACEDOWN else "wonder")]


def _sheet_lines(sheet: Sheet, width: int) -> Iterator[Line]:
    def numbers(*names: str) -> list[Line]:
        return [number_line(sheet.number(name), name.split()[0]) for name in names]

    trade = [*numbers("Trade")[0], (f" +{sheet.number('Income').value}", "trade")]
    yield from flow([trade, *numbers("Coins", "Culture")], width)
    yield from flow(numbers("Cities", "Armies", "Scouts", "Units"), width)
    yield from flow(rank_lines(sheet.ranks), width)
    held = [holding_line(holding) for holding in sheet.holdings if holding.group != sheets.UNITS]
    limits = numbers("Speed", "Stack", "Hand limit")
    yield from flow([_bonus(sheet), *limits, *held], width)
