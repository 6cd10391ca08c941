"""Civilization on a player's phone."""

from collections.abc import Iterator, Sequence
from typing import Final

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.queries import battles, sheets
from civboard.engine.decision import Decision, Option, Secrecy
from civboard.tui.civilization import reference
from civboard.tui.civilization.prompt import look_ahead
from civboard.tui.civilization.prompt.look_ahead import CivQuestion
from civboard.tui.civilization.prompt.pointer import CivPointer
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.phone import Cards, PhonePages, TopNumber
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.reference_lines import Face, PageLine

_FIGURES: Final = {"Trade": "trade", "Coins": "coin", "Culture": "culture", "Units": "foreground"}
_WITH_CARDS: Final = frozenset({DecisionKind.PAY, DecisionKind.DEAL_DRAFT, DecisionKind.RESEARCH})
"""Questions that the phone asks whole, as facedown items compete with open options."""


class _CardPointer(CivPointer):
    """Adds a card's text to its preview, since the phone's confirmation covers the hand."""

    def preview(self, row: MenuRow) -> Sequence[Line]:
        state, lines = self.scene.view.state, super().preview(row)
        held = row.topic in state.players[self.scene.seat].hand
        text = state.catalog[row.topic].text if held else ""
        return [[(text, "muted")], *lines] if text and text != row.detail else lines


class CivPhone(PhonePages[CivScene]):
    def figures(self, scene: CivScene) -> Iterator[TopNumber]:
        for name, ink in _FIGURES.items():
            yield TopNumber(name, str(scene.sheet.number(name).value), ink)

    def hand(self, scene: CivScene) -> Iterator[Cards]:
        for side in battles.forces(scene.view):
            known = [unit for _, unit in side.hand if unit]
            if side.seat == scene.seat:
                title = "The barbarians' hand" if side.barbarians else "In this battle"
                yield Cards(title, [[Face(unit.label, unit.type)] for unit in known])
        for group in sheets.GROUPS:
            held = [holding for holding in scene.sheet.holdings if holding.group == group]
            yield Cards(group, [[_face(holding)] for holding in held])

    def sheet(self, scene: CivScene) -> Iterator[PageLine]:
        yield from reference.sheet_page(scene, 0)
        yield from reference.pyramid_page(scene, 0)

    def pointer(self, question: CivQuestion) -> CivPointer:
        return _CardPointer(question)

    def openers(self, question: CivQuestion) -> Sequence[Option]:
        kind = question.decision.kind
        if kind in look_ahead.PICKED_BY:
            return look_ahead.ready_pieces(question)
        return question.options if kind == DecisionKind.GROUP else ()

    def asks_all(self, scene: CivScene, decision: Decision) -> bool:
        """Also ask battles and deals whole, so that nobody switches screens within one."""
        haggling = decision.kind == DecisionKind.AMOUNT and scene.view.state.deal is not None
        if haggling or decision.kind in (DecisionKind.BATTLE_TURN, DecisionKind.DEAL_ANSWER):
            return True
        with_cards = decision.kind in _WITH_CARDS and decision.secrecy is Secrecy.VEILED
        return with_cards or super().asks_all(scene, decision)


def _face(holding: sheets.Holding) -> Face:
    copies = [(f"×{holding.copies}", "foreground bold")] * (holding.copies > 1)
    return Face(holding.name[:1].upper() + holding.name[1:], holding.text, copies)
