"""Odds and progress in words and bars. All of it comes from public facts."""

from collections.abc import Iterator, Sequence
from typing import Final

from civboard.clash.content.terms import ACTION, LEADER, SETTLER
from civboard.clash.queries import goals
from civboard.clash.rules import combat, odds, units
from civboard.clash.rules.influence import Aim
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.tui.clash import signs
from civboard.tui.shell.drawing.canvas import Line, Span

_BAR: Final = 10
_LONGEST_METER: Final = 8
_ROUNDING: Final = 1e-13
"""The most by which a sum of chances can miss a true 0 or 1."""


def percent(chance: float) -> str:
    """A chance as a percentage. Only a certainty reads 0% or 100%."""
    if _ROUNDING < chance < 0.005 or 0.995 <= chance < 1 - _ROUNDING:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def duration(state: State) -> str:
    """How much of the present battle the odds cover."""
    assert state.battle is not None
    return "One round" if combat.forced_retreat(state, state.battle) else "To the end"


def _defeat(chances: odds.Odds) -> float:
    """The chance that the attackers die and the defender holds."""
    return max(0, chances.lose - chances.retreat)


def army(group: Sequence[Unit]) -> Span:
    """A group's units as signs, in their owner's colour."""
    return signs.units(unit.kind for unit in group), f"{signs.colour(group[0].owner)} bold"


def _in_hand(state: State, seats: Sequence[int]) -> Iterator[Line]:
    players = [player for seat in seats if (player := state.player(seat))]
    if any(player.hand[ACTION] for player in players):
        held = ", ".join(f"{player.name}\xa0{len(player.hand[ACTION])}" for player in players)
        yield [(f"Cards in hand: {held}.", "muted")]


def _leaders(state: State, sides: Sequence[tuple[int, Sequence[Unit]]]) -> Iterator[Line]:
    """A warning for each leader who could die, with the points that the killer would gain."""
    for (owner, group), (enemy, _) in zip(sides, reversed(sides), strict=True):
        if any(unit.kind == LEADER for unit in group):
            name, killer = state.catalog.name(state.players[owner].leader), state.player(enemy)
            worth = f": {units.LEADER_POINTS} VP to {killer.name}" if killer else ""
            yield [(f"{name} could die{worth}.", "muted")]


def attack(state: State, seat: int, group: Sequence[Unit], space: int) -> list[Line]:
    """The odds if a group attacked a space, leaving cards out of account."""
    if units.borrowed(state, space):
        state = state.copy()
        units.give_back(state, seat, space)
    enemy = units.enemy_in(state, seat, space)
    assert enemy is not None
    chances = odds.attack_odds(state, seat, group, space)
    guards = [unit for unit in units.own_units(state, enemy, space) if unit.kind != SETTLER]
    if not guards and chances.win == 1:
        return [[("Nothing defends it, so no dice are rolled.", "success")]]
    foe = army(guards) if guards else ("no army", "foreground")
    lines: list[Line] = [
        [army(group), (" against ", "foreground"), foe, (", with no cards:", "foreground")],
        [
            *((percent(chances.win), "success bold"), (" win  ", "muted")),
            *((percent(chances.draw), "warning bold"), (" all die  ", "muted")),
            *((percent(_defeat(chances)), "error bold"), (" lose", "muted")),
        ],
    ]
    if cause := combat.forced_retreat(*odds.imagine_attack(state, seat, group, space)):
        why = f" retreat after one round ({cause})"
        lines.append([(percent(chances.retreat), "warning bold"), (why, "muted")])
    sides = (seat, group), (enemy, guards)
    return [*lines, *_in_hand(state, (seat, enemy)), *_leaders(state, sides)]


def battle(state: State, seat: int) -> list[Line]:
    """The odds of the rest of the present battle, from one seat's side."""
    chances, fight = odds.battle_odds(state), state.battle
    if chances is None or fight is None:
        return []
    attacking, space = fight.attacker.seat == seat, space_name(fight.space)
    win, lose = (chances.win, _defeat(chances)) if attacking else (chances.lose, chances.win)
    ends = [
        (f"You {'take' if attacking else 'hold'} {space}", win, "success"),
        ("Both armies die", chances.draw, "warning"),
        ("You lose", lose, "error"),
    ]
    if attacking and chances.retreat:
        ends.insert(1, ("You retreat", chances.retreat, "warning"))
    lines: list[Line] = [[(f"{duration(state)}, with no cards:", "muted")]]
    for words, chance, ink in ends:
        filled = round(_BAR * chance)
        bar = [("━" * filled, ink), ("·" * (_BAR - filled), "faint")]
        lines.append([(f"{words:16}", "foreground"), *bar, (f"{percent(chance):>5}", ink)])
    return [*lines, *_in_hand(state, [side.seat for side in fight.sides]), *leaders_at_risk(state)]


def leaders_at_risk(state: State) -> list[Line]:
    fight = state.battle
    assert fight is not None
    sides = [(side.seat, units.own_units(state, side.seat, fight.space)) for side in fight.sides]
    return list(_leaders(state, sides))


def influence(state: State, seat: int, aim: Aim, extra_range: int) -> list[Line]:
    """The range and the odds of an attempt at Cultural Influence."""
    chances = odds.influence_odds(state, seat, aim, extra_range)
    steps = state.geography.distances(aim.origin).get(aim.target, 0)
    reach = f"{extra_range} culture for range" if extra_range else "within range"
    lines: list[Line] = [
        [(f"From {space_name(aim.origin)}, {steps} away: {reach}.", "muted")],
        [(percent(chances.unaided), "success bold"), (f" to roll {aim.needs} or more", "muted")],
    ]
    if chances.boosts:
        boosts = f" with up to {chances.boosts} more culture", "muted"
        return [*lines, [(percent(chances.boosted), "culture bold"), boosts]]
    why = "You have nothing to boost it with." if aim.may_boost else "It cannot be boosted."
    return [*lines, [(why, "muted")]]


def objective(state: State, seat: int, goal: str) -> Line:
    """A seat's progress towards an objective, as a bar and in words."""
    progress = goals.progress(state, seat, goal)
    if progress.met:
        return [(f"✓ {progress.words}", "success bold")]
    have, meter = max(0, progress.have), 1 < progress.need <= _LONGEST_METER
    bar = [("■" * have, "success"), ("·" * (progress.need - have) + " ", "faint")] * meter
    return [*bar, (progress.words, "warning")]
