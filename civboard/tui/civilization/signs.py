"""The letters and signs that go with the colours, so that nothing is told by colour alone."""

from typing import Final

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.state.board import Stack
from civboard.civilization.state.game import State
from civboard.civilization.state.squares import STEPS
from civboard.tui.shell.canvas import Span

TERRAIN: Final = {"grassland": '"', "forest": "↑", "mountain": "▲", "desert": "·", "water": "≈"}
ARMY: Final = "†"
SCOUT: Final = "•"
BOTH: Final = "‡"
CAPITAL: Final = "*"
WALLS: Final = "#"
BUILDING: Final = "□"
RESOURCE: Final = "◊"
COIN: Final = "$"
CULTURE: Final = "♣"
HUT: Final = "n"
VILLAGE: Final = "V"
HEADINGS: Final = dict(zip(STEPS.values(), "▴▸▾◂", strict=True))
"""The arrow for each step between squares."""
MARKERS: Final = {
    "wonder": ("Ω", "wonder"),
    "great-person": ("§", "wonder"),
    "relic": ("★", "culture"),
    "city-state": ("@", "trade"),
}
"""The sign and the colour of each kind of marker that is not a building."""


def letters(state: State) -> dict[int, str]:
    """Each seat's letter: the first of its civilization's name that nobody else has."""
    found: dict[int, str] = {}
    for player in state.players:
        free = [c for c in player.civilization.upper() if c not in found.values()]
        found[player.seat] = free[0] if free else str(player.seat + 1)
    return found


def figures(letter: str, stack: Stack) -> str:
    sign = BOTH if stack.armies and stack.scouts else ARMY if stack.armies else SCOUT
    return f"{letter}{sign}{min(stack.size, 9)}"


def marker(catalog: Catalog, marker_id: str, width: int) -> Span:
    """A marker's name, cut to a width. One character is just its sign."""
    card = catalog[marker_id]
    sign, colour = MARKERS.get(card.kind, ("", "foreground"))
    if width == 1:
        return sign or BUILDING, f"{colour} bold"
    name = sign + card.name.removeprefix("The ").replace(" ", "")
    return name[:width], f"ink bold on {colour}" if sign else "foreground bold on background"
