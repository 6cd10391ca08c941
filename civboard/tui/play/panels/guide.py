"""The guide's lessons, in a strip under the table. They cover nothing, and take no key away."""

from collections.abc import Iterable
from typing import Any

from textual.content import Content
from textual.widgets import Static

from civboard.engine.decision import Decision
from civboard.kit.encyclopedia import paragraphs_of
from civboard.kit.guide import Guide, Lesson
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of


class Lessons:
    """The lessons for the present question. One that was never shown stays due for later."""

    def __init__(self, lessons: Iterable[Lesson], turn: int) -> None:
        self._guide = Guide(lessons, turn)
        self._asked: Decision | None = None
        self._opened = ""
        """The kind of the question on show, which may lie further into an action."""
        self.due: list[Lesson] = []
        self._topics: set[str] = set()
        """The topics that the player has pointed at while this lesson is on show."""

    @property
    def shown(self) -> Lesson | None:
        return self.due[0] if self.due else None

    @property
    def entry(self) -> str:
        """The lesson's entry in the encyclopedia, until the player points at something else."""
        return self.shown.entry if self.shown and len(self._topics) < 2 else ""

    def follow(self, topic: str) -> None:
        """Note the topic that the player is pointing at."""
        self._topics.add(topic)

    def turn_to(self, decision: Decision | None, pointer: Pointer[Any]) -> None:
        """Find the lessons that are due, if the question has changed."""
        opened = pointer.decision.kind if pointer.decision else ""
        if decision is self._asked and opened == self._opened:
            return
        self._asked, self._opened, self.due = decision, opened, []
        self._topics.clear()
        if decision:
            scene, kinds = pointer.scene, {decision.kind, (pointer.decision or decision).kind}
            topics = [row.topic for row in pointer.menu.rows if row.option]
            turn = scene.view.state.turn
            self.due = self._guide.due(turn, scene.phase, kinds, topics, pointer.cues)
            self._guide.given(self.due[:1])

    def next(self) -> None:
        del self.due[:1]
        self._topics.clear()
        self._guide.given(self.due[:1])


class LessonStrip(Static):
    DEFAULT_CSS = """
    LessonStrip { display: none; height: auto; padding: 0 1; background: $link 12%; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[list[Lesson], str] = [], ""

    def show(self, lessons: Lessons) -> None:
        due, entry = lessons.due[:], lessons.entry
        if (due, entry) == self._shown:
            return
        self._shown, self.display = (due, entry), bool(due)
        if due:
            self.update(self._text(due[0], more=len(due) > 1, leads_on=bool(entry)))

    def _text(self, lesson: Lesson, *, more: bool, leads_on: bool) -> Content:
        key_for = shell_of(self).key_for
        named = {action.name: f"[{key_for(action)}]" for action in keys.ACTIONS}
        text = " ".join(part.removeprefix("- ") for part in paragraphs_of(lesson.text))
        ways = "{hurry} " + ("next lesson" if more else "close")
        ways += " {look_up} more" * leads_on + " {settings} guide off"
        whole = Content.assemble(
            (f"Guide · {lesson.title}. ", "bold $link"),
            text.format_map(named),
            (f"  {ways.format_map(named)}", "$muted"),
        )
        return whole.highlight_regex(r"\[\S+]", style="bold $accent")

    async def on_click(self) -> None:
        await self.run_action("screen.lesson")
