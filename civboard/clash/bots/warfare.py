"""How strong armies are, and which attacks are worth marching to."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.bots.horizon import Horizon
from civboard.clash.bots.settling import Order, walks
from civboard.clash.content.terms import ARMY, BARBARIANS
from civboard.clash.rules.cities import fortified
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player

LARGEST_ARMY: Final = 4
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
    """An army's strength, counted in infantry. It is a quick stand-in for the exact odds."""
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
            force = [*force, *army][:LARGEST_ARMY]
            wins = chance(power(state, force), against)
            worth = (
                (wins * gain - 0.4 * against)
                * _NEARNESS[away]
                * (1 - 0.2 * (army is not near[0][2]))
            )
            kind = f"{'raid' if city.owner == BARBARIANS else 'conquest'}-{away}"
            candidates.append((worth, city.space, tuple(force), kind))
    found: list[Order] = []
    for worth, goal, units, kind in sorted(candidates, reverse=True):
        busy = {unit.id for order in found for unit in order.units}
        if (
            worth > 0
            and all(o.goal != goal for o in found)
            and busy.isdisjoint(u.id for u in units)
        ):
            found.append(Order(units, goal, worth, kind))
    return found
