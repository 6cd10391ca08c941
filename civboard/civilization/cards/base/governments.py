"""The base game's governments. Most are wholly described by their assets."""

from civboard.civilization.hooks import stats
from civboard.civilization.hooks.registry import Use
from civboard.civilization.state.player import City


@stats.ARTS.on("base/monarchy-government", "base/communism-government")
def capital_arts(use: Use, city: City) -> int:
    return use["capital_arts"] if city.capital else 0
