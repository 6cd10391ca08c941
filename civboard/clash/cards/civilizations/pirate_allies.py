"""Carthage's Pirate Allies: pirates are its ships while a piece of its colour is with them.

The card's permit lets ships pass and join pirates, and land units board them.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from civboard.clash.content.terms import SHIP
from civboard.clash.hooks import combat, stats
from civboard.clash.hooks.occasions import Fight, Route
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import pirates, routes, units
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell

CARD: Final = "pirate-allies"


@stats.UNITS_CHANGED.on(CARD)
def control_follows_position(use: Use) -> None:
    """Take over pirates that share a space with the player, and release those left alone.

    Ships in a battle do not change hands until it is over.
    """
    state, player = use.state, use.player
    own, fought_over = state.units_of(player.seat), state.battle and state.battle.space
    manned = {unit.space for unit in own if not unit.borrowed}
    joined = [u for u in pirates.pirates(state) if u.space in manned and u.space != fought_over]
    left = {unit.space for unit in own if unit.borrowed} - manned - {fought_over}
    if joined:
        units.replace(state, [unit._replace(owner=player.seat, borrowed=True) for unit in joined])
    for space in sorted({unit.space for unit in joined}):
        text = f"The pirates at {space_name(space)} join {player.name}."
        tell(state, player, "pirates", text, places=(space,), topic=CARD)
    for space in sorted(left):
        units.give_back(state, player.seat, space)
        text = f"The pirates at {space_name(space)} no longer follow {player.name}."
        tell(state, player, "pirates", text, places=(space,), topic=CARD)


def _ships(group: Sequence[Unit]) -> int:
    return sum(unit.kind == SHIP for unit in group)


def _too_many(use: Use, ships: int) -> str:
    return f"at most {use['ships']} ships in a space" if ships > use["ships"] else ""


@stats.ENTRY_BARRED.on(CARD)
def fleet_limit(use: Use, group: Sequence[Unit], space: int) -> str:
    return _too_many(use, _ships(group) + _ships(use.state.units_at(space)))


@stats.ATTACK_BARRED.on(CARD)
def attack_on_allies(use: Use, group: Sequence[Unit], space: int) -> str:
    """Bar an attack on allied pirates if the attackers and own ships there would be too many."""
    state = use.state
    lent = units.borrowed(state, space)
    if not lent:
        return ""
    fleet = {unit.id: unit for unit in (*group, *state.units_at(space)) if unit not in lent}
    return _too_many(use, _ships([*fleet.values()]))


@stats.ROUTES.on(CARD)
def attack_in_place(use: Use, group: Sequence[Unit]) -> Iterator[Route]:
    state, space = use.state, group[0].space
    own_ships = all(unit.kind == SHIP and not unit.borrowed for unit in group)
    shared = own_ships and units.borrowed(state, space)
    if shared and not routes.attack_obstacle(state, use.player, group, space):
        yield Route(space, source=CARD, attack=True, travel=_stay)


def _stay(
    _state: State, _player: Player, _ships: Sequence[Unit], _route: Route
) -> Flow[list[Unit]]:
    yield from ()
    return []


@combat.RETREAT_BARRED.on(CARD)
def no_room_to_retreat(use: Use, fight: Fight) -> bool:
    origin = fight.battle.origin
    if fight.on_land or origin is None or origin == fight.battle.space:
        return False
    return bool(fleet_limit(use, fight.units, origin))
