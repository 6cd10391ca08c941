"""The battle: the fronts, the hand, and what the highlighted play would do."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Final, TypeVar

from textual.geometry import Region

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks.hook_types import spell_out, total
from civboard.civilization.queries import battles
from civboard.civilization.queries.battles import BattleSide, PlayOutcome
from civboard.civilization.rules.combat import Profile
from civboard.civilization.state.squares import square_name
from civboard.kit.wording import count, listing
from civboard.tui.civilization.scene import BattleClick, CivPanel, CivScene
from civboard.tui.shell.drawing.canvas import (
    DASHED,
    HEAVY,
    ROUND,
    Canvas,
    Line,
    Span,
    clip,
    length,
    paragraphs,
)

T = TypeVar("T")
_NARROWEST: Final = 12
_WIDEST: Final = 21
_STAKES: Final = {"figures": "in the field", "city": "for the city", "village": "for the village"}
_BLOWS: Final = EventKind.UNIT_PLAYED, EventKind.WOUND


class BattlePanel(CivPanel):
    FOLLOWS_POINTER = True

    def __init__(self, clicked: Callable[[BattleClick], None]) -> None:
        super().__init__()
        self._clicked = clicked

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        battle, forces = scene.battlefield.state.battle, battles.forces(scene.battlefield)
        if battle is None:
            return

        near, far = forces[::-1] if forces[1].seat == scene.seat else forces
        play = battles.clash(scene.view, scene.option) if scene.option else None
        roomy = canvas.height >= 34
        field, hand = canvas.area.split_horizontal(-(10 if roomy else 6))
        title = [(f"Battle at {square_name(battle.square)}", "foreground bold")]
        room = canvas.box(field, title=[*title, (f" · {_STAKES[battle.target]}", "muted")])
        card, gap = (7, 1) if roomy else (5, 0)
        spare = room.height - 2 * card - 4 - 7 * gap
        y = room.y + spare // 2
        _banner(canvas, room, y, scene, far, far=True)
        fronts = Region(room.x, y + 1 + gap, room.width, 2 * card + 1 + 2 * gap)
        over = battle.stage == "over"
        self._fronts(canvas, fronts, card, near, far, play, over=over)
        _banner(canvas, room, fronts.bottom + gap, scene, near)
        y = fronts.bottom + 1 + 2 * gap
        if roomy:
            _scores(canvas, Region(room.x, y, room.width, 2), scene, (near, far), play)
        else:
            canvas.centre(room, y, _score_line(near, far, play))
        if over:
            _outcome(canvas, hand, scene)
        else:
            self._hand(canvas, hand, scene, near, play)

    def _fronts(
        self,
        canvas: Canvas,
        room: Region,
        height: int,
        near: BattleSide,
        far: BattleSide,
        play: PlayOutcome | None,
        *,
        over: bool,
    ) -> None:
        fronts: list[int | None] = [*sorted({*near.fronts, *far.fronts}), *[None] * (not over)]
        at = fronts.index(play.front) if play else len(fronts) - 1
        middle = room.y + room.height // 2
        for front, column in _columns(canvas, room, fronts, at):
            aimed = play if play and play.front == front else None
            top = Region(column.x, room.y, column.width, height)
            bottom = top.translate((0, room.height - height))
            theirs, mine = (
                (far.fronts.get(front), near.fronts.get(front)) if front else (None, None)
            )
            if theirs:
                _card(canvas, top, theirs, _colour(far), after=aimed.theirs if aimed else None)
            if mine:
                _card(canvas, bottom, mine, _colour(near))
            elif aimed:
                fresh = aimed.mine._replace(wounds=0)
                _card(canvas, bottom, fresh, _colour(near), "preview", DASHED, aimed.mine)
            elif not over:
                canvas.box(bottom, border=DASHED)
                words = "attack" if front else "open one"
                canvas.centre(bottom, bottom.y + height // 2, [(words, "faint")])
            canvas.put(
                column.x, middle, ("━" if aimed else "─") * column.width, _lit(aimed, "line")
            )
            name = f" Front {front} " if front else " New front "
            canvas.centre(column, middle, [(name, _lit(aimed, "muted"))])
            if room.height > 2 * height + 1 and aimed and aimed.first_strike:
                y = middle + (1 if aimed.first_strike == "mine" else -1)
                canvas.centre(column, y, [("strikes first", "accent")])
            elif room.height > 2 * height + 1 and mine and theirs and not over:
                canvas.centre(column, middle + 1, [("engaged", "faint")])
            self.target(column, partial(self._clicked, BattleClick(None, front)))

    def _hand(
        self,
        canvas: Canvas,
        area: Region,
        scene: CivScene,
        force: BattleSide,
        play: PlayOutcome | None,
    ) -> None:
        known = any(unit for _, unit in force.hand)
        name = scene.view.state.players[force.seat].name
        own = known and scene.view.seat == force.seat
        whose = "The barbarians'" if force.barbarians else "Your" if own else f"{name}'s"
        title = [(f"{whose} hand", f"{_colour(force)} bold")]
        title += [(f" · for {name}'s eyes only", "muted")] if own else []
        foot = [("infantry › mounted › artillery › infantry", "faint")]
        room = canvas.box(area, title=title, foot=foot)
        room = room.shrink((int(room.height > 7), 0, 0, 0))
        units = [unit for unit, _ in force.hand]
        at = units.index(play.unit) if play and play.unit in units else -1
        if not units:
            canvas.centre(room, room.y + room.height // 2, [("no units in hand", "faint")])
        for index, column in _columns(canvas, room, range(len(units)), max(at, 0)):
            unit, profile = force.hand[index]
            if profile is None:
                canvas.fill(column.shrink((1, 1, 1, 1)), f"background+{_colour(force)}:25")
                canvas.box(column, _colour(force))
                canvas.centre(column, column.y + column.height // 2, [("facedown", "muted")])
            elif index == at:
                _card(canvas, column, profile, _colour(force), "►", HEAVY)
            else:
                _card(canvas, column, profile, _colour(force))
            self.target(column, partial(self._clicked, BattleClick(unit, None)))


class BattleOutcome(CivPanel):
    """A battle's final board in a few lines, while the next question needs the map."""

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        _outcome(canvas, canvas.area, scene)


def _outcome(canvas: Canvas, area: Region, scene: CivScene) -> None:
    """Who won, what each side has left and has lost, and the last blow."""
    told = [*takewhile(lambda event: event.kind != EventKind.BATTLE, reversed(scene.story.events))]
    battle = scene.battlefield.state.battle
    if battle is None:
        return
    result = next((event.text for event in told if event.kind == EventKind.BATTLE_RESULT), "")
    title = [(f"{square_name(battle.square)}: {result.rstrip('.')}", "success bold")]
    room = canvas.box(area, "success", title)
    sides = [_left_standing(scene, force) for force in battles.forces(scene.battlefield)]
    blows: list[Line] = [[(event.text, "muted")] for event in told if event.kind in _BLOWS]
    if len(paragraphs(sides, room.width)) > room.height:
        sides = [clip(line, room.width) for line in sides]
    canvas.lines(room, paragraphs([*sides, *blows[:1]], room.width))


def _left_standing(scene: CivScene, force: BattleSide) -> Line:
    terms = [unit.label for _, unit in sorted(force.fronts.items())]
    terms += [f"bonus {total(force.bonus):+}"] * bool(force.bonus)
    lost = f"; lost {listing(unit.label for unit in force.fallen)}" if force.fallen else ""
    return [
        *_name(scene, force),
        (f" {force.score}", "foreground bold"),
        (f": {', '.join(terms) or 'no unit'}", "foreground"),
        (lost, "error"),
    ]


def _lit(aimed: PlayOutcome | None, otherwise: str) -> str:
    return "accent bold" if aimed else otherwise


def _colour(force: BattleSide) -> str:
    return "village" if force.barbarians else f"seat-{force.seat}"


def _columns(canvas: Canvas, room: Region, items: Sequence[T], at: int) -> list[tuple[T, Region]]:
    """Columns for as many items as fit, around the one at index `at`.

    It draws an arrow and a count at each side where more are out of sight.
    """
    if not items:
        return []
    fit = max(1, min(len(items), room.width // _NARROWEST))
    first = max(0, min(at - fit // 2, len(items) - fit))
    width = min(_WIDEST, room.width // fit)
    x, y = room.x + (room.width - fit * width) // 2, room.y + room.height // 2
    for more, arrow, side in (
        (first, "◄", room.x - 1),
        (len(items) - first - fit, "►", room.right),
    ):
        if more:
            canvas.put(side, y - 1, arrow, "accent bold")
            canvas.put(side, y, str(min(more, 9)), "accent")
    return [
        (item, Region(x + index * width, room.y, width - (width > 14), room.height))
        for index, item in enumerate(items[first : first + fit])
    ]


def _card(
    canvas: Canvas,
    area: Region,
    unit: Profile,
    colour: str,
    note: str = "",
    border: str = ROUND,
    after: Profile | None = None,
) -> None:
    title = [(note, "accent bold")] if 0 < len(note) <= area.width - 10 else []
    canvas.box(area, "accent" if note else colour, title, (), border)
    face = area.shrink((1, 1, 1, 1))
    canvas.fill(face, f"background+{colour}:14")
    face = face.shrink((0, 1, 0, 1)) if face.width > 13 else face
    figure = unit.label.removeprefix(unit.name)
    strength = [(f"{figure} ", f"ink bold on {colour}")]
    canvas.write(face.x, face.y, [(unit.name, "foreground bold")], face.width)
    canvas.right(area.right - 1, area.y, strength)
    canvas.write(face.x, face.y + 1, [(unit.type, "muted")], face.width)
    if face.height < 3:
        return
    wounds = min(unit.health, after.wounds if after else unit.wounds)
    gap = " " * (2 * unit.health + 4 <= face.width)
    pips = [(f"■{gap}" * (unit.health - wounds), colour), (f"×{gap}" * wounds, "error bold")]
    fate: list[Span] = []
    if after:
        hurt = after.wounds - unit.wounds
        fate = [
            ("dies", "error bold")
            if not after.alive
            else (f"-{hurt}", "error" if hurt else "success")
        ]
        fate = fate if hurt else [("safe", "success")]
    y = face.y + (3 if face.height > 4 else 2)
    canvas.write(face.x, y, pips, face.width - length(fate))
    canvas.right(face.right, y, fate)
    if face.height > 4 and unit.trumps:
        verb = "trumps " if face.width >= len("trumps " + unit.trumps) else "›"
        canvas.write(face.x, y + 1, [(verb + unit.trumps, "faint")], face.width)


def _name(scene: CivScene, force: BattleSide) -> Line:
    return [("Barbarians", "village bold")] if force.barbarians else scene.who(force.seat)


def _banner(
    canvas: Canvas, room: Region, y: int, scene: CivScene, force: BattleSide, *, far: bool = False
) -> None:
    """Draw a side's name, its bonus and the units in its hand."""
    held = [(f" {count(len(force.hand), 'unit')} in hand", "muted")]
    if scene.glimpse:
        held = []
    elif far and any(unit for _, unit in force.hand):
        held = [(" " + ", ".join(unit.label for _, unit in force.hand if unit), "foreground")]
    role = ("attack" if force.attacks else "defend") + "s" * (not force.barbarians)
    line = [*_name(scene, force), (f" {role}", "foreground")]
    width = min(length(held), room.width * 2 // 3)
    if force.bonus:
        line.append((f" +{total(force.bonus)}", "foreground bold"))
        parts = f" ({spell_out(force.bonus)})", "muted"
        if length([*line, parts]) <= room.width - width:
            line.append(parts)
    canvas.put(room.x - 1, y, "►" if force.on_turn else " ", "accent bold")
    canvas.write(room.right - width, y, held, width)
    canvas.write(room.x, y, line, room.width - width)


def _score(force: BattleSide, after: int | None) -> Line:
    change = [(" → ", "muted"), (str(after), "accent bold")] if after is not None else []
    return [(str(force.score), f"{_colour(force)} bold"), *change]


def _score_line(near: BattleSide, far: BattleSide, play: PlayOutcome | None) -> Line:
    mine, theirs = play.scores if play else (None, None)
    return [
        ("Score ", "muted"),
        *_score(near, mine),
        ("  against  ", "muted"),
        *_score(far, theirs),
    ]


def _scores(
    canvas: Canvas,
    room: Region,
    scene: CivScene,
    forces: tuple[BattleSide, BattleSide],
    play: PlayOutcome | None,
) -> None:
    for index, force in enumerate(forces):
        y, after = room.y + index, play.scores[index] if play else None
        canvas.write(room.x, y, _name(scene, force), 14)
        canvas.write(room.x + 15, y, _score(force, after))
        bonus = max(0, total(force.bonus))
        units = (force.score if after is None else after) - bonus
        canvas.write(room.x + 24, y, [("■" * units + "□" * bonus, _colour(force))], room.width - 24)
    note = "Survivors ■ and bonus □. The defender wins a tie."
    canvas.write(room.x, room.bottom, [(note, "faint")], room.width)
