"""The objectives that are completed in the status phase."""

from collections.abc import Collection
from typing import Final

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.objectives.counting import (
    advances_in,
    by_category,
    distance_from_start,
    most,
    most_cities_with,
    own_cities,
    pieces,
)
from civboard.clash.content.terms import ARMY, SHIP, WONDER, Mood
from civboard.clash.hooks.goals import Progress, goal
from civboard.clash.hooks.registry import Use
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player

_WHOLE_CATEGORY: Final = 4
_BUILDINGS: Final = {
    "goal-academic": "academy",
    "goal-coastal-culture": "port",
    "goal-religious": "temple",
    "goal-fortified": "fortress",
}
_CATEGORIES: Final = {
    "goal-city-planner": "category-construction",
    "goal-seafarer": "category-maritime",
    "goal-enlightened": "category-education",
    "goal-militarized": "category-warfare",
    "goal-merchant": "category-economics",
    "goal-culture": "category-culture",
    "goal-science": "category-science",
}


def _just_claimed(use: Use, other: str) -> bool:
    return other in use.player.this_turn


@goal(*_BUILDINGS)
def most_of_a_building(use: Use) -> Progress:
    return most_cities_with(use, _BUILDINGS[use.card.id])


@goal(*_CATEGORIES)
def whole_category(use: Use) -> Progress:
    return Progress(advances_in(use, _CATEGORIES[use.card.id]), _WHOLE_CATEGORY)


@goal("goal-government")
def government(use: Use) -> Progress | bool:
    if any(claim.goal == use.card.id for claim in use.player.claims):
        return False
    governments = [each.id for each in use.state.catalog.categories.values() if each.government]
    return Progress(max(advances_in(use, category) for category in governments), _WHOLE_CATEGORY)


@goal("goal-focused")
def focused(use: Use) -> Progress:
    catalog = use.state.catalog
    return most(use, lambda p: [*by_category(catalog, p.advances).values()].count(_WHOLE_CATEGORY))


@goal("goal-balanced")
def balanced(use: Use) -> Progress:
    return Progress(len(by_category(use.state.catalog, use.player.advances)), use["categories"])


@goal("goal-advanced")
def advanced(use: Use) -> Progress:
    have, need = most(use, lambda player: len(player.advances))
    return Progress(have, max(need, use["advances"]))


@goal("goal-food", "goal-wood", "goal-ore", "goal-ideas", "goal-rich")
def surplus(use: Use) -> Progress:
    (good,) = use.card.price
    return Progress(use.player.goods[good], use["hold"])


@goal("goal-well-stocked")
def well_stocked(use: Use) -> Progress:
    stocks = [min(use.player.goods[good], use["hold"]) for good in ("food", "wood", "ore")]
    return Progress(sum(stocks), len(stocks) * use["hold"])


@goal("goal-civilization")
def civilization(use: Use) -> Progress:
    return Progress(len(own_cities(use)), use["cities"])


@goal("goal-happy")
def happy(use: Use) -> Progress:
    return Progress(sum(city.mood is Mood.HAPPY for city in own_cities(use)), use["cities"])


@goal("goal-citadel")
def citadel(use: Use) -> Progress:
    return Progress(max((city.size for city in own_cities(use)), default=0), use["size"])


@goal("goal-diverse")
def diverse(use: Use) -> Progress:
    built = [building for city in own_cities(use) for building in city.buildings]
    return Progress(len({b.kind for b in built if b.colour == use.player.seat}), use["types"])


@goal("goal-dominion")
def dominion(use: Use) -> Progress:
    taken, neighbours = use.state.city_at.keys(), use.state.shape.neighbours
    apart = sum(taken.isdisjoint(neighbours[city.space]) for city in own_cities(use))
    return Progress(apart, use["cities"])


@goal("goal-colony")
def colony(use: Use) -> Progress | bool:
    if any((c.goal, c.age) == ("goal-new-founder", use.state.age) for c in use.player.claims):
        return False
    farthest = max((distance_from_start(use, city) for city in own_cities(use)), default=0)
    return Progress(farthest, use["distance"])


def _buildings_abroad(use: Use, player: Player) -> list[int]:
    """For each city that is not the player's, how many of its buildings have their colour."""
    abroad = [city for city in use.state.cities if city.owner != player.seat]
    return [sum(b.colour == player.seat for b in city.buildings) for city in abroad]


@goal("goal-consulates")
def consulates(use: Use) -> Progress:
    return Progress(sum(map(bool, _buildings_abroad(use, use.player))), use["cities"])


@goal("goal-influence")
def influence(use: Use) -> Progress:
    return most(use, lambda player: sum(_buildings_abroad(use, player)))


@goal("goal-wonderful")
def only_wonder_builder(use: Use) -> bool:
    return [p.seat for p in use.state.players if WONDER in p.this_age] == [use.player.seat]


def _routes(use: Use, kinds: Collection[str] = ()) -> Progress:
    owned = use.player.owns(trade_routes.CARD)
    routes = trade_routes.most_routes(use.state, use.player, kinds) if owned else 0
    return Progress(routes, use["routes"])


@goal("goal-trader")
def trader(use: Use) -> Progress | bool:
    return not _just_claimed(use, "goal-sea-lanes") and _routes(use)


@goal("goal-sea-lanes")
def sea_lanes(use: Use) -> Progress | bool:
    return not _just_claimed(use, "goal-trader") and _routes(use, [SHIP])


@goal("goal-great-army")
def great_army(use: Use) -> Progress:
    return most(use, lambda player: len(pieces(use, ARMY, player)), use["lead"])


@goal("goal-great-navy")
def great_navy(use: Use) -> Progress:
    have, need = most(use, lambda player: len(pieces(use, [SHIP], player)), use["lead"])
    return Progress(have, min(need, use["ships"]))


def _army_spaces(use: Use) -> list[int]:
    """The space of each army unit on land."""
    return [unit.space for unit in pieces(use, ARMY) if unit.space in use.state.geography.land]


@goal("goal-standing-army")
def standing_army(use: Use) -> Progress | bool:
    garrisons = {city.space for city in own_cities(use)}.intersection(_army_spaces(use))
    return not _just_claimed(use, "goal-military-might") and Progress(len(garrisons), use["cities"])


@goal("goal-military-might")
def military_might(use: Use) -> Progress | bool:
    forces = len(pieces(use, {*ARMY, SHIP}))
    return not _just_claimed(use, "goal-standing-army") and Progress(forces, use["units"])


def _rival_cities(use: Use) -> list[City]:
    state = use.state
    return [city for rival in state.rivals(use.player) for city in state.cities_of(rival.seat)]


@goal("goal-threat")
def threat(use: Use) -> Progress:
    spaces, neighbours = _army_spaces(use), use.state.shape.neighbours
    sieges = [sum(map(spaces.count, neighbours[city.space])) for city in _rival_cities(use)]
    return Progress(max(sieges, default=0), use["units"])


@goal("goal-blockade")
def blockade(use: Use) -> Progress:
    spaces = [ship.space for ship in pieces(use, [SHIP])]
    fleets = [spaces.count(city.port) for city in _rival_cities(use) if city.port is not None]
    return Progress(max(fleets, default=0), use["ships"])


@goal("goal-outposts")
def outposts(use: Use) -> Progress:
    neighbours = use.state.shape.neighbours
    home = {space for city in own_cities(use) for space in (city.space, *neighbours[city.space])}
    return Progress(len(set(_army_spaces(use)) - home), use["spaces"])
