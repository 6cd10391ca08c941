"""The notation for a square of a map tile: a terrain letter, then marks ("Fw", "M$v")."""

from functools import cache
from typing import Final, NamedTuple

from civboard.civilization.content.terms import Icons, Terrain

TERRAINS: Final[dict[str, Terrain]] = {
    "G": "grassland",
    "F": "forest",
    "M": "mountain",
    "D": "desert",
    "W": "water",
}
_YIELDS: Final = {"G": (0, 0), "F": (2, 0), "M": (1, 0), "D": (0, 1), "W": (0, 1)}
_RESOURCES: Final = {"w": "wheat", "s": "silk", "n": "incense", "i": "iron"}
WATER: Final = "W"
COIN: Final = "$"
HUT: Final = "h"
VILLAGE: Final = "v"
RELIC: Final = "*"
SUGGESTED: Final = "@"
DISASTER: Final = "!"
_MARKS: Final = {*_RESOURCES, COIN, "c", HUT, VILLAGE, RELIC, SUGGESTED, DISASTER}


class Ground(NamedTuple):
    terrain: Terrain
    icons: Icons


@cache
def ground(code: str) -> Ground:
    """The terrain and icons that a square's code stands for."""
    letter, marks = code[:1], code[1:]
    if letter not in TERRAINS or not _MARKS.issuperset(marks):
        raise ValueError(f"{code!r} is not a terrain letter (G, F, M, D, W) followed by marks")
    resource = next((_RESOURCES[mark] for mark in marks if mark in _RESOURCES), "")
    icons = Icons(*_YIELDS[letter], marks.count("c"), marks.count(COIN), 0, resource)
    return Ground(TERRAINS[letter], icons)


def under_disaster(code: str, terrain: Terrain) -> str:
    """A square's code under a disaster marker, which hides its icons but not a printed village."""
    letter = next(letter for letter, name in TERRAINS.items() if name == terrain)
    return letter + DISASTER + (VILLAGE if VILLAGE in code else "")
