"""How much a player's cities are at risk, and which step of an army would help."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from civboard.clash.bots import warfare
from civboard.clash.bots.horizon import Horizon
from civboard.clash.bots.settling import Order, walks
from civboard.clash.bots.warfare import Armies
from civboard.clash.bots.weights import Counts
from civboard.clash.content.terms import BARBARIANS, FOREST, MOUNTAIN, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.rules.turn import ACTIONS
from civboard.clash.state.game import State
from civboard.clash.state.geography import Geography
from civboard.clash.state.player import Player

_URGENCY: Final = {
    "army-1": 0.6,
    "army-2": 0.45,
    "army-3": 0.3,
    "army-slowed": 0.15,
    "levy": 0.2,
    "barbarians-1": 0.3,
    "barbarians-2": 0.12,
}
"""How likely each kind of threat is to be carried out, if it would succeed."""
_Reach = dict[int, str]


@lru_cache(maxsize=1024)
def _reaches(geography: Geography, city: int) -> tuple[_Reach, _Reach, _Reach]:
    """The kind of threat to a city from each space: for armies, for recruits and for barbarians."""
    rough = {s for s in geography.land if geography.terrain[s] in (FOREST, MOUNTAIN)}
    # No army attacks in the turn in which it has entered a forest or a mountain.
    open_steps = geography.paths(city, set(geography.shape.spaces) - geography.sea - rough)
    armies, levies, barbarians = _Reach(), _Reach(), _Reach()
    for space, steps in walks(geography, city).items():
        if 0 < steps <= ACTIONS:
            moves = 1 + min([open_steps.get(other, 9) for other in geography.neighbours[space]])
            armies[space] = f"army-{moves}" if moves <= ACTIONS else "army-slowed"
            if moves < ACTIONS:
                levies[space] = "levy"
            if steps <= 2:
                barbarians[space] = f"barbarians-{steps}"
    return armies, levies, barbarians


def yet_to_play(state: State, player: Player, ahead: Horizon) -> list[Player]:
    """The rivals who have another turn."""
    order = state.starting_with(state.first)
    return (
        state.rivals(player)
        if ahead.turns
        else order[(player.seat - state.first) % len(order) + 1 :]
    )


def _enemies(
    state: State, player: Player, armies: Armies, ahead: Horizon
) -> Iterator[tuple[int, int, float, float]]:
    """Each enemy force, as its index in `_reaches`, its space, its power and its weight."""
    weight = 1 + warfare.spite(state)
    mobile = {r.seat: may(state, r, Permit.MOVE_ARMIES) for r in yet_to_play(state, player, ahead)}
    for space, army in armies.items():
        if (owner := army[0].owner) == BARBARIANS:
            yield 2, space, warfare.power(state, army), min(1.0, ahead.turns)
        elif owner in mobile:
            yield 0, space, warfare.power(state, army), weight if mobile[owner] else 0.4 * weight
    for city in state.cities:
        if mobile.get(city.owner):
            held = state.players[city.owner].goods
            raised = min(min(held["food"], held["ore"]) + held["gold"] // 2 + 0.5, city.size + 0.5)
            yield 1, city.space, min(4, len(armies.get(city.space, ())) + raised), weight


def counts(state: State, player: Player, armies: Armies, ahead: Horizon) -> Counts:
    """What each of the player's cities risks from its worst threat.

    A rival lacks the actions to attack them all, so all but the greatest risk share another weight.
    """
    cities, enemies, found = (
        state.cities_of(player.seat),
        [*_enemies(state, player, armies, ahead)],
        [],
    )
    for city in cities if enemies else ():
        reaches, guard, worst = _reaches(state.geography, city.space), -1.0, (0.0, "")
        for which, space, attack, weight in enemies:
            if kind := reaches[which].get(space):
                guard = warfare.defence(state, armies, city.space) if guard < 0 else guard
                worst = max(worst, (weight * _URGENCY[kind] * warfare.chance(attack, guard), kind))
        if worst[0]:
            stake = warfare.stake(city, ahead) + 3 * (len(cities) == 1)
            found.append((worst[0] * stake, worst[1]))
    found.sort(reverse=True)
    return [
        ("risk-elsewhere" if index and kind[0] != "b" else f"risk-{kind}", amount)
        for index, (amount, kind) in enumerate(found)
    ]


def risk(state: State, player: Player, armies: Armies, ahead: Horizon) -> float:
    """The points that the player can expect to lose to attacks on their cities."""
    return -ahead.weigh(counts(state, player, armies, ahead))


def guard_orders(state: State, player: Player, armies: Armies, ahead: Horizon) -> list[Order]:
    """The steps into a city of theirs that take something off the player's risk, best first."""
    now, found = risk(state, player, armies, ahead), []
    for space, army in armies.items() if now > 0.25 else ():
        for goal in state.shape.neighbours[space] if army[0].owner == player.seat else ():
            city, there = state.city_at.get(goal), armies.get(goal, [])
            if city is None or city.owner != player.seat:
                continue
            # A garrison may also be split between two cities.
            for size in {len(army), len(army) // 2 if space in state.city_at else 0} - {0}:
                if len(there) + size <= warfare.LARGEST_ARMY:
                    moved = {**armies, goal: [*there, *army[:size]], space: army[size:]}
                    moved = {place: units for place, units in moved.items() if units}
                    gain = now - risk(state, player, moved, ahead)
                    found.append(Order(tuple(army[:size]), goal, gain))
    return sorted((order for order in found if order.worth > 0.15), key=lambda o: -o.worth)
