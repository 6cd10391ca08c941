"""The named colours of the dark and the light theme.

Each name is a `$variable` in CSS and in `Content` styles, and a key of `colours(widget)`.
"""

from collections.abc import Mapping

from textual.dom import DOMNode
from textual.theme import Theme

THEMES = ("dark", "light")

Colours = Mapping[str, tuple[str, str]]
"""For each name, its colour in the dark theme and in the light one."""

COLOURS: Colours = {
    "background": ("#12141b", "#f7f3e8"),
    "surface": ("#191c26", "#efe9d9"),
    "panel": ("#1f2433", "#e4dcc6"),
    "foreground": ("#e9e5d9", "#23252e"),
    "muted": ("#a0a6b9", "#565a69"),
    "faint": ("#767d93", "#787a83"),
    "line": ("#3d4459", "#b9b19b"),
    "accent": ("#e8c170", "#8a5a00"),
    "selection": ("#34405f", "#d5c28e"),
    "ink": ("#12141b", "#fffdf6"),
    "success": ("#7fd6a4", "#1c7042"),
    "warning": ("#f2b06b", "#a04e00"),
    "error": ("#ff8080", "#b3232e"),
    "link": ("#8fc7ff", "#1757a6"),
    "seat-0": ("#ff8a50", "#861808"),
    "seat-1": ("#f3e462", "#7a6800"),
    "seat-2": ("#5db7f5", "#1558b8"),
    "seat-3": ("#e07cc0", "#a8287f"),
    "seat-4": ("#66e0c2", "#08745e"),
}


def build_theme(name: str, extra: Colours) -> Theme:
    named = {key: pair[THEMES.index(name)] for key, pair in {**COLOURS, **extra}.items()}
    textuals = {
        "border": named["accent"],
        "border-blurred": named["line"],
        "block-cursor-background": named["selection"],
        "block-cursor-foreground": named["foreground"],
        "block-cursor-text-style": "bold",
        "block-cursor-blurred-background": named["panel"],
        "block-hover-background": named["surface"],
        "input-selection-background": named["selection"],
        "link-color": named["link"],
        "link-color-hover": named["link"],
        "link-background-hover": named["selection"],
        "scrollbar": named["line"],
        "scrollbar-hover": named["faint"],
        "scrollbar-active": named["accent"],
        "scrollbar-background": named["background"],
        "scrollbar-background-hover": named["background"],
        "scrollbar-background-active": named["background"],
    }
    return Theme(
        name=name,
        dark=name == "dark",
        primary=named["accent"],
        secondary=named["link"],
        accent=named["accent"],
        success=named["success"],
        warning=named["warning"],
        error=named["error"],
        foreground=named["foreground"],
        background=named["background"],
        surface=named["surface"],
        panel=named["panel"],
        variables=named | textuals,
    )


def colours(node: DOMNode) -> Mapping[str, str]:
    """The present theme's colours as `#rrggbb`, for a widget that draws its own lines."""
    return node.app.current_theme.variables
