"""What each thing that the bots count in a position is worth, in victory points."""

from collections import defaultdict
from functools import cache
from typing import Final, TypeAlias

from civboard.clash.content.catalog import GAME
from civboard.kit.assets import read_file

Counts: TypeAlias = list[tuple[str, float]]
"""The things that a position has, each by the name of its weight, with how much of it."""

KNOTS: Final = (0, 4, 10, 17)
"""The numbers of rounds left at which weights are fitted. Others are interpolated."""
JUDGED: Final[dict[str, float]] = read_file(GAME, "judged_weights.toml")
FITTED: Final[dict[str, list[float]]] = read_file(GAME, "fitted_weights.toml")
"""Additions to the judged weights, which `scripts/fit_clash_weights.py` writes."""


def shares(turns: int) -> list[float]:
    """How much the weights fitted at each of `KNOTS` count with so many rounds left."""
    above = next((i for i in range(1, len(KNOTS)) if turns <= KNOTS[i]), len(KNOTS) - 1)
    part = min(1.0, (turns - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1]))
    return [{above - 1: 1 - part, above: part}.get(index, 0.0) for index in range(len(KNOTS))]


@cache
def weights(turns: int, fitted: bool) -> defaultdict[str, float]:
    found, parts = defaultdict(float, JUDGED), shares(turns)
    for name, figures in FITTED.items() if fitted else ():
        found[name] += sum([figure * part for figure, part in zip(figures, parts, strict=True)])
    return found
