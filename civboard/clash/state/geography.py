"""The shape of the map, and distances over what has been revealed of it."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

from civboard.clash.content.cards import MapLayout
from civboard.clash.content.terms import FACEDOWN, OFF_MAP, SEA
from civboard.clash.state.spaces import SPACES, parse_space

_CLOCKWISE: Final = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Shape:
    """The hexes of a layout, whatever lies on them."""

    def __init__(self, layout: MapLayout) -> None:
        self._high = "AB".index(layout.high_column)
        self.regions = tuple(tuple(map(parse_space, s)) for s in (*layout.homes, *layout.slots))
        """Each region's spaces: top, left, right, bottom. The homes come first, by seat."""
        self.region_of = {s: index for index, spaces in enumerate(self.regions) for s in spaces}
        self.spaces = tuple(sorted(self.region_of))
        self.rim = tuple(map(parse_space, layout.rim))
        self.starts = tuple(region[0] for region in self.regions[: len(layout.homes)])
        """The space of each seat's starting city."""
        by_hex = {self.hex(space): space for space in self.spaces}
        self.around = {
            space: tuple(by_hex.get((x + dx, y + dy)) for dx, dy in _CLOCKWISE)
            for (x, y), space in by_hex.items()
        }
        """The six sides of a space, clockwise from north. None is the edge of the map."""
        self.neighbours = {
            space: tuple(other for other in sides if other is not None)
            for space, sides in self.around.items()
        }

    def hex(self, space: int) -> tuple[int, int]:
        """A space's column, and how far down it is in half spaces."""
        column, row = divmod(space, 10)
        return column, 2 * row + (column + self._high) % 2

    def regions_next_to(self, regions: Iterable[int]) -> list[int]:
        spaces = [space for region in regions for space in self.regions[region]]
        return sorted({self.region_of[n] for space in spaces for n in self.neighbours[space]})

    def facedown(self) -> str:
        """The terrain of a map on which nothing is revealed."""
        return "".join(FACEDOWN if s in self.region_of else OFF_MAP for s in range(SPACES))


@cache
def shape_of(layout: MapLayout) -> Shape:
    return Shape(layout)


class Geography:
    """Distances and neighbours on the revealed map. States with the same map share one."""

    def __init__(self, shape: Shape, terrain: str) -> None:
        self.shape = shape
        self.terrain = terrain
        self.neighbours = shape.neighbours
        self.land = frozenset(s for s in shape.spaces if terrain[s] not in (SEA, FACEDOWN))
        self.sea = frozenset(s for s in shape.spaces if terrain[s] == SEA)
        self.revealed = self.land | self.sea
        self._distances: dict[tuple[int, bool], dict[int, int]] = {}
        self._near: dict[tuple[int, int], list[int]] = {}

    def distances(self, origin: int, *, by_land: bool = False) -> dict[int, int]:
        """The steps from `origin` to each space that can be reached over revealed spaces."""
        found = self._distances.get((origin, by_land))
        if found is None:
            over = self.land if by_land else self.revealed
            found = self._distances[origin, by_land] = self.paths(origin, over)
        return found

    def paths(self, origin: int, over: frozenset[int] | set[int]) -> dict[int, int]:
        """Like `distances`, but stepping only on the given spaces."""
        found, queue = {origin: 0}, [origin]
        for space in queue:
            for other in self.neighbours[space]:
                if other in over and other not in found:
                    found[other] = found[space] + 1
                    queue.append(other)
        return found

    def within(self, steps: int, origin: int, other: int, *, by_land: bool = False) -> bool:
        return self.distances(origin, by_land=by_land).get(other, steps + 1) <= steps

    def around(self, origins: Iterable[int], steps: int) -> set[int]:
        """The spaces within `steps` of any of the origins."""
        found: set[int] = set()
        for origin in origins:
            if (origin, steps) not in self._near:
                distances = self.distances(origin).items()
                self._near[origin, steps] = [space for space, far in distances if far <= steps]
            found.update(self._near[origin, steps])
        return found

    def at_least(self, steps: int, origin: int, other: int) -> bool:
        """Whether two spaces are at least `steps` apart. False if no revealed path joins them."""
        return self.distances(origin).get(other, -1) >= steps

    def land_next_to(self, space: int) -> list[int]:
        return [other for other in self.neighbours[space] if other in self.land]

    def sea_next_to(self, space: int) -> list[int]:
        return [other for other in self.neighbours[space] if other in self.sea]

    def coastal(self, space: int) -> bool:
        return not self.sea.isdisjoint(self.neighbours[space])


@lru_cache(maxsize=128)
def geography_of(shape: Shape, terrain: str) -> Geography:
    return Geography(shape, terrain)
