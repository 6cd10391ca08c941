"""What a game says and asks in the prompt. Each method has a plain default."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from civboard.engine.decision import Decision
from civboard.engine.events import Event
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.question import Question
from civboard.tui.play.scene import SceneT


class Prompts(Generic[SceneT]):
    TURN_KIND: ClassVar[str] = ""
    """The kind of decision that opens a turn. A player who always looks then is spared asking."""

    def pointer(self, question: Question[SceneT]) -> Pointer[SceneT]:
        """The menu for a decision, and how the keys work it. It may set the scene's stage."""
        return Pointer(question.scene, question.menu(), question.decision)

    def continues(self, decision: Decision, following: Decision) -> bool:
        """Whether one prompt answers both, so that a hint goes on to the second."""
        return False

    def round_question(self, scene: SceneT, decision: Decision) -> str:
        """What the table is asked in a round, unless it is a chance to respond."""
        return decision.prompt

    def round_detail(self, scene: SceneT, seat: int) -> str:
        """What stands beside each name in a round."""
        return ""

    def headlines(self, scene: SceneT, events: Sequence[Event]) -> list[str]:
        """Outcomes of the last choice that would pass unnoticed, since the screen moves on."""
        return []

    def warning(self, scene: SceneT, decision: Decision) -> str:
        """What the deciding seat should know before choosing, such as a rival about to win."""
        return ""
