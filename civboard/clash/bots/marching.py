"""Turning where units are heading into the groups of a Move action."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from civboard.clash.bots import settling, warfare
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.settling import Order, walks
from civboard.clash.content.terms import ARMY, FACEDOWN, SHIP
from civboard.clash.queries.odds import attack_odds
from civboard.clash.rules import movement, routes, units
from civboard.clash.rules.picks import PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_MOUNTAINS, Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option

_GOOD_ODDS: Final = 0.6


class Step(NamedTuple):
    worth: float
    units: tuple[Unit, ...]
    to: int


def _orders(state: State, player: Player, free: set[Unit], level: Level) -> Iterator[Order]:
    ahead = horizon(state)
    if level.fights and any(unit.kind in ARMY for unit in free):
        armies = warfare.armies_on_land(state)
        yield from warfare.guard_orders(state, player, armies, ahead)
        exposed = warfare.risk(state, player, armies, ahead)
        for order in warfare.orders(state, player, armies, ahead):
            left = {space: army for space, army in armies.items() if army[0] not in order.units}
            # An army stays where it guards more than it could win.
            if warfare.risk(state, player, left, ahead) - exposed < 2 * order.worth:
                yield order
    yield from settling.orders(state, player, ahead)


def steps(state: State, player: Player, level: Level) -> list[Step]:
    """The groups worth moving now, the most valuable first."""
    free, found = set(movement.movable(state, player, state.move)), []
    for order in _orders(state, player, free.copy(), level):
        for space in sorted({unit.space for unit in order.units}):
            group = tuple(
                u
                for u in order.units
                if u.space == space and u in free and not u.marks & IN_MOUNTAINS
            )
            to = _towards(state, player, group, order.goal) if group and order.worth > 0 else None
            if to is not None:
                found.append(Step(order.worth, group, to))
                free.difference_update(group)
    return sorted(found, key=lambda step: -step.worth) + list(_voyages(state, player, free))


def _voyages(state: State, player: Player, free: set[Unit]) -> Iterator[Step]:
    """Ships explore."""
    for ship in sorted(unit for unit in free if unit.kind == SHIP):
        for route in routes.routes(state, player, [ship]):
            if state.terrain[route.to] == FACEDOWN:
                yield Step(0.1, (ship,), route.to)
                break


def _towards(state: State, player: Player, group: Sequence[Unit], goal: int) -> int | None:
    start, away = group[0].space, walks(state.geography, goal)
    nearer = [s for s in state.shape.neighbours[start] if away.get(s, 99) < away.get(start, 0)]
    for space in sorted(nearer, key=lambda space: movement.terrain_marks(state, space) % 2):
        if routes.step_obstacle(state, player, group, space):
            continue
        if units.enemy_in(state, player.seat, space) is None:
            return space
        if attack_odds(state, player.seat, group, space).win >= _GOOD_ODDS:
            return space
    return None


def next_group(state: State, player: Player, decision: Decision, level: Level) -> Option:
    for step in steps(state, player, level):
        for option in decision.options:
            if option.value == step.units[0].space:
                return option
    return next((option for option in decision.options if option.passes), decision.options[0])


def _step_from(state: State, player: Player, space: int | None, level: Level) -> Step | None:
    return next((s for s in steps(state, player, level) if s.units[0].space == space), None)


def group(state: State, player: Player, picking: PickList, level: Level) -> Picks:
    step = _step_from(state, player, picking.place, level)
    ids = [item.id for item in picking.items]
    wanted = [units.unit_option(unit).id for unit in (step.units if step else ())]
    return tuple(sorted(ids.index(one) for one in wanted if one in ids))


def destination(state: State, player: Player, decision: Decision, level: Level) -> Option:
    step = _step_from(state, player, decision.place, level)

    def dislike(option: Option) -> tuple[bool, bool, bool]:
        return step is None or option.place != step.to, option.attack, bool(option.price)

    return min(decision.options, key=dislike)


def best_site(state: State, player: Player, decision: Decision, _level: Level) -> Option:
    """A settler that has arrived founds before one that is on its way."""
    arrived = [
        o.goal for o in settling.orders(state, player, horizon(state)) if o.units[0].space == o.goal
    ]
    return min(decision.options, key=lambda option: option.value not in arrived)
