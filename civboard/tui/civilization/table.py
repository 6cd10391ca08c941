"""The table: which widgets are on it, and where, for any size of terminal."""

from collections.abc import Callable, Sequence
from typing import Final

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from civboard.civilization.view import View
from civboard.engine.events import Event
from civboard.tui.civilization.battle import BattleField
from civboard.tui.civilization.map import Map, best_square, needed
from civboard.tui.civilization.map_picture import extent
from civboard.tui.civilization.pages import Deal, Hand, Recap
from civboard.tui.civilization.panels import Inspector, Log, SheetPanel, TopLine, Tracks
from civboard.tui.civilization.pyramid import Pyramid
from civboard.tui.play.scene import Scene, ScenePanel, Stage
from civboard.tui.shell.log import Story

_INSPECTOR: Final = 5
_SHEET: Final = 7
_LOG: Final = 5


class _Placed(Layout):
    """Puts each widget where the table's plan says. One that is not in the plan is not shown."""

    name = "table"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        assert isinstance(parent, Table)
        parent.placed = parent.plan(size)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget)
            for widget, region in parent.placed.items()
            if widget in children
        ]


class Table(Widget):
    """`side` goes at the top right. Nothing here can change a game."""

    DEFAULT_CSS = "Table { width: 1fr; height: 1fr; background: $background; }"
    BLANK = True

    def __init__(
        self,
        side: Widget,
        *,
        curtain: Widget | None = None,
        square_clicked: Callable[[int], None] | None = None,
        battle_clicked: Callable[[str | None, int | None], None] = lambda unit, front: None,
    ) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.placed: dict[Widget, Region] = {}
        self._side, self._curtain = side, curtain
        self._placer, self._squares = _Placed(), Size(0, 0)
        self._top, self._sheet, self._tracks, self._log = TopLine(), SheetPanel(), Tracks(), Log()
        self._map, self._inspector = Map(square_clicked or self.inspect), Inspector()
        self._stages: dict[Stage, ScenePanel] = {
            Stage.BATTLE: BattleField(battle_clicked),
            Stage.PYRAMID: Pyramid(),
            Stage.DEAL: Deal(),
            Stage.HAND: Hand(),
            Stage.RECAP: Recap(),
        }
        self._pointed = [self._map, self._inspector, *self._stages.values()]
        self._panels = [*self._pointed, self._top, self._sheet, self._tracks, self._log]

    @property
    def layout(self) -> Layout:
        return self._placer

    def compose(self) -> ComposeResult:
        yield from self._panels
        yield self._side
        if self._curtain:
            yield self._curtain

    def show(
        self, view: View, events: Sequence[Event] = (), *, recent: int = 0, reveal: bool = False
    ) -> None:
        """Show a position with nobody at the keyboard."""
        state = view.state
        playing = state.battle.on_turn.seat if state.battle else state.active.seat
        scene = Scene(
            view,
            state.active.seat if view.seat is None else view.seat,
            Story(events, recent, view.seat, reveal),
            deciding=None if state.result else playing,
            status="Game over" if state.result else "to play",
            stage=Stage.BATTLE if state.battle else Stage.MAP,
        )
        if self.scene:
            scene.zoom, scene.cursor, scene.aiming = (
                self.scene.zoom,
                self.scene.cursor,
                self.scene.aiming,
            )
        self.present(scene)

    def zoom(self) -> None:
        if self.scene:
            self.scene.zoom += 1
            self.present(self.scene)

    def inspect(self, square: int | None) -> None:
        if self.scene:
            self.scene.cursor, self.scene.aiming = square, square is not None
            self.present(self.scene)

    def present(self, scene: Scene) -> None:
        """Show a new scene, or the same one after its cursor or its stage has changed."""
        fresh = scene is not self.scene
        if fresh:
            self.scene, self._squares = scene, extent(scene.view.state)
            for panel in self._panels:
                panel.scene = scene
        wanted = self.plan(self.size) if self.is_mounted else {}
        moved = wanted != self.placed
        for panel in self._panels if fresh or moved else self._pointed:
            if panel in wanted and wanted[panel] == self.placed.get(panel):
                panel.repaint()
            else:
                panel.forget()
        if moved or not wanted:
            self._clear_arrangement_cache()
            self.refresh(layout=True)

    def plan(self, size: Size) -> dict[Widget, Region]:
        scene = self.scene
        if scene is None or size.width < 40 or size.height < 16:
            return {}
        if scene.stage is Stage.CURTAIN and self._curtain:
            return {self._curtain: size.region}
        top, body = size.region.split_horizontal(1)
        roomy = size.width >= 108 and size.height >= 33
        left, right = body.split_vertical(self._left_width(body.size, roomy))
        plan: dict[Widget, Region] = {self._top: top}
        if scene.stage in self._stages:
            plan[self._stages[scene.stage]] = left
        else:
            square = best_square(self._squares, left.size - Size(0, _INSPECTOR))
            spare = left.height - needed(self._squares, square).height
            height = max(_INSPECTOR, min(spare, _INSPECTOR + 3))
            plan[self._map], plan[self._inspector] = left.split_horizontal(-height)
        self._inspector.stands_in = not roomy
        for widget, height in reversed(self._below_side(scene, right.height, roomy)):
            right, plan[widget] = right.split_horizontal(-height)
        plan[self._side] = right
        return plan

    def _left_width(self, body: Size, roomy: bool) -> int:
        most = body.width - (44 if roomy else max(28, body.width // 3))
        square = best_square(self._squares, Size(most, body.height - _INSPECTOR))
        wanted = needed(self._squares, square).width + 1
        if wanted > most + 1:
            return body.width - (50 if roomy else max(28, body.width // 3))
        return min(most, max(wanted, body.width * 9 // 16, body.width - 72))

    def _below_side(self, scene: Scene, height: int, roomy: bool) -> list[tuple[Widget, int]]:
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
