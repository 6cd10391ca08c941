"""The table: which widgets are on it, and where, for any size of terminal."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from textual.geometry import Region, Size
from textual.widget import Widget

from civboard.tui.civilization.battle import BattleField
from civboard.tui.civilization.map import Map, best_square, needed
from civboard.tui.civilization.pages import Deal, Hand
from civboard.tui.civilization.panels import Inspector, PhaseLine, SheetPanel, Tracks
from civboard.tui.civilization.pyramid import Pyramid
from civboard.tui.civilization.scene import CivScene, CivStage
from civboard.tui.play.panels import Log, Recap
from civboard.tui.play.scene import ScenePanel, Stage
from civboard.tui.play.table import Table

_INSPECTOR: Final = 5
_SHEET: Final = 7
_LOG: Final = 5


class CivTable(Table[CivScene]):
    def make_panels(self, clicked: Callable[[object], None]) -> Sequence[ScenePanel[Any]]:
        self._top, self._sheet, self._tracks, self._log = PhaseLine(), SheetPanel(), Tracks(), Log()
        self._map, self._inspector = Map(clicked), Inspector()
        self._stages: dict[str, ScenePanel[Any]] = {
            Stage.BATTLE: BattleField(clicked),
            CivStage.PYRAMID: Pyramid(),
            CivStage.DEAL: Deal(),
            Stage.HAND: Hand(),
            Stage.RECAP: Recap(),
        }
        panels = self._map, self._inspector, self._top, self._sheet, self._tracks, self._log
        return [*panels, *self._stages.values()]

    def place_panels(self, scene: CivScene, size: Size) -> dict[Widget, Region]:
        squares = scene.grid.extent
        top, body = size.region.split_horizontal(1)
        roomy = size.width >= 108 and size.height >= 33
        left, right = body.split_vertical(self._left_width(squares, body.size, roomy))
        plan: dict[Widget, Region] = {self._top: top}
        if scene.stage in self._stages:
            plan[self._stages[scene.stage]] = left
        else:
            square = best_square(squares, left.size - Size(0, _INSPECTOR))
            spare = left.height - needed(squares, square).height
            height = max(_INSPECTOR, min(spare, _INSPECTOR + 3))
            plan[self._map], plan[self._inspector] = left.split_horizontal(-height)
        self._inspector.stands_in = not roomy
        for widget, height in reversed(self._below_side(scene, right.height, roomy)):
            right, plan[widget] = right.split_horizontal(-height)
        plan[self.side] = right
        return plan

    def _left_width(self, squares: Size, body: Size, roomy: bool) -> int:
        most = body.width - (44 if roomy else max(28, body.width // 3))
        square = best_square(squares, Size(most, body.height - _INSPECTOR))
        wanted = needed(squares, square).width + 1
        if wanted > most + 1:
            return body.width - (50 if roomy else max(28, body.width // 3))
        return min(most, max(wanted, body.width * 9 // 16, body.width - 72))

    def _below_side(self, scene: CivScene, height: int, roomy: bool) -> list[tuple[Widget, int]]:
        """The panels under the prompt, with their heights. A long prompt pushes some out."""
        tracks = len(scene.view.state.players) + 3
        if not roomy:
            crowded = scene.rows > 5 or scene.stage is Stage.BATTLE
            if scene.stage is Stage.BATTLE and not scene.rows:
                return [(self._log, height - 14)]
            return [] if crowded and height - tracks < 21 else [(self._tracks, tracks)]
        if scene.stage is Stage.BATTLE:
            return [(self._map, 11), (self._log, max(_LOG, height - 29))]
        sheet = _SHEET + max(0, min(3, (height - 38) // 4))
        panels: list[tuple[Widget, int]] = [(self._sheet, sheet), (self._tracks, tracks)]
        # The prompt has just two heights, so that the panels seldom move.
        usual = 17 + max(0, height - 38) // 2
        log = height - sheet - tracks - (usual if scene.rows + 7 <= usual else usual + 8)
        return [*panels, (self._log, log)] if log >= _LOG else panels
