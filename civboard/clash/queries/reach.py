"""How far things reach on the map: moves, city sites, influence and the barbarians."""

from typing import NamedTuple

from civboard.clash.content.terms import SEA, SHIP
from civboard.clash.hooks.occasions import Route
from civboard.clash.rules import barbarians, collect, founding, influence, movement, routes
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit


class Site(NamedTuple):
    """A space where a city could be founded."""

    spaces: int
    """How many spaces a city there could collect from now."""
    goods: tuple[str, ...]
    """The different goods that those spaces yield."""
    shared: int
    """How many of those spaces lie beside another city too."""
    coastal: bool

    @property
    def worth(self) -> float:
        """A guide for ranking sites: variety counts most, then room."""
        return 2 * len(self.goods) + self.spaces - self.shared / 2 + self.coastal


class BarbarianThreat(NamedTuple):
    city: City
    army: int
    """The space of a barbarian army."""
    steps: int


def destinations(state: State, seat: int, start: int | None = None) -> dict[int, Route]:
    """Where any of the seat's units, or those in one space, could go as the next group."""
    player, move = state.players[seat], state.move
    free = movement.movable(state, player, move if move and move.seat == seat else None)
    stacks: dict[tuple[int, bool], list[Unit]] = {}
    for unit in free:
        if start in (None, unit.space):
            stacks.setdefault((unit.space, unit.kind == SHIP), []).append(unit)
    found: dict[int, Route] = {}
    for stack in stacks.values():
        singles = {(unit.kind, unit.marks): [unit] for unit in stack}
        for group in (stack, *singles.values()):
            for route in routes.routes(state, player, group):
                if route.to not in found or (found[route.to].price and not route.price):
                    found[route.to] = route
    return found


def sites(state: State, seat: int) -> dict[int, Site]:
    player, neighbours, found = state.players[seat], state.shape.neighbours, {}
    for space in sorted(state.geography.land):
        if founding.site_obstacle(state, player, space):
            continue
        city = City(0, seat, space)
        around = [
            other
            for other in (space, *neighbours[space])
            if collect.yields(state, player, other)
            and not collect.space_obstacle(state, city, other)
        ]
        # A Collect takes only one sea space.
        land = [other for other in around if state.terrain[other] != SEA]
        usable = [*land, *[other for other in around if other not in land][:1]]
        goods = {good for other in usable for good in collect.yields(state, player, other)}
        shared = sum(any(n in state.city_at for n in neighbours[other]) for other in usable)
        found[space] = Site(
            len(usable), tuple(sorted(goods)), shared, state.geography.coastal(space)
        )
    return found


def influence_reach(state: State, seat: int) -> dict[int, int]:
    """For each space that a path leads to, the culture that it would take to reach it."""
    found: dict[int, int] = {}
    for origin in influence.origins(state, state.players[seat]):
        for space, steps in state.geography.distances(origin.space).items():
            if not (origin.influenced and steps):
                short = max(0, steps - origin.reach)
                found[space] = min(short, found.get(space, short))
    return found


def threats(state: State) -> list[BarbarianThreat]:
    """The cities that barbarians would march on, if their owner drew an event that moves them."""
    found = []
    for space in barbarians.armies(state):
        steps = state.geography.distances(space, by_land=True)
        for player in state.players:
            near = [city for city in state.cities_of(player.seat) if city.space in steps]
            least = min((steps[city.space] for city in near), default=0)
            if 0 < least <= barbarians.NEAR:
                found += [
                    BarbarianThreat(city, space, least)
                    for city in near
                    if steps[city.space] == least
                ]
    return found
