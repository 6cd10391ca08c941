"""Which panels are on the table, and where, for any size of terminal."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from textual.geometry import Region, Size, clamp
from textual.widget import Widget

from civboard.civilization.state.game import Phase
from civboard.tui.civilization.map.legend import Legend
from civboard.tui.civilization.map.window import (
    READABLE,
    SMALLEST,
    Map,
    best_square,
    needed,
    zoomed,
)
from civboard.tui.civilization.panels.battle import BattleOutcome, BattlePanel
from civboard.tui.civilization.panels.deal import Deal
from civboard.tui.civilization.panels.hand import Hand
from civboard.tui.civilization.panels.inspector import Inspector
from civboard.tui.civilization.panels.player_sheet import SheetPanel
from civboard.tui.civilization.panels.rivals import RIVAL_ROWS, RIVAL_WIDTH, Rivals
from civboard.tui.civilization.panels.tech_pyramid import Pyramid
from civboard.tui.civilization.panels.top_line import PhaseLine
from civboard.tui.civilization.panels.victory import Tracks, height_of_tracks
from civboard.tui.civilization.scene import CivScene, CivStage
from civboard.tui.play.layout import Table
from civboard.tui.play.panels.log import Log
from civboard.tui.play.panels.recap import Recap
from civboard.tui.play.scene import ScenePanel, Stage
from civboard.tui.shell.drawing.canvas import Line, flow

_Plan = dict[Widget, Region]
_ROOMY: Final = Size(108, 33)
_SPACIOUS: Final = Size(150, 44)
"""From this size on, every player's sheet is on show."""
_INSPECTOR: Final = 5
_PROMPT: Final = 18
_AROUND_OPTIONS: Final = 7
_NARROW_PROMPT: Final = 32
_SHEET: Final = 7
_SHORT_SHEET: Final = 4
_TRACKS_WIDTH: Final = 50
_RIVALS_UNDER_MAP: Final = 6
_WIDE_RIVAL: Final = 42
_LOG: Final = 6
_SHORT_LOG: Final = 4
_WHERE: Final = 11
_SHORT_EFFECT: Final = 70
"""The longest detail that fits in a small prompt while the tracks are shown below it."""


class CivTable(Table[CivScene]):
    def make_panels(self, clicked: Callable[[object], None]) -> Sequence[ScenePanel[Any]]:
        self._top, self._sheet, self._tracks, self._log = PhaseLine(), SheetPanel(), Tracks(), Log()
        self._map, self._rivals, self._outcome = Map(clicked), Rivals(), BattleOutcome()
        self._inspector, self._legend = (
            Inspector(self._map.signs_in_sight),
            Legend(self._map.signs_in_sight),
        )
        self._more_legend = Legend(self._map.signs_in_sight)
        self._stages: dict[str, ScenePanel[Any]] = {
            Stage.BATTLE: BattlePanel(clicked),
            CivStage.PYRAMID: Pyramid(),
            CivStage.DEAL: Deal(),
            Stage.HAND: Hand(),
            Stage.RECAP: Recap(),
        }
        panels = self._map, self._inspector, self._top, self._sheet, self._tracks, self._log
        others = self._rivals, self._outcome, self._legend, self._more_legend
        return [*panels, *others, *self._stages.values()]

    def place_panels(self, scene: CivScene, size: Size) -> _Plan:
        top, body = size.region.split_horizontal(1)
        roomy = size.width >= _ROOMY.width and size.height >= _ROOMY.height
        spacious = size.width >= _SPACIOUS.width and size.height >= _SPACIOUS.height
        left, right = body.split_vertical(self._left_width(scene.grid.extent, body.size, roomy))
        self._inspector.is_summary = not roomy
        plan = self._left_side(scene, left, spacious)
        self._map.square = READABLE
        if self._map in plan:
            best = best_square(scene.grid.extent, plan[self._map].size)
            self._map.square = zoomed(best, scene.zoom)
        below = self._below_roomy if roomy else self._below_tight
        overview = self._overview(scene, body, plan) if roomy else None
        if overview:
            plan, right = overview, overview.pop(self.side)
        if scene.legend and self._inspector in plan:
            self._map.room = plan[self._map].size
            return {self._top: top, **self._with_legend(scene, right, plan)}
        panels = [] if overview else below(scene, right, spacious and self._rivals not in plan)
        for widget, height in reversed(panels):
            right, plan[widget] = right.split_horizontal(-height)
        if self._map in plan:
            self._map.room = plan[self._map].size
        return {self._top: top, **self._with_outcome(scene, plan), self.side: right}

    def _overview(self, scene: CivScene, body: Region, usual: _Plan) -> _Plan | None:
        """A layout that shows all of a very wide map, at the smallest size of square.

        The prompt gives up some width, and the panels under it move under the map. None if the
        usual layout shows the whole map, or this one would not either.
        """
        whole, middle = needed(scene.grid.extent, SMALLEST), max(_SHEET, height_of_tracks(scene))
        if self._map not in usual or self._map.square != SMALLEST:
            return None
        if whole.width <= usual[self._map].width or body.width - whole.width < _NARROW_PROMPT:
            return None
        plan = _Plan()
        left, plan[self.side] = body.split_vertical(whole.width)
        plan[self._map], left = left.split_horizontal(whole.height)
        plan[self._inspector], left = left.split_horizontal(_INSPECTOR)
        if left.height >= middle + _SHORT_LOG:
            left, plan[self._log] = left.split_horizontal(middle)
        plan[self._sheet], plan[self._tracks] = left.split_vertical(-_TRACKS_WIDTH)
        return plan

    def _with_outcome(self, scene: CivScene, plan: _Plan) -> _Plan:
        """Make room under the map or the pyramid for the battle that has just ended."""
        if scene.glimpse and self._inspector in plan:
            plan[self._outcome] = plan.pop(self._inspector)
        elif scene.glimpse and scene.stage is CivStage.PYRAMID:
            stage = self._stages[scene.stage]
            plan[stage], plan[self._outcome] = plan[stage].split_horizontal(-_INSPECTOR)
        return plan

    def _left_width(self, squares: Size, body: Size, roomy: bool) -> int:
        most = body.width - (44 if roomy else max(28, body.width // 3))
        square = best_square(squares, Size(most, body.height - _INSPECTOR))
        wanted = needed(squares, square).width + 1
        if wanted > most + 1:
            return body.width - (50 if roomy else max(28, body.width // 3))
        return min(most, max(wanted, body.width * 9 // 16, body.width - 72))

    def _left_side(self, scene: CivScene, room: Region, spacious: bool) -> _Plan:
        squares, plan = scene.grid.extent, _Plan()
        square = best_square(squares, room.size - Size(0, _INSPECTOR))
        spare = room.height - needed(squares, square).height - _INSPECTOR
        each = room.width // (len(scene.letters) - 1)
        least = RIVAL_ROWS if each >= _WIDE_RIVAL else _RIVALS_UNDER_MAP
        if spacious and each >= RIVAL_WIDTH and spare >= least:
            height = min(spare, _RIVALS_UNDER_MAP + 2)
            room, plan[self._rivals] = room.split_horizontal(-height)
            spare -= height
        if scene.stage in self._stages:
            return plan | {self._stages[scene.stage]: room}
        height = _INSPECTOR + clamp(spare, 0, 4)
        plan[self._map], plan[self._inspector] = room.split_horizontal(-height)
        return plan

    def legend(self, scene: CivScene) -> Sequence[Line]:
        return self._legend.entries(scene)

    def _with_legend(self, scene: CivScene, right: Region, plan: _Plan) -> _Plan:
        """Put the legend under the prompt, or in a small terminal in the prompt's place."""
        entries, width = self._legend.entries(scene), right.width - 4
        height = len(flow(entries, width)) + 2
        self._legend.part = slice(None)
        if right.height - height >= _PROMPT - 6:
            side, legend = right.split_horizontal(-height)
            return plan | {self.side: side, self._legend: legend}
        if height > right.height:
            counts = range(len(entries), -1, -1)
            fit = next(n for n in counts if len(flow(entries[:n], width)) <= right.height - 2)
            self._legend.part, self._more_legend.part = slice(fit), slice(fit, None)
            plan[self._more_legend] = plan.pop(self._inspector)
        return plan | {self._legend: right}

    def _below_tight(self, scene: CivScene, room: Region, _: bool) -> list[tuple[Widget, int]]:
        if scene.stage is Stage.BATTLE and not scene.rows:
            return [(self._log, room.height - 14)]
        tracks = height_of_tracks(scene)
        moving = scene.rows and scene.phase == Phase.MOVEMENT
        wordy = scene.longest_effect > _SHORT_EFFECT
        crowded = scene.rows > 5 or moving or wordy or scene.stage is Stage.BATTLE
        return [] if crowded and room.height - tracks < 21 else [(self._tracks, tracks)]

    def _below_roomy(self, scene: CivScene, room: Region, rivals: bool) -> list[tuple[Widget, int]]:
        """The panels under the prompt, with their heights. The tracks and the log always stay."""
        tracks = height_of_tracks(scene)
        # The prompt has just two heights, so that the panels seldom move.
        usual = _PROMPT + max(0, room.height - 38) // 5
        prompt = usual if scene.rows + _AROUND_OPTIONS - 1 <= usual else usual + _AROUND_OPTIONS
        spare = room.height - prompt - tracks - _SHORT_LOG
        panels: list[tuple[Widget, int]] = []
        if scene.stage is Stage.BATTLE:
            panels += [(self._map, min(_WHERE, spare))] * (spare >= _WHERE - 2)
        else:
            sheet = _SHEET + (room.height >= 46)
            panels.append((self._sheet, clamp(spare - _LOG + _SHORT_LOG, _SHORT_SHEET, sheet)))
            others = RIVAL_ROWS * (len(scene.letters) - 1)
            if rivals and spare + prompt - sheet - others >= _PROMPT - 4:
                panels.append((self._rivals, others))
        spare -= sum(height for _, height in panels)
        return [*panels, (self._tracks, tracks), (self._log, _SHORT_LOG + max(0, spare))]
