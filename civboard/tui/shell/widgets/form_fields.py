"""One-line controls for a form that the arrows and Enter can fill in."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input


class Field(Widget, can_focus=True):
    """Shows some text. Enter, Space or a click presses it."""

    DEFAULT_CSS = """
    Field { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    Field:hover { background: $surface; }
    Field:focus { background: $selection; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "press", "change")]

    class Pressed(Message):
        def __init__(self, field: "Field") -> None:
            super().__init__()
            self.field = field

    def __init__(self, *, name: str | None = None, classes: str | None = None) -> None:
        super().__init__(name=name, classes=classes)
        self._text = Content()

    def show(self, text: str, style: str = "") -> None:
        self._text = Content.styled(text, style) if style else Content(text)
        self.refresh()

    def render(self) -> Content:
        return Content.assemble(("► " if self.has_focus else "  ", "$accent"), self._text)

    def on_click(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        self.post_message(self.Pressed(self))


class TextField(Input):
    """A text box in which an arrow at either end of the text moves to the next field."""

    DEFAULT_CSS = "TextField.-textual-compact:focus { background: $selection; }"

    def __init__(self, value: str = "", hint: str = "", *, name: str, classes: str) -> None:
        super().__init__(value, hint, compact=True, name=name, classes=classes)
        self.cursor_blink = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cursor_left":
            return max(self.selection) > 0 and not self._all_selected()
        if action == "cursor_right":
            return min(self.selection) < len(self.value) and not self._all_selected()
        return True

    def _all_selected(self) -> bool:
        return self.selected_text == self.value


def neighbour(
    grid: Sequence[Sequence[Widget]], of: Widget | None, across: int, down: int
) -> Widget:
    """The field that an arrow leads to. Rows wrap around, and hidden fields are passed over."""
    rows = [shown for row in grid if (shown := [field for field in row if field.visible])]
    for number, row in enumerate(rows):
        if of in row:
            if across:
                return row[(row.index(of) + across) % len(row)]
            target = rows[(number + down) % len(rows)]
            return min(target, key=lambda field: abs(field.region.x - of.region.x))
    return rows[0][0]
