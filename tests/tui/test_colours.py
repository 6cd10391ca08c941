"""Players and terrains stay apart at every colour depth, in both themes, to any common eye.

Colour blindness is simulated with the matrices of Machado, Oliveira and Fernandes (2009), at full
severity. Distance is CIE 1976's, in which about 2.3 is just noticeable.
"""

from itertools import combinations
from math import dist

import pytest
from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color, rgb_to_lab

from civboard.tui.game_colours import colours_at
from civboard.tui.shell.drawing.plain_terminals import SixteenColours
from civboard.tui.shell.themes import THEMES, build_theme

EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
SEATS = [f"seat-{seat}" for seat in range(5)]
TERRAINS = ["grassland", "forest", "mountain", "desert", "water"]
DEPTHS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}

pytestmark = pytest.mark.parametrize("theme", THEMES)


def named(theme, depth):
    return build_theme(theme, colours_at(depth)).variables


def seen(colour, depth, eye):
    shown = RichColor.parse(colour).downgrade(DEPTHS[depth]).get_truecolor().normalized
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shown]
    mixed = [sum(a * b for a, b in zip(row, linear, strict=True)) for row in EYES[eye]]
    curved = [c * 12.92 if c < 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in mixed]
    return rgb_to_lab(Color(*(round(255 * c) for c in curved)).clamped)


def too_close(names, least, theme, depth, dimmed=0):
    colours = named(theme, depth)
    for name in TERRAINS:
        colours[name] = (
            Color.parse(colours[name]).blend(Color.parse(colours["background"]), dimmed).hex
        )
    return [
        (eye, one, other, round(apart))
        for eye in EYES
        for one, other in combinations(names, 2)
        if (apart := dist(*(seen(colours[name], depth, eye) for name in (one, other)))) < least
    ]


@pytest.mark.parametrize("depth", DEPTHS)
def test_players_differ(theme, depth):
    assert too_close(SEATS, 12, theme, depth) == []


@pytest.mark.parametrize("depth", DEPTHS)
def test_terrains_differ(theme, depth):
    assert too_close([*TERRAINS, "unexplored"], 7, theme, depth) == []


@pytest.mark.parametrize("dimmed", [0.22, 0.34])
@pytest.mark.parametrize("depth", DEPTHS)
def test_terrains_differ_on_both_shades_of_civilizations_map(theme, depth, dimmed):
    assert too_close([*TERRAINS, "unexplored"], 4.6, theme, depth, dimmed) == []


@pytest.mark.parametrize("tint", [0.26, 0.3])
def test_each_players_land_has_one_of_256_colours_to_itself(theme, tint):
    colours = named(theme, "256")
    lands = [Color.parse(colours["background"]).blend(Color.parse(colours[s]), tint) for s in SEATS]
    assert len({seen(land.hex, "256", "typical") for land in lands}) == len(SEATS)


@pytest.mark.parametrize("names", [SEATS, [f"{terrain}-sign" for terrain in TERRAINS]])
def test_each_has_one_of_sixteen_colours_to_itself(theme, names):
    """How those look is up to the terminal, so no eye is simulated."""
    colours = named(theme, "standard")
    segments = [Segment("x", Style(color=colours[name])) for name in names]
    shown = SixteenColours(colours["background"]).apply(segments, Color(0, 0, 0))
    assert len({segment.style.color.number % 8 for segment in shown}) == len(names)
