"""What a position is worth to one player, in victory points."""

from typing import Final

from civboard.clash.bots import settling, values, warfare
from civboard.clash.bots.horizon import Horizon, actions_left, goods_worth, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.values import WEIGHTS
from civboard.clash.content.cards import Wonder
from civboard.clash.content.terms import (
    ACTION,
    ARMY,
    FACEDOWN,
    HIDDEN,
    OBJECTIVE,
    SEA,
    Mood,
    Permit,
)
from civboard.clash.hooks.goals import GOALS, Moment, Progress
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import construct, scoring
from civboard.clash.rules.cities import LARGEST
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player

_HELD_OBJECTIVE: Final = 0.2
_WON: Final = 1000.0


def worth(state: State, player: Player, level: Level) -> float:
    if state.result:
        return _WON if player.seat in state.result.winners else -_WON
    ahead = horizon(state)
    rivals = sum([_standing(state, rival, ahead) for rival in state.rivals(player)])
    return own_worth(state, player, level, ahead) - warfare.spite(state) * rivals


def _standing(state: State, rival: Player, ahead: Horizon) -> float:
    """The part of a rival's position that a turn of the player's can change."""
    seat, cities = rival.seat, 0
    total = 0.5 * len(rival.advances) + 2 * len(rival.wonders) - ahead.action * rival.lost_actions
    for city in state.cities:
        cities += city.owner == seat
        for building in city.buildings:
            total += building.colour == seat
    total += 0.3 * ahead.soon * len(state.units_of(seat))
    return total + cities + values.CITIES[cities] * ahead.future * (0.7 if cities else 0.2)


def own_worth(state: State, player: Player, level: Level, ahead: Horizon) -> float:
    cities = state.cities_of(player.seat)
    total = scoring.score(state, player) + _cities(state, player, cities, ahead)
    total += ahead.action * state.actions if state.has_turn(player) else 0
    powers_worth = sum([advance_power(state, advance) for advance in player.advances])
    powers_worth += values.LEADER * bool(player.leader) + values.WONDER_POWER * len(player.wonders)
    total += ahead.future * powers_worth + ahead.soon * WEIGHTS["action-card"] * len(
        player.hand[ACTION]
    )
    return total + stock_worth(state, player, ahead) + forces_worth(state, player, level, ahead)


def stock_worth(state: State, player: Player, ahead: Horizon) -> float:
    """The player's goods, and how near they bring a wonder."""
    actions = actions_left(state, player, ahead)
    total = goods_worth(player.goods, ahead, actions)
    if Permit.WONDERS in powers(state, player).permits and actions:
        wonders = [w for w in construct.wonders(state, player) if isinstance(w, Wonder)]
        total += max([_towards(state, player, wonder, actions) for wonder in wonders], default=0)
    return total


def _towards(state: State, player: Player, wonder: Wonder, actions: int) -> float:
    goods, cities = player.goods, state.cities_of(player.seat)
    sites = [city for city in cities if city.size < min(LARGEST, len(cities))]
    short = sum(
        [max(0, amount - goods[good]) for good, amount in wonder.price.items() if good != "culture"]
    )
    short = max(0, short - goods["gold"]) + 2 * max(0, wonder.price["culture"] - goods["culture"])
    short += 4 * (not player.owns(wonder.needs)) + 3 * all(c.mood < Mood.HAPPY for c in sites)
    if not sites or short > 4 * (actions - 1):
        return 0.0
    return WEIGHTS["wonder"] * max(0.0, 1 - short / 20) ** 2


def advance_power(state: State, advance: str) -> float:
    if advance in state.catalog.civilization_advances:
        return values.CIVILIZATION_ADVANCE
    power = values.ADVANCES.get(advance, 0.0)
    return power * WEIGHTS["great-advances" if power >= 1 else "lesser-advances"]


def room_to_build(state: State, player: Player, cities: list[City]) -> int:
    """How many buildings the cities could take, of the kinds that the player can build."""
    kinds, largest, room = powers(state, player).buildings, min(LARGEST, len(cities)), 0
    for city in cities:
        if city.size < largest:
            coastal = state.geography.coastal(city.space)
            fitting = [k for k in kinds if (coastal or not k.faces_sea) and not city.has(k.id)]
            room += min(largest - city.size, len(fitting))
    return room


def fields(state: State, player: Player, city: City) -> int:
    """How many spaces a city could collect from."""
    yields, terrain = powers(state, player).yields, state.terrain
    around = [
        terrain[space]
        for space in state.shape.neighbours[city.space]
        if space not in state.city_at and space not in state.exhausted
    ]
    land = len([kind for kind in around if kind != SEA and (kind in yields or kind == FACEDOWN)])
    return 1 + land + (SEA in around and SEA in yields) + player.owns("husbandry")


def harvest_of(state: State, player: Player, city: City) -> int:
    count = 1 if city.mood is Mood.ANGRY else city.size + city.mood - 1
    return count if count < 3 else min(count, fields(state, player, city))


def _cities(state: State, player: Player, cities: list[City], ahead: Horizon) -> float:
    if not cities:
        return values.CITIES[0]
    counts = [harvest_of(state, player, city) for city in cities]
    pairs = zip(sorted(counts, reverse=True), values.CAPACITY, strict=False)
    slow = WEIGHTS["cities"] * values.CITIES[len(cities)]
    lands = sorted([min(fields(state, player, city), 6) - 4 for city in cities], reverse=True)
    slow += WEIGHTS["fields"] * sum(lands[:3])
    slow += WEIGHTS["capacity"] * sum([count * weight for count, weight in pairs])
    moods = sum([0.1 * city.mood * city.size - 0.3 * (city.mood is Mood.ANGRY) for city in cities])
    size = WEIGHTS["size"] * sum([city.size for city in cities])
    room = WEIGHTS["room"] * min(room_to_build(state, player, cities), 5)
    return ahead.future * slow + ahead.soon * (WEIGHTS["moods"] * moods + room + size)


def orders_worth(state: State, player: Player, level: Level, ahead: Horizon) -> float:
    """What the player's units are heading for, less what their cities risk."""
    total = sum([order.worth for order in settling.orders(state, player, ahead)])
    if level.fights and (armies := warfare.armies_on_land(state)):
        total -= WEIGHTS["risk"] * warfare.risk(state, player, armies, ahead)
        mobile = 1.0 if Permit.MOVE_ARMIES in powers(state, player).permits else 0.4
        total += (
            WEIGHTS["conquest"]
            * mobile
            * sum([o.worth for o in warfare.orders(state, player, armies, ahead)])
        )
    return total


def forces_worth(state: State, player: Player, level: Level, ahead: Horizon) -> float:
    """The player's units, with their orders, and the objectives in hand."""
    soldiers = len([unit for unit in state.units_of(player.seat) if unit.kind in ARMY])
    total = ahead.soon * WEIGHTS["soldier"] * (soldiers - 0.4 * max(0, soldiers - 3))
    total += orders_worth(state, player, level, ahead)
    return total + (objectives_worth(state, player, ahead) if level.seeks_objectives else 0)


def objectives_worth(state: State, player: Player, ahead: Horizon) -> float:
    return sum([objective_worth(state, player, card, ahead) for card in player.hand[OBJECTIVE]])


def objective_worth(state: State, player: Player, card: str, ahead: Horizon) -> float:
    best, tests = _HELD_OBJECTIVE * ahead.soon, GOALS[Moment.STATUS]
    for goal in () if card == HIDDEN else state.catalog.objectives[card].goals:
        if goal in tests:
            progress = tests[goal](Use(state, player, state.catalog[goal]))
            if progress:
                return 1.8
            if isinstance(progress, Progress):
                short = progress.need - progress.have
                hope = min(1.0, (ahead.turns + state.actions / 3) / short)
                best = max(
                    best, hope * WEIGHTS["objective"] * (progress.have / progress.need) ** 1.5
                )
    return best
