"""The smallest window, and the notice that covers a smaller one."""

from collections.abc import Sequence
from typing import Any, Final

from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

SMALLEST: Final = Size(80, 24)


class TooSmall(Static):
    """The notice that the window is too small. It only covers the screen, so nothing is lost."""

    DEFAULT_CSS = """
    TooSmall {
        layer: cover; dock: top; width: 100vw; height: 100vh;
        background: $background; content-align: center middle; text-align: center;
    }
    """


def is_roomy(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def cover_if_too_small(screens: Sequence[Screen[Any]], size: Size, quit_key: str) -> None:
    """Put the notice on the topmost screen, or take it away if the window is large enough."""
    for screen in screens:
        screen.query_children(TooSmall).remove()
    if is_roomy(size):
        return
    lines = (
        "Please make the window larger.",
        f"It is {size.width}x{size.height}; {SMALLEST.width}x{SMALLEST.height} will do.",
        f"{quit_key} quits.",
    )
    top = screens[-1]
    if "cover" not in top.styles.layers:
        layers = " ".join(top.styles.layers) or "default"
        top.set_styles(f"layers: {layers} cover;")
    top.mount(TooSmall("\n".join(lines), markup=False))
