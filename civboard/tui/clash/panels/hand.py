"""A player's hand, which takes the map's place."""

from collections.abc import Iterator
from functools import partial

from civboard.kit.wording import count
from civboard.tui.clash import card_faces, signs
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, length, paragraphs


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
    for title, holder, cards in card_faces.groups(scene, seat):
        for number, card in enumerate(cards):
            yield [*[[title]] * (not number or holder != seat), *card_lines(scene, holder, card)]


def card_lines(scene: ClashScene, seat: int, card_id: str) -> Iterator[Line]:
    """The name, progress and text of each half of a card."""
    for face in card_faces.faces(scene, seat, card_id):
        name: Line = [(face.lead and f"{face.lead} ", "faint"), (face.name, "foreground bold")]
        if face.note:
            yield from ([*name, ("  ", "muted"), *face.note], [(face.text, "muted")])
        else:
            yield [*name, (f"  {face.text}", "muted")]
