"""The counts that several objectives share."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from functools import lru_cache

from civboard.clash.content.catalog import Catalog
from civboard.clash.hooks.goals import Progress
from civboard.clash.hooks.registry import Use
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player


def own_cities(use: Use) -> list[City]:
    return use.state.cities_of(use.player.seat)


def pieces(use: Use, kinds: Container[str], player: Player | None = None) -> list[Unit]:
    own = use.state.units_of((player or use.player).seat)
    return [unit for unit in own if unit.kind in kinds]


def most(use: Use, measure: Callable[[Player], int], lead: int = 1) -> Progress:
    """The player's progress towards being `lead` ahead of every rival in some measure."""
    return Progress(measure(use.player), max(map(measure, use.state.rivals(use.player))) + lead)


def most_cities_with(use: Use, building: str) -> Progress:
    owners = [city.owner for city in use.state.cities if city.buildings and city.has(building)]
    return most(use, lambda player: owners.count(player.seat))


def advances_in(use: Use, category: str, player: Player | None = None) -> int:
    return by_category(use.state.catalog, (player or use.player).advances).get(category, 0)


@lru_cache(maxsize=256)
def by_category(catalog: Catalog, owned: tuple[str, ...]) -> Mapping[str, int]:
    """How many of these advances are in each category that has any."""
    return Counter([catalog.advances[card].category for card in owned if card in catalog.advances])


def distance_from_start(use: Use, city: City) -> int:
    """The steps from the player's starting space to a city, or 0 if no path is known."""
    start = use.state.shape.starts[use.player.seat]
    return use.state.geography.distances(start).get(city.space, 0)
