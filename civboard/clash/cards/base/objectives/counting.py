"""The counts that several objectives share."""

from collections.abc import Callable, Container

from civboard.clash.hooks.goals import Progress
from civboard.clash.hooks.registry import Use
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player


def own_cities(use: Use) -> list[City]:
    return use.state.cities_of(use.player.seat)


def pieces(use: Use, kinds: Container[str], player: Player | None = None) -> list[Unit]:
    """A player's units of these kinds. Borrowed ones count for no objective."""
    own = use.state.units_of((player or use.player).seat)
    return [unit for unit in own if unit.kind in kinds and not unit.borrowed]


def most(use: Use, measure: Callable[[Player], int], lead: int = 1) -> Progress:
    """Towards being so far ahead of each other player."""
    return Progress(measure(use.player), max(map(measure, use.state.rivals(use.player))) + lead)


def most_cities_with(use: Use, building: str) -> Progress:
    cities_of = use.state.cities_of
    return most(use, lambda player: sum(city.has(building) for city in cities_of(player.seat)))


def advances_in(use: Use, category: str, player: Player | None = None) -> int:
    owns = (player or use.player).owns
    return sum(owns(advance.id) for advance in use.state.catalog.in_category[category])


def distance_from_start(use: Use, city: City) -> int:
    """0 if no path is known."""
    start = use.state.shape.starts[use.player.seat]
    return use.state.geography.distances(start).get(city.space, 0)
