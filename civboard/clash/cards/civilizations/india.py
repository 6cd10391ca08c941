"""India: Akbar, Ashoka and Sri Gupta."""

from collections import Counter
from collections.abc import Iterator, Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.trade_routes import Pay, Trader, TradeRoute
from civboard.clash.cards.civilizations.common import READY, city_of, combat_bonus, may_recruit
from civboard.clash.content.cards import Advance
from civboard.clash.content.terms import ELEPHANT, FOREST, LEADER, SETTLER, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Attempt, Fight, Origin, Route, Target
from civboard.clash.hooks.prices import Bill, WayToPay, added, printed
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import advances, cities, dice, influence, tactics
from civboard.clash.rules.abilities import commit, price_of
from civboard.clash.rules.payment import can_pay, may_pay
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City, Unit
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell

may_recruit("indian-elephants", ELEPHANT, lambda use, city: use.state.terrain[city.space] == FOREST)


@trade_routes.TRADERS.on("indian-elephants")
def indian_elephants(use: Use) -> Iterator[Trader]:
    state = use.state
    for unit in state.units_of(use.player.seat):
        city = state.city_at.get(unit.space)
        if unit.kind == ELEPHANT and city and city.mood > Mood.ANGRY:
            reach = state.catalog[trade_routes.CARD].numbers["reach"]
            yield Trader(unit.id, unit.kind, unit.space, reach)


def _settlers(use: Use) -> Counter[int]:
    return Counter(u.space for u in use.state.units_of(use.player.seat) if u.kind == SETTLER)


@stats.INFLUENCE_ORIGINS.on("proselytism")
def proselytism(use: Use) -> Iterator[Origin]:
    for space, number in sorted(_settlers(use).items()):
        yield Origin(space, use["range"] + number - 1, source=use.card.id)


@stats.INFLUENCE_RANGE.on("proselytism")
def settlers_in_a_city(use: Use, city: City) -> int:
    return _settlers(use)[city.space]


@stats.CANNOT_REACH.on("proselytism")
def only_enemy_cities(use: Use, origin: Origin, target: Target) -> bool:
    return origin.source == use.card.id and target.owner == use.player.seat


@trade_routes.PAYS.on("prosperity")
def prosperity(use: Use, route: TradeRoute) -> Iterator[Pay]:
    yield Pay("mood")
    if any(building.colour == use.player.seat for building in route.city.buildings):
        yield Pay("culture")


@stats.ADVANCE_PRICE.on("peace-and-poetry")
def peace_and_poetry(use: Use, bill: Bill) -> None:
    if not bill.source and not use.spent and bill.terms[0].price:
        bill.or_instead(printed(use.card.price), spends=use.card.id)


@combat.DECLARATIONS.on("akbar")
def bladed_tusks(use: Use, fight: Fight) -> Flow[None]:
    cost, gives = printed(use.card.price), "get +1 combat value for each living elephant"
    useful = fight.led and fight.count(ELEPHANT)
    if useful and (yield from may_pay(use.state, use.player, cost, use.card.id, gives)):
        fight.side.used += (use.card.id,)


@combat.COMBAT_VALUE.on("akbar", always=True)
def tusks_outlive_him(use: Use, fight: Fight) -> int:
    return fight.count(ELEPHANT) if use.card.id in fight.side.used else 0


@triggers.ENTERED.on("akbar")
def prosperous(use: Use, group: Sequence[Unit], _route: Route) -> None:
    if use.here and any(unit.kind == LEADER for unit in group):
        gain(use.state, use.player, use.name, gold=use["gold"])


@triggers.INFLUENCE_ROLLED.on("ashoka")
def buddhism(use: Use, attempt: Attempt) -> Flow[None]:
    state, player, city = use.state, use.player, use.here
    if use.spent or city is None or attempt.origin.space != city.space:
        return
    holy = city.has("temple") or attempt.target.piece == "temple"
    failing = attempt.roll + stats.INFLUENCE_ROLL(state, player) < influence.SUCCESS
    prompt = f"{use.name}: you rolled {attempt.roll}. Roll again?"
    if holy and failing and (yield from confirm(player, prompt, "Reroll", "Keep it", use.card.id)):
        use.spend()
        attempt.roll = dice.pips(state.chance)
        tell(
            state, player, "influence-roll", f"{player.name} rerolls: {attempt.roll} ({use.name})."
        )


@combat.CITY_CAPTURED.on("ashoka")
def expansionist(use: Use, fight: Fight) -> None:
    if fight.led and (city := fight.battle.city):
        culture = use["with-temple" if city.has("temple") else "culture"]
        gain(use.state, use.player, use.name, culture=culture)


def _new_fields(use: Use) -> list[Advance]:
    """The advances in categories new to the player that they can pay for on top of this ability."""
    state, player = use.state, use.player
    known = {
        state.catalog.advances[a].category for a in player.advances if a in state.catalog.advances
    }

    def payable(advance: Advance) -> bool:
        bill = advances.bill(state, player, advance, use.card.id)
        bill.terms = [WayToPay(added((cost, price_of(use))), spends) for cost, spends in bill.terms]
        return can_pay(state, player, bill)

    return [a for a in advances.available(state, player) if a.category not in known and payable(a)]


@ability(
    "sri-gupta",
    needs={**READY, "you can buy no advance of a new category": _new_fields},
    label="Golden Age",
    detail="activate his city to buy an advance of a new category",
)
def golden_age(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, city_of(use)
    advance = yield from advances.choose_to_buy(state, player, _new_fields(use), use.card.id)
    assert advance is not None
    yield from commit(use)
    yield from advances.buy(state, player, advance, use.card.id)
    cities.activate(state, player, city, use.card.id)


combat_bonus("sri-gupta", lambda _, fight: tactics.PLAYED not in fight.side.this_round)
