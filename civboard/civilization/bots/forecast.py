"""How many turns a player is from each victory, and which one to go for."""

from enum import StrEnum
from functools import cache, cached_property, lru_cache
from math import sqrt
from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import yields
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player
from civboard.engine.chance import Chance


class Road(StrEnum):
    TECHNOLOGY = "technology"
    ECONOMIC = "economic"
    CULTURE = "culture"
    MILITARY = "military"


T, E, C, M = Road
# The roads that suit each civilization. One is drawn for each game, as its temperament.
LEANINGS: Final = {
    "america": (E, C, T),
    "china": (C, C, E),
    "egypt": (C, E, T),
    "germany": (M, M, E),
    "rome": (C, E, E),
    "russia": (M, M, T),
    "arabia": (C, C, E),
    "greece": (C, E, E),
    "india": (C, E, T),
    "spain": (E, M, T),
    "aztecs": (M, C, E),
    "england": (E, M, T),
    "france": (E, E, C),
    "japan": (T, C, M),
    "mongolia": (M, M, E),
    "zulu": (M, E, E),
}
LOYALTY: Final = 0.72
"""The road that a player leans to seems so much shorter, which keeps it from dithering."""
PYRAMID: Final = (0, 5, 4, 3, 2, 1)
"""The techs that each row needs for the technology victory."""


@cache
def track_left(catalog: Catalog, track: int) -> tuple[int, int]:
    spaces = catalog.track[track:]
    return sum(space.culture for space in spaces), sum(space.trade for space in spaces)


@lru_cache(maxsize=64)
def _leaning(civilizations: tuple[str, ...], seat: int) -> Road:
    return Chance.seeded(seat, *civilizations).pick(LEANINGS.get(civilizations[seat], (T, E, C)))


def pick_road(forecast: "Forecast", *, surest: bool) -> Road:
    """Coins are the surest road: it is the shortest for most civilizations."""
    table = tuple(player.civilization for player in forecast.state.players)
    leaning = E if surest else _leaning(table, forecast.player.seat)
    if forecast.state.phase is Phase.SETUP:
        return leaning
    return min(Road, key=lambda road: forecast.turns(road) * (LOYALTY if road is leaning else 1))


class Forecast:
    """A player's public figures, and the forecasts that follow from them."""

    def __init__(self, state: State, player: Player) -> None:
        self.state, self.player = state, player
        self.powers = powers(state, player)
        self.coins = yields.coins(state, player)
        self.income = self.arts = 0
        self.resources: set[str] = set()
        """Those that its cities can harvest."""
        for city in player.cities:
            self.arts += yields.ARTS_BASE
            for icons in yields.worked_icons(state, player, city):
                self.income += icons.trade
                self.arts += icons.culture
                if icons.resource:
                    self.resources.add(icons.resource)
        self._turns: dict[Road, float] = {}

    def turns(self, road: Road) -> float:
        if road not in self._turns:
            self._turns[road] = _FORECASTS[road](self)
        return self._turns[road]

    @cached_property
    def peaceful_road(self) -> Road:
        return min((T, E, C), key=self.turns)

    @property
    def soonest(self) -> float:
        """The turns to the nearest victory that needs no battle."""
        return self.turns(self.peaceful_road)

    def coin_room(self, tech: str) -> int:
        """How many more coins a tech would collect."""
        cap = self.state.catalog[tech].numbers.get("coin_cap", 0)
        held = self.player.coin_tokens.get(tech, 0)
        return cap + self.powers.flat.get("coin_cap", 0) - held if cap else 0

    @property
    def buys_coins_with_culture(self) -> bool:
        """Whether one of its techs would turn culture into a coin."""
        cards = self.state.catalog.cards
        return any("culture" in cards[t].numbers and self.coin_room(t) for t in self.player.techs)

    @cached_property
    def easiest_capital(self) -> tuple[float, Player]:
        """The turns that it would take to storm the softest capital, and whose that is."""
        rivals = self.state.rivals(self.player)
        turns = forces.turns_to_conquer(self.state, self.player, rivals)
        return min(turns), rivals[turns.index(min(turns))]


def _to_technology(forecast: Forecast) -> float:
    rows = forecast.player.rows
    missing = sum([max(0, PYRAMID[row] - rows.count(row)) for row in range(1, len(PYRAMID))])
    return missing + max(0, 24 - forecast.coins - forecast.income - missing) / 5


def _to_economic(forecast: Forecast) -> float:
    wanted = max(0, COINS_TO_WIN - forecast.coins)
    room = 0.0
    for tech in forecast.player.techs:
        if space := forecast.coin_room(tech):
            card = forecast.state.catalog[tech]
            # Coins that can be bought are surer than those that must be fought for.
            room += space if card.cost[:1] == ("any",) or len(card.numbers) > 1 else space / 2
    at_hand = min(wanted, room)
    return at_hand * 0.55 + (wanted - at_hand) * 0.95


def _to_culture(forecast: Forecast) -> float:
    player = forecast.player
    culture, trade = track_left(forecast.state.catalog, player.track)
    rate = 0.8 * forecast.arts
    if "incense" in forecast.resources:
        cards = forecast.powers.cards
        rate += 0.5 * sum([c.numbers.get("culture", 0) for c in cards if c.cost == ("incense",)])
    # The rate grows by about one a turn, as cities and buildings are added.
    by_culture = sqrt(rate * rate + 2 * max(0, culture - player.culture)) - rate
    return max(by_culture, trade / (forecast.income + 4)) + 0.3


def _to_military(forecast: Forecast) -> float:
    return 12 if forecast.state.phase is Phase.SETUP else forecast.easiest_capital[0]


_FORECASTS: Final = {
    T: _to_technology,
    E: _to_economic,
    C: _to_culture,
    M: _to_military,
}
