"""What a player's goods are worth: how many, what they buy, and how near they bring a wonder."""

from collections.abc import Mapping
from typing import Final

from civboard.clash.bots.horizon import Horizon, actions_left
from civboard.clash.bots.weights import Counts
from civboard.clash.content.cards import Wonder
from civboard.clash.content.terms import GOODS, Mood, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.rules import construct
from civboard.clash.rules.cities import LARGEST
from civboard.clash.state.game import State
from civboard.clash.state.player import Player

_MOST: Final = 9
_BANDS: Final = (("first", 0, 2), ("more", 2, 4), ("many", 4, _MOST))
_HELD: Final = {
    good: [
        [(f"{good}-{band}", min(amount, top) - low) for band, low, top in _BANDS if amount > low]
        for amount in range(_MOST + 1)
    ]
    for good in GOODS
}
"""What each amount of each good counts as. Each further one of a kind is worth less."""


def goods(held: Mapping[str, int], ahead: Horizon, actions: int) -> Counts:
    """What these goods add to a position: less if too few actions are left to spend them."""
    scale = ahead.resource * min(1.0, 3 * actions / (sum(held.values()) or 1))
    found: Counts = [
        (name, scale * number)
        for good in GOODS
        for name, number in _HELD[good][max(0, min(held[good], _MOST))]
    ]
    food, wood, ore, gold = held["food"], held["wood"], held["ore"], held["gold"]
    found.append(("sets", scale * min(food, wood, ore, 2)))
    found.append(("pays-for-advances", scale * min((food + held["ideas"] + gold) // 2, 3)))
    found.append(("pays-for-building", scale * ((not food) + (not wood) + (not ore) <= gold)))
    return found


def _shortfall(state: State, player: Player, wonder: Wonder) -> int:
    """Roughly how many resources the player is from building a wonder, counting its other needs."""
    held, cities = player.goods, state.cities_of(player.seat)
    sites = [city for city in cities if city.size < min(LARGEST, len(cities))]
    lacking = {good: max(0, amount - held[good]) for good, amount in wonder.price.items()}
    culture = lacking.pop("culture", 0)
    short = max(0, sum(lacking.values()) - held["gold"]) + 2 * culture
    short += 3 * (not player.owns(wonder.needs)) + 3 * all(c.mood < Mood.HAPPY for c in sites)
    return short + 4 * (not sites) + 6 * bool(wonder.building)


def nearest_wonder(state: State, player: Player) -> tuple[int, Wonder] | None:
    """The wonder that the player lacks least for, with roughly how many resources that is."""
    wonders = [w for w in construct.wonders(state, player) if isinstance(w, Wonder)]
    unlocking = 3 * (not may(state, player, Permit.WONDERS))
    rated = [(_shortfall(state, player, wonder) + unlocking, wonder) for wonder in wonders]
    return min(rated, key=lambda pair: pair[0], default=None)


def counts(state: State, player: Player, ahead: Horizon) -> Counts:
    actions = actions_left(state, player, ahead)
    found = goods(player.goods, ahead, actions)
    found.append(("wonder-built", [*state.builders.values()].count(player.seat)))
    if actions and (nearest := nearest_wonder(state, player)):
        short = nearest[0]
        if short <= 4 * (actions - 1):
            found.append(("wonder-card", ahead.soon))
            found.append(("wonder-culture", ahead.soon * min(5, player.goods["culture"])))
            found.append(("wonder-in-sight", max(0.0, 1 - short / 24) ** 2))
            found.append(("wonder-near", max(0.0, 1 - short / 8)))
    return found


def worth(state: State, player: Player, ahead: Horizon) -> float:
    return ahead.weigh(counts(state, player, ahead))
