"""Choosing the road to victory."""

from functools import lru_cache
from typing import Final

from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.levels import Level
from civboard.civilization.state.game import Phase
from civboard.engine.chance import Chance

T, E, C, M = Road
# The roads that suit each civilization, the likelier ones twice.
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
SUITED: Final = 0.95
"""For an expert: the factor on a road for each time that `LEANINGS` names it."""
RAIDED: Final = 0.25
"""How much longer the economic road is when rivals are sure to win every battle, and so coins."""
USUAL_GAME: Final = 13
"""The turns that every road is taken to need before there is a city to judge by."""
LOYALTY: Final = 0.72
"""For other levels: the factor on the favourite road, which keeps them from dithering."""


@lru_cache(maxsize=64)
def _favourite(civilizations: tuple[str, ...], seat: int) -> Road:
    """One of the civilization's leanings, drawn once for each game."""
    return Chance.seeded(seat, *civilizations).pick(LEANINGS.get(civilizations[seat], (T, E, C)))


def pick_road(forecast: Forecast, level: Level, pressure: float) -> Road:
    """The road that looks shortest. `pressure` is how likely nearby rivals are to win battles."""
    state, player = forecast.state, forecast.player
    favourite = _favourite(tuple([other.civilization for other in state.players]), player.seat)
    if state.phase is Phase.SETUP and not level.expert:
        return favourite
    leanings = LEANINGS.get(player.civilization, ())

    def length(road: Road) -> float:
        alone, crowding = level.plan.lengths[road]
        turns = USUAL_GAME if state.phase is Phase.SETUP else forecast.turns(road)
        # The plan corrects a far forecast. A near one is sure.
        factor = alone * crowding ** (len(state.players) - 2)
        turns += (factor - 1) * max(0, turns - 2)
        if road is E:
            turns *= 1 + RAIDED * pressure
        if level.expert:
            return turns * SUITED ** leanings.count(road)
        return turns * LOYALTY if road is favourite else turns

    return min(Road, key=length)
