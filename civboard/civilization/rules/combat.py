"""The arithmetic of a battle: hand sizes, bonuses, strengths, clashes and scores."""

from typing import Final, NamedTuple

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.hook_types import Part, total
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules import units, yields
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import State

HAND: Final = 3
HAND_PER_EXTRA_ARMY: Final = 2
HAND_FOR_A_CITY: Final = 3
CITY_BONUS: Final = 6
CAPITAL_BONUS: Final = 12
WALLS_BONUS: Final = 4


class Profile(NamedTuple):
    """A unit's fighting values, with its side's rank and bonuses applied."""

    name: str
    type: str
    strength: int
    health: int
    wounds: int
    trumps: str | None
    trumpable: bool
    scores_health: bool

    def hit(self, more: int) -> "Profile":
        name, kind, strength, health, wounds, trumps, trumpable, scores_health = self
        return Profile(
            name, kind, strength, health, wounds + more, trumps, trumpable, scores_health
        )

    @property
    def alive(self) -> bool:
        return self.wounds < self.health

    @property
    def score(self) -> int:
        if not self.alive:
            return 0
        return self.health - self.wounds if self.scores_health else self.strength

    @property
    def label(self) -> str:
        return f"{self.name} {self.strength}" + (f"/{self.health}" if self.scores_health else "")

    def strikes_first(self, other: "Profile") -> bool:
        return self.trumps == other.type and other.trumpable


def profile(state: State, side: Side, fighter: Fighter) -> Profile:
    card, player = state.catalog.units[fighter.unit], state.players[side.seat]
    line = state.catalog.unit_lines[card.type]
    rank = side.barbarian_rank or units.rank(state, player, card.type)
    strength = card.strength[rank - 1] + fighter.boost
    if not side.barbarian_rank:
        strength += stats.UNIT_STRENGTH(state, player, card.type)
    return Profile(
        line.names[rank - 1],
        card.type,
        strength,
        card.health[rank - 1] if card.health else strength,
        fighter.wounds,
        line.trumps,
        bool(side.barbarian_rank) or not may(state, player, Permit.NEVER_TRUMPED),
        card.health is not None,
    )


def clash(one: Profile, other: Profile) -> tuple[Profile, Profile]:
    """Both units after they meet. A unit that a trump kills does not strike back."""
    hurt_one, hurt_other = one.hit(other.strength), other.hit(one.strength)
    if one.strikes_first(other) and not hurt_other.alive:
        return one, hurt_other
    if other.strikes_first(one) and not hurt_one.alive:
        return hurt_one, other
    return hurt_one, hurt_other


def hand_parts(state: State, battle: Battle, side: Side) -> list[Part]:
    """The parts of the number of units that a side draws for its battle hand."""
    parts = [Part("base", HAND)]
    if not side.barbarian_rank:
        parts.append(Part("extra armies", HAND_PER_EXTRA_ARMY * max(0, side.armies - 1)))
        if side is battle.defender and battle.target == "city":
            parts.append(Part("city", HAND_FOR_A_CITY))
        parts += stats.BATTLE_HAND.parts(state, state.players[side.seat])
    return [part for part in parts if part.amount]


def bonus_parts(state: State, battle: Battle, side: Side) -> list[Part]:
    """The parts of a side's combat bonus."""
    if side.barbarian_rank:
        return []
    player = state.players[side.seat]
    parts = yields.combat_parts(state, player)
    if side is battle.defender:
        if battle.target == "city":
            city = player.city_at(battle.square)
            parts.append(
                Part("capital", CAPITAL_BONUS) if city.capital else Part("city", CITY_BONUS)
            )
            parts += [Part("walls", WALLS_BONUS)] if city.walls else []
        parts += stats.DEFENCE_BONUS.parts(state, player, battle)
    return parts + [Part(*bonus) for bonus in side.bonuses]


def score(state: State, battle: Battle, side: Side) -> int:
    survivors = sum(profile(state, side, fighter).score for fighter in side.fronts.values())
    return survivors + total(bonus_parts(state, battle, side))


def attacker_starts(state: State, battle: Battle) -> bool:
    defender = state.players[battle.defender.seat]
    return battle.target == "city" and defender.city_at(battle.square).walls


def open_fronts(battle: Battle, side: Side) -> list[int]:
    """The fronts that a side can attack: an enemy unit stands there alone."""
    return sorted(front for front in battle.against(side).fronts if front not in side.fronts)


def side_name(state: State, side: Side) -> str:
    return "The barbarian side" if side.barbarian_rank else state.players[side.seat].name


def facing(state: State, attacker: Side, square: int) -> Battle:
    """The battle that an attack on a square would start."""
    if square in state.board.tokens:
        left = (attacker.seat + 1) % len(state.players)
        return Battle(square, "village", attacker, Side(left, barbarian_rank=1))
    if stack := state.board.stacks.get(square):
        return Battle(square, "figures", attacker, Side(stack.seat, armies=stack.armies))
    owner = next(p for p in state.players if any(square in city.centres for city in p.cities))
    return Battle(square, "city", attacker, Side(owner.seat))
