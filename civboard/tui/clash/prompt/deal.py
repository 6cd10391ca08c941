"""Drafting the terms of a trade, and answering an offer."""

from collections.abc import Iterator, Sequence

from civboard.clash.rules import deals
from civboard.kit.deals import ACCEPT, REFUSE
from civboard.tui.clash.prompt.pick_list import ListPointer
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.clash.scene import ClashStage
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


class TermsPointer(ListPointer):
    """Drafts an offer, beside a panel of what both sides have."""

    def other_rows(self) -> Iterator[MenuRow]:
        if REFUSE in self.question.options:
            yield self.row(REFUSE)
        yield from super().other_rows()

    def start(self) -> None:
        self.scene.stage = self.home = ClashStage.DEAL
        super().start()

    def update_preview(self) -> None:
        player = self.state.players[self.seat]
        picked = self.picking.values(tuple(sorted(self.picks)))
        self.scene.lots = deals.lots_of(self.state, player, picked)
        super().update_preview()


class OfferPointer(ClashPointer):
    """Answers an offer. Its cards are spelled out while the player's secrets show."""

    def preview(self, row: MenuRow) -> Sequence[Line]:
        looking = self.scene.view.seat == self.seat
        cards = deals.shown_cards(self.state) if looking else ()
        accepts = row.option == ACCEPT
        changed = self.outcome(self.project(self.highlighted)) if accepts else ()
        return [*([(card, "muted")] for card in cards), *changed]
