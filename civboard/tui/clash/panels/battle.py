"""The battle: each side's units, dice, bonuses, card and hits, and the odds."""

from typing import Final

from textual.geometry import Region

from civboard.clash.content.terms import BARBARIANS
from civboard.clash.queries import battles, spaces
from civboard.clash.queries.battles import BattleSide, BattleUnit
from civboard.clash.queries.numbers import Number
from civboard.clash.rules import odds, tactics
from civboard.clash.rules.dice import PER_HIT
from civboard.clash.rules.odds import Odds
from civboard.clash.rules.words import units_text
from civboard.clash.state.battle import Die
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import count, listing
from civboard.tui.clash import signs
from civboard.tui.clash.map import pieces
from civboard.tui.clash.previews.forecasts import duration, percent
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import (
    DASHED,
    ROUND,
    Canvas,
    Line,
    Span,
    flow,
    paragraphs,
    wrap,
)

_SIDE: Final = 15
"""The rows that a side takes when its units and dice are drawn as cards and cubes."""
_MIDDLE: Final = 5
_WIDE: Final = 72
_UNIT: Final = 14
_CARD: Final = 19
_DIE: Final = 7
_DIE_STEP: Final = _DIE + 3
_JOIN: Final = "\N{NO-BREAK SPACE}"


class BattlePanel(ClashPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        state = scene.battlefield
        if (battle := state.battle) is None:
            return
        attacker, defender = battles.forces(state)
        rolled = bool(attacker.rolled or defender.rolled)
        title = [
            (f"Battle at {space_name(battle.space)}", "foreground bold"),
            (
                f" · {spaces.ground(state, battle.space)}{' · a city' if battle.city else ''}",
                "muted",
            ),
        ]
        when = "after round" if rolled and not battle.revealed else "round"
        room = canvas.box(canvas.area, title=title, foot=[(f"{when} {battle.round}", "accent")])
        large = room.height >= 2 * _SIDE + _MIDDLE and room.width >= _WIDE
        if battle.over and not rolled:
            attacker, defender = (each._replace(dice=Number(())) for each in (attacker, defender))
        if battle.over:
            middle = [_outcome(battle.winner, attacker, defender)]
        elif scene.glimpse:
            middle = [[("As the dice fell, before any losses.", "faint")]]
        else:
            middle = _odds(scene, attacker, defender, room.width)
        if large:
            middle[:0] = [_losses(defender, attacker), _losses(attacker, defender)] * rolled
            spare = room.height - 2 * _SIDE - len(middle) - 2
            room = room.shrink((min(spare // 3, 3), 0, min(spare // 3, 3), 0))
        height = (room.height - len(middle) - 2 * large) // 2
        upper, rest = room.split_horizontal(height)
        between, lower = rest.split_horizontal(len(middle) + 2 * large)
        for area, force, verb in ((upper, defender, "defend"), (lower, attacker, "attack")):
            heading = _heading(scene, force, verb, wide=large)
            if large:
                _large(
                    canvas, area.shrink((max(0, height - _SIDE + 1) // 2, 0, 0, 0)), force, heading
                )
            else:
                canvas.lines(area, _small(force, heading, area))
        if large:
            canvas.rule(between, between.y)
            canvas.rule(between, between.bottom - 1)
        else:
            canvas.fill(between, "surface")
        for y, line in enumerate(middle, between.y + large):
            canvas.centre(between, y, line)


def _name(force: BattleSide) -> Span:
    name = force.name.removeprefix("the ").title() if force.seat == BARBARIANS else force.name
    return name, f"{signs.colour(force.seat)} bold"


def _heading(scene: ClashScene, force: BattleSide, verb: str, *, wide: bool) -> Line:
    badge = f" {scene.letters[force.seat]} ", pieces.badge(force.seat)
    verb += "" if force.seat == BARBARIANS else "s"
    held = f" · {count(force.in_hand, 'card')} in hand" if force.in_hand else ""
    led = f" under {force.leader}" if force.leader and wide else ""
    return [badge, (" ", "muted"), _name(force), (f" {verb}{led}{held}", "muted")]


def _sum(number: Number) -> list[Span]:
    line: list[Span] = []
    for name, amount, _ in number.terms:
        sign = " − " if amount < 0 else " + "
        line += [
            (sign if line or amount < 0 else "", "muted"),
            (f"{abs(amount):g}", "foreground bold"),
        ]
        line.append((f" {name}".replace(" ", _JOIN), "muted"))
    return line


def _before_the_roll(force: BattleSide) -> list[Line]:
    if not force.dice.value:
        return [[("No dice", "muted")]]
    dice = [(count(int(force.dice.value), "die", "dice"), "foreground bold")]
    lines: list[Line] = [
        [*dice, (": ", "muted"), *_sum(force.dice)] if force.dice.terms[1:] else dice
    ]
    for label, number in (("Combat value: dice + ", force.value), ("Cancels ", force.cancels)):
        if number.terms:
            start = label.removesuffix(" + ") if number.terms[0].amount < 0 else label
            lines.append([(start, "muted"), *_sum(number)])
    return lines


def _losses(force: BattleSide, enemy: BattleSide) -> Line:
    line = [_name(force)]
    line += [
        (": ", "muted"),
        (count(enemy.landed, "hit"), "error bold" if enemy.landed else "muted"),
    ]
    line.append((" taken", "muted"))
    if enemy.landed < enemy.scored:
        sources = listing([term.name for term in force.cancels.terms])
        line.append((f" of {enemy.scored}, the rest cancelled by {sources}", "muted"))
    return line


def _outcome(winner: int | None, *forces: BattleSide) -> Line:
    name = next((_name(force) for force in forces if force.seat == winner), ("Nobody", "muted"))
    return [name, (" win." if winner == BARBARIANS else " wins.", "foreground bold")]


def forecast(scene: ClashScene) -> tuple[Odds | None, str]:
    """The battle's odds, counting the highlighted card if it can, and a heading for them."""
    state, option, seat = scene.battlefield, scene.option, scene.view.seat
    plain = odds.battle_odds(state)
    if not (plain and option and option.id.startswith(tactics.LAY) and seat is not None):
        return plain, ""
    chances = odds.odds_with_card(state, seat, option.value)
    if chances is None or chances == plain:
        return plain, f"Not counting {option.label}:"
    return chances, f"With {option.label}:"


def _odds(scene: ClashScene, attacker: BattleSide, defender: BattleSide, width: int) -> list[Line]:
    chances, heading = forecast(scene)
    if chances is None:
        return [[("The hits have yet to be taken.", "faint")]]
    shares = (chances.win, attacker), (chances.draw, None), (chances.lose, defender)
    parts = [
        [
            (percent(chance), "foreground bold"),
            (
                f" {scene.letters[force.seat]} {'wins' if force is attacker else 'holds'}",
                signs.colour(force.seat),
            )
            if force
            else (" all die", "muted"),
        ]
        for chance, force in shares
    ]
    heading = heading or f"{duration(scene.battlefield)}, with no more cards:" * (width >= _WIDE)
    return flow([[(heading, "muted")], *parts] if heading else parts, width)


def _card(force: BattleSide) -> list[Line]:
    if force.tactic:
        note = " (cancelled)" if force.cancelled else " (facedown)" if force.facedown else ""
        return [
            [(force.tactic.name, "accent bold"), (note, "muted")],
            [(force.tactic.text, "foreground")],
        ]
    if force.facedown:
        return [[("A card, facedown", "accent")]]
    return [[("Played ", "faint"), (", ".join(force.played), "muted")]] if force.played else []


def _face(die: Die) -> Span:
    ink = "ink bold on lit" if die.triggered else "foreground bold on selection"
    return f"{die.pips}{signs.UNITS[die.icon]}", ink


def _small(force: BattleSide, heading: Line, area: Region) -> list[Line]:
    """One side of the battle as lines of text, for a small terminal."""
    colour = signs.colour(force.seat)
    alive, dead = (
        [f.kind for f in force.fighters if f.killed is killed] for killed in (False, True)
    )
    army: list[Line] = [[(" ".join(signs.units(alive)) or "no army", f"{colour} bold")]]
    army += [[(force.fortress.title(), colour)]] if force.fortress else []
    army += [[(f"with {signs.units(force.others)}", "muted")]] if force.others else []
    army += [[(f"× lost {signs.units(dead)}", "error")]] if dead else []
    lines = [heading, *flow(army, area.width)]
    if force.rolled:
        faces = [[(f" {text} ", ink)] for text, ink in map(_face, force.rolled)]
        lines += flow(faces, area.width, " ")
        total = (f"{_JOIN}{force.value.text}{_JOIN}", pieces.badge(force.seat))
        parts = [(" = ", "muted"), *_sum(force.value)] * bool(force.value.terms[1:])
        lines += wrap([("Value ", "muted"), total, *parts], area.width)
        hits = [(count(force.scored, "hit"), "foreground bold")]
        hits.append((f" (1 for every {PER_HIT})", "muted"))
        hits += [(f", {force.scored - force.landed} cancelled", "muted")] * (
            force.landed < force.scored
        )
        hits += [(" · cancels ", "muted"), *_sum(force.cancels)] if force.cancels.terms else []
        lines += wrap(hits, area.width)
    else:
        lines += paragraphs(_before_the_roll(force), area.width)
    return lines + paragraphs(_card(force), area.width)


def _large(canvas: Canvas, area: Region, force: BattleSide, heading: Line) -> None:
    """Draw one side of the battle with its units as cards and its dice as cubes."""
    canvas.write(area.x, area.y, heading, area.width)
    if force.others:
        canvas.right(area.right, area.y, [(f"with {units_text(force.others)}", "muted")])
    needed = max(
        _UNIT * (len(force.fighters) + bool(force.fortress)), _DIE_STEP * len(force.rolled)
    )
    card_width = max(_CARD, min(2 * _CARD, area.width - needed - 1))
    room = area.shrink((0, card_width + 1, 0, 0)) if (card := _card(force)) else area
    if card:
        inside = canvas.box(
            Region(area.right - card_width, area.y + 2, card_width, 9),
            "accent",
            [("tactic", "muted")],
        )
        canvas.lines(inside, paragraphs(card, inside.width))
    fort = (
        [BattleUnit("", force.fortress.title(), "spent" if force.rolled else "round 1", False)]
        if force.fortress
        else []
    )
    fighters = [*force.fighters, *fort]
    width = min(_UNIT, room.width // max(1, len(fighters)))
    for index, fighter in enumerate(fighters):
        _fighter(canvas, Region(room.x + index * width, room.y + 2, width, 4), fighter, force.seat)
    number = len(force.rolled) or int(force.dice.value)
    step = min(_DIE_STEP, room.width // max(1, number))
    for index in range(number):
        cube = Region(room.x + 1 + index * step, room.y + 7, min(_DIE, step - 1), 3)
        _die(canvas, cube, force.rolled[index] if force.rolled else None)
    below = area.shrink((11, 0, 0, 1))
    if force.rolled:
        _value(canvas, below, force)
    else:
        canvas.lines(below, paragraphs(_before_the_roll(force), below.width))


def _fighter(canvas: Canvas, area: Region, fighter: BattleUnit, seat: int) -> None:
    ink = "faint" if fighter.killed else signs.colour(seat)
    canvas.box(area, ink, border=DASHED if fighter.killed else ROUND)
    inside = area.shrink((1, 1, 1, 1))
    if not fighter.killed:
        canvas.tint(inside, ink, 14)
    sign = signs.UNITS.get(fighter.kind, "")
    name = (f" {fighter.name}", "faint" if fighter.killed else "foreground bold")
    canvas.centre(inside, inside.y, [(sign, f"{ink} bold"), name])
    ability = f"on {sign} {fighter.ability}" if sign and fighter.ability else fighter.ability
    note = ("× killed", "error bold") if fighter.killed else (ability, "muted")
    canvas.centre(inside, inside.y + 1, [note])


def _die(canvas: Canvas, area: Region, die: Die | None) -> None:
    """Draw a die. It is lit if it has set off a unit's clash ability."""
    text, ink = _face(die) if die else ("?", "faint on panel")
    canvas.fill(area, ink.split(" on ")[1])
    canvas.centre(area, area.y + 1, [(" ".join(text), ink)])
    if die and die.triggered:
        canvas.centre(area, area.bottom, [(battles.clash_effect(die.icon), "success bold")])


def _value(canvas: Canvas, area: Region, force: BattleSide) -> None:
    """Draw the combat value's terms, and under them a bar in fives, each five being a hit."""
    total = [("combat value ", "muted"), (f" {force.value.text} ", pieces.badge(force.seat))]
    lines = wrap(_sum(force.value), area.width)
    top = area.y + 2 - min(2, len(lines))
    canvas.lines(Region(area.x, top, area.width, min(2, len(lines))), lines)
    y, value, colour = area.y + 2, int(force.value.value), signs.colour(force.seat)
    end = canvas.right(area.right, y, total)
    landed = "1 hit lands" if force.landed == 1 else f"{force.landed or 'no'} hits land"
    canvas.right(area.right, y + 1, [(landed, "foreground bold")])
    gap = " " if (force.scored + 1) * (2 * PER_HIT + 1) <= end - area.x else ""
    step = PER_HIT * (1 + len(gap)) + 1
    for hit in range(min(force.scored + 1, (end - area.x) // step)):
        x, filled = area.x + hit * step, min(PER_HIT, value - hit * PER_HIT)
        after = canvas.put(x, y, (("■" if filled == PER_HIT else "□") + gap) * filled, colour)
        canvas.put(after, y, ("·" + gap) * (PER_HIT - filled), "line")
        if hit < force.scored:
            word = (
                ("hit", "foreground bold")
                if hit < force.landed
                else ("cancelled" if gap else "no", "faint")
            )
            canvas.centre(Region(x, y, step - 1 - len(gap), 1), y + 1, [word])
