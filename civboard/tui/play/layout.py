"""The frame that holds a game's panels, in play and in a replay."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, DockArrangeResult, Layout, WidgetPlacement
from textual.strip import Strip
from textual.widget import Widget

from civboard.tui.play.scene import ScenePanel, SceneT
from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.faults import survived
from civboard.tui.shell.drawing.panel import Panel
from civboard.tui.shell.internals import arrange_again, forget_layouts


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


class Table(Widget, Generic[SceneT]):
    """Holds the panels and the prompt. A game's subclass makes the panels and places them."""

    DEFAULT_CSS = "Table { width: 1fr; height: 1fr; background: $background; }"
    BLANK = True

    def __init__(
        self, side: Widget, clicked: Callable[[object], None], curtain: Widget | None = None
    ) -> None:
        """`side` is the prompt, or a replay's controls.

        A panel tells `clicked` of a place by its number, or of anything else that the game's
        `Pointer.click` understands.
        """
        super().__init__()
        self.scene: SceneT | None = None
        self.placed: dict[Widget, Region] = {}
        self.side, self._curtain = side, curtain
        self._placer, self._arranged_for = _Placed(), Size()
        self._panels = self.make_panels(clicked)

    def make_panels(self, clicked: Callable[[object], None]) -> Sequence[ScenePanel[Any]]:
        raise NotImplementedError

    def place_panels(self, scene: SceneT, size: Size) -> dict[Widget, Region]:
        """The region of each panel on show, and of `side`."""
        raise NotImplementedError

    def legend(self, scene: SceneT) -> Sequence[Line]:
        """The legend's entries for the map as it was last laid out."""
        return ()

    @property
    def layout(self) -> Layout:
        return self._placer

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        """Plan anew for each change of size, since a plan also tells the panels how to draw."""
        if size != self._arranged_for:
            self._arranged_for = size
            forget_layouts(self)
            for panel in self._panels:
                panel.drop()
        return super().arrange(size, optimal)

    def compose(self) -> ComposeResult:
        yield from self._panels
        yield self.side
        if self._curtain:
            yield self._curtain

    def present(self, scene: SceneT) -> None:
        """Show a new scene, or the same one after its cursor or its stage has changed."""
        fresh = scene is not self.scene
        if fresh:
            self.scene = scene
            for panel in self._panels:
                panel.scene = scene
        wanted, placed = self.plan(self.outer_size) if self.is_mounted else {}, self.placed
        moved = {each for each in (*wanted, *placed) if wanted.get(each) != placed.get(each)}
        for panel in self._panels:
            if panel in moved or panel not in wanted:
                panel.drop()
            elif fresh or moved or panel.FOLLOWS_POINTER:
                panel.repaint()
        if self.side in moved and isinstance(self.side, Panel):
            self.side.drop()
        if moved or not wanted:
            stale = [plan[each] for plan in (wanted, placed) for each in moved if each in plan]
            arrange_again(self, *stale)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skip drawing the background when the panels cover all of it."""
        covered = sum(region.area for region in self.placed.values()) == self.outer_size.area
        return [] if covered else super().render_lines(crop)

    def plan(self, size: Size) -> dict[Widget, Region]:
        """The region of each widget on show. After a bug in the layout, only the prompt's."""
        scene = self.scene
        if scene is None or size.width < 40 or size.height < 16:
            return {}
        plan = {self.side: size.region}
        with survived():
            plan = self.place_panels(scene, size)
        if scene.curtained and self._curtain and self.side in plan:
            plan[self._curtain] = plan.pop(self.side)
        return plan
