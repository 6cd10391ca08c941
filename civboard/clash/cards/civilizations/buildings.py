"""Market and Observatory. The Obelisk is plain data."""

from collections.abc import Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.content.terms import ACTION
from civboard.clash.hooks import triggers
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import drawing
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow


@trade_routes.PROFITS.on("market", always=True)
def market_profits(use: Use, city: City) -> bool:
    return city.has(use.card.id)


@trade_routes.TRADED_WITH.on("market", always=True)
def market(use: Use, cities: Sequence[City]) -> None:
    if any(city.has(use.card.id) for city in cities):
        gain(use.state, use.player, use.name, gold=1)


@triggers.GAINED.on("observatory")
def observatory(use: Use) -> Flow[None]:
    return drawing.draw(use.state, use.player, ACTION, use.name)
