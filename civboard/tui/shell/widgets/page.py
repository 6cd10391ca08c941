"""A whole screen with a title line and a key bar, which Escape leaves."""

from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from civboard.tui.shell.widgets.key_bar import KeyBar

T = TypeVar("T")


class Closable(Screen[T | None]):
    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Close only if still on top, so that a key pressed twice does not close two screens."""
        return super().dismiss(result) if self.is_active else AwaitComplete()


class Page(Closable[T]):
    DEFAULT_CSS = """
    Page #title { dock: top; height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }
    Page .panel { border: round $line; border-title-color: $foreground; padding: 0 1; }
    Page .panel { border-title-style: bold; border-subtitle-color: $faint; }
    Page .panel:focus, Page .panel:focus-within { border: round $accent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "back")]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        title = Content.assemble(
            (self.app.TITLE or "", "bold $accent"), "   ", (self.heading, "bold")
        )
        yield Static(title, id="title")
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        yield from ()
