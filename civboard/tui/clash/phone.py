"""Clash of Cultures on a player's phone."""

from collections.abc import Iterator, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import GOODS
from civboard.clash.rules.actions import MainAction
from civboard.engine.decision import Decision, Option
from civboard.tui.clash import card_faces, reference
from civboard.tui.clash.prompt import look_ahead
from civboard.tui.clash.prompt.battle import BattlePointer
from civboard.tui.clash.prompt.construct import BuildingPointer
from civboard.tui.clash.prompt.deal import OfferPointer
from civboard.tui.clash.prompt.look_ahead import ClashQuestion
from civboard.tui.clash.prompt.objective import ClaimPointer
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.phone import Cards, PhonePages, TopNumber
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.reference_lines import PageLine, heading, item


class _TacticPointer(BattlePointer):
    """Names each tactic's whole card, since the hand is on another page."""

    def row(self, option: Option) -> MenuRow:
        row = super().row(option)
        card = f" Card: {self.state.catalog.name(option.topic)}." if option.secret else ""
        return row._replace(detail=row.detail + card)


_POINTERS: Final[dict[str, type[ClashPointer]]] = {
    Kind.BUILDING: BuildingPointer,
    Kind.TACTIC: _TacticPointer,
    Kind.CLAIM: ClaimPointer,
    Kind.TRADE_ANSWER: OfferPointer,
}
_TAKE_CARDS: Final = (MainAction.COLLECT, MainAction.INFLUENCE)
"""The actions within which an action card can be played."""


class ClashPhone(PhonePages[ClashScene]):
    def figures(self, scene: ClashScene) -> Iterator[TopNumber]:
        goods = scene.view.state.players[scene.seat].goods
        return (TopNumber(good.title(), str(goods[good]), good) for good in GOODS)

    def hand(self, scene: ClashScene) -> Iterator[Cards]:
        for (title, _), holder, cards in card_faces.groups(scene, scene.seat):
            yield Cards(title, [list(card_faces.faces(scene, holder, card)) for card in cards])

    def sheet(self, scene: ClashScene) -> Iterator[PageLine]:
        yield from reference.board_page(scene, 0)
        state = scene.view.state
        yield heading("Advances", "advances")
        for cards in state.catalog.in_category.values():
            owned = (card for card in cards if state.players[scene.seat].owns(card.id))
            yield from (item(card.name, "", card.text, card.id) for card in owned)

    def pointer(self, question: ClashQuestion) -> ClashPointer:
        return _POINTERS.get(question.decision.kind, ClashPointer)(question)

    def openers(self, question: ClashQuestion) -> Sequence[Option]:
        if question.decision.kind == Kind.ACTIVATE:
            return look_ahead.ready_pieces(question)
        actions = (option for option in question.options if isinstance(option.value, MainAction))
        return [option for option in actions if option.value in _TAKE_CARDS and not option.secret]

    def asks_all(self, scene: ClashScene, decision: Decision) -> bool:
        return decision.kind == Kind.TRADE_ANSWER or super().asks_all(scene, decision)
