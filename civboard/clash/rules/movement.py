"""The Move action: a player moves up to three groups of units, one after another."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Final

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import (
    ARMY,
    FACEDOWN,
    FOREST,
    MOUNTAIN,
    SEA,
    SETTLER,
    SHIP,
    Permit,
)
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Route
from civboard.clash.hooks.powers import may
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import abilities, battle, exploration, payment, routes, units
from civboard.clash.rules.ask import space_option
from civboard.clash.rules.picks import Picks, among, pick
from civboard.clash.rules.tasks import task
from civboard.clash.rules.words import price_parts, price_text, space_text, units_text
from civboard.clash.state.game import Move, State
from civboard.clash.state.pieces import IN_FOREST, IN_MOUNTAINS, SAILED, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Decision, Flow, Option, Refusal
from civboard.kit.log import tell
from civboard.kit.wording import because, count

GROUPS: Final = 3
_END: Final = Option("done", "End the move", passes=True)


def movable(state: State, player: Player, move: Move | None = None) -> list[Unit]:
    """The units that are free to move, in a new Move action or in the one given."""
    return [
        unit
        for unit in state.units_of(player.seat)
        if (
            move is None
            or (unit.id not in move.moved and (move.only is None or unit.id in move.only))
        )
        and not routes.unit_obstacle(state, player, unit)
    ]


def can_go(state: State, player: Player, group: Sequence[Unit]) -> bool:
    return any(routes.routes(state, player, group))


def obstacle(state: State, player: Player) -> str:
    own = state.units_of(player.seat)
    for unit in own:
        if not routes.unit_obstacle(state, player, unit) and can_go(state, player, [unit]):
            return ""
    if abilities.offered(state, player, Timing.MOVING):
        return ""
    if (
        own
        and all(unit.kind in ARMY for unit in own)
        and not may(state, player, Permit.MOVE_ARMIES)
    ):
        return "your armies cannot move yet"
    return "no unit can move"


def begin(
    state: State,
    player: Player,
    source: str = "",
    *,
    groups: int = GROUPS,
    only: Iterable[Unit] | None = None,
) -> None:
    """Queue a Move action. One that a card grants may be limited, and may be ended at once."""
    assert state.move is None
    ids = None if only is None else tuple(unit.id for unit in only)
    state.move = Move(player.seat, groups, ids, source)
    _next_group.later(state, player)


def current(state: State) -> Move:
    """The Move action in progress."""
    assert state.move is not None
    return state.move


@task("move")
def _next_group(state: State, player: Player) -> Flow[None]:
    move = current(state)
    free: dict[int, list[Unit]] = {}
    for unit in movable(state, player, move) if move.groups else ():
        free.setdefault(unit.space, []).append(unit)

    def likelihood(space: int) -> tuple[bool, bool, int, int]:
        """A sort key for the menu: settlers first, then other groups, and garrisons last."""
        settlers = any(unit.kind == SETTLER for unit in free[space])
        return space in state.city_at and not settlers, not settlers, -len(free[space]), space

    options = [
        space_option("from", space, units_text([unit.kind for unit in free[space]]))
        for space in sorted(free, key=likelihood)
        if any(can_go(state, player, [unit]) for unit in free[space])
    ]
    if move.groups:
        # These abilities use up a group, so they are listed with the groups, not as free actions.
        options += [o._replace(section="") for o in abilities.offered(state, player, Timing.MOVING)]
    if move.moved or move.source or not options:
        options.append(_END)
    prompt = f"Which units move? You may move {count(move.groups, 'more group')}."
    option = yield Decision(
        player.seat, DecisionKind.MOVE, prompt, options, rest=True, topic=move.source
    )
    if option is _END:
        state.move = None
        yield from triggers.MOVE_ENDED.fire(state, player, move)
        return
    if isinstance(option.value, int):
        group = yield from choose_group(state, player, free[option.value])
        route = yield from choose_route(state, player, group, routes.routes(state, player, group))
        yield from go(state, player, group, route)
    else:
        yield from abilities.use_ability(state, player, option.value)
    _next_group.later(state, player)


def choose_group(state: State, player: Player, there: Sequence[Unit]) -> Flow[list[Unit]]:
    """Ask which units of a space move.

    The default is the ships, else the army, else the settlers.
    """
    if len(there) == 1:
        return list(there)
    sets = units.alike(there)

    def group(picks: Picks) -> list[Unit]:
        return [unit for index, same in enumerate(sets) for unit in same[: picks.count(index)]]

    def preference(picks: Picks) -> tuple[int, int, int]:
        kinds = [sets[index][0].kind for index in picks]
        army = sum(kind in ARMY for kind in kinds)
        return -kinds.count(SHIP), -army, kinds.count(SETTLER) * (1 if army else -1)

    results = []
    for counts in product(*(range(len(same) + 1) for same in sets)):
        picks = tuple(index for index, number in enumerate(counts) for _ in range(number))
        unmixed = len({sets[index][0].kind == SHIP for index in picks}) == 1
        if unmixed and can_go(state, player, group(picks)):
            results.append(picks)
    items = [units.unit_option(same[0]) for same in sets]
    prompt = f"Who moves from {space_name(there[0].space)}?"
    picking = among(DecisionKind.GROUP, prompt, items, sorted(results, key=preference))
    picking.place = there[0].space
    picked = yield from pick(player, picking)
    return [unit for same in sets for unit in same[: picked.count(same[0])]]


def route_option(state: State, route: Route) -> Option:
    unexplored = state.terrain[route.to] == FACEDOWN
    return _route_option(state.catalog, route, space_text(state, route.to), unexplored)


@lru_cache(maxsize=1024)
def _route_option(catalog: Catalog, route: Route, there: str, unexplored: bool) -> Option:
    via = [f"via-{space_id(route.via)}"] if route.via is not None else []
    verb = "attack" if route.attack else "to"
    notes = [there, catalog.name(route.source)]
    notes += [f"through {space_name(route.via)}"] if route.via is not None else []
    notes += ["round the rim"] if route.navigated else []
    return Option(
        ":".join([verb, space_id(route.to), *([route.source] if route.source else []), *via]),
        f"Attack {space_name(route.to)}" if route.attack else space_name(route.to),
        ", ".join([note for note in notes if note]),
        price_text(route.price),
        place=route.to,
        topic=route.source,
        value=route,
        price=price_parts(route.price),
        attack=route.attack,
        final=route.attack or unexplored,
    )


def stranded(state: State, seat: int, group: Sequence[Unit], route: Route) -> int:
    """How many of the seat's passengers lose their room if a route attacks their borrowed ships."""
    arriving = 0 if route.to == group[0].space else len(group)
    return units.stranded_by_attack(state, seat, route.to, arriving) if route.attack else 0


def _warned(state: State, player: Player, group: Sequence[Unit], option: Option) -> Option:
    lost = stranded(state, player.seat, group, option.value)
    detail = f"{option.detail}; you lose {lost} of those aboard"
    return option._replace(detail=detail, unwise=True) if lost else option


def choose_route(
    state: State, player: Player, group: Sequence[Unit], found: Iterable[Route]
) -> Flow[Route]:
    start = group[0].space
    options = [_warned(state, player, group, route_option(state, route)) for route in found]

    def refusals() -> Iterator[Refusal]:
        for space in state.shape.neighbours[start] if group[0].kind != SHIP else ():
            offered = any(option.place == space for option in options)
            if not offered and (why := routes.step_obstacle(state, player, group, space)):
                yield Refusal(space_name(space), why)

    prompt = f"Move {units_text([unit.kind for unit in group])} from {space_name(start)} to where?"
    decision = GroupDecision(
        player.seat, DecisionKind.DESTINATION, prompt, options, place=start, refuse=refusals
    )
    decision.group, decision.insists = tuple(group), options[0].final
    route: Route = (yield decision).value
    return route


class GroupDecision(Decision):
    """The choice of a destination. It carries the moving units, so that screens can show odds."""

    __slots__ = ("group",)
    group: tuple[Unit, ...]


def count_group(state: State, ids: Iterable[int]) -> None:
    """Use up one of the Move action's groups, for the units or the city with these ids."""
    move = current(state)
    state.move = move._replace(groups=move.groups - 1, moved=(*move.moved, *ids))


def count_moved(state: State, ids: Iterable[int]) -> None:
    """Mark pieces as moved in this Move action, without using up a group."""
    move = current(state)
    state.move = move._replace(moved=(*move.moved, *ids))


def terrain_marks(state: State, space: int) -> int:
    return {MOUNTAIN: IN_MOUNTAINS, FOREST: IN_FOREST}.get(state.terrain[space], 0)


def go_alone(
    state: State,
    player: Player,
    source: str,
    group: Sequence[Unit],
    route: Route,
    aboard: Sequence[Unit] = (),
) -> Flow[None]:
    """Move just this group, as a Move action of its own that a card grants."""
    assert state.move is None
    state.move = Move(player.seat, 1, tuple(unit.id for unit in group), source)
    yield from go(state, player, group, route, aboard)
    _next_group.later(state, player)


def go(
    state: State, player: Player, group: Sequence[Unit], route: Route, aboard: Sequence[Unit] = ()
) -> Flow[None]:
    """Move one group of the current Move action, and queue any battle.

    `aboard` are passengers whom the ships must take along.
    """
    start, end = group[0].space, route.to
    count_group(state, [unit.id for unit in group])
    if route.attack:
        yield from battle.pay_to_attack(state, player, end)
        units.give_back(state, player.seat, end)
    yield from payment.pay(state, player, route.price, state.catalog.name(route.source))
    if route.travel:
        arrived = yield from route.travel(state, player, group, route)
    elif group[0].kind == SHIP:
        arrived = yield from _sail(state, player, group, route, aboard)
    else:
        if state.terrain[end] == FACEDOWN:
            yield from exploration.explore_by_land(state, player, end)
        arrived = march(state, player, group, route)
    if arrived and not route.travel:
        end = arrived[0].space
        text = f"{player.name} moves {units_text([unit.kind for unit in arrived])} from "
        text += (
            f"{space_name(start)} to {space_name(end)}{because(state.catalog.name(route.source))}."
        )
        tell(state, player, "move", text, places=(start, end))
    if arrived:
        yield from triggers.ENTERED.fire(state, player, arrived, route)
    if route.attack:
        landing = state.terrain[start] == SEA and state.terrain[end] != SEA
        battle.begin(
            state, player.seat, end, start if route.via is None else route.via, landing=landing
        )


def march(state: State, player: Player, group: Sequence[Unit], route: Route) -> list[Unit]:
    """Put land units at the end of their route, with the marks of its terrain."""
    marks = 0 if route.ignores_terrain else terrain_marks(state, route.to)
    moved = []
    for unit in group:
        spared = marks == IN_MOUNTAINS and stats.IGNORES_MOUNTAINS.first(state, player, unit, group)
        moved.append(unit._replace(space=route.to, marks=unit.marks | (0 if spared else marks)))
    return units.replace(state, moved)


def _sail(
    state: State, player: Player, ships: Sequence[Unit], route: Route, along: Sequence[Unit]
) -> Flow[list[Unit]]:
    start, move = ships[0].space, current(state)
    state.move = move._replace(sailed=True, navigated=move.navigated or route.navigated)
    aboard, room = (
        units.passengers(state, player.seat, start),
        len(ships) * units.ship_load(state, player.seat),
    )
    # Borrowed ships sail only with a piece of the player's colour.
    crew = int(all(ship.borrowed for ship in ships))
    least = max(crew, room - units.berths(state, player.seat, start), len(along)) - len(along)
    prompt, most = "Who sails with these ships?", min(room, len(aboard)) - len(along)
    others = [unit for unit in aboard if unit not in along]
    carried = yield from units.choose_units(
        player, prompt, others, least, most, kind=DecisionKind.PASSENGERS
    )
    carried += along
    end: int | None = route.to
    if state.terrain[route.to] == FACEDOWN:
        end = yield from exploration.explore_by_sea(state, player, route)
    if end is None:
        units.mark(state, ships, SAILED)
        return []
    return [*units.relocate(state, ships, end, SAILED), *units.relocate(state, carried, end)]
