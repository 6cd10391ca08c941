"""The panels that describe the space at the cursor."""

from collections.abc import Sequence

from textual.geometry import Region

from civboard.clash.content.terms import RESOURCES
from civboard.clash.queries import spaces
from civboard.clash.state.spaces import space_name
from civboard.tui.clash import signs
from civboard.tui.clash.map import legend
from civboard.tui.clash.map.marks import caption, cursor_of
from civboard.tui.clash.map.window import display_of
from civboard.tui.clash.panels import player_sheet
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span, flow, length, paragraphs, wrap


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
    """Whether the map gives each building two letters, as the legend then must."""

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


class SummaryPanel(ClashPanel):
    """For a small terminal: a little of the inspector, the board, the score and the log."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        seat, space = scene.seat, cursor_of(scene)
        title, rest, more = player_sheet.title(scene, seat), list[Line](), list[Line]()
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
        goods = [
            [(f"{g.title()} ", "muted"), *player_sheet.amount(scene, seat, g)] for g in RESOURCES
        ]
        self._row(canvas, room, 0, goods, player_sheet.tokens(scene, seat))
        scores = [
            [(f"{scene.letters[other]} ", f"seat-{other} bold"), *player_sheet.points(scene, other)]
            for other in range(len(scene.view.state.players))
        ]
        held = [
            [
                *player_sheet.tracker(scene, seat),
                (" ", "muted"),
                *player_sheet.cards(scene, seat, all_decks=False),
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
        """A pointer to the recap key, if more has happened than this panel's log can show."""
        story = scene.story
        told = sum(e.kind not in ("turn", "phase") and bool(story.sentence(e)) for e in story.news)
        if told < 2 or not scene.person_asked:
            return ()
        key = shell_of(self).key_for(keys.RECAP)
        return [(key, "accent bold"), (f" shows the {told} things that happened", "muted")]

    def _row(
        self, canvas: Canvas, room: Region, row: int, left: Sequence[Line], right: Sequence[Line]
    ) -> None:
        if row < room.height:
            start = canvas.right(room.right, room.y + row, flow(right, room.width)[0])
            canvas.write(room.x, room.y + row, flow(left, room.width)[0], start - room.x - 1)
