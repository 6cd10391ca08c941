"""The letters and signs that go with the colours, so that nothing is told by colour alone."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from civboard.clash.content import terms
from civboard.clash.content.terms import BARBARIANS, Mood
from civboard.clash.state.game import State

TERRAIN: Final[dict[str, str]] = {
    terms.PLAINS: '"',
    terms.FOREST: "↑",
    terms.MOUNTAIN: "▲",
    terms.BARREN: "·",
    terms.SEA: "≈",
    terms.FACEDOWN: "?",
}
ASCII_TERRAIN: Final = TERRAIN | {terms.MOUNTAIN: "M"}
"""A mountain is M here, since its usual stand-in, a slash, looks like a hex's side."""
GROUND: Final[dict[str, str]] = {
    terms.PLAINS: "grassland",
    terms.FOREST: "forest",
    terms.MOUNTAIN: "mountain",
    terms.BARREN: "desert",
    terms.SEA: "water",
    terms.FACEDOWN: "unexplored",
}
"""The name of each terrain's colour. Its sign's colour has `-sign` added."""
UNITS: Final[dict[str, str]] = {
    terms.LEADER: "✭",
    terms.INFANTRY: "†",
    terms.CAVALRY: "♞",
    terms.ELEPHANT: "π",
    terms.SETTLER: "•",
    terms.SHIP: "Ψ",
}
MOODS: Final = {Mood.HAPPY: "☺", Mood.NEUTRAL: "·", Mood.ANGRY: "☹"}
EXHAUSTED: Final = "×"
WONDER: Final = "Ω"
CULTURE: Final = "♣"
_SECOND_CHOICE: Final = {"observatory": "Ov"}

LEGEND: Final = (
    "On the map, a city shows its owner's letter, its mood (☺ Happy, · Neutral, ☹ Angry) and its "
    "size, with Ω for a wonder and * for a building in a rival's colour. Larger hexes have a "
    "letter for each building, and a capital for a rival's. "
    "Units follow their owner's letter: † infantry, ♞ cavalry, π elephant, ✭ leader, "
    "• settler, Ψ ship, with its passengers in brackets. X is the barbarians, or at sea the "
    'pirates. The ground is " plains, ↑ forest, ▲ or M mountain, · barren, ≈ sea, ? unexplored or '
    "× exhausted. An arrow marks where units have just left."
)


def colour(owner: int) -> str:
    return "barbarian" if owner == BARBARIANS else f"seat-{owner}"


def terrain_ink(terrain: str) -> str:
    return "faint" if terrain == terms.FACEDOWN else f"{GROUND[terrain]}-sign"


def building(kind: str) -> str:
    """A building's two letters on the map."""
    return _SECOND_CHOICE.get(kind, kind[:2].title())


def building_letter(kind: str) -> str:
    return _SECOND_CHOICE[kind][1] if kind in _SECOND_CHOICE else kind[0]


def units(kinds: Iterable[str]) -> str:
    """One sign for each unit, the leader first."""
    numbers = Counter(kinds)
    return "".join(sign * numbers[kind] for kind, sign in UNITS.items())


def heading(state: State, start: int, end: int) -> str:
    """The arrow that points most nearly from one space to another."""
    (x, y), (to_x, to_y) = state.shape.hex(start), state.shape.hex(end)
    if abs(to_y - y) >= 3 * abs(to_x - x):
        return "↑" if to_y < y else "↓"
    if to_y == y:
        return "→" if to_x > x else "←"
    return ("↗↘" if to_x > x else "↖↙")[to_y > y]
