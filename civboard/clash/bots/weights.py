"""What each thing that the bots count in a position is worth, in victory points."""

from collections import defaultdict
from typing import Final, TypeAlias

from civboard.clash.content.catalog import GAME
from civboard.kit.assets import read_file

Counts: TypeAlias = list[tuple[str, float]]
"""The things that a position has, each by the name of its weight, with how much of it."""

WEIGHTS: Final = defaultdict[str, float](float, read_file(GAME, "judged_weights.toml"))
