"""A window on a map that may be too large for it. It follows the play, the wheel and clicks."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.geometry import Offset, Region, Size, clamp

from civboard.tui.play.scene import ScenePanel, SceneT, Stage


class MapWindow(ScenePanel[SceneT]):
    """The base of both games' maps. Each measures in its own unit, such as squares or cells."""

    FOLLOWS_POINTER = True
    WHEEL: ClassVar[Offset]
    """How many units one notch of the wheel scrolls, across and down."""

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__()
        self.corner = Offset(0, 0)
        """The top left unit on show."""
        self.shown, self.whole = Size(), Size()
        """How many units are on show, and how many the map has."""
        self.window = Region()
        """The cells of the widget that the map fills."""
        self._clicked = clicked
        self._followed: object = None

    def place_at(self, cell: Offset) -> int | None:
        """The place that is drawn at a cell of the window."""
        raise NotImplementedError

    def focus_of(self, scene: SceneT, cursor: int | None) -> int:
        """The place to keep in sight: the cursor, or else the latest news, or else home."""
        if (focus := scene.focus if cursor is None else cursor) is not None:
            return focus
        news = [event.places[-1] for event in scene.on_map(scene.story.news)]
        return news[-1] if news else scene.grid.home(scene.seat)

    def follow(self, scene: SceneT, focus: int, box: Region, margins: Size) -> None:
        """Scroll so that the place `focus`, which fills `box`, is `margins` inside the window.

        The window moves only when the focus does, so that it stays where the wheel has put it.
        """
        corner, followed = list(self.corner), (focus, self.shown, self.whole)
        for axis in (0, 1):
            start, size, span = box.offset[axis], box.size[axis], self.shown[axis]
            if followed != self._followed:
                margin = min(margins[axis], (span - size) // 2)
                inside = corner[axis] <= start <= corner[axis] + span - size
                if scene.stage is Stage.BATTLE or not inside:
                    corner[axis] = start + size // 2 - span // 2
                corner[axis] = clamp(corner[axis], start + size + margin - span, start - margin)
            corner[axis] = clamp(corner[axis], 0, self.whole[axis] - span)
        self.corner, self._followed = Offset(*corner), followed

    def on_click(self, event: events.Click) -> None:
        inside = self.window.contains(event.x, event.y)
        if inside and (place := self.place_at(event.offset - self.window.offset)) is not None:
            # The map holds still, so that a second click lands on the same place.
            self._followed = place, self.shown, self.whole
            self._clicked(place)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._pan(1, sideways=event.shift)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._pan(-1, sideways=event.shift)

    def _pan(self, by: int, *, sideways: bool) -> None:
        """The wheel scrolls the way in which more is out of sight, and with Shift the other way."""
        (wide, tall), notch = self.whole - self.shown, self.WHEEL
        across = (wide // notch.x > tall // notch.y or not tall) != sideways
        self.corner += Offset(by * notch.x, 0) if across else Offset(0, by * notch.y)
        self.repaint()
