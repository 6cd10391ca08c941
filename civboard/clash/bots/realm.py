"""What a player's cities and advances are worth, beyond the points that they score now."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.bots.horizon import Horizon
from civboard.clash.bots.weights import Counts
from civboard.clash.content.cards import BuildingType
from civboard.clash.content.terms import ACTION, FACEDOWN, SEA, Mood
from civboard.clash.hooks.powers import powers
from civboard.clash.rules.cities import LARGEST
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player

_CITIES: Final = tuple((f"city-{number}", f"growth-{number}") for number in range(2, 8))
_HARVESTS: Final = ("harvest-best", "harvest-second", "harvest-third", "harvest-fourth")
_ROOM: Final = ("room-first", "room-first", "room-more", "room-more", "room-more")


def room(state: State, cities: Sequence[City], kinds: Sequence[BuildingType]) -> int:
    """How many buildings of these kinds the cities could take."""
    largest, total = min(LARGEST, len(cities)), 0
    inland = len([kind for kind in kinds if not kind.faces_sea])
    for city in cities:
        if city.size < largest and city.mood is not Mood.ANGRY:
            fitting = len(kinds) if state.geography.coastal(city.space) else inland
            total += max(0, min(largest - city.size, fitting - len(city.buildings)))
    return total


def room_counts(number: int, ahead: Horizon) -> Counts:
    return [(name, ahead.soon) for name in _ROOM[:number]]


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


def city_counts(number: int, ahead: Horizon) -> Counts:
    """What a player's city of this number, from the second on, adds in goods and room to grow."""
    harvests, growth = _CITIES[number - 2]
    return [(harvests, ahead.future), (growth, min(1.0, ahead.turns / 5))]


def _cities(state: State, player: Player, ahead: Horizon) -> Counts:
    cities, future, soon = state.cities_of(player.seat), ahead.future, ahead.soon
    if not cities:
        return [("no-city", 1.0)]
    harvests, lands = [], []
    found: Counts = [count for n in range(2, len(cities) + 1) for count in city_counts(n, ahead)]
    for city in cities:
        size, land = city.size, fields(state, player, city)
        lands.append(min(land, 6) - 4)
        harvests.append(1 if city.mood is Mood.ANGRY else min(size + city.mood - 1, max(2, land)))
        if city.mood is Mood.ANGRY:
            found += [("angry", soon), ("angry-size", soon * size)]
        else:
            found.append(("happy-size" if city.mood is Mood.HAPPY else "neutral-size", soon * size))
    ranked = zip(_HARVESTS, sorted(harvests, reverse=True), strict=False)
    found += [(name, future * count) for name, count in ranked]
    found.append(("fields", future * sum(sorted(lands)[-3:])))
    return found + room_counts(room(state, cities, powers(state, player).buildings), ahead)


def counts(state: State, player: Player, ahead: Horizon) -> Counts:
    future, own = ahead.future, state.catalog.civilization_advances
    found: Counts = [("civilization-advance" if a in own else a, future) for a in player.advances]
    found += [("leader", future * bool(player.leader)), ("wonders", future * len(player.wonders))]
    found.append(("event-cards", ahead.soon * len(player.cards)))
    cards = len(player.hand[ACTION])
    found += [("action-card", ahead.soon * cards), ("full-hand", ahead.soon * max(0, cards - 3))]
    return found + _cities(state, player, ahead)
