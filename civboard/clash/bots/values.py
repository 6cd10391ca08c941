"""What things are worth, in victory points, with the whole game still to play."""

from typing import Final

from civboard.clash.content.catalog import GAME
from civboard.kit.assets import read_file

WEIGHTS: Final[dict[str, float]] = read_file(GAME, "bot_weights.toml")
"""The figures that `scripts/fit_clash_weights.py` fits by self-play. Most scale a table below."""

GOODS: Final = {
    "food": 1.05,
    "wood": 0.95,
    "ore": 0.95,
    "ideas": 0.95,
    "gold": 1.2,
    "mood": 0.8,
    "culture": 0.95,
}
"""As a share of the usual worth of one resource."""
CITIES: Final = (-20.0, 0.0, 3.8, 7.6, 11.0, 13.6, 15.4, 16.4)
"""The room to grow that so many cities give."""
CAPACITY: Final = (0.55, 0.4, 0.25, 0.12, 0.06, 0.03, 0.03)
"""One more resource in each Collect of the best city, of the second best, and so on."""
CIVILIZATION_ADVANCE: Final = 0.6
LEADER: Final = 0.8
WONDER_POWER: Final = 1.2
ADVANCES: Final = {
    "storage": 2.0,
    "irrigation": 0.5,
    "husbandry": 0.8,
    "engineering": 0.7,
    "sanitation": 0.4,
    "roads": 0.1,
    "fishing": 0.9,
    "writing": 1.5,
    "public-education": 0.9,
    "free-education": 0.2,
    "philosophy": 0.7,
    "tactics": 1.4,
    "siegecraft": 0.1,
    "steel-weapons": 0.5,
    "draft": 0.8,
    "myths": 1.1,
    "rituals": 0.6,
    "priesthood": 0.6,
    "state-religion": 0.7,
    "bartering": 0.7,
    "trade-routes": 0.2,
    "taxation": 0.6,
    "currency": 0.2,
    "arts": 0.8,
    "circus-and-sports": 0.4,
    "monuments": 0.3,
    "drama-and-music": 0.4,
    "math": 0.7,
    "astronomy": 0.3,
    "medicine": 0.3,
    "metallurgy": 0.4,
    "voting": 1.6,
    "separation-of-power": 0.3,
    "civil-liberties": 0.3,
    "economic-liberty": 2.4,
    "nationalism": 1.1,
    "totalitarianism": 0.2,
    "absolute-power": 2.2,
    "forced-labor": 0.3,
    "dogma": 0.8,
    "devotion": 0.2,
    "conversion": 1.0,
    "fanaticism": 0.3,
}
"""An advance's power, and what it opens. Its half point and its token count by themselves."""
BUILDINGS: Final = {
    "academy": 0.4,
    "temple": 0.2,
    "fortress": 0.2,
    "port": 0.25,
    "observatory": 0.3,
}
"""Beyond the point that any building scores."""
