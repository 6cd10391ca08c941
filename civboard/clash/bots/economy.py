"""Which advance, which city, which building, what to collect and whom to recruit, best first."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Final

from civboard.clash.bots import aims, evaluation, realm, stock
from civboard.clash.bots.horizon import Horizon, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.content.cards import Advance
from civboard.clash.content.catalog import ANY_GOVERNMENT
from civboard.clash.content.terms import (
    INFANTRY,
    LEADER,
    OBJECTIVE,
    SETTLER,
    SHIP,
    WONDER,
    Mood,
)
from civboard.clash.hooks.occasions import Enlistment
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import advances, collect, payment, recruit, units
from civboard.clash.rules.picks import PickList, Picks
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import room
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Building, City
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option

_DRAWS: Final = {"writing": 1.1, "engineering": 0.5, "monuments": 0.25}
"""The worth of the cards that a player draws on gaining each of these advances."""
_BUILDINGS: Final = {
    "academy": 0.4,
    "temple": 0.2,
    "fortress": 0.2,
    "port": 0.25,
    "observatory": 0.3,
}
"""What each building is worth to the bot, on top of the victory point that any building scores."""


def _objective_gain(state: State, player: Player, ahead: Horizon) -> Callable[[str], float]:
    """A function that gives what an advance would add to the objectives in hand."""
    owned = player.advances

    def worth(cards: list[str], having: tuple[str, ...]) -> float:
        player.advances = having
        total = sum([aims.card_worth(state, player, card, ahead) for card in cards])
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


def _room_gains(state: State, player: Player, ahead: Horizon) -> dict[str, float]:
    """By advance, what it is worth to be able to build its building."""
    cities, kinds = state.cities_of(player.seat), powers(state, player).buildings
    now = ahead.weigh(realm.room_counts(realm.room(state, cities, kinds), ahead))
    rooms = {
        kind.needs: realm.room(state, cities, [*kinds, kind])
        for kind in state.catalog.buildings.values()
    }
    return {need: ahead.weigh(realm.room_counts(n, ahead)) - now for need, n in rooms.items()}


def ranked_advances(state: State, player: Player, decision: Decision, level: Level) -> list[Option]:
    catalog, ahead = state.catalog, horizon(state)
    objectives = _objective_gain(state, player, ahead) if level.seeks_objectives else lambda _: 0.0
    weights, rooms = ahead.weights, _room_gains(state, player, ahead)
    coastal = any(state.geography.coastal(city.space) for city in state.cities_of(player.seat))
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
        power = weights[advance.id] * (0.3 if advance.id == "fishing" and not coastal else 1)
        governs = advances.is_government(catalog, advance.id)
        if advance.id in links or (governs and ANY_GOVERNMENT in links):
            total = 0.5 + ahead.future * (power + weights["civilization-advance"])
        else:
            total = ahead.future * power
        total += ahead.soon * (_DRAWS.get(advance.id, 0.0) + 0.4 * (advance.id in wonders))
        token = weights[f"{advance.bonus}-more"] if advance.bonus else 0.0
        total += ahead.resource * (ahead.soon * token - sum(n for n, _ in option.price))
        return total + 1.5 * rooms.get(advance.id, 0.0) + objectives(advance.id)

    return sorted(decision.options, key=rating, reverse=True)


def _drop(city: City, ahead: Horizon) -> float:
    """The worth of the mood that a city loses if it is activated again this turn."""
    if not city.activations or city.mood is Mood.ANGRY:
        return 0.0
    return ahead.soon * (0.3 + 0.15 * city.size) + 0.4 * ahead.future


def _muster_worth(state: State, player: Player, city: City, level: Level, ahead: Horizon) -> float:
    """How good a place the city is for a settler or a soldier, whichever would gain more there."""
    standing, next_id, gains = state.units, state.next_id, []
    for kind in (SETTLER, INFANTRY):
        units.add(state, player.seat, kind, city.space)
        gains.append(ahead.weigh(evaluation.orders(state, player, level, ahead)))
        state.units, state.next_id = standing, next_id
    # The best collector is spared where another city would do as well.
    return max(gains) + 0.1 * (city.size + city.mood > 2) - 0.02 * city.size


def ranked_cities(state: State, player: Player, decision: Decision, level: Level) -> list[Option]:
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
            gain = ahead.resource * (min(found.count, len(spaces)) + 0.1 * kinds)
        elif decision.topic == recruit.RECRUIT:
            gain = _muster_worth(state, player, city, level, ahead)
        else:
            # A few large cities collect best, if they have the land for it.
            count = city.size + city.mood
            gain = 0.22 * ahead.future * count * (count <= realm.fields(state, player, city))
        return gain - _drop(city, ahead)

    return sorted(decision.options, key=rating, reverse=True)[:2]


def ranked_works(state: State, player: Player, decision: Decision, level: Level) -> list[Option]:
    ahead, city = horizon(state), state.city_at.get(decision.place or -1)

    def rating(option: Option) -> float:
        if option.passes or city is None or option.value in state.catalog.wonders:
            return -99.0 if option.passes else 99.0
        built = city.buildings
        city.buildings += (Building(option.value, player.seat),)
        total = ahead.weigh(evaluation.forces(state, player, level, ahead))
        city.buildings = built
        cost = ahead.resource * sum(amount for amount, _ in option.price)
        return total + ahead.soon * _BUILDINGS.get(option.value, 0.1) - cost

    return sorted(decision.options, key=rating, reverse=True)[:2]


def _greedily(
    picking: PickList, worth: Callable[[Picks], float], same: Callable[[int], object]
) -> Picks:
    """Pick from a list by adding the best item for as long as that raises `worth`.

    Of the items for which `same` is equal, only one is tried.
    """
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


def harvests(state: State, player: Player, picking: PickList, level: Level) -> Iterator[Picks]:
    ahead, held = horizon(state), player.goods
    hoards = aims.hoards(state, player) if level.seeks_objectives else []
    limits = {good: amount + room(state, player, good) for good, amount in held.items()}

    def goods(picks: Picks) -> tuple[str, ...]:
        return tuple(sorted([source.good for source in picking.values(picks)]))

    @cache
    def worth(taken: tuple[str, ...]) -> float:
        player.goods, total = held.copy(), 0.0
        for good in taken:
            if good not in held:
                total += 0.5
            elif player.goods[good] < limits[good]:
                player.goods[good] += 1
                total += 0.3
        total += sum([aims.card_worth(state, player, card, ahead) for card in hoards])
        total += stock.worth(state, player, ahead)
        player.goods = held
        return total

    yield _greedily(
        picking, lambda picks: worth(goods(picks)), lambda index: picking.items[index].value.good
    )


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
            total += -9 if player.leader else ahead.weights["leader"] * ahead.future
        if not offer.kind:
            total += ahead.weights["action-card"]
        elif spare(state, player.seat, offer.kind) <= 0:
            total -= 9
        else:
            space = city.port if offer.kind == SHIP and city.port is not None else city.space
            total -= units.has_enemy_units(state, player.seat, space)
            units.add(state, player.seat, offer.kind, space)
    total += stock.worth(state, player, ahead)
    total += ahead.weigh(evaluation.forces(state, player, level, ahead))
    state.units, player.goods, state.next_id = standing, held, next_id
    return total


def levies(state: State, player: Player, picking: PickList, level: Level) -> Iterator[Picks]:
    assert picking.place is not None
    city, ahead = state.city_at[picking.place], horizon(state)

    @cache
    def worth(picks: Picks) -> float:
        return _enlisted(state, player, city, picking.values(picks), level, ahead)

    yield _greedily(picking, worth, lambda index: index)
