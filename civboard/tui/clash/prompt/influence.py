"""Choosing the target of Cultural Influence, with its cost and odds."""

from collections.abc import Sequence

from civboard.clash.rules import odds
from civboard.clash.rules.influence import Aim
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option
from civboard.tui.clash import signs
from civboard.tui.clash.previews import forecasts
from civboard.tui.clash.previews.forecasts import percent
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


def _range_paid(option: Option) -> int:
    return sum(amount for amount, _ in option.price)


class InfluencePointer(ClashPointer):
    def row(self, option: Option) -> MenuRow:
        row, aim = super().row(option), option.value
        if not isinstance(aim, Aim):
            return row
        city, paid = self.state.city_at.get(aim.target), _range_paid(option)
        colour = city.colour_of(aim.piece) if city else None
        owner = [] if colour is None else [(f"{self.scene.letters[colour]} ", signs.colour(colour))]
        name = self.state.catalog.name(aim.piece), "foreground"
        chance = odds.influence_odds(self.state, self.seat, aim, paid).unaided
        cost = (f"{paid} {signs.CULTURE}", "culture") if paid else ("free", "muted")
        aside = [cost, (f"{percent(chance):>5}", "foreground bold")]
        left = [(f"{space_name(aim.target)} ", "foreground"), *owner, name]
        return row._replace(drawn=(left, aside))

    def preview(self, row: MenuRow) -> Sequence[Line]:
        option = row.option
        if option is None or not isinstance(option.value, Aim):
            return super().preview(row)
        self.scene.ticked = frozenset(option.places)
        told = forecasts.influence(self.state, self.seat, option.value, _range_paid(option))
        projection = self.project(self.highlighted)
        return [*told, *self.outcome(projection), *self.payment(projection, [option])]
