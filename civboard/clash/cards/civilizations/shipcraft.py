"""The Vikings' Shipcraft: settlers and infantry that become ships, and ships that become them.

A unit keeps its id and its marks, so it has still moved and still bears the terrain's penalties.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import INFANTRY, SETTLER, SHIP, Permit
from civboard.clash.hooks import stats
from civboard.clash.hooks.occasions import Route
from civboard.clash.hooks.powers import may
from civboard.clash.hooks.prices import Bill
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import groups, movement, routes, units
from civboard.clash.rules.ask import ask
from civboard.clash.rules.supply import spare
from civboard.clash.rules.words import units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_MOUNTAINS, SAILED, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell

CARD: Final = "shipcraft"


@stats.ADVANCE_PRICE.on(CARD)
def free_navigation(_use: Use, bill: Bill) -> None:
    if bill.subject == "navigation":
        bill.discount("food")


@stats.ROUTES.on(CARD)
def shipcraft(use: Use, group: Sequence[Unit]) -> Iterator[Route]:
    state, player, start = use.state, use.player, group[0].space
    if any(unit.marks & IN_MOUNTAINS for unit in group):
        return
    if group[0].kind == SHIP:
        for land in state.geography.land_next_to(start):
            if _is_free(state, player, land) and any(_crews(state, player, group, land)):
                yield Route(land, source=CARD, travel=_beach)
    elif start in state.geography.land:
        for sea in state.geography.sea_next_to(start):
            if _is_free(state, player, sea) and _ships_needed(state, player, group, sea):
                yield Route(sea, source=CARD, travel=_launch)


def _is_free(state: State, player: Player, space: int) -> bool:
    return units.enemy_in(state, player.seat, space) is None


def _builders(group: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in group if unit.kind in (SETTLER, INFANTRY)]


def _ships_needed(state: State, player: Player, group: Sequence[Unit], sea: int) -> list[int]:
    """Each number of the group that could become ships, and carry the rest."""
    room, load = units.berths(state, player.seat, sea), units.ship_load(state, player.seat)
    most = min(len(_builders(group)), spare(state, player.seat, SHIP))
    return [ships for ships in range(1, most + 1) if room + ships * load >= len(group) - ships]


def _launch(state: State, player: Player, group: Sequence[Unit], route: Route) -> Flow[list[Unit]]:
    numbers = _ships_needed(state, player, group, route.to)
    chosen = yield from units.choose_units(
        player, "Who become ships?", _builders(group), numbers[0], numbers[-1], CARD
    )
    changed = [u._replace(kind=SHIP, marks=u.marks | SAILED) if u in chosen else u for u in group]
    return _arrive(state, player, group, changed, route)


def _waiting(state: State, player: Player, sea: int) -> list[Unit]:
    """The passengers who could still land."""
    free = movement.movable(state, player, state.move)
    return [unit for unit in free if unit.space == sea and unit.kind != SHIP]


def _may_land(
    state: State, player: Player, crew: Sequence[Unit], land: int, passengers: Sequence[Unit]
) -> bool:
    """Whether these units fit on the land, and enough ships stay for the other passengers."""
    room = units.berths(state, player.seat, crew[0].space) + len(passengers)
    if room < len(crew) * units.ship_load(state, player.seat):
        return False
    return not routes.land_obstacle(state, player, [*crew, *passengers], land)


def _crews(state: State, player: Player, ships: Sequence[Unit], land: int) -> Iterator[list[Unit]]:
    """Each set of settlers and infantry that the ships could become there."""
    soldiers = spare(state, player.seat, INFANTRY) if may(state, player, Permit.MOVE_ARMIES) else 0
    waiting = _waiting(state, player, ships[0].space)
    for infantry in range(min(soldiers, len(ships)) + 1):
        crew = [s._replace(kind=INFANTRY if i < infantry else SETTLER) for i, s in enumerate(ships)]
        enough = len(ships) - infantry <= spare(state, player.seat, SETTLER)
        if enough and groups.possible(waiting, partial(_may_land, state, player, crew, land)):
            yield crew


def _beach(state: State, player: Player, ships: Sequence[Unit], route: Route) -> Flow[list[Unit]]:
    options = []
    for way in _crews(state, player, ships, route.to):
        kinds = [unit.kind for unit in way]
        options.append(Option(f"become:{'+'.join(kinds)}", units_text(kinds), value=tuple(way)))
    crew = yield from ask(
        player, DecisionKind.CHOICE, "What do the ships become?", options, CARD, route.to
    )
    waiting = _waiting(state, player, ships[0].space)
    may_land = partial(_may_land, state, player, crew, route.to)
    passengers = yield from groups.choose(player, "Who lands with them?", waiting, may_land, CARD)
    movement.count_moved(state, [unit.id for unit in passengers])
    state.move = movement.current(state)._replace(sailed=True)
    return _arrive(state, player, [*ships, *passengers], [*crew, *passengers], route)


def _arrive(
    state: State, player: Player, before: Sequence[Unit], after: Sequence[Unit], route: Route
) -> list[Unit]:
    start, (old, new) = before[0].space, (units_text(u.kind for u in us) for us in (before, after))
    text = f"{player.name} moves {old} from {space_name(start)} to {space_name(route.to)}, "
    text += f"arriving as {new} ({state.catalog.name(CARD)})."
    tell(state, player, "move", text, places=(start, route.to), topic=CARD)
    return movement.march(state, player, after, route)
