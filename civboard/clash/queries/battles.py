"""The battle in progress, side by side, as the table sees it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from civboard.clash.content.cards import Tactic
from civboard.clash.content.terms import ACTION, ELEPHANT, LEADER
from civboard.clash.hooks.occasions import Fight
from civboard.clash.queries.numbers import Number, Term
from civboard.clash.rules import combat, dice, tactics
from civboard.clash.state.battle import Die, Part, Roll
from civboard.clash.state.game import State


class BattleUnit(NamedTuple):
    kind: str
    name: str
    ability: str
    """The unit's clash ability in a word or two, if that works in this battle."""
    killed: bool


class BattleSide(NamedTuple):
    """One side of a battle.

    Until it has rolled, its numbers are those that it brings to the roll.
    """

    seat: int
    name: str
    leader: str
    fighters: tuple[BattleUnit, ...]
    others: tuple[str, ...]
    """The kinds of the side's settlers and passengers."""
    fortress: str
    """The building that defends for the side in the first round."""
    dice: Number
    rolled: tuple[Die, ...]
    value: Number
    cancels: Number
    scored: int
    """The side's hits, before any is cancelled."""
    landed: int
    tactic: Tactic | None
    """The side's card for this round, if it can be seen."""
    facedown: bool
    cancelled: bool
    played: tuple[str, ...]
    """The tactics that the side has revealed in this battle."""
    in_hand: int


def forces(state: State) -> tuple[BattleSide, BattleSide]:
    """The attacker and the defender."""
    assert state.battle is not None
    attacker, defender = combat.fights(state, state.battle)
    return _force(attacker), _force(defender)


def clash_effect(kind: str) -> str:
    """What a die with this icon does for a unit of its kind."""
    if kind in dice.CLASH_BONUS:
        return f"+{dice.CLASH_BONUS[kind]}"
    return {ELEPHANT: "cancels", LEADER: "rerolls"}.get(kind, "")


def _terms(state: State, parts: Iterable[Part]) -> list[Term]:
    totals: Counter[str] = Counter()
    for source, amount in parts:
        totals[source] += amount
    return [Term(state.catalog.name(source), n, source) for source, n in totals.items() if n]


def _value(state: State, roll: Roll) -> Number:
    terms = [Term("on the dice", dice.counted_pips(roll), "combat-value")] if roll.dice else []
    terms += _terms(state, [*dice.clash_parts(roll), *roll.bonuses])
    if roll.dice and (over := dice.combat_value(roll) - sum(term.amount for term in terms)):
        terms.append(Term("over the limit" if over < 0 else "to reach 0", over, "combat-value"))
    return Number(tuple(terms))


def _force(fight: Fight) -> BattleSide:
    state, side, battle = fight.state, fight.side, fight.battle
    strength = combat.strength(fight)
    has_rolled = any(each.roll and each.roll.dice for each in battle.sides)
    roll = fight.roll if has_rolled else strength.roll
    number = [Term("for units", strength.dice[0].amount, "battle")]
    number += _terms(state, strength.dice[1:])
    blocks = dice.cancels(roll._replace(cancels=()))
    fighters = [
        BattleUnit(
            unit.kind,
            state.catalog.name(unit.kind),
            clash_effect(unit.kind) if unit.kind in strength.clashing else "",
            killed,
        )
        for group, killed in ((fight.fighters, False), (side.lost, True))
        for unit in group
        if battle.fights(unit)
    ]
    card = side.card or (side.played[-1] if tactics.PLAYED in side.this_round else "")
    return BattleSide(
        side.seat,
        combat.side_name(fight),
        state.catalog.name(side.leader),
        tuple(fighters),
        tuple(unit.kind for unit in fight.units if not battle.fights(unit)),
        combat.fortress(fight),
        Number(tuple(term for term in number if term.amount)),
        roll.dice,
        _value(state, roll),
        Number(tuple(_terms(state, [Part(ELEPHANT, blocks), *roll.cancels]))),
        dice.combat_value(roll) // dice.PER_HIT if has_rolled else 0,
        combat.hits_taken(fight.reversed) if has_rolled else 0,
        tactics.tactic_of(state, card) if card in state.catalog.actions else None,
        bool(side.card) and not battle.revealed,
        side.cancelled,
        tuple(tactics.tactic_of(state, card).name for card in side.played),
        len(fight.player.hand[ACTION]) if fight.player else 0,
    )
