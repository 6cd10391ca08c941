"""Phoenicia: Ithobaal, Hiram and Pygmalion."""

from collections.abc import Iterator, Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.trade_routes import Pay, Trader, TradeRoute
from civboard.clash.cards.civilizations.common import combat_bonus, patron
from civboard.clash.content.terms import SETTLER, SHIP, Mood, Row
from civboard.clash.hooks import combat, stats
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import advances, cities
from civboard.clash.rules.supply import on_map
from civboard.clash.rules.treasury import gain, gain_one_of
from civboard.engine.decision import Flow


@stats.STEADFAST.on("city-independence")
def city_independence(_use: Use, kind: str) -> bool:
    return kind == "port"


@stats.POINTS.on("city-independence")
def ports_score_more(use: Use) -> tuple[Row, float]:
    return Row.PIECES, on_map(use.state, use.player.seat, "port") / 2


@stats.POINTS.on("city-independence")
def government_scores_nothing(use: Use) -> tuple[Row, float]:
    return Row.ADVANCES, -len(
        advances.government_advances(use.state.catalog, use.player.advances)
    ) / 2


@combat.COMBAT_VALUE.on("biremes")
def biremes(use: Use, fight: Fight) -> int:
    matched = fight.rival is not None and uses(use.state, fight.rival, "warships")
    return use["bonus"] if fight.battle.naval and (fight.first_round or not matched) else 0


@trade_routes.PAYS.on("alphabet")
def alphabet(use: Use, _route: TradeRoute) -> Iterator[Pay]:
    yield Pay("culture", 1, use.card.id, use["routes"])
    yield Pay("ideas", use["ideas"], use.card.id, use["routes"])


@trade_routes.TRADERS.on("cedars-and-dyes")
def cedars_and_dyes(use: Use) -> Iterator[Trader]:
    state, seat = use.state, use.player.seat
    for unit in state.units_of(seat):
        if unit.kind == SHIP:
            yield Trader(unit.id, SHIP, unit.space, use["reach"], coastal_only=True)
    for city in state.cities_of(seat):
        if city.has("port"):
            yield Trader(city.id, "port", city.space, use["reach"], coastal_only=True)


@combat.CAPTURE_SETTLED.on("ithobaal")
def liberation(use: Use, fight: Fight) -> None:
    before = fight.battle.city
    if fight.led and before and any(b.colour == use.player.seat for b in before.buildings):
        cities.set_mood(use.state, use.state.city_at[before.space], Mood.HAPPY, use.name)


def _priest_of_astarte(use: Use, fight: Fight) -> bool:
    temples = [city for city in use.state.cities_of(use.player.seat) if city.has("temple")]
    return any(
        use.state.geography.within(use["within"], fight.battle.space, c.space) for c in temples
    )


combat_bonus("ithobaal", _priest_of_astarte)


@trade_routes.OUTSIDE_LIMIT.on("hiram")
@trade_routes.FAVOURS.on("pygmalion")
def travels_with_the_leader(use: Use, route: TradeRoute) -> bool:
    leader, trader = use.leader, route.trader
    return leader is not None and trader.space == leader.space and trader.kind in (SETTLER, SHIP)


patron("hiram", "category-construction")


@trade_routes.ROUTES_USED.on("pygmalion")
def merchant(use: Use, routes: Sequence[TradeRoute]) -> Flow[None]:
    if any(travels_with_the_leader(use, route) for route in routes):
        yield from gain_one_of(use.state, use.player, use.card.id, {"gold": 1}, {"culture": 1})


@combat.PAID_CANCEL.on("pygmalion")
def protector(_use: Use, fight: Fight) -> bool:
    return fight.led and fight.battle.city is not None and not fight.attacking


@combat.BATTLE_ENDED.on("pygmalion")
def refund(use: Use, fight: Fight) -> None:
    if fight.won and use.card.id in fight.side.used:
        gain(use.state, use.player, use.name, culture=use.card.price["culture"])
