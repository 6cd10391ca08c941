"""The leaders that a player can choose from, as cards."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from civboard.clash.content.cards import Leader
from civboard.tui.clash import signs
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import HEAVY, ROUND, Canvas, Line, paragraphs


class Leaders(ClashPanel):
    """The leaders on offer, side by side."""

    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[object], None]) -> None:
        super().__init__()
        self._clicked = clicked

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        leaders = [scene.view.state.catalog.leaders[card] for card in scene.offered]
        width = canvas.width // len(leaders)
        texts = [ability_lines(leader, width - 3, canvas.height - 2) for leader in leaders]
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


def ability_lines(leader: Leader, width: int, height: int) -> list[Line]:
    """A leader's abilities. Each name has its own line, unless there are too few rows."""
    spaced: list[Line] = []
    close: list[Line] = []
    for ability in leader.abilities:
        name, does = (f"{ability.name} ", "success bold"), (ability.text, "foreground")
        spaced += [(), [name], [does]]
        close.append([name, does])
    lines = paragraphs(spaced, width - 1)
    return lines if len(lines) <= height else paragraphs(close, width)
