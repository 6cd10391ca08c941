"""What things are worth to a player, in points. A city's action is worth about seven."""

from typing import Final, NamedTuple

from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.plans import Plan
from civboard.civilization.content.terms import Icons

LONGEST_VIEW: Final = 10


class Prices(NamedTuple):
    turns: float
    """How many more turns there are for an investment to pay off."""
    trade: float
    """The worth of one more trade in every turn to come. `production` and `arts` are likewise."""
    production: float
    arts: float
    coin: float
    culture: float
    """The worth of one culture token."""
    might: float
    """The worth of one point of battle strength that comes from a unit."""
    bonus: float
    """The worth of one point of combat bonus, which no battle uses up."""

    def of(self, icons: Icons) -> float:
        return (
            icons.trade * self.trade
            + icons.production * self.production
            + icons.culture * self.arts
            + icons.coins * self.coin
            + icons.combat * self.bonus
        )


def prices_for(forecast: Forecast, road: Road, plan: Plan) -> Prices:
    trade, production, arts, coin, culture, might = plan.rates[road]
    turns = max(0.3, min(LONGEST_VIEW, forecast.turns(road) - 1))
    if road is Road.MILITARY:
        # The last turns are for units, not for what buildings bring in.
        turns = max(0.3, turns - 2.5)
    turns *= plan.horizon
    if road is Road.ECONOMIC and forecast.player.culture < 5 and forecast.buys_coins_with_culture:
        culture *= 2
    if road is Road.ECONOMIC:
        coin *= plan.urgency ** (1 - turns / 5)
    if forecast.income + forecast.coins > (26 if road is Road.TECHNOLOGY else 20):
        trade /= 3
    return Prices(
        turns,
        trade * turns,
        production * turns,
        arts * max(0.3, turns - 1),
        coin,
        culture,
        might,
        might * (1 + 0.05 * turns) * plan.bonus,
    )
