"""The small panels: the top line, the inspector, the sheet and the victory tracks."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Final

from textual.geometry import Region, Size

from civboard.civilization.queries import sheets, squares
from civboard.civilization.queries.sheets import Brief, Holding, Number, Sheet
from civboard.civilization.state.game import Phase
from civboard.civilization.state.squares import square_name
from civboard.tui.civilization import legend
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.play.panels import TopLine
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.canvas import HEAVY, ROUND, Canvas, Line, Span, flow, length, paragraphs

_SHORT: Final = {Phase.START_OF_TURN: "Start", Phase.CITY_MANAGEMENT: "Cities"}
RIVAL_WIDTH: Final = 26
RIVAL_ROWS: Final = 4
"""The least width and height of a rival's sheet."""


class PhaseLine(TopLine[CivScene]):
    def draw_progress(self, canvas: Canvas, scene: CivScene, x: int, *, wide: bool) -> int:
        state = scene.view.state
        x = canvas.put(x, 0, f"Turn {state.turn}  ", "foreground bold")
        phases = [Phase.SETUP] if state.phase is Phase.SETUP else list(Phase)[1:]
        for index, phase in enumerate(phases):
            name = phase.heading if wide else _SHORT.get(phase, phase.heading)
            before = " " * (index > 0 and phases[index - 1] is state.phase)
            x = canvas.put(x, 0, f"{before}›{' ' * (phase is state.phase)}" * bool(index), "faint")
            ink = "muted" if index < phases.index(state.phase) else "faint"
            x = canvas.put(x, 0, f" {name} ", "ink bold on accent" if phase is state.phase else ink)
        return x


class Inspector(CivPanel):
    """The square under the cursor. Where there is no room for a sheet or a log, a line of each."""

    FOLLOWS_POINTER = True

    def __init__(self, signs_in_sight: legend.InSight) -> None:
        super().__init__()
        self._in_sight = signs_in_sight
        self.stands_in = False

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        title: Line = [("Map", "foreground")]
        facts: list[Line] = []
        if self.stands_in and not scene.aiming:
            title = [(scene.civilization(scene.seat) or "Log", f"seat-{scene.seat} bold")]
        elif scene.cursor is not None:
            found = squares.describe(scene.view, scene.cursor, scene.seat)
            title = [
                (square_name(scene.cursor), "foreground bold"),
                (f" · {found.ground}", "muted"),
            ]
            for subject, text, seat in found.facts:
                ink = "foreground bold" if seat is None else f"seat-{seat} bold"
                facts.append([(subject, ink), (f": {text}", "foreground")])
        app = shell_of(self)
        foot = [(app.key_for(keys.LEGEND), "accent bold"), (" legend", "muted")]
        foot = [(scene.overlay, "accent")] if scene.overlay else foot
        ink, border = ("accent", HEAVY) if scene.aiming else ("line", ROUND)
        room = canvas.box(canvas.area, ink, title, foot, border)
        lines = paragraphs(facts, room.width)
        if self.stands_in:
            sheet = scene.sheet
            numbers = [_number(sheet.number(name)) for name in ("Trade", "Culture", "Units")]
            name = [(scene.letters[scene.seat], f"seat-{scene.seat} bold")]
            goods = [_holding(h) for h in sheet.holdings if h.group == sheets.RESOURCES]
            lines += flow([*[name] * scene.aiming, *numbers, *goods], room.width)[:1]
            if room.height > len(lines):
                lines += scene.story.lines(scene.letters, room.width, room.height - len(lines))
        elif room.height > len(lines) and not scene.legend:
            entries = legend.entries(scene, self._in_sight(scene), app.settings.ascii)
            key = flow(entries, room.width, most=room.height - len(lines))
            canvas.lines(room.shrink((room.height - len(key), 0, 0, 0)), key)
        canvas.lines(room, lines[: room.height])
        if len(paragraphs(facts, room.width)) > room.height:
            canvas.put(room.right, room.bottom - 1, "…", "muted")


class SheetPanel(CivPanel):
    def facts_in(self, scene: CivScene) -> object:
        return scene.seat, scene.sheet, shell_of(self).key_for(keys.SHEETS)

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        sheet = scene.sheet
        title = [(sheet.civilization or sheet.name, f"seat-{scene.seat} bold")]
        title += [(f" · {sheet.name} · {sheet.government}", "muted")] if sheet.government else []
        lines = list(_sheet_lines(sheet, canvas.width - 4))
        _boxed(canvas, title, lines, shell_of(self).key_for(keys.SHEETS))
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )


class Rivals(CivPanel):
    """The other players' sheets in brief: side by side under the map, or else one over another."""

    def facts_in(self, scene: CivScene) -> object:
        key = shell_of(self).key_for(keys.SHEETS)
        return scene.briefs, scene.letters, scene.view.state.names, key

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        seats = list(scene.briefs)
        if canvas.width >= RIVAL_WIDTH * len(seats) and canvas.height < RIVAL_ROWS * len(seats):
            width = canvas.width // len(seats)
            areas = [Region(n * width, 0, width, canvas.height) for n in range(len(seats))]
        else:
            height = canvas.height // len(seats)
            areas = [Region(0, n * height, canvas.width, height) for n in range(len(seats))]
        key = shell_of(self).key_for(keys.SHEETS)
        for seat, area in zip(seats, areas, strict=True):
            brief, who = scene.briefs[seat], tuple(scene.who(seat))
            items = tuple(map(tuple, _in_brief(brief)))
            box = _rival_box(area.size, who, brief.government, items, key)
            canvas.paste(box, box.area, *area.offset)
        self.target(
            canvas.area, partial(self.call_later, self.run_action, "app.reference('sheets')")
        )


@lru_cache(maxsize=32)
def _rival_box(
    size: Size, who: tuple[Span, ...], government: str, items: tuple[Line, ...], key: str
) -> Canvas:
    canvas, title = Canvas(*size), [*who, (f" · {government}", "muted")]
    fits = government and length(title) <= size.width - 6
    _boxed(canvas, title if fits else who, flow(items, size.width - 4), key)
    return canvas


def _boxed(canvas: Canvas, title: Line, lines: list[Line], key: str) -> None:
    """The lines that fit, each whole, and the key that shows the rest."""
    rows = canvas.height - 2
    foot = [(key, "accent bold"), (" more", "muted")] if len(lines) > rows else []
    canvas.lines(canvas.box(canvas.area, title=title, foot=foot), lines[:rows])


def _in_brief(brief: Brief) -> Iterator[Line]:
    for name, value in brief.numbers.items():
        yield [(f"{name} ", "muted"), (f"{'+' * (name == 'Bonus')}{value}", "foreground bold")]
    yield from _ranks(brief.ranks)
    yield from ([(name, "wonder")] for name in brief.faceup)


def _bonus(sheet: Sheet) -> Line:
    return [("Bonus ", "muted"), (f"+{sheet.number('Combat bonus').value}", "foreground bold")]


def _ranks(ranks: Mapping[str, str]) -> list[Line]:
    return [[(f"{kind.title()} ", "muted"), (rank, "foreground")] for kind, rank in ranks.items()]


def _number(number: Number, name: str = "") -> Line:
    limit = "" if number.limit is None else f"/{number.limit}"
    return [
        (f"{name or number.name} ", "muted"),
        (str(number.value), "foreground bold"),
        (limit, "muted"),
    ]


def _holding(holding: Holding) -> Line:
    name = holding.name + (f" ×{holding.copies}" if holding.copies > 1 else "")
    if holding.group == sheets.RESOURCES:
        return [(name, "resource")]
    return [(name, "culture" if holding.group == sheets.FACEDOWN else "wonder")]


def _sheet_lines(sheet: Sheet, width: int) -> Iterator[Line]:
    def numbers(*names: str) -> list[Line]:
        return [_number(sheet.number(name), name.split()[0]) for name in names]

    trade = [*numbers("Trade")[0], (f" +{sheet.number('Income').value}", "trade")]
    yield from flow([trade, *numbers("Coins", "Culture")], width)
    yield from flow(numbers("Cities", "Armies", "Scouts", "Units"), width)
    yield from flow(_ranks(sheet.ranks), width)
    held = [_holding(holding) for holding in sheet.holdings if holding.group != sheets.UNITS]
    limits = numbers("Speed", "Stack", "Hand limit")
    yield from flow([_bonus(sheet), *limits, *held], width)
