"""What the signs that are on the map at this moment mean."""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from typing import Final

from civboard.tui.civilization import signs
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.civilization.signs import Sign
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas, Line, flow

InSight = Callable[[CivScene], Set[Sign]]
"""Gives the signs in the part of the map that is on show."""

_FIRST: Final = (
    signs.CAPITAL,
    signs.CITY,
    signs.ARMY,
    signs.SCOUT,
    signs.MORE,
    signs.WALLS,
    signs.UNEXPLORED,
    *signs.TOKENS.values(),
    signs.FINAL,
    signs.BATTLE,
    signs.ROUTE,
    signs.PLOT,
    *signs.TERRAIN.values(),
    *signs.RESOURCES.values(),
    signs.PRODUCTION,
    signs.TRADE,
    signs.CULTURE,
    signs.COIN,
)
"""The order of the legend. Other signs follow these."""
_RANKS: Final = {sign.unicode: rank for rank, sign in enumerate(_FIRST)}


@lru_cache(maxsize=64)
def _explained(shown: frozenset[Sign], ascii_only: bool) -> Sequence[Line]:
    """A line for each sign: an overlay's first, then pieces, terrain and markers."""

    def rank(sign: Sign) -> tuple[int, str]:
        overlay = sign in signs.SITES.values() or sign.unicode.startswith(signs.THREAT.unicode)
        return -1 if overlay else _RANKS.get(sign.unicode, len(_RANKS)), sign.unicode

    distinct = {sign.unicode: sign for sign in sorted(shown)}
    return [
        [(sign.text(ascii_only), sign.ink), (f" {sign.name.removeprefix('The ')}", "muted")]
        for sign in sorted(distinct.values(), key=rank)
    ]


def entries(scene: CivScene, shown: Set[Sign], ascii_only: bool) -> list[Line]:
    found = list(_explained(frozenset(shown), ascii_only))
    if scene.lit and scene.lit_are_keys and not scene.overlay:
        key, colour = min(scene.lit.values())
        found.insert(0, [(key.rstrip("!"), f"ink bold on {colour}"), (" a key to press", "muted")])
    return found


class Legend(CivPanel):
    FOLLOWS_POINTER = True

    def __init__(self, signs_in_sight: InSight) -> None:
        super().__init__()
        self._in_sight = signs_in_sight
        self.part = slice(None)
        """The slice of the entries that it shows. In a small terminal, two panels share them."""

    def entries(self, scene: CivScene) -> list[Line]:
        found = entries(scene, self._in_sight(scene), shell_of(self).settings.ascii)
        land = [("Framed: a city's land", "muted")]
        return [*map(scene.who, scene.letters), land, *found]

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        title = [("Legend, continued" if self.part.start else "Legend", "foreground bold")]
        room = canvas.box(canvas.area, title=title)
        canvas.lines(room, flow(self.entries(scene)[self.part], room.width))
