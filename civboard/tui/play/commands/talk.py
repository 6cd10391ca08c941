"""The page on which players talk to the table, or whisper to one another."""

from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from civboard.host.talk import LONGEST_LINE
from civboard.tui.play.prompt.alerts import spoken
from civboard.tui.play.session import Session
from civboard.tui.shell.widgets.dialogs import Dialog

_MOST_SHOWN: Final = 200


class TalkScreen(Dialog[None]):
    HELP = """
    Type a line and press Enter. Tab picks who hears it: the whole table, or one player. A whisper
    is shown to those two players only. Talk is kept with the game, and binds nobody.
    """
    DEFAULT_CSS = """
    TalkScreen VerticalScroll { height: 11; }
    TalkScreen #hearer { margin-top: 1; }
    TalkScreen .box > Input { margin-top: 0; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "hearer", "to whom", priority=True),
        Binding("shift+tab", "speaker", "who speaks", priority=True),
        Binding("up", "scroll(-1)", "earlier", priority=True),
        Binding("down", "scroll(1)", "earlier", priority=True),
    ]

    def __init__(self, session: Session, speaker: int | None) -> None:
        """A spectator has no `speaker`, and only reads."""
        super().__init__("Talk")
        self._session, self._speaker = session, speaker
        self._hearer: int | None = None
        self._lines, self._address = Static(), Static(id="hearer")
        self._scroll = VerticalScroll(self._lines, can_focus=False)

    def compose_body(self) -> ComposeResult:
        yield self._scroll
        if self._speaker is not None:
            yield self._address
            yield Input(compact=True, max_length=LONGEST_LINE)

    def on_mount(self) -> None:
        self._scroll.anchor()
        self.show()

    def show(self) -> None:
        session, names = self._session, self._session.access.names
        lines = [
            Content.assemble(*((text, _style(ink)) for text, ink in spoken(session, said)))
            for said in session.access.talk[-_MOST_SHOWN:]
        ]
        empty = Content.styled("Nobody has said anything yet.", "$faint")
        self._lines.update(Content("\n").join(lines) if lines else empty)
        if self._speaker is not None:
            to = "to the table" if self._hearer is None else f"whispers to {names[self._hearer]}"
            self._address.update(Content.styled(f"{names[self._speaker]} {to}:", "$accent"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "speaker":
            return len(self._session.people) > 1
        return action != "hearer" or self._speaker is not None

    def action_hearer(self) -> None:
        levels, here = self._session.access.levels, self._session.people
        hearers = [None, *(s for s, level in enumerate(levels) if not level and s not in here)]
        at = hearers.index(self._hearer) if self._hearer in hearers else 0
        self._hearer = hearers[(at + 1) % len(hearers)]
        self.show()

    def action_speaker(self) -> None:
        people = self._session.people
        at = people.index(self._speaker) if self._speaker in people else 0
        self._speaker = people[(at + 1) % len(people)]
        self.show()

    def action_scroll(self, by: int) -> None:
        self._scroll.scroll_relative(y=by, animate=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self.is_active:
            return
        if self._speaker is not None and self._speaker in self._session.access.seats:
            self._session.access.say(self._speaker, event.value, self._hearer)
        self.dismiss()


def _style(ink: str) -> str:
    colour, *more = ink.split()
    return " ".join([f"${colour}", *more])
