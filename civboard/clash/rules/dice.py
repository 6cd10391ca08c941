"""The twelve-sided die, clash abilities, and what a combat roll is worth."""

from collections.abc import Iterable, Sequence
from typing import Final

from civboard.clash.content.terms import CAVALRY, ELEPHANT, INFANTRY, LEADER
from civboard.clash.state.battle import Die, Part, Roll
from civboard.engine.chance import Chance

FACES: Final = (
    *(Die(1, LEADER), Die(1, LEADER), Die(2, CAVALRY), Die(2, ELEPHANT)),
    *(Die(3, ELEPHANT), Die(3, INFANTRY), Die(4, CAVALRY), Die(4, ELEPHANT)),
    *(Die(5, CAVALRY), Die(5, INFANTRY), Die(6, INFANTRY), Die(6, INFANTRY)),
)
CLASH_BONUS: Final = {INFANTRY: 1, CAVALRY: 2}
PER_HIT: Final = 5


def throw(chance: Chance) -> Die:
    return FACES[chance.below(len(FACES))]


def pips(chance: Chance) -> int:
    """A plain roll from 1 to 6."""
    return throw(chance).pips


def combat_roll(chance: Chance, number: int, clashing: Sequence[str]) -> tuple[Die, ...]:
    """Roll a side's dice. `clashing` has the kind of each unit whose clash ability may trigger."""
    dice = [throw(chance) for _ in range(number)]
    index = next((i for i, die in enumerate(dice) if die.icon == LEADER), None)
    if LEADER in clashing and index is not None:
        while dice[index].icon == LEADER:
            dice[index] = throw(chance)
    return match_icons(dice, clashing)


def match_icons(dice: Iterable[Die], clashing: Sequence[str]) -> tuple[Die, ...]:
    """Mark the dice whose icons trigger a unit, with one die for each unit.

    The lowest dice are matched first, because a die that triggers an elephant counts 0.
    """
    waiting, matched = [kind for kind in clashing if kind != LEADER], []
    for die in sorted(dice):
        if die.icon in waiting:
            waiting.remove(die.icon)
            die = Die(die.pips, die.icon, True)
        matched.append(die)
    return tuple(reversed(matched))


def _blocks(die: Die) -> bool:
    return die.triggered and die.icon == ELEPHANT


def clash_parts(roll: Roll) -> list[Part]:
    icons = [die.icon for die in roll.dice if die.triggered]
    parts = [Part(kind, n * icons.count(kind)) for kind, n in CLASH_BONUS.items() if kind in icons]
    return parts + [part for kind, part in roll.clash_bonuses if kind in icons]


def counted_pips(roll: Roll) -> int:
    """The sum of a roll's dice, without those that an elephant used to cancel a hit."""
    return sum(die.pips for die in roll.dice if not _blocks(die))


def combat_value(roll: Roll) -> int:
    """A roll's combat value: pips, plus bonuses up to any cap, less penalties."""
    amounts = [part.amount for part in (*clash_parts(roll), *roll.bonuses)]
    bonus = sum(amount for amount in amounts if amount > 0)
    bonus = bonus if roll.cap is None else min(bonus, roll.cap)
    return max(0, counted_pips(roll) + bonus + sum(amount for amount in amounts if amount < 0))


def cancels(roll: Roll) -> int:
    return sum(map(_blocks, roll.dice)) + sum(part.amount for part in roll.cancels)


def cancelled_by(roll: Roll) -> list[str]:
    """The ids of the units and cards that cancel hits for this side."""
    elephants = [ELEPHANT] if any(map(_blocks, roll.dice)) else []
    return elephants + [part.source for part in roll.cancels]


def hits(roll: Roll, against: Roll) -> int:
    return max(0, combat_value(roll) // PER_HIT - cancels(against))
