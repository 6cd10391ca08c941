"""Which attacks are worth marching to, and how much the player's cities are at risk."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.bots.horizon import Horizon
from civboard.clash.bots.settling import Order, walks
from civboard.clash.content.terms import ARMY, BARBARIANS, Permit
from civboard.clash.hooks.powers import powers
from civboard.clash.rules.cities import fortified
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player

_URGENCY: Final = (0.0, 0.6, 0.4, 0.2)
"""How likely a rival's army is to try for a city so many steps away, if it would win."""
_BARBARIAN_URGENCY: Final = (0.0, 0.3, 0.12, 0.0)
_NEARNESS: Final = (0.0, 0.55, 0.36, 0.22, 0.12)
"""The share of a prize that an army so many steps from it has already earned."""
Armies = dict[int, list[Unit]]


def armies_on_land(state: State) -> Armies:
    found: Armies = {}
    sea = state.geography.sea
    for unit in state.units:
        if unit.kind in ARMY and unit.space not in sea:
            found.setdefault(unit.space, []).append(unit)
    return found


def power(state: State, army: Sequence[Unit]) -> float:
    """In infantry: a quick stand-in for the exact odds."""
    owner = state.player(army[0].owner) if army else None
    steel = owner is not None and "steel-weapons" in owner.advances
    return len(army) + 0.4 * steel + 0.3 * sum([unit.kind != "infantry" for unit in army])


def defence(state: State, armies: Armies, space: int) -> float:
    walls = 1.2 * bool(fortified(state, state.city_at.get(space)))
    return power(state, armies.get(space, ())) + walls


def chance(attack: float, against: float) -> float:
    return attack**4 / (attack**4 + 1.2 * against**4)


def stake(city: City, ahead: Horizon) -> float:
    """What a city is worth to whoever holds it."""
    return city.size + 1.5 * len(city.wonders) + 2 * ahead.future


def risk(state: State, player: Player, armies: Armies, ahead: Horizon) -> float:
    """The points that the player can expect to lose to the armies near their cities."""
    geography, total = state.geography, 0.0
    enemies = []
    for space, army in armies.items():
        owner = state.player(army[0].owner)
        if owner is None:
            enemies.append((space, power(state, army), _BARBARIAN_URGENCY, 1.0))
        elif owner is not player:
            mobile = 1.0 if Permit.MOVE_ARMIES in powers(state, owner).permits else 0.3
            enemies.append((space, power(state, army), _URGENCY, mobile * (1 + spite(state))))
    cities = state.cities_of(player.seat) if enemies else []
    for city in cities:
        steps, worst = walks(geography, city.space), 0.0
        for space, attack, urgency, weight in enemies:
            if (away := steps.get(space, 9)) < len(urgency):
                guard = defence(state, armies, city.space)
                worst = max(worst, weight * urgency[away] * chance(attack, guard))
        total += worst * (stake(city, ahead) + 3 * (len(cities) == 1))
    return total if ahead.turns else total / 2


def spite(state: State) -> float:
    """How much a rival's loss counts as one's own gain."""
    return 0.9 / (len(state.players) - 1)


def prize(state: State, player: Player, city: City, ahead: Horizon) -> float:
    held = stake(city, ahead) if len(state.cities_of(player.seat)) < 7 else 0.5
    return held + (0.3 if city.owner == BARBARIANS else spite(state) * stake(city, ahead))


def orders(state: State, player: Player, armies: Armies, ahead: Horizon) -> list[Order]:
    """For each of the player's armies, the city most worth attacking. Armies may join for one."""
    own = [(space, army) for space, army in armies.items() if army[0].owner == player.seat]
    reach = min(len(_NEARNESS) - 1, 2 * ahead.turns + state.actions)
    candidates = []
    for city in state.cities if own else ():
        if city.owner == player.seat:
            continue
        steps = walks(state.geography, city.space)
        near = sorted([(steps[s], s, army) for s, army in own if steps.get(s, 9) <= reach])
        if not near:
            continue
        against, gain = defence(state, armies, city.space), prize(state, player, city, ahead)
        force: list[Unit] = []
        for away, _, army in near[:2]:
            force = [*force, *army][:4]
            wins = chance(power(state, force), against)
            worth = (
                (wins * gain - 0.4 * against)
                * _NEARNESS[away]
                * (1 - 0.2 * (army is not near[0][2]))
            )
            candidates.append((worth, city.space, tuple(force)))
    found: list[Order] = []
    for worth, goal, units in sorted(candidates, reverse=True):
        busy = {unit.id for order in found for unit in order.units}
        if (
            worth > 0
            and all(o.goal != goal for o in found)
            and busy.isdisjoint(u.id for u in units)
        ):
            found.append(Order(units, goal, worth))
    return found


def guard_orders(state: State, player: Player, armies: Armies, ahead: Horizon) -> list[Order]:
    """The one step into a city of theirs that takes most off the player's risk."""
    now, best = risk(state, player, armies, ahead), []
    for space, army in armies.items() if now > 0.5 else ():
        for goal in state.shape.neighbours[space] if army[0].owner == player.seat else ():
            city = state.city_at.get(goal)
            if city and city.owner == player.seat:
                moved = {**armies, goal: [*armies.get(goal, ()), *army]}
                del moved[space]
                best.append(Order(tuple(army), goal, now - risk(state, player, moved, ahead)))
    return sorted((order for order in best if order.worth > 0.3), key=lambda o: -o.worth)[:1]
