"""The small panels: the top line, the running score and the inspector."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from textual.geometry import Region

from civboard.clash.content.terms import RESOURCES, Row
from civboard.clash.queries import faceup, numbers, spaces
from civboard.clash.state.game import ROUNDS, Phase
from civboard.clash.state.spaces import space_name
from civboard.tui.clash import board, legend, signs
from civboard.tui.clash.map import display_of
from civboard.tui.clash.map_marks import caption, cursor_of
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.play.panels import TopLine
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.canvas import Canvas, Line, Span, flow, length, paragraphs, wrap

_COLUMNS: Final = {
    "Built": (Row.PIECES,),
    "Adv": (Row.ADVANCES,),
    "Obj": (Row.OBJECTIVES,),
    "Wond": (Row.WONDERS,),
    "Etc": (Row.EVENTS, Row.LEADERS),
}
_CELL: Final = 5


class AgeLine(TopLine[ClashScene]):
    def draw_progress(self, canvas: Canvas, scene: ClashScene, x: int, *, wide: bool) -> int:
        state = scene.view.state
        x = canvas.put(x, 0, f"Age {state.age}", "foreground bold")
        x = canvas.put(x, 0, f" of {numbers.last_age(state)}  ", "muted")
        now = ROUNDS if state.phase is Phase.STATUS else state.round - 1
        for index, name in enumerate([*(f"Round {n + 1}" for n in range(ROUNDS)), "Status"]):
            if index == now:
                x = canvas.put(x, 0, f" {name} ", "ink bold on accent")
            elif wide:
                text = f"{name} › " if index < now else f" › {name}"
                x = canvas.put(x, 0, text, "muted" if index < now else "faint")
        who = length(scene.who(scene.deciding or 0)) + len(scene.status) + 3
        return canvas.write(x, 0, _in_force(scene), max(0, canvas.width - x - who))


def _in_force(scene: ClashScene) -> Line:
    """The faceup cards that bind anybody, each with the letters of those whom it concerns."""
    state, line = scene.view.state, list[Span]()
    for card, seats in faceup.in_force(state, scene.seat).items():
        line.append((f"{',' if line else ' '} {state.catalog.name(card)}", "warning"))
        line += [(f" {scene.letters[seat]}", f"seat-{seat} bold") for seat in seats]
    return line


class Score(ClashPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state = scene.view.state
        room = canvas.box(canvas.area, title=[("Score", "foreground")])
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('tracks')")
        )
        scores = scene.scores
        columns = {
            heading: [sum(score[row].value for row in rows) for score in scores]
            for heading, rows in _COLUMNS.items()
        }
        columns = {name: each for name, each in columns.items() if any(each) or name != "Etc"}
        end = room.right - len("21½→22")
        start = end - _CELL * len(columns)
        canvas.put(end + 1, room.y, "VP", "muted")
        for index, (heading, figures) in enumerate(columns.items(), 1):
            right = start + index * _CELL
            canvas.right(right - 1, room.y, [(heading, "muted")])
            for y, figure in enumerate(figures, room.y + 1):
                text = numbers.signed(figure) if figure else "·"
                ink = "foreground" if figure else "faint"
                canvas.right(right - (figure == int(figure)), y, [(text, ink)])
        for y, player in enumerate(state.players, room.y + 1):
            seat, colour = player.seat, f"seat-{player.seat}"
            canvas.put(room.x - 1, y, "►" if seat == state.active else " ", "accent")
            label = [(scene.letters[seat], f"{colour} bold"), (f" {player.name}", colour)]
            full = [*label, (f" · {scene.civilization(seat)}", colour)]
            fits = scene.civilization(seat) and length(full) <= start - room.x
            canvas.write(room.x, y, full if fits else label, start - room.x + 1)
            total = board.points(scene, seat)
            canvas.write(min(end + 1, room.right + 1 - length(total)), y, total)


def _about(scene: ClashScene, space: int) -> tuple[list[Span], list[Line], list[Line]]:
    """A space's name and ground, its main facts, and its lesser ones."""
    state = scene.view.state
    name = [(space_name(space), "foreground bold"), (f" · {spaces.ground(state, space)}", "muted")]
    main: list[Line] = []
    minor: list[Line] = []
    for subject, text, owner, is_minor in spaces.facts(state, space, scene.seat):
        ink = "muted" if owner is None else f"{signs.colour(owner)} bold"
        (minor if is_minor else main).append(
            [(subject, ink), (f":\N{NO-BREAK SPACE}{text}", "foreground")]
        )
    return name, main, minor


def _joined(parts: list[Line]) -> Line:
    return [span for part in parts for span in ((" · ", "faint"), *part)][1:]


class Inspector(ClashPanel):
    """The space under the cursor, and as much of the legend as there is room for."""

    FOLLOWS_POINTER = True

    rich = False
    """The map gives each building two letters."""

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        canvas.fill(canvas.area, "surface")
        room = canvas.area.shrink((0, 1, 0, 1))
        lines: list[Line] = [[(f"Overlay: {caption(scene)}", "accent")]] if scene.overlay else []
        if (space := cursor_of(scene)) is not None:
            name, main, minor = _about(scene, space)
            for kept in range(len(minor), -1, -1):
                told = wrap(_joined([name, *main, *minor[:kept]]), room.width)
                if len(told) + len(lines) <= room.height:
                    break
            lines = [*told, *lines] if len(told) < room.height else [*lines, *told]
        signs_told = flow(legend.entries(scene, display_of(self), rich=self.rich), room.width)
        canvas.lines(room, lines + signs_told[: max(0, room.height - len(lines))])


class Summary(ClashPanel):
    """For a small terminal: a little of the inspector, the board, the score and the log."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        seat, space = scene.seat, cursor_of(scene)
        title, rest, more = board.title(scene, seat), list[Line](), list[Line]()
        if space is not None:
            name, main, minor = _about(scene, space)
            title, *rest = paragraphs(
                flow([name, *main], canvas.width - 6, " · "), canvas.width - 6
            )
            if rest[1:]:
                title, *rest = wrap(_joined([name, *main]), canvas.width - 6)
            for kept in range(len(minor) + 1 if scene.aiming else 0):
                line = _joined([*rest, *minor[:kept]])
                more = [line] if line and length(line) <= canvas.width - 4 else more
            rest = more or rest
        foot = [(caption(scene), "accent")] if scene.overlay else self._recap(scene)
        room = canvas.box(canvas.area, title=title, foot=foot)
        about, room = room.split_horizontal(min(len(rest), max(0, room.height - 2)))
        canvas.lines(about, rest)
        goods = [[(f"{g.title()} ", "muted"), *board.amount(scene, seat, g)] for g in RESOURCES]
        self._row(canvas, room, 0, goods, board.tokens(scene, seat))
        scores = [
            [(f"{scene.letters[other]} ", f"seat-{other} bold"), *board.points(scene, other)]
            for other in range(len(scene.view.state.players))
        ]
        held = [
            [
                *board.tracker(scene, seat),
                (" ", "muted"),
                *board.cards(scene, seat, all_decks=False),
            ]
        ]
        self._row(canvas, room, 1, held, scores)
        if room.height > 2:
            log = room.shrink((2, 0, 0, 0)).grow((0, 0, 0, 1))
            # The top line has the round, so the little room goes to what somebody did.
            story = scene.story._replace(folded=scene.story.folded | {"turn"})
            lines = story.lines(scene.letters, log.width, log.height)
            canvas.lines(log, lines or scene.story.lines(scene.letters, log.width, log.height))

    def _recap(self, scene: ClashScene) -> Line:
        """The key for the news, since there is room for only its end."""
        story = scene.story
        told = sum(e.kind not in ("turn", "phase") and bool(story.sentence(e)) for e in story.news)
        if told < 2 or not scene.asking:
            return ()
        key = shell_of(self).key_for(keys.RECAP)
        return [(key, "accent bold"), (f" shows the {told} things that happened", "muted")]

    def _row(
        self, canvas: Canvas, room: Region, row: int, left: Sequence[Line], right: Sequence[Line]
    ) -> None:
        if row < room.height:
            start = canvas.right(room.right, room.y + row, flow(right, room.width)[0])
            canvas.write(room.x, room.y + row, flow(left, room.width)[0], start - room.x - 1)
