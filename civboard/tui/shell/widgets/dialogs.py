"""Small questions that open over a screen. Whatever they are given shows as plain text."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from civboard.engine.errors import SaveError
from civboard.tui.shell.widgets.key_bar import KeyBar
from civboard.tui.shell.widgets.page import Closable
from civboard.tui.shell.widgets.picker import Picker

T = TypeVar("T")


class Dialog(Closable[T], ModalScreen[T | None]):
    """A box in the middle of the screen. Escape dismisses it with None."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog .box {
        width: 68; height: auto; max-height: 100%; padding: 1 2;
        background: $background; border: round $accent; border-title-style: bold;
    }
    Dialog .box > Picker { height: auto; max-height: 12; margin-top: 1; }
    Dialog .box > Input { margin-top: 1; }
    Dialog #mistake { color: $error; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "back")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Content(self._heading)
            yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        yield from ()


class Ask(Dialog[int]):
    """Pick one answer: dismisses with its index. The cursor begins on `start`."""

    def __init__(
        self, heading: str, text: str, answers: Sequence[str | Content] = ("OK",), start: int = 0
    ) -> None:
        super().__init__(heading)
        self._text, self._answers, self._start = text, answers, start

    def on_mount(self) -> None:
        self.query_one(Picker).move_to(self._start)

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._text))
        yield Picker([Content.assemble(answer) for answer in self._answers])

    def on_picker_picked(self, event: Picker.Picked) -> None:
        self.dismiss(event.index)


class AskName(Dialog[None]):
    """Asks for a game's name and calls `act` with it. On a `SaveError` it shows that and stays."""

    def __init__(
        self, heading: str, name: str, act: Callable[[str], None], text: str = "The game's name:"
    ) -> None:
        super().__init__(heading)
        self._text, self._act = text, act
        self._box = Input(name, compact=True)

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._text))
        yield self._box
        yield Static(id="mistake")

    def on_input_submitted(self) -> None:
        if not self.is_active:
            return
        try:
            if not (typed := self._box.value.strip()):
                raise SaveError("The game needs a name.")
            self._act(typed)
        except SaveError as error:
            self.query_one("#mistake", Static).update(Content(str(error)))
        else:
            self.dismiss()
