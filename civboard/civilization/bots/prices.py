"""What things are worth to a player, in points. A city's action is worth about seven."""

from typing import Final, NamedTuple

from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.weights import Weights
from civboard.civilization.content.terms import Icons

LONGEST_VIEW: Final = 10


class Prices(NamedTuple):
    turns: float
    """How many more turns there are for an investment to pay off."""
    trade: float
    """One more in every turn to come, as are `production` and `arts`."""
    production: float
    arts: float
    coin: float
    culture: float
    """One token."""
    might: float
    """One point of a battle's score, from a unit."""
    bonus: float
    """One point of combat bonus, which no battle uses up."""

    def of(self, icons: Icons) -> float:
        return (
            icons.trade * self.trade
            + icons.production * self.production
            + icons.culture * self.arts
            + icons.coins * self.coin
            + icons.combat * self.bonus
        )


# For a turn of trade, of production and of the arts; then for a coin, a token and might.
_RATES: Final = {
    Road.TECHNOLOGY: (1.2, 0.55, 0.15, 7, 0.9, 1.0),
    Road.ECONOMIC: (0.95, 0.5, 0.5, 18, 1.3, 1.0),
    Road.CULTURE: (0.8, 0.45, 1.5, 4, 2.2, 0.9),
    Road.MILITARY: (0.9, 0.9, 0.1, 4, 0.7, 4.5),
}

RATE_NAMES: Final = {
    road: [f"{road}.{rate}" for rate in ("trade", "production", "arts", "coin", "culture", "might")]
    for road in Road
}
"""What `Weights.details` calls each rate."""


def prices_for(forecast: Forecast, road: Road, weights: Weights) -> Prices:
    trade, production, arts, coin, culture, might = (
        rate * weights.of(name) for rate, name in zip(_RATES[road], RATE_NAMES[road], strict=True)
    )
    turns = max(0.3, min(LONGEST_VIEW, forecast.turns(road) - 1))
    if road is Road.MILITARY:
        # The last turns are for units, not for what buildings bring in.
        turns = max(0.3, turns - 2.5)
    turns *= weights.horizon
    if road is Road.ECONOMIC and forecast.player.culture < 5 and forecast.buys_coins_with_culture:
        culture *= 2
    if road is Road.ECONOMIC:
        coin *= weights.urgency ** (1 - turns / 5)
    if forecast.income + forecast.coins > (26 if road is Road.TECHNOLOGY else 20):
        trade /= 3
    might *= weights.might
    return Prices(
        turns,
        trade * turns * weights.trade,
        production * turns * weights.production,
        arts * max(0.3, turns - 1) * weights.arts,
        coin * weights.coins,
        culture * weights.culture,
        might,
        might * (1 + 0.05 * turns) * weights.bonus,
    )
