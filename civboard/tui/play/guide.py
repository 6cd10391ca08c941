"""The guide's lessons on screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from civboard.kit.encyclopedia import paragraphs_of
from civboard.kit.lessons import Lesson
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.dialogs import Dialog
from civboard.tui.shell.picker import Picker


class LessonScreen(Dialog[None]):
    """Sits in the bottom left corner, so that the question that it explains stays in sight."""

    HELP = "The guide explains each idea once. It can be switched off and on in the settings."
    DEFAULT_CSS = """
    LessonScreen { align: left bottom; background: transparent; }
    LessonScreen .box { width: 80; padding: 0 1; margin: 0 0 1 0; border: round $link; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "close")]

    def __init__(self, due: list[Lesson]) -> None:
        super().__init__("")
        self._due = due

    @property
    def topic(self) -> str:
        return self._due[0].entry

    def compose_body(self) -> ComposeResult:
        yield Static(id="lesson")
        answers = ("Go on", "Read more in the encyclopedia", "Switch the guide off")
        yield Picker([Content(answer) for answer in answers])

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        lesson = self._due[0]
        named = {action.name: f"[{shell_of(self).key_for(action)}]" for action in keys.ACTIONS}
        text = "\n\n".join(paragraphs_of(lesson.text)).replace("\n\n- ", "\n • ")
        self.query_one(".box").border_title = f"Guide · {lesson.title}"
        self.query_one("#lesson", Static).update(
            Content(text.format_map(named)).highlight_regex(r"\[\S+]", style="bold $accent")
        )
        self.query_one(Picker).move_to(0)

    async def on_picker_picked(self, event: Picker.Picked) -> None:
        if event.index == 1:
            await self.run_action("app.look_up")
        elif event.index == 0 and len(self._due) > 1:
            del self._due[0]
            self._show()
        else:
            if event.index == 2:
                shell_of(self).change_setting("guide", False)
            self.dismiss()
