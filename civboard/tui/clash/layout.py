"""Which panels are on the table, and where, for any size of terminal."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from textual.geometry import Region, Size
from textual.widget import Widget

from civboard.tui.clash.map.hex_geometry import COMPACT, NORMAL, RICH
from civboard.tui.clash.map.legend import Legend
from civboard.tui.clash.map.window import Map, best_form, display_of, needed
from civboard.tui.clash.panels import advances, player_sheet
from civboard.tui.clash.panels.advances import AdvanceGrid
from civboard.tui.clash.panels.battle import BattlePanel
from civboard.tui.clash.panels.deal import Deal
from civboard.tui.clash.panels.hand import Hand
from civboard.tui.clash.panels.inspector import Inspector, SummaryPanel
from civboard.tui.clash.panels.leaders import Leaders
from civboard.tui.clash.panels.player_sheet import BoardPanel, RivalBoards
from civboard.tui.clash.panels.rivals import RivalLines
from civboard.tui.clash.panels.top_line import AgeLine
from civboard.tui.clash.panels.victory import Score
from civboard.tui.clash.scene import ClashPanel, ClashScene, ClashStage
from civboard.tui.play.layout import Table
from civboard.tui.play.panels.log import Log
from civboard.tui.play.panels.recap import Recap
from civboard.tui.play.scene import ScenePanel, Stage
from civboard.tui.shell.drawing.canvas import Line, flow

_Plan = dict[Widget, Region]
_ROOMY: Final = Size(100, 30)
_STAGE: Final = 80
"""The width that the advances and a battle are drawn for."""
_PROMPT: Final = 19
_LEAST_PROMPT: Final = 17
_AROUND_OPTIONS: Final = 6
_BOARD: Final = player_sheet.ROWS + 2
_FULL_BOARD: Final = _BOARD + 7
_INSPECTOR: Final = 2
_FULL_INSPECTOR: Final = 4
_SUMMARY: Final = 5
_LOG: Final = 5
_UNDER_LEADERS: Final = 7
_WHERE: Final = 14
_SMALL_WHERE: Final = 9
_WHERE_WIDTH: Final = 27
"""The room for the hexes round a battle."""


def make_stages(clicked: Callable[[object], None]) -> dict[str, ClashPanel]:
    return {
        ClashStage.ADVANCES: AdvanceGrid(clicked),
        ClashStage.LEADERS: Leaders(clicked),
        ClashStage.DEAL: Deal(),
        Stage.HAND: Hand(),
    }


class ClashTable(Table[ClashScene]):
    def make_panels(self, clicked: Callable[[object], None]) -> Sequence[ScenePanel[Any]]:
        self._top, self._map, self._inspector = AgeLine(), Map(clicked), Inspector()
        self._board, self._rivals, self._score = BoardPanel(), RivalBoards(), Score()
        self._log, self._summary, self._legend = Log(), SummaryPanel(), Legend()
        self._rival_lines = RivalLines()
        self._stages: dict[str, ScenePanel[Any]] = {
            Stage.BATTLE: BattlePanel(),
            Stage.RECAP: Recap(),
            **make_stages(clicked),
        }
        panels = self._top, self._map, self._inspector, self._board, self._rivals, self._score
        small = self._rival_lines, self._log, self._summary, self._legend
        return [*panels, *small, *self._stages.values()]

    def place_panels(self, scene: ClashScene, size: Size) -> _Plan:
        top, body = size.region.split_horizontal(1)
        roomy = size.width >= _ROOMY.width and size.height >= _ROOMY.height
        if scene.stage is ClashStage.ADVANCES and body.height < advances.LEAST_HEIGHT:
            return self._tight(scene, size.region)
        plan = {self._top: top, **(self._roomy if roomy else self._tight)(scene, body)}
        self._legend.rich = roomy and self._inspector.rich
        self._legend.small = self._map.form is COMPACT
        return self._with_legend(scene, plan) if scene.legend and scene.stage is Stage.MAP else plan

    def legend(self, scene: ClashScene) -> Sequence[Line]:
        return self._legend.entries(scene)

    def _with_legend(self, scene: ClashScene, plan: _Plan) -> _Plan:
        """Put the legend under the prompt, or in a small terminal in the prompt's place."""
        side = plan[self.side]
        column = {widget: region for widget, region in plan.items() if region.x == side.x}
        plan = {widget: region for widget, region in plan.items() if widget not in column}
        room = Region.from_union(list(column.values()))
        height = len(flow(self.legend(scene), room.width - 4)) + 2
        if room.height - height >= _PROMPT - 6:
            plan[self.side], room = room.split_horizontal(-height)
        elif height > room.height and self._summary in plan:
            room = room.grow((0, 0, plan.pop(self._summary).height, 0))
        return plan | {self._legend: room}

    def _tight(self, scene: ClashScene, body: Region) -> _Plan:
        """The layout for a small terminal: the map and the prompt, over a summary of the rest."""
        self._map.form = COMPACT
        left, right = body.split_vertical(-COMPACT.side)
        if scene.stage is ClashStage.ADVANCES and left.width < advances.LEAST_WIDTH:
            left, right = body.split_vertical(advances.LEAST_WIDTH)
        stage = self._stages.get(scene.stage, self._map)
        wanted = needed(scene.view.state.shape, COMPACT).height
        height = max(_SUMMARY, body.height - max(wanted, _PROMPT))
        if scene.stage is Stage.BATTLE and body.height >= max(13, scene.rows + 8) + _SMALL_WHERE:
            right, where = right.split_horizontal(-_SMALL_WHERE)
            return {stage: left, self.side: right, self._map: where}
        if scene.stage is ClashStage.LEADERS:
            upper, lower = body.split_horizontal(-_UNDER_LEADERS)
            return {stage: upper, self.side: lower}
        if scene.stage in self._stages or body.height < 12 + _SUMMARY:
            return {stage: left, self.side: right}
        upper, lower = body.split_horizontal(-height)
        left, right = upper.split_vertical(-COMPACT.side)
        return {stage: left, self.side: right, self._summary: lower}

    def _roomy(self, scene: ClashScene, body: Region) -> _Plan:
        shape = scene.view.state.shape
        form = best_form(shape, body.size - Size(0, _INSPECTOR), plain=display_of(self).plain)
        self._map.form, wanted = form, needed(shape, form)
        self._inspector.rich = form is RICH and not scene.zoom
        width = min(max(wanted.width + 1, _STAGE), body.width - max(form.side, NORMAL.side))
        columns = 2 if body.width - width >= 2 * NORMAL.side else 1
        left, right = body.split_vertical(max(width, body.width - columns * (RICH.side + 6)))
        plan = self._left(scene, left, wanted.height)
        score = len(scene.view.state.players) + 3
        if columns == 2:
            right, far = right.split_vertical(right.width // 2)
            plan |= self._second_column(scene, far, score, logged=self._log in plan)
        below: list[tuple[Widget, int, int]] = [(self._board, _BOARD, self._board_height(scene))]
        usual = _PROMPT
        if scene.stage is Stage.BATTLE and self._map not in plan:
            below = [(self._map, _WHERE, _WHERE)]
        elif self._log not in plan and scene.stage is Stage.BATTLE:
            below = [(self._board, _BOARD, _BOARD)]
        elif columns == 1:
            rivals = len(scene.view.state.players) + 1
            below.append((self._rival_lines, rivals, rivals))
            # A civilization's advances come before the score's sources, which are a key away.
            own = player_sheet.OWN_ADVANCES * bool(scene.civilization(scene.seat))
            log = _LOG * (self._log not in plan)
            spare = right.height - (_PROMPT + _BOARD + own + rivals + log)
            usual = max(_LEAST_PROMPT, _PROMPT + min(0, spare))
            if spare >= score + max(0, right.height - 42) // 3:
                below.append((self._score, score, score))
        if self._log not in plan:
            below.append((self._log, _LOG, body.height))
        return plan | self._stack(scene, right, below, usual)

    def _left(self, scene: ClashScene, room: Region, map_height: int) -> _Plan:
        plan: _Plan = {}
        if scene.stage is Stage.BATTLE and room.width >= _STAGE + _WHERE_WIDTH:
            room, plan[self._map] = room.split_vertical(_STAGE)
        if scene.stage in self._stages:
            return plan | {self._stages[scene.stage]: room}
        spare = room.height - map_height
        if spare >= _FULL_INSPECTOR + _LOG + 2:
            room, plan[self._log] = room.split_horizontal(map_height + _FULL_INSPECTOR + 1)
        height = max(_INSPECTOR, min(spare, _FULL_INSPECTOR))
        plan[self._map], plan[self._inspector] = room.split_horizontal(-height)
        return plan

    def _board_height(self, scene: ClashScene) -> int:
        return _FULL_BOARD if scene.civilization(scene.seat) else _FULL_BOARD - 3

    def _second_column(self, scene: ClashScene, room: Region, score: int, *, logged: bool) -> _Plan:
        plan: _Plan = {}
        plan[self._score], room = room.split_horizontal(score)
        height = (len(scene.view.state.players) - 1) * self._board_height(scene)
        if not logged and room.height >= height + 2 * _LOG:
            room, plan[self._log] = room.split_horizontal(height)
        return plan | {self._rivals: room}

    def _stack(
        self, scene: ClashScene, room: Region, below: list[tuple[Widget, int, int]], usual: int
    ) -> _Plan:
        """Put the prompt over the panels `below`, each given with a least and a greatest height.

        A long prompt pushes out the log and the score. It grows in large steps, so that the panels
        seldom move.
        """
        kept = sum(least for widget, least, _ in below if widget not in (self._log, self._score))
        prompt = usual + max(0, room.height - 42) // 3
        while prompt < min(scene.rows + _AROUND_OPTIONS, room.height - kept):
            prompt = min(prompt + 6, room.height - kept)
        while below and prompt + sum(least for _, least, _ in below) > room.height:
            below = below[:-1]
        spare = room.height - prompt - sum(least for _, least, _ in below)
        heights = []
        for _, least, most in below:
            # One more row adds little to a board, and much to the log.
            extra = min(most - least, spare) if spare > 1 or most > _FULL_BOARD else 0
            heights.append(least + extra)
            spare -= extra
        plan: _Plan = {}
        for (widget, _, _), height in zip(reversed(below), reversed(heights), strict=True):
            room, plan[widget] = room.split_horizontal(-height)
        return plan | {self.side: room}
