"""Exact odds of battles and influence attempts, from public facts.

A battle is fought to the end, or until a card forces a retreat, and each side loses its cheapest
units first. Cards in hand, and abilities that a player would have to choose or that act after the
roll, are left out.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import Final, NamedTuple, TypeAlias

from civboard.clash.content.terms import BARBARIANS, LEADER, SHIP
from civboard.clash.hooks.prices import price
from civboard.clash.rules import battle as battles
from civboard.clash.rules import combat, dice, payment, tactics, units
from civboard.clash.rules.combat import Strength
from civboard.clash.rules.influence import Aim
from civboard.clash.state.battle import Battle, Die, Part, Roll, Side
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit

_Throws: TypeAlias = dict[tuple[int, int, int], float]
"""The chance of each sum of pips, clash bonuses and cancelled hits."""
_Extras: TypeAlias = tuple[tuple[str, Part], ...]
"""A roll's `clash_bonuses`."""
_NO_DICE: Final[_Throws] = {(0, 0, 0): 1.0}
_PLAIN_FACES: Final = tuple(face for face in dice.FACES if face.icon != LEADER)
_LEADER_FACE: Final = next(face for face in dice.FACES if face.icon == LEADER)


class Odds(NamedTuple):
    """The attacker's odds in a battle. `win`, `draw` and `lose` add up to 1."""

    win: float
    draw: float
    """The chance that both armies die."""
    lose: float
    """The chance that the defender holds the space."""
    losses: float = 0
    """How many units the attacker loses on average."""
    kills: float = 0
    retreat: float = 0
    """The part of `lose` in which the attacker survives, but is forced to retreat."""


class InfluenceOdds(NamedTuple):
    unaided: float
    boosted: float
    """The chance of success if the player spends all the culture that it takes."""
    boosts: int
    """The most that the player could add to the roll."""


def attack_odds(state: State, seat: int, group: Sequence[Unit], space: int) -> Odds:
    """The odds if this group attacked the enemy in a space."""
    return _Forecast(*imagine_attack(state, seat, group, space)).odds()


def imagine_attack(
    state: State, seat: int, group: Sequence[Unit], space: int
) -> tuple[State, Battle]:
    """A copy of the state in which the group has attacked. Ships take their passengers along."""
    state, start = state.copy(), group[0].space
    if group[0].kind == SHIP:
        room = len(group) * units.ship_load(state, seat)
        group = [*group, *units.passengers(state, seat, start)[:room]]
    units.give_back(state, seat, space)
    units.relocate(state, group, space)
    landing = start in state.geography.sea and space not in state.geography.sea
    state.battle = battles.line_up(state, seat, space, start, landing=landing)
    return state, state.battle


def battle_odds(state: State) -> Odds | None:
    """The odds of the battle in progress. None if there is none, or hits are about to be taken."""
    if state.battle is None or state.battle.over:
        return None
    state = state.copy()
    assert state.battle is not None
    if any(side.roll and side.roll.dice for side in state.battle.sides):
        if state.battle.revealed:
            return None
        _next_round(state.battle)
    return _Forecast(state, state.battle).odds()


def side_laying(battle: Battle, seat: int) -> Side:
    """The side that a player lays a card for: their own, or else the barbarians'."""
    return min(battle.sides, key=lambda side: (side.seat != seat, side.seat != BARBARIANS))


def odds_with_card(state: State, seat: int, card: str) -> Odds | None:
    """The odds if a player laid this action card, and the enemy's card had no effect.

    Any question that the card asks as it is revealed gets its default answer.
    """
    state = state.copy()
    battle = state.battle
    assert battle is not None
    laying = side_laying(battle, seat)
    for side in battle.sides:
        side.card, side.card_seat = (card, seat) if side is laying else ("", None)
    flow = tactics.reveal(state, battle)
    with suppress(StopIteration):
        decision = next(flow)
        while True:
            decision = flow.send(decision.options[0])
    return None if battle.over else _Forecast(state, battle).odds()


def influence_odds(state: State, seat: int, aim: Aim, extra_range: int = 0) -> InfluenceOdds:
    """The odds of an influence attempt. `extra_range` is the culture paid before the roll."""
    boosts, player = 0, state.players[seat]
    while (
        aim.may_boost
        and aim.needs - boosts > 1
        and payment.can_pay(state, player, price(culture=extra_range + boosts + 1))
    ):
        boosts += 1

    def at_least(pips: int) -> float:
        return sum(face.pips >= pips for face in dice.FACES) / len(dice.FACES)

    return InfluenceOdds(at_least(aim.needs), at_least(aim.needs - boosts), boosts)


def _next_round(battle: Battle) -> None:
    battle.round, battle.revealed = battle.round + 1, False
    for side in battle.sides:
        side.roll, side.this_round, side.round_losses, side.card = None, (), 0, ""


class _Forecast:
    """Works out a battle's odds round by round. It changes the state, so give it a copy."""

    def __init__(self, state: State, battle: Battle) -> None:
        self._state, self._battle, self._units = state, battle, state.units
        self._fights = combat.fights(state, battle)
        self._armies = [
            [unit for same in units.alike(fight.fighters) for unit in same]
            for fight in self._fights
        ]
        self._lost = [side.lost for side in battle.sides]
        self._last_round = bool(combat.forced_retreat(state, battle))
        self._known: dict[tuple[int, int], Odds] = {}

    def odds(self) -> Odds:
        if not all(map(combat.stands, self._fights)):
            return self._after(0, 0)
        first = self._round(0, 0)
        _next_round(self._battle)
        return self._mean(first)

    def _round(self, lost: int, killed: int) -> dict[tuple[int, int], float]:
        """The chance of each side's total losses after one more round."""
        dead = self._armies[0][:lost], self._armies[1][:killed]
        gone = {unit.id for side in dead for unit in side}
        self._state.units = tuple([unit for unit in self._units if unit.id not in gone])
        for side, before, more in zip(self._battle.sides, self._lost, dead, strict=True):
            side.lost = (*before, *more)
        most = len(self._armies[0]), len(self._armies[1])
        found: dict[tuple[int, int], float] = defaultdict(float)
        for (taken, dealt), chance in round_hits(*map(combat.strength, self._fights)).items():
            found[min(most[0], lost + taken), min(most[1], killed + dealt)] += chance
        return found

    def _after(self, lost: int, killed: int) -> Odds:
        attackers, defenders = len(self._armies[0]) - lost, len(self._armies[1]) - killed
        if not attackers:
            holds = bool(defenders or not self._fights[1].began_with)
            return Odds(0, not holds, holds, lost, killed)
        if not defenders:
            return Odds(1, 0, 0, lost, killed)
        if self._last_round:
            return Odds(0, 0, 1, lost, killed, retreat=1)
        if (lost, killed) not in self._known:
            # A round in which nobody dies is simply fought again.
            others = self._round(lost, killed)
            others.pop((lost, killed), None)
            self._known[lost, killed] = (
                self._mean(others) if others else Odds(0, 0, 1, lost, killed)
            )
        return self._known[lost, killed]

    def _mean(self, chances: dict[tuple[int, int], float]) -> Odds:
        total = sum(chances.values())
        shares = [
            [figure * chance / total for figure in self._after(*losses)]
            for losses, chance in chances.items()
        ]
        return Odds(*map(sum, zip(*shares, strict=True)))


@lru_cache(maxsize=2048)
def round_hits(attacker: Strength, defender: Strength) -> dict[tuple[int, int], float]:
    """The chance of each number of hits on the attacker and on the defender, in one round."""
    found: dict[tuple[int, int], float] = defaultdict(float)
    for (dealt, saved), chance in _results(attacker).items():
        for (taken, stopped), other in _results(defender).items():
            found[max(0, taken - saved), max(0, dealt - stopped)] += chance * other
    return found


@lru_cache(maxsize=1024)
def _results(strength: Strength) -> dict[tuple[int, int], float]:
    """The chance of each number of hits scored and hits cancelled."""
    found: dict[tuple[int, int], float] = defaultdict(float)
    roll, cancels = strength.roll, dice.cancels(strength.roll)
    values: dict[tuple[int, int], int] = {}
    throws = _throws(strength.number, strength.clashing, roll.clash_bonuses)
    for (pips, clash, blocks), chance in throws.items():
        if (pips, clash) not in values:
            summed = Roll((Die(pips, ""),), (*roll.bonuses, Part("", clash)), (), roll.cap)
            values[pips, clash] = dice.combat_value(summed)
        found[values[pips, clash] // dice.PER_HIT, cancels + blocks] += chance
    return found


@lru_cache(maxsize=256)
def _throws(number: int, clashing: tuple[str, ...], extras: _Extras) -> _Throws:
    found: _Throws = defaultdict(float)
    others = tuple(kind for kind in clashing if kind != LEADER)
    icons = tuple(sorted({face.icon for face in _PLAIN_FACES}))
    for shown, chance in _binomial(number, 1 - len(_PLAIN_FACES) / len(dice.FACES)):
        kept = max(0, shown - (LEADER in clashing))
        ones = {(kept * _LEADER_FACE.pips, 0, 0): chance}
        _add(found, ones, _among(number - kept, icons, others, extras))
    return found


@lru_cache(maxsize=512)
def _among(
    number: int, icons: tuple[str, ...], clashing: tuple[str, ...], extras: _Extras
) -> _Throws:
    """The chance of each outcome of `number` dice that are known to show one of these icons."""
    if not number:
        return _NO_DICE
    icon, rest = icons[0], icons[1:]
    if not rest:
        return _alike(number, icon, clashing.count(icon), extras)
    faces = [face.icon for face in _PLAIN_FACES if face.icon in icons]
    others = tuple(kind for kind in clashing if kind != icon)
    found: _Throws = defaultdict(float)
    for shown, chance in _binomial(number, faces.count(icon) / len(faces)):
        own = _alike(shown, icon, clashing.count(icon), extras)
        _add(found, own, _among(number - shown, rest, others, extras), chance)
    return found


@cache
def _alike(number: int, icon: str, waiting: int, extras: _Extras) -> _Throws:
    """The chance of each outcome of dice with one icon, which `waiting` units can use."""
    faces = [face for face in _PLAIN_FACES if face.icon == icon]
    hands: dict[tuple[Die, ...], float] = {(): 1.0}
    for _ in range(number):
        grown: dict[tuple[Die, ...], float] = defaultdict(float)
        for (hand, chance), face in product(hands.items(), faces):
            grown[tuple(sorted((*hand, face)))] += chance / len(faces)
        hands = grown
    found: _Throws = defaultdict(float)
    for hand, chance in hands.items():
        roll = Roll(dice.match_icons(hand, [icon] * waiting), clash_bonuses=extras)
        clash = sum(part.amount for part in dice.clash_parts(roll))
        found[dice.counted_pips(roll), clash, dice.cancels(roll)] += chance
    return found


def _binomial(number: int, each: float) -> list[tuple[int, float]]:
    return [(n, comb(number, n) * each**n * (1 - each) ** (number - n)) for n in range(number + 1)]


def _add(total: _Throws, one: _Throws, other: _Throws, weight: float = 1) -> None:
    """Add the sums of two independent throws to a total."""
    for (pips, clash, blocks), chance in one.items():
        for (more, bonus, stops), share in other.items():
            total[pips + more, clash + bonus, blocks + stops] += weight * chance * share
