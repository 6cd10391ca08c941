"""What a position is worth to one player: their score, and the points that they can expect yet."""

from typing import Final

from civboard.clash.bots import aims, realm, settling, stock, threats, warfare
from civboard.clash.bots.horizon import Horizon, horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.weights import Counts
from civboard.clash.content.terms import ARMY, SETTLER, SHIP, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.rules import scoring
from civboard.clash.state.game import State
from civboard.clash.state.player import Player

_WON: Final = 1000.0


def worth(state: State, player: Player, level: Level) -> float:
    if state.result:
        return _WON if player.seat in state.result.winners else -_WON
    ahead = horizon(state)
    total = scoring.score(state, player) + ahead.weigh(counts(state, player, level, ahead))
    total += ahead.action * state.actions if state.has_turn(player) else 0
    rivals = sum([standing(state, rival, ahead) for rival in state.rivals(player)])
    return total - warfare.spite(state) * rivals


def counts(state: State, player: Player, level: Level, ahead: Horizon) -> Counts:
    found = realm.counts(state, player, ahead) + stock.counts(state, player, ahead)
    return found + forces(state, player, level, ahead)


def standing(state: State, rival: Player, ahead: Horizon) -> float:
    """A rough worth of a rival's position, counting only what another player's turn can change."""
    seat, cities = rival.seat, 0
    total = 0.5 * len(rival.advances) + 2 * len(rival.wonders) - ahead.action * rival.lost_actions
    for city in state.cities:
        cities += city.owner == seat
        for building in city.buildings:
            total += building.colour == seat
    total += 0.3 * ahead.soon * len(state.units_of(seat))
    return total + cities + settling.CITIES[cities] * ahead.future * (0.6 if cities else 0.2)


def orders(state: State, player: Player, level: Level, ahead: Horizon) -> Counts:
    """What the player's units could gain where they are heading, and what their cities risk."""
    found = [(order.kind, order.worth) for order in settling.orders(state, player, ahead)]
    if level.fights:
        armies = warfare.armies_on_land(state)
        found += threats.counts(state, player, armies, ahead)
        mobile = 1.0 if may(state, player, Permit.MOVE_ARMIES) else 0.4
        found += [(o.kind, mobile * o.worth) for o in warfare.orders(state, player, armies, ahead)]
    return found


def forces(state: State, player: Player, level: Level, ahead: Horizon) -> Counts:
    """What the player's units, their destinations and the objectives in hand add to a position."""
    kinds, soon = [unit.kind for unit in state.units_of(player.seat)], ahead.soon
    soldiers = len([kind for kind in kinds if kind in ARMY])
    armed = [unit.owner for unit in state.units if unit.kind in ARMY]
    most = max([armed.count(rival.seat) for rival in state.rivals(player)])
    found = [
        ("outnumbered", soon * max(0, most - soldiers)),
        ("soldiers-first", soon * min(soldiers, 3)),
        ("soldiers-more", soon * max(0, min(soldiers, 7) - 3)),
        ("soldiers-many", soon * max(0, soldiers - 7)),
        ("settlers", soon * kinds.count(SETTLER)),
        ("ships", soon * kinds.count(SHIP)),
        *orders(state, player, level, ahead),
    ]
    return found + aims.counts(state, player, ahead) if level.seeks_objectives else found
