"""An estimate of how an attack would go, from what the attacker may know."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.terms import GROUND_UNITS, Permit
from civboard.civilization.hooks.powers import may
from civboard.civilization.hooks.stats import spell_out, total
from civboard.civilization.rules import combat, figures
from civboard.civilization.rules.combat import Profile
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import Move, State
from civboard.civilization.state.player import Player
from civboard.engine.chance import Chance

TRIALS: Final = 60


def forecast(state: State, player: Player, move: Move, square: int) -> Iterator[str]:
    # Leaving its square may lift a blockade, which changes the defender's bonus.
    state = state.copy()
    figures.lift(state, move.square, move.armies, move.scouts)
    battle = combat.facing(state, Side(player.seat, armies=move.armies), square)
    if battle.target == "village" and may(state, player, Permit.PEACEFUL_VILLAGES):
        yield "You take it without a battle."
    elif battle.target == "figures" and not battle.defender.armies:
        yield "Scouts alone die without a battle, and you take loot."
    else:
        _size_hands(state, battle)
        for side in battle.sides:
            bonus = combat.bonus_parts(state, battle, side)
            why = f" ({spell_out(bonus)})" if bonus else ""
            name = combat.side_name(state, side)
            yield f"{name}: hand of {side.drew}, bonus +{total(bonus)}{why}."
        chance = round(win_chance(state, battle) * 20) * 5
        yield f"You win about {chance}% of such battles, cards and abilities aside."


def win_chance(state: State, battle: Battle, trials: int = TRIALS) -> float:
    """The attacker's share of wins when both sides play greedily.

    Units are guessed from their types alone, the attacker's too, so it can be shown to anybody.
    """
    chance = Chance.seeded("odds")
    forces = [_guesses(state, side) for side in battle.sides]
    battle = battle.copy()
    _size_hands(state, battle)
    sizes = [side.drew for side in battle.sides]
    lead = total(combat.bonus_parts(state, battle, battle.attacker))
    lead -= total(combat.bonus_parts(state, battle, battle.defender))
    first = 0 if combat.attacker_starts(state, battle) else 1
    wins = 0
    for _ in range(trials):
        hands = [
            [chance.pick(guess) for guess in chance.shuffled(force)[:size]]
            for force, size in zip(forces, sizes, strict=True)
        ]
        wins += lead + _play_out(hands, first) > 0
    return wins / trials


def _size_hands(state: State, battle: Battle) -> None:
    for side in battle.sides:
        side.drew = total(combat.hand_parts(state, battle, side))
        if not side.barbarian_rank:
            side.drew = min(side.drew, len(state.players[side.seat].units))


def _guesses(state: State, side: Side) -> list[list[Profile]]:
    """For each unit of a side, every card of its type's deck."""
    held = [back_of(state, unit) for unit in state.players[side.seat].units]
    types = GROUND_UNITS if side.barbarian_rank else sorted(held)
    decks = {
        unit_type: [
            guess
            for unit in state.catalog.units.values()
            if unit.type == unit_type
            for guess in [combat.profile(state, side, Fighter(unit.id))] * unit.copies
        ]
        for unit_type in set(types)
    }
    return [decks[unit_type] for unit_type in types]


def _play_out(hands: list[list[Profile]], turn: int) -> int:
    """The attacker's lead in surviving units."""
    exposed: list[list[Profile]] = [[], []]
    engaged = [0, 0]
    while hands[0] or hands[1]:
        if hands[turn]:
            enemies = exposed[1 - turn]
            gain, unit, enemy = 0, min(hands[turn], key=lambda unit: unit.score), None
            for mine in hands[turn]:
                for theirs in enemies:
                    after = combat.clash(mine, theirs)
                    swing = after[0].score - mine.score + theirs.score - after[1].score
                    if swing > gain:
                        gain, unit, enemy = swing, mine, theirs
            hands[turn].remove(unit)
            if enemy is None:
                exposed[turn].append(unit)
            else:
                enemies.remove(enemy)
                pair = combat.clash(unit, enemy)
                for side, survivor in zip((turn, 1 - turn), pair, strict=True):
                    if pair[0].alive and pair[1].alive:
                        engaged[side] += survivor.score
                    elif survivor.alive:
                        exposed[side].append(survivor)
        turn = 1 - turn
    scores = [engaged[side] + sum(unit.score for unit in exposed[side]) for side in (0, 1)]
    return scores[0] - scores[1]
