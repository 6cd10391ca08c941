"""Where cities should go, and which settler goes to which site."""

from functools import lru_cache
from typing import Final, NamedTuple

from civboard.clash.bots import realm
from civboard.clash.bots.horizon import Horizon
from civboard.clash.content.terms import BARREN, FACEDOWN, SEA, SETTLER, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.state.game import State
from civboard.clash.state.geography import Geography
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player

CITIES: Final = (-24.0, 0.0, 4.6, 9.1, 13.2, 16.3, 18.5, 19.7)
"""By number of cities, the points that they lead to over a game, compared with having one."""
_STEP: Final = 0.7
_FOUNDING: Final = 1.3
_FAR: Final = 0.55
"""The least share of a new city's worth that a settler keeps for each step still to walk."""


class Order(NamedTuple):
    """Where some units are heading, and what getting there is worth."""

    units: tuple[Unit, ...]
    goal: int
    worth: float
    kind: str = ""
    """The name of the weight that the evaluation multiplies `worth` by."""


@lru_cache(maxsize=2048)
def walks(geography: Geography, origin: int) -> dict[int, int]:
    """The steps from a space by land, counting unexplored spaces as land."""
    return geography.paths(origin, set(geography.shape.spaces) - geography.sea)


@lru_cache(maxsize=256)
def _sites(
    geography: Geography, own: tuple[int, ...], taken: frozenset[int], on_barren: bool
) -> dict[int, float]:
    """For each space where a city could go, how much better or worse it is than a usual site."""
    terrain, found = geography.terrain, {}
    for space in geography.shape.spaces:
        if space in taken or terrain[space] == SEA or (terrain[space] == BARREN and not on_barren):
            continue
        around = [terrain[s] for s in (space, *geography.neighbours[space]) if s not in taken]
        useful = sum(kind not in (BARREN, SEA) for kind in around)
        variety = len(set(around) & {"P", "F", "M", SEA}) + 0.5 * around.count(FACEDOWN)
        crowding = sum(other in own for other in geography.neighbours[space])
        rating = 0.15 * min(useful, 5) + 0.15 * min(variety, 3.5) - 0.9 * crowding - 1.0
        found[space] = rating - 0.15 * (terrain[space] == FACEDOWN)
    return found


@lru_cache(maxsize=1024)
def _ranked(
    geography: Geography,
    own: tuple[int, ...],
    taken: frozenset[int],
    on_barren: bool,
    start: int,
) -> list[tuple[float, int, int]]:
    steps = walks(geography, start)
    sites = _sites(geography, own, taken, on_barren).items()
    near = [(rating - _STEP * steps[s], steps[s], s) for s, rating in sites if steps.get(s, 9) < 6]
    return sorted(near, reverse=True)[:6]


def city_worth(cities: int, ahead: Horizon) -> float:
    """What one more city adds for a player who has so many."""
    if cities + 1 >= len(CITIES):
        return 0.0
    if not cities:
        return 1 - ahead.weights["no-city"]
    return 1 + ahead.weigh(realm.city_counts(cities + 1, ahead))


def orders(state: State, player: Player, ahead: Horizon) -> list[Order]:
    """Where each settler should found a city. No two share a site, and one may get none."""
    seat, geography = player.seat, state.geography
    settlers = [
        u for u in state.units_of(seat) if u.kind == SETTLER and u.space not in geography.sea
    ]
    if not settlers:
        return []
    own = tuple([city.space for city in state.cities_of(seat)])
    taken = frozenset(
        [*state.city_at, *state.exhausted, *(u.space for u in state.units if u.owner != seat)]
    )
    on_barren = may(state, player, Permit.FOUND_ON_BARREN)
    ranked = [(_ranked(geography, own, taken, on_barren, unit.space), unit) for unit in settlers]
    found: list[Order] = []
    for sites, unit in sorted(ranked, key=lambda pair: pair[0][:1], reverse=True):
        worth = city_worth(len(own) + len(found), ahead)
        for rating, steps, space in sites:
            if (
                all(order.goal != space for order in found)
                and steps + len(found) <= 2 * ahead.turns + state.actions - 1
            ):
                # A late city is still a point, so its costs shrink with its worth.
                scale = min(1.0, worth / 3.2)
                gain = max(worth * _FAR ** (steps + 1), worth + scale * (rating - _FOUNDING))
                kind = (
                    f"{'on-site' if not steps else 'settling'}-{min(len(own) + len(found), 5) + 1}"
                )
                found.append(Order((unit,), space, gain, kind))
                break
    return found
