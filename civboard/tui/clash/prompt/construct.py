"""Choosing a building or a wonder to construct."""

from collections.abc import Sequence

from civboard.clash.hooks.prices import printed
from civboard.clash.rules.words import price_text
from civboard.engine.decision import Option
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import menus
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


class BuildingPointer(ClashPointer):
    def row(self, option: Option) -> MenuRow:
        drawn = [(option.label, "foreground")], menus.price(option)
        return super().row(option)._replace(drawn=drawn)

    def preview(self, row: MenuRow) -> Sequence[Line]:
        does = [[(row.detail, "muted")]] if row.drawn and row.detail else []
        wonder = self.state.catalog.wonders.get(row.topic)
        if wonder and row.option:
            return [
                changes.coloured(f"Its printed price is {price_text(printed(wonder.price))}."),
                *self.outcome(self.project(self.highlighted)),
                *does,
            ]
        return [*super().preview(row), *does]
