"""This game's named colours, as (dark theme, light theme). Terrain is dim; pieces are bright."""

from civboard.tui.shell.themes import Colours

COLOURS: Colours = {
    "grassland": ("#364a26", "#d3e2ad"),
    "grassland-sign": ("#86ad5c", "#5c7d2e"),
    "forest": ("#1a3828", "#a9cfac"),
    "forest-sign": ("#4fa372", "#27693f"),
    "mountain": ("#3d3a45", "#cfcbd3"),
    "mountain-sign": ("#a6a1b2", "#645f70"),
    "desert": ("#574828", "#f0dda6"),
    "desert-sign": ("#d2b26c", "#94721f"),
    "water": ("#152e4d", "#b5d5ee"),
    "water-sign": ("#5590cc", "#2f6cab"),
    "unexplored": ("#181b25", "#e9e4d6"),
    "lit": ("#f5f0e1", "#2b2d38"),
    "resource": ("#a5f0dc", "#05604f"),
    "hut": ("#f3ecc8", "#5a4410"),
    "village": ("#ffb0a3", "#a01f14"),
    "wonder": ("#e8c170", "#8a5a00"),
    "production": ("#f2b06b", "#a04e00"),
    "trade": ("#8fc7ff", "#1757a6"),
    "culture": ("#cfa9f5", "#6d35ad"),
    "coin": ("#f0d264", "#7d6200"),
}
