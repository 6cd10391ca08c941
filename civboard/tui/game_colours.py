"""Both games' named colours, as (dark theme, light theme). Terrain is dim; pieces are bright."""

from collections.abc import Mapping

from civboard.tui.shell.themes import Colours

COLOURS: Colours = {
    "grassland": ("#334a26", "#c8e0a8"),
    "grassland-sign": ("#86ad5c", "#5c7d2e"),
    "forest": ("#1a3828", "#9cc8a2"),
    "forest-sign": ("#4fa372", "#27693f"),
    "mountain": ("#3d3a45", "#c8c4cd"),
    "mountain-sign": ("#a6a1b2", "#645f70"),
    "desert": ("#66553a", "#f6dc96"),
    "desert-sign": ("#d2b26c", "#94721f"),
    "water": ("#142f58", "#b0d4f6"),
    "water-sign": ("#5590cc", "#2f6cab"),
    "unexplored": ("#181b25", "#e9e4d6"),
    "lit": ("#f5f0e1", "#2b2d38"),
    "cursor": ("#ffffff", "#000000"),
    "resource": ("#a5f0dc", "#05604f"),
    "hut": ("#f3ecc8", "#5a4410"),
    "village": ("#ffb0a3", "#a01f14"),
    "wonder": ("#e8c170", "#8a5a00"),
    "production": ("#f2b06b", "#a04e00"),
    "trade": ("#8fc7ff", "#1757a6"),
    "culture": ("#cfa9f5", "#6d35ad"),
    "food": ("#b5dc78", "#4a7012"),
    "wood": ("#dda873", "#87501a"),
    "ore": ("#c4c2d1", "#55536a"),
    "ideas": ("#8fc7ff", "#1757a6"),
    "gold": ("#f0d264", "#7d6200"),
    "mood": ("#f5b1a6", "#a8402f"),
    "barbarian": ("#ffc2bd", "#6e1a20"),
    "camp": ("#7d2029", "#6e1a20"),
    "camp-sign": ("#ffe4e0", "#fff1ee"),
    "angry": ("#a81f24", "#ffd9d4"),
    "angry-sign": ("#fff1ee", "#a81f24"),
    "coin": ("#f0d264", "#7d6200"),
}

_PLAINER: Mapping[str, Colours] = {
    # The nearest of 256 would be one colour for two terrains. A ground is given brighter than the
    # palette's colour that it is to get, since the map dims it.
    "256": {
        "panel": ("#262626", "#dadada"),
        "grassland": ("#7db400", "#cbff61"),
        "grassland-sign": ("#afff5f", "#5f8700"),
        "forest": ("#007d00", "#5b9561"),
        "forest-sign": ("#5faf87", "#005f00"),
        "mountain": ("#626262", "#9e9e9e"),
        "desert": ("#b4b479", "#ffcc99"),
        "desert-sign": ("#ffd7af", "#875f00"),
        "water": ("#00007d", "#93ccff"),
        "unexplored": ("#121212", "#e4e4e4"),
        "seat-0": ("#ff5f00", "#870000"),
        "seat-1": ("#ffd75f", "#878700"),
        "seat-2": ("#8787ff", "#0000d7"),
        "seat-3": ("#ff5faf", "#af0087"),
    },
    "standard": {"forest-sign": ("#4fa39b", "#276966")},
}
"""Replacements for terminals with fewer colours, by Rich's name for the colour system."""


def colours_at(depth: str) -> Colours:
    """The named colours for a terminal. `depth` is Rich's name for its colour system."""
    return {**COLOURS, **_PLAINER.get("standard" if depth == "windows" else depth, {})}
