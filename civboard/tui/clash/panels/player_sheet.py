"""A player's board: resources, the event tracker, cards, pieces and the civilization."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from textual.geometry import Region

from civboard.clash.content.terms import HAND, LEADER, SETTLEMENT, TOKENS
from civboard.clash.queries import advances, goals, numbers
from civboard.clash.rules.deals import cards_owned
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER
from civboard.kit.wording import count
from civboard.tui.clash import signs
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span, flow, length

ROWS: Final = 5
"""How many rows the board always shows. With more room it adds `details`."""
OWN_ADVANCES: Final = 4
_BAR: Final = 7


def change(now: int, then: int) -> list[Span]:
    """A number, followed by what the highlighted choice would make it, if that differs."""
    if now == then:
        return [(str(now), "foreground bold")]
    ink = "success bold" if then > now else "warning bold"
    return [(str(now), "foreground bold"), ("→", "muted"), (str(then), ink)]


def previewed(scene: ClashScene) -> State:
    """The state as the highlighted choice would leave it."""
    return (scene.after or scene.view).state


def amount(scene: ClashScene, seat: int, good: str) -> list[Span]:
    state = scene.view.state
    now, then = state.players[seat].goods[good], previewed(scene).players[seat].goods[good]
    cap = numbers.caps(state, seat).get(good)
    return change(now, then) + ([(f"/{cap}", "faint")] if cap and now == then else [])


def points(scene: ClashScene, seat: int) -> list[Span]:
    now = numbers.total_score(scene.view.state, seat)
    then = numbers.total_score(scene.after.state, seat) if scene.after else now
    line = [(numbers.signed(now), "foreground bold")]
    ink = "success bold" if then > now else "warning bold"
    return line if then == now else [*line, ("→", "muted"), (numbers.signed(then), ink)]


def _resource(scene: ClashScene, seat: int, good: str, name_width: int) -> Line:
    state, after = scene.view.state, previewed(scene)
    now, then = state.players[seat].goods[good], after.players[seat].goods[good]
    kept, free = min(now, then), numbers.caps(after, seat)[good] - max(now, then)
    cells = [("■", good)] * kept + [("+", "success bold")] * (then - kept)
    cells += [("□", "warning")] * (now - kept) + [("·", "line")] * free + [(" ", "line")] * _BAR
    name = (good.title().ljust(name_width), "muted")
    return [name, *cells[:_BAR], (" ", "muted"), *amount(scene, seat, good)]


def tokens(scene: ClashScene, seat: int) -> list[Line]:
    return [[(f"{good.title()} ", "muted"), *amount(scene, seat, good)] for good in TOKENS]


def tracker(scene: ClashScene, seat: int) -> list[Span]:
    now, then = (state.players[seat].tracker for state in (scene.view.state, previewed(scene)))
    cubes = [
        ("■ ", "accent") if n < min(now, then) else ("□ ", "warning bold" if n < now else "faint")
        for n in range(FULL_TRACKER)
    ]
    return [("Event ", "muted"), *cubes]


def cards(scene: ClashScene, seat: int, *, all_decks: bool) -> Line:
    now, then = (cards_owned(state, seat) for state in (scene.view.state, previewed(scene)))
    line: list[Span] = [("Cards", "muted")]
    for deck in HAND:
        if all_decks or now[deck] or then[deck]:
            line += [
                (" ", "muted"),
                *change(now[deck], then[deck]),
                (f" {deck}", "muted"),
            ]
    return line if len(line) > 1 else [("No cards", "faint")]


def title(scene: ClashScene, seat: int) -> Line:
    state = scene.view.state
    name, civilization = state.players[seat].name, scene.civilization(seat)
    government = state.catalog.name(advances.government(state, seat)) or "no government"
    rest = f" · {name}" * bool(civilization) + f" · {government}"
    return [(civilization or name, f"seat-{seat} bold"), (rest, "muted")]


def details(scene: ClashScene, seat: int, width: int) -> Iterator[Line]:
    """The board's optional lines, the most useful first."""
    state = scene.view.state
    player, name, pieces = state.players[seat], state.catalog.name, numbers.pieces(state, seat)

    def share(label: Span, kind: str) -> Line:
        return [label, (str(pieces[kind][0]), "foreground bold"), (f"/{pieces[kind][1]}", "faint")]

    for card in advances.own_advances(state, seat):
        if player.owns(card.id):
            yield [("■ ", f"seat-{seat}"), (card.name, "foreground")]
        else:
            coming = previewed(scene).players[seat].owns(card.id)
            sign = ("+ ", "success bold") if coming else ("□ ", "faint")
            link = (f"  with {advances.link_name(state, card)}", "faint")
            yield [sign, (card.name, "success" if coming else "muted"), link]
    first = [share(("Cities ", "muted"), SETTLEMENT)]
    owned = change(len(player.advances), len(previewed(scene).players[seat].advances))
    first.append([("Advances ", "muted"), *owned])
    yield from flow(first, width)
    kinds = [kind for kind in signs.UNITS if kind in pieces]
    yield from flow([share((f"{signs.UNITS[k]} ", f"seat-{seat}"), k) for k in kinds], width)
    held = [[(f"{signs.WONDER} {name(card)}", "wonder")] for card in player.wonders]
    held += [[(name(card), "culture")] for card in (*player.cards, *player.lasting)]
    held += [[(count(len(player.captives), "captive"), "muted")]] if player.captives else []
    yield from flow(held, width)
    objectives = [
        [(f"{name(goal)} ", "foreground"), (far.words, "success bold" if far.met else "faint")]
        for goal, far in goals.in_hand(state, seat).items()
    ]
    yield from flow(objectives, width)


def draw_board(
    canvas: Canvas, area: Region, scene: ClashScene, seat: int, more: list[Line]
) -> None:
    state = scene.view.state
    leader = state.catalog.name(state.players[seat].leader)
    foot = [(signs.UNITS[LEADER], f"seat-{seat} bold"), (f" {leader}", "muted")] if leader else []
    room = canvas.box(area, title=title(scene, seat), foot=foot)
    score = [(" ", "muted"), *points(scene, seat), (" VP ", "muted")]
    canvas.write(room.x, area.bottom - 1, score)
    right = room.x + max(18, room.width // 2)
    for y, good in enumerate(("food", "wood", "ore"), room.y):
        canvas.write(room.x, y, _resource(scene, seat, good, 5))
    for y, good in enumerate(("ideas", "gold"), room.y):
        canvas.write(right, y, _resource(scene, seat, good, 6), room.right - right + 1)
    mood, culture = tokens(scene, seat)
    if length(mood) + length(culture) > room.right - right:
        culture = [("Cult ", "muted"), *culture[1:]]
    canvas.write(right, room.y + 2, [*mood, (" ", "muted"), *culture], room.right - right + 1)
    left = previewed(scene).players[seat].tracker
    due = f"after {count(left, 'more advance')}" if left else "now"
    lines = [[*tracker(scene, seat), (due, "muted")], cards(scene, seat, all_decks=True), *more]
    canvas.lines(room.shrink((3, 0, 0, 0)), lines)


class BoardPanel(ClashPanel):
    """The board of the seat on show, with a preview of the highlighted choice."""

    FOLLOWS_POINTER = True

    def __init__(self) -> None:
        super().__init__()
        self._details: list[Line] = []
        self._detailed: object = None

    def details(self, scene: ClashScene, width: int) -> list[Line]:
        if (key := (scene, scene.after, scene.seat, width)) != self._detailed:
            self._details, self._detailed = list(details(scene, scene.seat, width - 4)), key
        return self._details

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        more = self.details(scene, canvas.width) if canvas.height > ROWS + 2 else []
        if canvas.height == ROWS + 2 + OWN_ADVANCES and scene.civilization(scene.seat):
            more = more[:OWN_ADVANCES]
        draw_board(canvas, canvas.area, scene, scene.seat, more)
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )


class RivalBoards(ClashPanel):
    """The other players' boards, for a terminal that has a column to spare."""

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state = scene.view.state
        seats = [player.seat for player in state.rivals(state.players[scene.seat])]
        unchanged = type(scene)(scene.view, scene.seat)
        for index, seat in enumerate(seats):
            top, bottom = (canvas.height * n // len(seats) for n in (index, index + 1))
            area = Region(0, top, canvas.width, bottom - top)
            draw_board(
                canvas, area, unchanged, seat, list(details(unchanged, seat, area.width - 4))
            )
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )
