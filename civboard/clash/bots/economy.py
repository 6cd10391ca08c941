"""Which advance, which city, which building, what to collect and whom to recruit."""

from collections.abc import Callable

from civboard.clash.bots import evaluation, values
from civboard.clash.bots.horizon import Horizon, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.values import WEIGHTS
from civboard.clash.content.cards import Advance
from civboard.clash.content.catalog import ANY_GOVERNMENT
from civboard.clash.content.terms import INFANTRY, LEADER, OBJECTIVE, SETTLER, SHIP, WONDER, Mood
from civboard.clash.hooks.occasions import Enlistment
from civboard.clash.rules import advances, collect, payment, recruit, units
from civboard.clash.rules.picks import PickList, Picks
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import room
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Building, City
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option


def _objective_gain(state: State, player: Player, ahead: Horizon) -> Callable[[str], float]:
    """What an advance would add to the objectives in hand. Most of them care for none."""
    owned = player.advances

    def worth(cards: list[str], having: tuple[str, ...]) -> float:
        player.advances = having
        total = sum([evaluation.objective_worth(state, player, card, ahead) for card in cards])
        player.advances = owned
        return total

    everything = tuple(state.catalog.advances)
    cards = [c for c in player.hand[OBJECTIVE] if worth([c], everything) != worth([c], owned)]
    now, by_category = worth(cards, owned), dict[str, float]()

    def gain(advance: str) -> float:
        category = state.catalog.advances[advance].category
        if category not in by_category:
            by_category[category] = worth(cards, (*owned, advance)) - now
        return by_category[category]

    return gain


def best_advance(state: State, player: Player, decision: Decision, level: Level) -> Option:
    catalog, ahead, cities = state.catalog, horizon(state), state.cities_of(player.seat)
    objectives = _objective_gain(state, player, ahead) if level.seeks_objectives else lambda _: 0.0
    cramped = 0.25 * max(0, min(len(cities), 4) - evaluation.room_to_build(state, player, cities))
    coastal = any(state.geography.coastal(city.space) for city in cities)
    unlocks = {kind.needs for kind in catalog.buildings.values() if coastal or not kind.faces_sea}
    links = {
        c.linked
        for c in catalog.civilization_advances.values()
        if c.civilization == player.civilization and not player.owns(c.id)
    }
    wonders = {
        catalog.wonders[card].needs for card in player.hand[WONDER] if card in catalog.wonders
    }

    def rating(option: Option) -> float:
        if option.passes:
            return -1.0
        advance: Advance = catalog.advances[option.value]
        governs = advances.is_government(catalog, advance.id)
        power = evaluation.advance_power(state, advance.id) * (
            0.3 if advance.id == "fishing" and not coastal else 1
        )
        linked = advance.id in links or (governs and ANY_GOVERNMENT in links)
        total = ahead.future * power + linked * (0.5 + ahead.future * values.CIVILIZATION_ADVANCE)
        total += ahead.soon * (cramped * (advance.id in unlocks) + 0.3 * (advance.id in wonders))
        total += ahead.resource * (0.9 * bool(advance.bonus) - sum(n for n, _ in option.price))
        return total + objectives(advance.id)

    return max(decision.options, key=rating)


def _drop(city: City, ahead: Horizon) -> float:
    """What another activation costs in mood."""
    if not city.activations or city.mood is Mood.ANGRY:
        return 0.0
    return ahead.soon * (0.3 + 0.15 * city.size) + 0.4 * ahead.future


def _muster_worth(state: State, player: Player, city: City, level: Level, ahead: Horizon) -> float:
    """How good a place the city is for a settler or a soldier, whichever would gain more there."""
    standing, next_id, gains = state.units, state.next_id, []
    for kind in (SETTLER, INFANTRY):
        units.add(state, player.seat, kind, city.space)
        gains.append(evaluation.orders_worth(state, player, level, ahead))
        state.units, state.next_id = standing, next_id
    # The best collector is spared where another city would do as well.
    return max(gains) + 0.1 * (city.size + city.mood > 2) - 0.02 * city.size


def best_city(state: State, player: Player, decision: Decision, level: Level) -> Option:
    ahead = horizon(state)

    def rating(option: Option) -> float:
        city = state.city_at[option.value]
        if decision.topic == collect.COLLECT:
            found = collect.collection_of(state, player, city)
            spaces = {
                s.space
                for s in found.sources
                if s.good in player.goods and room(state, player, s.good)
            }
            kinds = len({s.good for s in found.sources})
            return ahead.resource * (min(found.count, len(spaces)) + 0.1 * kinds) - _drop(
                city, ahead
            )
        if decision.topic == recruit.RECRUIT:
            return _muster_worth(state, player, city, level, ahead) - _drop(city, ahead)
        # A few large cities collect best, if they have the land for it.
        count = city.size + city.mood
        grows = count <= evaluation.fields(state, player, city)
        return ahead.future * WEIGHTS["capacity"] * 0.1 * count * grows - _drop(city, ahead)

    return max(decision.options, key=rating)


def best_work(state: State, player: Player, decision: Decision, level: Level) -> Option:
    ahead, city = horizon(state), state.city_at.get(decision.place or -1)

    def rating(option: Option) -> float:
        if option.passes or city is None or option.value in state.catalog.wonders:
            return -1.0 if option.passes else 9.0
        built = city.buildings
        city.buildings += (Building(option.value, player.seat),)
        total = evaluation.forces_worth(state, player, level, ahead)
        city.buildings = built
        cost = ahead.resource * sum(amount for amount, _ in option.price)
        return total + ahead.soon * values.BUILDINGS.get(option.value, 0.1) - cost

    return max(decision.options, key=rating)


def _greedily(
    picking: PickList, worth: Callable[[Picks], float], same: Callable[[int], object]
) -> Picks:
    """Add the best pick while that gains, trying one of each sort."""
    picks: Picks = ()
    best = float("-inf")
    while len(picks) < picking.most:
        sorts: dict[object, Picks] = {}
        for index in range(len(picking.items)):
            grown = tuple(sorted((*picks, index)))
            if same(index) not in sorts and picking.legal(grown):
                sorts[same(index)] = grown
        top = max([(worth(grown), grown) for grown in sorts.values()], default=None)
        if top is None or top[0] <= best:
            break
        best, picks = top
    return picks


def harvest(state: State, player: Player, picking: PickList, level: Level) -> Picks:
    ahead, held = horizon(state), player.goods
    saved = {
        good
        for card in player.hand[OBJECTIVE]
        if card in state.catalog.objectives and level.seeks_objectives
        for goal in state.catalog.objectives[card].goals
        for good in state.catalog[goal].price
    }
    limits = {good: amount + room(state, player, good) for good, amount in held.items()}

    def worth(picks: Picks) -> float:
        player.goods, total = held.copy(), 0.0
        for source in picking.values(picks):
            if source.good not in held:
                total += 0.5
            elif player.goods[source.good] < limits[source.good]:
                player.goods[source.good] += 1
                total += 0.02 + 0.1 * (source.good in saved and player.goods[source.good] <= 5)
        total += evaluation.stock_worth(state, player, ahead)
        player.goods = held
        return total

    return _greedily(picking, worth, lambda index: picking.items[index].value.good)


def _enlisted(
    state: State, player: Player, city: City, taken: list[Enlistment], level: Level, ahead: Horizon
) -> float:
    """What the player's forces and goods would be worth with these recruits."""
    standing, held, next_id, total = state.units, player.goods, state.next_id, 0.0
    player.goods = held.copy()
    for offer in taken:
        for good, amount in next(iter(payment.ways(state, player, offer.price)), ()):
            if good in held:
                player.goods[good] -= amount
        if offer.kind == LEADER:
            total += -9 if player.leader else values.LEADER * ahead.future
        if not offer.kind:
            total += WEIGHTS["action-card"]
        elif spare(state, player.seat, offer.kind) <= 0:
            total -= 1
        else:
            space = city.port if offer.kind == SHIP and city.port is not None else city.space
            total -= units.has_enemy_units(state, player.seat, space)
            units.add(state, player.seat, offer.kind, space)
    total += evaluation.stock_worth(state, player, ahead) + evaluation.forces_worth(
        state, player, level, ahead
    )
    state.units, player.goods, state.next_id = standing, held, next_id
    return total


def recruits(state: State, player: Player, picking: PickList, level: Level) -> Picks:
    assert picking.place is not None
    city, ahead = state.city_at[picking.place], horizon(state)

    def worth(picks: Picks) -> float:
        return _enlisted(state, player, city, picking.values(picks), level, ahead)

    return _greedily(picking, worth, lambda index: index)
