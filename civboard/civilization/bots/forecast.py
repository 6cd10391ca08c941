"""How many turns a player is from each victory."""

from enum import StrEnum
from functools import cache, cached_property
from math import sqrt
from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.bots.card_values import EXTRA_TECHS
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.terms import Icons
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import yields
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player


class Road(StrEnum):
    TECHNOLOGY = "technology"
    ECONOMIC = "economic"
    CULTURE = "culture"
    MILITARY = "military"


T, E, C, M = Road
PYRAMID: Final = (0, 5, 4, 3, 2, 1)
"""The techs that each row needs for the technology victory."""


_TURNS_FOR_A_COIN: Final = (0, 0.7, 0.55, 0.42)


@cache
def track_left(catalog: Catalog, track: int) -> tuple[int, int]:
    spaces = catalog.track[track:]
    return sum(space.culture for space in spaces), sum(space.trade for space in spaces)


class Forecast:
    """A player's public figures, and the forecasts that follow from them."""

    def __init__(self, state: State, player: Player) -> None:
        self.state, self.player = state, player
        self.powers = powers(state, player)
        self._turns: dict[Road, float] = {}

    @cached_property
    def coins(self) -> int:
        return yields.coins(self.state, self.player)

    @cached_property
    def _icons(self) -> list[Icons]:
        state, player = self.state, self.player
        return [one for city in player.cities for one in yields.worked_icons(state, player, city)]

    @cached_property
    def income(self) -> int:
        return sum([icons.trade for icons in self._icons])

    @cached_property
    def arts(self) -> int:
        """The culture from devoting every city to the arts."""
        printed = sum([icons.culture for icons in self._icons])
        return printed + yields.ARTS_BASE * len(self.player.cities)

    @cached_property
    def resources(self) -> set[str]:
        """Those that its cities can harvest."""
        return {icons.resource for icons in self._icons if icons.resource}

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
    def coins_this_turn(self) -> int:
        """The most that its techs could still collect this turn."""
        player = self.player
        return sum(self.coin_room(t) > 0 and t not in player.used for t in player.techs)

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
    missing = [max(0, PYRAMID[row] - rows.count(row)) for row in range(1, len(PYRAMID))]
    turns = float(sum(missing))
    for card in forecast.powers.cards:
        if card.id in EXTRA_TECHS:
            highest, saving = EXTRA_TECHS[card.id]
            turns -= saving * sum(missing[:highest]) * turns / max(1, sum(missing))
    return turns + max(0, 24 - forecast.coins - forecast.income - turns) / 5


def _to_economic(forecast: Forecast) -> float:
    wanted = max(0, COINS_TO_WIN - forecast.coins)
    room, sources = 0.0, 0
    for tech in forecast.player.techs:
        if space := forecast.coin_room(tech):
            card = forecast.state.catalog[tech]
            # Coins that can be bought are surer than those that must be fought for.
            room += space if card.cost[:1] == ("any",) or len(card.numbers) > 1 else space / 2
            sources += 1
    at_hand = min(wanted, room)
    # Each tech gives a coin a turn at most, so several at once are much faster than one.
    return at_hand * _TURNS_FOR_A_COIN[min(3, sources)] + (wanted - at_hand) * 0.95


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
