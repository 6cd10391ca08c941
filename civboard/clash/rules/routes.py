"""Where a group of units can go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from civboard.clash.content.terms import ARMY, BARBARIANS, FACEDOWN, SEA, SHIP, Permit
from civboard.clash.hooks import stats
from civboard.clash.hooks.occasions import Route
from civboard.clash.hooks.powers import may
from civboard.clash.hooks.prices import Price, added
from civboard.clash.rules import battle, payment, units
from civboard.clash.state.game import State
from civboard.clash.state.pieces import FOUGHT, HALTED, IN_FOREST, IN_MOUNTAINS, Unit
from civboard.clash.state.player import Player


def unit_obstacle(state: State, player: Player, unit: Unit) -> str:
    """Why a unit cannot move at all. Terrain is judged route by route."""
    if unit.marks & HALTED:
        return "it has finished moving"
    if unit.marks & FOUGHT and not (
        unit.kind == SHIP and may(state, player, Permit.SAIL_AFTER_BATTLE)
    ):
        return "it has fought this turn"
    if unit.kind in ARMY and not may(state, player, Permit.MOVE_ARMIES):
        return "your armies cannot move yet"
    return ""


def attack_obstacle(
    state: State, player: Player, group: Sequence[Unit], space: int, price: Price = ()
) -> str:
    if why := stats.ATTACK_BARRED.first(state, player, group, space):
        return why
    toll = battle.toll(state, player, space)
    return payment.lacking(state, player, added((toll, price))) if toll else ""


def land_obstacle(
    state: State,
    player: Player,
    group: Sequence[Unit],
    space: int,
    *,
    ignores_terrain: bool = False,
    price: Price = (),
) -> str:
    """Why a land group cannot end its move on a land space or a facedown one."""
    crowded = len(state.units_at(space)) + len(group) > units.STACK
    if crowded and not units.fits(state, player.seat, space, [unit.kind for unit in group]):
        return "the stack would be too large"
    if units.enemy_in(state, player.seat, space) is not None:
        if not any(unit.kind in ARMY for unit in group):
            return "settlers need an army to enter"
        if not ignores_terrain and any(unit.marks & IN_FOREST for unit in group):
            return "no attack after a forest"
        if why := attack_obstacle(state, player, group, space, price):
            return why
    return stats.ENTRY_BARRED.first(state, player, group, space) or ""


def boarding_obstacle(state: State, player: Player, group: Sequence[Unit], space: int) -> str:
    room = units.berths(state, player.seat, space)
    if may(state, player, Permit.SHARE_WITH_PIRATES):
        room += len(units.own_units(state, BARBARIANS, space)) * units.ship_load(state, player.seat)
    return "" if room >= len(group) else "needs a ship with room"


def step_obstacle(state: State, player: Player, group: Sequence[Unit], space: int) -> str:
    """Why a land group cannot go to an adjacent space."""
    if state.terrain[space] != SEA:
        return land_obstacle(state, player, group, space)
    if state.terrain[group[0].space] == SEA:
        return "passengers move with their ships"
    return boarding_obstacle(state, player, group, space)


@lru_cache(maxsize=512)
def _step(space: int, attack: bool) -> Route:
    return Route(space, attack=attack)


def routes(state: State, player: Player, group: Sequence[Unit]) -> Iterator[Route]:
    """Where a group can go. It is all ships or all land units, in one space and free to move."""
    if not any(unit.marks & IN_MOUNTAINS for unit in group):
        if group[0].kind == SHIP:
            yield from _voyages(state, player, group)
        else:
            for space in state.shape.neighbours[group[0].space]:
                if not step_obstacle(state, player, group, space):
                    hostile = units.enemy_in(state, player.seat, space) is not None
                    yield _step(space, hostile and state.terrain[space] != SEA)
    for more in stats.ROUTES.answers(state, player, group):
        yield from more


def _voyages(state: State, player: Player, ships: Sequence[Unit]) -> Iterator[Route]:
    start, shape = ships[0].space, state.shape
    if all(ship.borrowed for ship in ships) and not units.passengers(state, player.seat, start):
        return
    shares = may(state, player, Permit.SHARE_WITH_PIRATES)
    enemies = {s: units.enemy_in(state, player.seat, s) for s in state.geography.sea}
    free = {s for s, enemy in enemies.items() if enemy is None or (shares and enemy == BARBARIANS)}
    home = set(state.geography.paths(start, free))
    stops = _round_the_rim(state, home) if may(state, player, Permit.NAVIGATION) else set()
    beyond = {s for stop in stops & free for s in state.geography.paths(stop, free)}
    touched = {other for space in home for other in shape.neighbours[space]} | home
    reach = touched | stops | beyond | {other for s in beyond for other in shape.neighbours[s]}
    shore, explored = tuple(sorted(home | beyond)), set()
    may_attack = not any(ship.marks & IN_FOREST for ship in ships)
    for space in sorted(reach - {start}, key=lambda space: (space not in touched, space)):
        navigated = space not in touched
        if state.terrain[space] == FACEDOWN:
            region = shape.region_of[space]
            by_rim = any(shape.region_of[stop] == region for stop in stops)
            if region not in explored:
                yield Route(space, navigated=navigated, shore=shore, by_rim=by_rim)
            explored.add(region)
        elif space in enemies:
            if space in free and not stats.ENTRY_BARRED.first(state, player, ships, space):
                yield Route(space, navigated=navigated)
            hostile = enemies[space] is not None or (shares and units.borrowed(state, space))
            if may_attack and hostile and not attack_obstacle(state, player, ships, space):
                yield Route(space, attack=True, navigated=navigated)


def _round_the_rim(state: State, home: set[int]) -> set[int]:
    """The first other sea or facedown space along the map's edge, in each direction."""
    rim, stops = state.shape.rim, set[int]()
    for index, space in enumerate(rim):
        if space in home:
            ring = rim[index + 1 :] + rim[:index]
            ahead = [s for s in ring if s not in home and state.terrain[s] in (SEA, FACEDOWN)]
            stops.update(ahead[:1], ahead[-1:])
    return stops
