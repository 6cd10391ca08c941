"""What a game says and asks in the prompt. Each method has a plain default."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from civboard.engine.decision import Decision
from civboard.engine.events import Event
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.scene import SceneT


class Prompts(Generic[SceneT]):
    """The base of a game's prompts."""

    TURN_KIND: ClassVar[str] = ""
    """The kind of decision that opens a turn, at which `Habits` watches who looks at a hand."""

    def pointer(self, question: Question[SceneT]) -> Pointer[SceneT]:
        """The menu for a decision, and how the keys work it. It may set the scene's stage."""
        return Pointer(question.scene, question.menu(), question.decision)

    def continues(self, decision: Decision, following: Decision) -> bool:
        """Whether one prompt answers both decisions, so that a hint goes on to the second."""
        return False

    def round_question(self, scene: SceneT, decision: Decision) -> str:
        """The question for the whole table, when several people are asked at once.

        Chances to respond have their own wording, and do not use it.
        """
        return decision.prompt

    def round_detail(self, scene: SceneT, seat: int) -> str:
        """What stands beside a player's name, when several people are asked at once."""
        return ""

    def headlines(self, scene: SceneT, events: Sequence[Event]) -> list[str]:
        """Outcomes to show above the next prompt, since they would be missed in the log."""
        return []

    def warning(self, scene: SceneT, decision: Decision) -> str:
        """What the deciding seat should know before choosing, such as a rival about to win."""
        return ""
