"""Searching a battle: minimax over the plays, against several guesses at the enemy's hand."""

from collections import Counter
from functools import lru_cache
from math import inf
from typing import Final, NamedTuple

from civboard.civilization.bots.bot import Bot
from civboard.civilization.rules import combat
from civboard.civilization.rules.combat import Profile
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import State
from civboard.engine.decision import Option

GUESSES: Final = 5
WIDTH: Final = 4
"""How many plays are tried at each step after the first."""
WIN: Final = 12
"""What winning adds to the lead in points."""
KEEP: Final = 0.5
"""A surviving unit counts again, for the battles to come."""

_clash = lru_cache(maxsize=4096)(combat.clash)


class Army(NamedTuple):
    """One side of a battle."""

    hand: tuple[Profile, ...]
    exposed: tuple[Profile, ...]
    """Those alone on their front, who can be attacked."""
    engaged: int
    """The score of the others."""
    bonus: float

    @property
    def units(self) -> int:
        return self.engaged + sum([unit.score for unit in self.exposed])


def _without(units: tuple[Profile, ...], unit: Profile) -> tuple[Profile, ...]:
    index = units.index(unit)
    return units[:index] + units[index + 1 :]


def _play(own: Army, foe: Army, unit: Profile, target: Profile | None) -> tuple[Army, Army]:
    hand = _without(own.hand, unit)
    if target is None:
        return Army(hand, (*own.exposed, unit), own.engaged, own.bonus), foe
    mine, theirs = _clash(unit, target)
    rest = _without(foe.exposed, target)
    if mine.alive and theirs.alive:
        return (
            Army(hand, own.exposed, own.engaged + mine.score, own.bonus),
            Army(foe.hand, rest, foe.engaged + theirs.score, foe.bonus),
        )
    return (
        Army(hand, own.exposed + (mine,) * mine.alive, own.engaged, own.bonus),
        Army(foe.hand, rest + (theirs,) * theirs.alive, foe.engaged, foe.bonus),
    )


@lru_cache(maxsize=4096)
def _plays(
    hand: tuple[Profile, ...], exposed: tuple[Profile, ...]
) -> list[tuple[Profile, Profile | None]]:
    """The most promising plays, the best exchange first."""
    targets = (*dict.fromkeys(exposed), None)
    plays = [(unit, target) for unit in dict.fromkeys(hand) for target in targets]
    return sorted(plays, key=lambda play: -_swing(*play))[:WIDTH]


def _swing(unit: Profile, target: Profile | None) -> float:
    if target is None:
        return -0.01 * unit.score
    mine, theirs = _clash(unit, target)
    return mine.score - unit.score + target.score - theirs.score - 0.1


def _search(own: Army, foe: Army, depth: int, mine: bool, low: float, high: float) -> float:
    """The outcome for the searcher, with `own` to play, by alpha-beta between `low` and `high`.

    Below the depth, both sides play greedily.
    """
    if not own.hand:
        if foe.hand:
            return _search(foe, own, depth, not mine, low, high)
        own, foe = (own, foe) if mine else (foe, own)
        units = own.units
        lead = units + own.bonus - foe.units - foe.bonus
        return lead + WIN * (lead > 0) + KEEP * units
    plays = _plays(own.hand, foe.exposed)
    for play in plays if depth > 0 else plays[:1]:
        ours, theirs = _play(own, foe, *play)
        outcome = _search(theirs, ours, depth - 1, not mine, low, high)
        low, high = (max(low, outcome), high) if mine else (low, min(high, outcome))
        if low >= high:
            break
    return low if mine else high


def _army(state: State, battle: Battle, side: Side) -> Army:
    enemy = battle.against(side)
    fronts = {front: combat.profile(state, side, unit) for front, unit in side.fronts.items()}
    bonus = sum(part.amount for part in combat.bonus_parts(state, battle, side))
    return Army(
        tuple(combat.profile(state, side, Fighter(unit)) for unit in side.hand),
        tuple(unit for front, unit in sorted(fronts.items()) if front not in enemy.fronts),
        sum(unit.score for front, unit in fronts.items() if front in enemy.fronts),
        # The defender wins a tie.
        bonus + 0.5 * (side is battle.defender),
    )


def best_play(bot: Bot, battle: Battle, plays: list[Option]) -> Option:
    state, side = bot.state, battle.on_turn
    enemy = battle.against(side)
    if len(plays) == 1:
        return plays[0]
    own = _army(state, battle, side)
    cards = len(side.hand) + len(enemy.hand)
    depth = cards if cards <= 5 else 2 if cards == 6 else 1 if cards <= 8 else 0
    guesses: Counter[Army] = Counter()
    for _ in range(GUESSES if enemy.hand else 1):
        dealt = bot.redeal(bot.chance.below(2**30)).state
        assert dealt.battle is not None
        guesses[_army(dealt, dealt.battle, dealt.battle.against(dealt.battle.on_turn))] += 1

    def outcome(option: Option) -> float:
        card, front = option.value
        unit = combat.profile(state, side, Fighter(card, boost=side.boost))
        rest = _without(own.hand, combat.profile(state, side, Fighter(card)))
        target = combat.profile(state, enemy, enemy.fronts[front]) if front else None
        total = 0.0
        for foe, times in guesses.items():
            ours, theirs = _play(own._replace(hand=(*rest, unit)), foe, unit, target)
            total += times * _search(theirs, ours, depth, False, -inf, inf)
        return total

    return max(plays, key=outcome)
