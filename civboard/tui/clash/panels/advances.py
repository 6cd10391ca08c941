"""The grid of advances: twelve categories of four, named A1 to L4."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import Final

from textual.geometry import Region, clamp

from civboard.clash.content.cards import Advance
from civboard.clash.content.catalog import Catalog
from civboard.clash.queries import advances as queries
from civboard.clash.rules import advances
from civboard.clash.state.player import Player
from civboard.kit.wording import listing
from civboard.tui.clash import signs
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.play.grid import Grid
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span, length, paragraphs

_COLUMNS: Final = 3
_ROWS: Final = 4
"""How many advances a category has."""
LEAST_HEIGHT: Final = 4 * (_ROWS + 1)
"""The height that the whole grid needs."""
LEAST_WIDTH: Final = 54
"""The width in which no advance's name is cut short."""
_BOXED: Final = 66
"""The least width in which the categories have frames."""
_BRINGS: Final = "✦"
_BONUS: Final = {"mood": "☺", "culture": signs.CULTURE}
_LEGEND: Final[Line] = (
    *(("■", "foreground"), (" owned  ", "muted"), ("1", "accent bold"), (" open  ", "muted")),
    *(("×", "faint"), (" locked  ", "muted"), (_BONUS["mood"], "mood"), (" 1 mood  ", "muted")),
    *((_BONUS["culture"], "culture"), (" 1 culture", "muted")),
)


class Advances(Grid):
    """The advances as the cursor's places: four times the category's index, plus the row."""

    NOUN = "advance"
    LONGEST_NAME = len("L4")

    def __init__(self, catalog: Catalog) -> None:
        needed = {card.needs for card in catalog.advances.values()}

        def band(cards: Sequence[Advance]) -> tuple[bool, bool]:
            """Each government lies under the category that opens it."""
            return bool(cards[0].needs), any(card.id in needed for card in cards)

        self.cards = [c for cards in sorted(catalog.in_category.values(), key=band) for c in cards]

    def __contains__(self, place: int) -> bool:
        return 0 <= place < len(self.cards)

    def place_of(self, advance: str) -> int:
        return [card.id for card in self.cards].index(advance)

    def name(self, place: int) -> str:
        return f"{ascii_uppercase[place // _ROWS]}{place % _ROWS + 1}"

    def parse(self, name: str) -> int | None:
        return next((p for p in range(len(self.cards)) if self.name(p) == name.upper()), None)

    def step(self, place: int, across: int, down: int) -> int:
        category, row = divmod(place, _ROWS)
        band, column = divmod(category, _COLUMNS)
        last = len(self.cards) // _COLUMNS - 1
        band, row = divmod(clamp(band * _ROWS + row + down, 0, last), _ROWS)
        return (band * _COLUMNS + clamp(column + across, 0, _COLUMNS - 1)) * _ROWS + row

    def home(self, seat: int) -> int:
        return 0

    @property
    def centre(self) -> int:
        return 0

    def topic(self, place: int, seat: int) -> str:
        return self.cards[place].id


class AdvanceGrid(ClashPanel):
    """Draws one player's advances. Those in `scene.offered` can be chosen."""

    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[object], None] | None = None) -> None:
        super().__init__()
        self._clicked = clicked

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state = scene.view.state
        player, grid = state.players[scene.seat], Advances(state.catalog)
        bands = len(grid.cards) // _ROWS // _COLUMNS
        boxed = canvas.width >= _BOXED and canvas.height >= bands * (_ROWS + 2)
        height = _ROWS + 1 + boxed
        at = grid.place_of(scene.card) // _ROWS // _COLUMNS if scene.card else 0
        top = min(0, canvas.height - (at + 1) * height)
        for number in range(bands * _COLUMNS):
            band, column = divmod(number, _COLUMNS)
            cards = grid.cards[number * _ROWS : (number + 1) * _ROWS]
            if not column:
                edges = _edges(grid, band, canvas.width, boxed=boxed)
            x, end = edges[column : column + 2]
            area = Region(x, top + band * height, end - x, height)
            room = _frame(canvas, area, scene, number, cards, boxed=boxed)
            for row, card in enumerate(cards):
                line = Region(room.x, room.y + row, room.width, 1)
                _advance(canvas, line, scene, card, row)
                if self._clicked:
                    self.target(line, partial(self._clicked, number * _ROWS + row))
        below = canvas.area.shrink((bands * height, 0, 0, 0))
        own = queries.own_advances(state, player.seat)
        if own and below.height >= len(own) + 2:
            box, below = below.split_horizontal(len(own) + 2)
            _own_advances(canvas, box, scene, player)
        if below.height >= 4:
            _about(canvas, below, scene, grid)
        elif below.height > 0:
            canvas.write(1, below.y, _LEGEND if canvas.width >= _BOXED else _short_legend(scene))


def _edges(grid: Advances, band: int, width: int, *, boxed: bool) -> list[int]:
    """Where the columns of a band start and end. A long name pushes the next column aside."""
    edges = [0]
    for column in range(1, _COLUMNS):
        first = (band * _COLUMNS + column - 1) * _ROWS
        longest = max(len(card.name) for card in grid.cards[first : first + _ROWS])
        even = width // _COLUMNS * column + (not boxed)
        edges.append(max(even, edges[-1] + longest + len("►1 ") + 2 * boxed))
    return [*edges, width // _COLUMNS * _COLUMNS if boxed else width]


def _short_legend(scene: ClashScene) -> Line:
    led = bool(scene.civilization(scene.seat))
    brings = [(_BRINGS, "success bold"), (" brings one more", "muted")] * led
    return [*_LEGEND[:2], *_LEGEND[4:6], *brings]


def _frame(
    canvas: Canvas,
    area: Region,
    scene: ClashScene,
    number: int,
    cards: list[Advance],
    *,
    boxed: bool,
) -> Region:
    """Draw a category's title and frame. Returns the room for its advances."""
    state = scene.view.state
    player, top = state.players[scene.seat], cards[0]
    owned = sum(player.owns(card.id) for card in cards)
    shut = not owned and bool(advances.obstacle(state.catalog, player.advances, top))
    name = state.catalog.name(top.category), "faint" if shut else "foreground bold"
    title = [(f"{ascii_uppercase[number]} ", "accent bold"), name]
    if not boxed:
        canvas.write(area.x + 1, area.y, title, area.width - 1)
        return Region(area.x, area.y + 1, area.width, _ROWS)
    foot: Line = ()
    if top.needs and not owned:
        met = player.owns(top.needs)
        words = f"{'opened by' if met else 'needs'} {state.catalog.name(top.needs)}"
        foot = [(words, "faint" if shut else "success")]
    canvas.box(area, "line", title, foot)
    if owned:
        tally = [(f" {owned}", signs.colour(scene.seat)), (f"/{_ROWS} ", "faint")]
        canvas.right(area.right - 2, area.y, tally)
    return Region(area.x + 1, area.y + 1, area.width - 2, _ROWS)


def _advance(canvas: Canvas, line: Region, scene: ClashScene, card: Advance, row: int) -> None:
    state = scene.view.state
    player, colour = state.players[scene.seat], signs.colour(scene.seat)
    offered = scene.offered if scene.seat == scene.deciding else {}
    owned, locked = player.owns(card.id), advances.obstacle(state.catalog, player.advances, card)
    if owned:
        sign, ink = ("■", colour), colour
        canvas.tint(line, colour, 16)
    elif card.id in offered or not (offered or locked):
        sign, ink = (str(row + 1), "accent bold"), "foreground"
    else:
        sign, ink = ("×", "faint") if locked else ("·", "muted"), "faint" if locked else "muted"
    if card.id == scene.card:
        canvas.fill(line, "selection")
        canvas.put(line.x, line.y, "►", "accent bold")
        ink = f"{'foreground' if ink in ('faint', 'muted') else ink} bold"
    wide = line.width >= _BOXED // _COLUMNS - 2
    # A civilization's advance that any government brings is marked on the top advance.
    tail: list[Span] = [(_BRINGS, "success bold")] * any(
        row == 0 or own.linked == card.id for own in queries.brings(state, scene.seat, card.id)
    )
    if wide:
        bonus = (_BONUS[card.bonus], "faint" if owned else card.bonus) if card.bonus else None
        tail += [bonus or (" ", ink), (" ", ink)]
        gives = [kind.name for kind in state.catalog.buildings.values() if kind.needs == card.id]
        note = offered.get(card.id, ("", ""))
        note = note if note[0] else (listing(gives) if gives else "", "faint")
        if note[0] and length([note, *tail]) + len(card.name) + 5 <= line.width:
            tail = [note, (" ", ink), *tail]
    gap: Span = " ", ink
    if length(tail) + len(card.name) + len("►1 ") > line.width:
        gap, tail = next((span for span in tail if span[0] == _BRINGS), gap), []
    end = canvas.right(line.right, line.y, tail)
    canvas.write(line.x + 1, line.y, [sign, gap, (card.name, ink)], end - line.x - 1)


def _own_advances(canvas: Canvas, area: Region, scene: ClashScene, player: Player) -> None:
    state, colour = scene.view.state, signs.colour(player.seat)
    title = [
        (scene.civilization(player.seat), f"{colour} bold"),
        (f" · {_BRINGS} each comes free with the advance beside it", "muted"),
    ]
    room, own = canvas.box(area, "line", title), queries.own_advances(state, player.seat)
    coming = queries.brings(state, scene.seat, scene.card) if scene.card else []
    links = [queries.link_name(state, card) for card in own]
    first, second = max(len(card.name) for card in own) + 2, max(map(len, links)) + 2
    for y, (card, link) in enumerate(zip(own, links, strict=True), room.y):
        sign, ink = ("+", "success bold") if card in coming else (_BRINGS, "muted")
        if player.owns(card.id):
            sign, ink = "■", colour
            canvas.tint(Region(room.x - 1, y, room.width + 2, 1), colour, 16)
        line = [(f"{sign} {card.name:{first}}", ink), (f"{link:{second}}", "faint")]
        canvas.write(room.x, y, [*line, (card.text, "muted")], room.width)


def _about(canvas: Canvas, area: Region, scene: ClashScene, grid: Advances) -> None:
    """Draw the text of the advance under the cursor, and of those that come free with it."""
    state, title, lines = scene.view.state, list[Span](), list[Line]()
    if scene.card:
        card = state.catalog.advances[scene.card]
        title = [(f"{grid.name(grid.place_of(card.id))} {card.name}", "foreground bold")]
        if owners := [player.name for player in state.players if player.owns(card.id)]:
            title.append((f" · {listing(owners)} {'have' if owners[1:] else 'has'} it", "muted"))
        lines.append([(card.text, "foreground")])
        for own in queries.brings(state, scene.seat, card.id):
            lines.append([(f"{own.name}: ", "success bold"), (own.text, "muted")])
    room = canvas.box(area, "line", title, _LEGEND)
    canvas.lines(room, paragraphs(lines, room.width))
