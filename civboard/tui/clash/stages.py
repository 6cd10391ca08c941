"""The panels that take the map's place."""

from collections.abc import Callable

from civboard.tui.clash.scene import ClashPanel


def make_stages(clicked: Callable[[object], None]) -> dict[str, ClashPanel]:
    return {}
