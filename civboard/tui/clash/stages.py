"""The panels that take the map's place: a hand, the leaders on offer, and a trade."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from textual.geometry import Region

from civboard.clash.content.cards import Leader
from civboard.clash.content.terms import GOODS, HAND, HIDDEN
from civboard.clash.rules import deals
from civboard.clash.state.game import Lot
from civboard.kit.wording import count
from civboard.tui.clash import changes, hand, signs
from civboard.tui.clash.advances import AdvanceGrid
from civboard.tui.clash.scene import ClashPanel, ClashScene, ClashStage
from civboard.tui.play.scene import Stage
from civboard.tui.shell.canvas import HEAVY, ROUND, Canvas, Line, length, paragraphs


def make_stages(clicked: Callable[[object], None]) -> dict[str, ClashPanel]:
    return {
        ClashStage.ADVANCES: AdvanceGrid(clicked),
        ClashStage.LEADERS: Leaders(clicked),
        ClashStage.DEAL: Deal(),
        Stage.HAND: Hand(),
    }


class Hand(ClashPanel):
    """Every card in full, on as many pages as that takes."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        seat = scene.seat if scene.view.seat is None else scene.view.seat
        room = canvas.box(canvas.area)
        pages: list[list[Line]] = [[]]
        for card in _cards(scene, seat):
            lines = paragraphs(card, room.width)
            if pages[-1] and len(pages[-1]) + 1 + len(lines) > room.height:
                pages.append([])
            pages[-1] += [(), *lines] if pages[-1] else lines
        number = scene.page % len(pages)
        foot = [("←→", "accent bold"), (f" page {number + 1} of {len(pages)}", "muted")]
        title = [*scene.who(seat), (f" · {scene.hand_backs(seat) or 'no cards'}", "muted")]
        if length(title) > canvas.width - 6:
            title[-1] = f" · {count(scene.hand_size(seat), 'card')}", "muted"
        canvas.box(canvas.area, signs.colour(seat), title, foot if pages[1:] else ())
        canvas.lines(room, pages[number])
        self.target(canvas.area, partial(self._turn, scene))

    def _turn(self, scene: ClashScene) -> None:
        scene.page += 1
        self.repaint()


def _cards(scene: ClashScene, seat: int) -> Iterator[list[Line]]:
    for title, holder, cards in hand.groups(scene, seat):
        for number, card in enumerate(cards):
            yield [*[[title]] * (not number or holder != seat), *_card(scene, holder, card)]


def _card(scene: ClashScene, seat: int, card_id: str) -> Iterator[Line]:
    for face in hand.faces(scene, seat, card_id):
        name: Line = [(face.lead and f"{face.lead} ", "faint"), (face.name, "foreground bold")]
        if face.note:
            yield from ([*name, ("  ", "muted"), *face.note], [(face.text, "muted")])
        else:
            yield [*name, (f"  {face.text}", "muted")]


class Leaders(ClashPanel):
    """The leaders on offer, side by side."""

    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[object], None]) -> None:
        super().__init__()
        self._clicked = clicked

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        leaders = [scene.view.state.catalog.leaders[card] for card in scene.offered]
        width = canvas.width // len(leaders)
        texts = [_abilities(leader, width - 3, canvas.height - 2) for leader in leaders]
        height = min(max(map(len, texts)) + 3, canvas.height)
        for number, (leader, text) in enumerate(zip(leaders, texts, strict=True)):
            area = Region(number * width, (canvas.height - height) // 3, width, height)
            key, chosen = scene.offered[leader.id], leader.id == scene.card
            sign = f" {signs.UNITS['leader']} ", signs.colour(scene.seat)
            title = [key, sign, (leader.name, "foreground bold")]
            room = canvas.box(
                area, "accent" if chosen else "line", title, border=HEAVY if chosen else ROUND
            )
            canvas.lines(room.grow((0, 1, 0, 0)), text)
            self.target(area, partial(self._clicked, leader.id))


def _abilities(leader: Leader, width: int, height: int) -> list[Line]:
    """Each name stands over its text, or runs into it where there are few rows."""
    spaced: list[Line] = []
    close: list[Line] = []
    for ability in leader.abilities:
        name, does = (f"{ability.name} ", "success bold"), (ability.text, "foreground")
        spaced += [(), [name], [does]]
        close.append([name, does])
    lines = paragraphs(spaced, width - 1)
    return lines if len(lines) <= height else paragraphs(close, width)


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
            yield from _card(scene, lot.seat if scene.view.seat is None else scene.view.seat, card)
