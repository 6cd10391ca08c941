"""A trade between two players."""

from collections import Counter
from collections.abc import Iterator

from textual.geometry import Region

from civboard.clash.content.terms import GOODS, HAND, HIDDEN
from civboard.clash.rules import deals
from civboard.clash.state.game import Lot
from civboard.tui.clash import signs
from civboard.tui.clash.panels.hand import card_lines
from civboard.tui.clash.previews import changes
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, paragraphs


class Deal(ClashPanel):
    """What each side of a trade has, and what it would hand over."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        width = canvas.width // 2
        for number, lot in enumerate(scene.lots or scene.view.state.deal or ()):
            area = Region(number * width, 0, width, canvas.height)
            room = canvas.box(area, signs.colour(lot.seat), scene.who(lot.seat))
            canvas.lines(room, paragraphs(_side(scene, lot), room.width))


def _side(scene: ClashScene, lot: Lot) -> Iterator[Line]:
    state = scene.view.state
    stock, given = deals.stock(state, state.players[lot.seat]), Counter((*lot.goods, *lot.asked))
    laid = Counter(deck for deck, _, _ in lot.cards)
    yield [(f"{'has':>12}{'gives':>6}", "faint")]
    for what in (*GOODS, *HAND):
        held = stock.get(what, 0)
        gives, ink = given[what] + laid[what], what if what in GOODS else "foreground"
        name = f"{what.title():10}", ink if held else "faint"
        yield [name, (f"{held:2}", "muted"), (f"{gives or '':>6}", "warning bold")]
    yield ()
    yield changes.coloured(f"Gives {deals.describe(state, lot)}.")
    for _, card, shown in lot.cards:
        if shown and card != HIDDEN:
            yield from card_lines(
                scene, lot.seat if scene.view.seat is None else scene.view.seat, card
            )
