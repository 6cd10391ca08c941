"""A battle as the table sees it, and as it would be after one more play."""

from typing import NamedTuple

from civboard.civilization.hooks.hook_types import Part, total
from civboard.civilization.rules import combat
from civboard.civilization.rules.combat import Profile
from civboard.civilization.rules.option_values import UnitPlay
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import State
from civboard.civilization.view import View
from civboard.engine.decision import Option


class BattleSide(NamedTuple):
    seat: int
    barbarians: bool
    attacks: bool
    on_turn: bool
    bonus: list[Part]
    fronts: dict[int, Profile]
    hand: list[tuple[str, Profile | None]]
    """Each unit yet to be played, with its profile if the view shows it."""
    score: int
    fallen: list[Profile]


class PlayOutcome(NamedTuple):
    """The result of playing a unit."""

    unit: str
    front: int | None
    mine: Profile
    theirs: Profile | None
    first_strike: str
    """Whose unit trumps the other: "mine", "theirs" or ""."""
    scores: tuple[int, int]
    """The player's and the enemy's scores after the play."""


def forces(view: View) -> list[BattleSide]:
    """The two sides of the battle under way, the attacker first. Empty if there is none."""
    battle = view.state.battle
    return [_force(view.state, battle, side) for side in battle.sides] if battle else []


def _force(state: State, battle: Battle, side: Side) -> BattleSide:
    def known(unit: str) -> Profile | None:
        shown = unit in state.catalog.units
        return combat.profile(state, side, Fighter(unit, boost=side.boost)) if shown else None

    fronts = {front: combat.profile(state, side, unit) for front, unit in side.fronts.items()}
    bonus = combat.bonus_parts(state, battle, side)
    return BattleSide(
        side.seat,
        bool(side.barbarian_rank),
        side is battle.attacker,
        battle.stage == "fight" and side is battle.on_turn,
        bonus,
        fronts,
        [(unit, known(unit)) for unit in side.hand],
        total(bonus) + sum(unit.score for unit in fronts.values()),
        [combat.profile(state, side, Fighter(unit)) for unit in side.fallen],
    )


def clash(view: View, option: Option) -> PlayOutcome | None:
    """What would happen if an option's unit were played. None if the option plays no unit."""
    state, battle = view.state, view.state.battle
    if battle is None or not isinstance(option.value, UnitPlay):
        return None
    unit, front = option.value
    side, enemy = battle.on_turn, battle.against(battle.on_turn)
    mine = combat.profile(state, side, Fighter(unit, boost=side.boost))
    own, other = combat.score(state, battle, side), combat.score(state, battle, enemy)
    if front is None:
        return PlayOutcome(unit, None, mine, None, "", (own + mine.score, other))
    theirs = combat.profile(state, enemy, enemy.fronts[front])
    first = "mine" if mine.strikes_first(theirs) else "theirs" if theirs.strikes_first(mine) else ""
    after = combat.clash(mine, theirs)
    scores = own + after[0].score, other - theirs.score + after[1].score
    return PlayOutcome(unit, front, *after, first, scores)
