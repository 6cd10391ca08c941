"""Which groups a Move action moves, and where, to bring units nearer to their goals."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from civboard.clash.bots import settling, threats, warfare
from civboard.clash.bots.horizon import Horizon, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.settling import Order, walks
from civboard.clash.bots.warfare import Armies
from civboard.clash.content.terms import ARMY, FACEDOWN, SHIP
from civboard.clash.rules import movement, routes, units
from civboard.clash.rules.odds import attack_odds
from civboard.clash.rules.picks import PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_MOUNTAINS, Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option

_GOOD_ODDS: Final = 0.6


class NextStep(NamedTuple):
    worth: float
    """0 for a second thought: the group has a better step."""
    units: tuple[Unit, ...]
    to: int


def _conquests(state: State, player: Player, armies: Armies, ahead: Horizon) -> Iterator[Order]:
    exposed = threats.risk(state, player, armies, ahead)
    for order in warfare.orders(state, player, armies, ahead):
        left = {space: army for space, army in armies.items() if army[0] not in order.units}
        # An army stays where it guards more than it could win.
        stays = threats.risk(state, player, left, ahead) - exposed > 1.1 * order.worth
        yield order._replace(worth=0.0) if stays else order


def _orders(state: State, player: Player, free: set[Unit], level: Level) -> Iterator[Order]:
    ahead = horizon(state)
    if level.fights and any(unit.kind in ARMY for unit in free):
        armies = warfare.armies_on_land(state)
        guards = threats.guard_orders(state, player, armies, ahead)
        yield from guards[:1]
        yield from _conquests(state, player, armies, ahead)
    yield from (order for order in settling.orders(state, player, ahead) if order.worth > 0)


def steps(state: State, player: Player, level: Level, only: int | None = None) -> list[NextStep]:
    """The groups that might move now, from anywhere or from one space, the most valuable first."""
    free = set(movement.movable(state, player, state.move))
    found: list[NextStep] = []
    for order in sorted(_orders(state, player, free, level), key=lambda order: -order.worth):
        if not order.worth:
            continue
        for space in sorted({unit.space for unit in order.units if only in (None, unit.space)}):
            group = tuple(
                u
                for u in order.units
                if u.space == space and u in free and not u.marks & IN_MOUNTAINS
            )
            if group and (to := _towards(state, player, group, order.goal)) is not None:
                # A group that has a step already keeps the others as second thoughts.
                taken = any(unit in step.units for step in found for unit in group)
                found.append(NextStep(0.0 if taken else order.worth, group, to))
    found += _voyages(state, player, {unit for unit in free if only in (None, unit.space)})
    return sorted(found, key=lambda step: -step.worth)


def _voyages(state: State, player: Player, free: set[Unit]) -> Iterator[NextStep]:
    """A step into an unexplored space for each ship that can reach one."""
    for ship in sorted(unit for unit in free if unit.kind == SHIP):
        for route in routes.routes(state, player, [ship]):
            if state.terrain[route.to] == FACEDOWN:
                yield NextStep(0.01, (ship,), route.to)
                break


def _towards(state: State, player: Player, group: Sequence[Unit], goal: int) -> int | None:
    start, away = group[0].space, walks(state.geography, goal)
    nearer = [s for s in state.shape.neighbours[start] if away.get(s, 99) < away.get(start, 0)]
    # Open land first, then forests, then mountains.
    for space in sorted(nearer, key=lambda space: -movement.terrain_marks(state, space) % 3):
        if routes.step_obstacle(state, player, group, space):
            continue
        if units.enemy_in(state, player.seat, space) is None:
            return space
        if _good_odds(state, player, group, space):
            return space
    return None


def _good_odds(state: State, player: Player, group: Sequence[Unit], space: int) -> bool:
    """Whether a group is likely enough to win an attack on a space.

    The exact odds are slow, so they are worked out only if a rough estimate leaves doubt.
    """
    against = warfare.defence(state, warfare.armies_on_land(state), space)
    rough = warfare.chance(warfare.power(state, group), against)
    if not 0.25 < rough < 0.85:
        return rough > _GOOD_ODDS
    return attack_odds(state, player.seat, group, space).win >= _GOOD_ODDS


def next_groups(state: State, player: Player, decision: Decision, level: Level) -> list[Option]:
    """The options for the next group of a Move: the best group, then stopping, then the rest."""
    by_space = {o.value: o for o in decision.options if isinstance(o.value, int)}
    found = [step for step in steps(state, player, level) if step.units[0].space in by_space]
    sure = [by_space[step.units[0].space] for step in found if step.worth]
    doubtful = [by_space[step.units[0].space] for step in found if not step.worth]
    stop = [option for option in decision.options if option.passes]
    return [*sure[:1], *stop, *doubtful, *sure[1:]] or [decision.options[0]]


def groups(state: State, player: Player, picking: PickList, level: Level) -> Iterator[Picks]:
    ids = [item.id for item in picking.items]

    def picks(group: Sequence[Unit]) -> Picks:
        wanted = [units.unit_option(unit).id for unit in group]
        return tuple(sorted(ids.index(one) for one in wanted if one in ids))

    for step in steps(state, player, level, picking.place):
        yield picks(step.units)
        if len(step.units) > 1 and picking.place in state.city_at:
            # One stays behind as a garrison.
            yield picks(step.units[1:])


def destinations(state: State, player: Player, decision: Decision, level: Level) -> list[Option]:
    soldiers = isinstance(decision, movement.GroupDecision) and decision.group[0].kind in ARMY
    goals = [
        step.to
        for step in steps(state, player, level, decision.place)
        if (step.units[0].kind in ARMY) == soldiers
    ]
    plain = sorted(decision.options, key=lambda option: (option.attack, bool(option.price)))
    found = [next((o for o in plain if o.place == goal), None) for goal in goals]
    return [option for option in found if option] or plain[:1]


def best_site(state: State, player: Player, decision: Decision, level: Level) -> Option:
    """A settler that has arrived founds before one that is on its way."""
    orders = settling.orders(state, player, horizon(state))
    arrived = [order.goal for order in orders if order.units[0].space == order.goal]
    return min(decision.options, key=lambda option: option.value not in arrived)
