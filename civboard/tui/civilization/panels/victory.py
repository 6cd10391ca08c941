"""The victory tracks: each player's progress to the four victories, and cards that bind them."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Final

from textual.geometry import Region

from civboard.civilization.queries.standings import Standing, VictoryProgress
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell.drawing.canvas import Canvas, Span, cells, shorten

_HEADINGS: Final = "Culture", "Tech", "Coins", "Units"
_SHORT_HEADINGS: Final = "Step", "Tech", "Coin", "Unit"
_WIDE: Final = 44
_NAMES: Final = 11
_BOUND: Final = 10
"""The least width in which the cards that bind a player are named."""


def height_of_tracks(scene: CivScene) -> int:
    return len(scene.letters) + 2


class Tracks(CivPanel):
    def facts_in(self, scene: CivScene) -> object:
        return scene.standings, scene.deciding, scene.letters, scene.view.state.names

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        first, wide = scene.standings[0], canvas.width >= _WIDE
        wording = "{} steps · {} techs · {} coins" if wide else "of {} · {} · {}"
        wording += " · a capital" * (canvas.width >= _WIDE + 4)
        foot = [(wording.format(first.culture.goal, first.techs.goal, first.coins.goal), "faint")]
        room = canvas.box(canvas.area, title=[("Victory", "foreground")] * wide, foot=foot)
        headings = _HEADINGS if wide else _SHORT_HEADINGS
        names = _NAMES if wide else 3
        starts = _column_starts(room.shrink((0, 0, 0, names)), headings, scene.standings)
        for x, heading in zip(starts, headings, strict=False):
            canvas.put(x - 1, 0, f" {heading} ", "muted")
        for y, standing in enumerate(scene.standings, room.y):
            seat, colour = standing.seat, f"seat-{standing.seat}"
            canvas.put(room.x - 1, y, "►" if seat == scene.deciding else " ", colour)
            name = f" {scene.view.state.players[seat].name}" if wide else ""
            label = [(scene.letters[seat], f"{colour} bold"), (name, colour)]
            canvas.write(room.x, y, label, names - 1)
            roads = standing.culture, standing.techs, standing.coins
            for x, end, road in zip(starts, starts[1:], roads, strict=False):
                _progress(canvas, Region(x, y, end - x, 1), road, colour)
            canvas.write(starts[3], y, [_figure(standing.units, close=bool(standing.besieges))])
            if (left := room.right - starts[4]) >= _BOUND:
                canvas.put(starts[4], y, _named(standing.bound_by, left), "warning")
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('tracks')")
        )


def _column_starts(room: Region, headings: Sequence[str], everybody: list[Standing]) -> list[int]:
    """Where the four victories' columns start, and then that of the binding cards.

    The cards take their room from the progress bars.
    """
    widths = [len(heading) + 1 for heading in headings]
    spare = room.width + 1 - sum(widths)
    wanted = max(len(", ".join(standing.bound_by)) for standing in everybody)
    if wanted and spare > _BOUND:
        spare = max(0, spare - max(wanted, _BOUND) - 1)
    even = (sum(widths[:3]) + spare) // 3
    if even >= max(widths):
        widths[:3] = even, even, even
    return list(accumulate(widths, initial=room.x))


def _named(cards: Sequence[str], width: int) -> str:
    """All the cards' names if they fit, or else the first and how many more."""
    if len(cells(text := ", ".join(cards))) <= width:
        return text
    more = f" +{len(cards) - 1}" * (len(cards) > 1)
    return shorten(cards[0], width - len(more)) + more


def _figure(value: int, *, close: bool) -> Span:
    return (f"{value:2}!", "error bold") if close else (f"{value:2} ", "foreground")


def _progress(canvas: Canvas, area: Region, road: VictoryProgress, colour: str) -> None:
    x = canvas.write(area.x, area.y, [_figure(road.value, close=road.close)])
    if (width := area.width - 4) >= 5:
        filled = min(width, -(-road.value * width // road.goal))
        canvas.write(x, area.y, [("━" * filled, colour), ("·" * (width - filled), "line")])
