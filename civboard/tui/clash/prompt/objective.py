"""Claiming an objective."""

from collections.abc import Sequence

from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line


class ClaimPointer(ClashPointer):
    """Starts on "Look at your hand" if that is hidden, so Enter never declines unseen."""

    def start(self) -> None:
        key = self.question.key_for(keys.PEEK)
        hidden = next((index for index, row in enumerate(self.menu.rows) if row.key == key), None)
        self.point(None if self.question.cards_on_phone else hidden or 0)

    def preview(self, row: MenuRow) -> Sequence[Line]:
        decision = self.question.decision
        if self.scene.view.seat == self.seat:
            # The list shows what can be claimed, so the public preview would only confuse.
            return self._given_up(row)
        return [[(text, "muted")] for text in decision.preview(row.option or decision.options[-1])]

    def _given_up(self, row: MenuRow) -> list[Line]:
        """The card's other objective, and the progress towards it."""
        other = self.other_half(row.option) if row.option else None
        if other is None:
            return []
        return [[(f"You give up {other.name}: ", "accent"), (other.text, "muted")], other.note]
