"""An estimate of how an attack would go, from what the attacker may know."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.terms import GROUND_UNITS, Permit, figures_text
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.hook_types import spell_out, total
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules import combat, figures, loot, previews
from civboard.civilization.rules.combat import Profile
from civboard.civilization.rules.decks import back_of, cards_left
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.chance import Chance
from civboard.kit.wording import listing

TRIALS: Final = 60


def forecast(
    state: State, player: Player, square: int, armies: int, origin: int | None = None
) -> Iterator[str]:
    """Sentences that preview an attack on a square: its odds, stakes and bonuses.

    The armies come from `origin`, or with None are built on that square.
    """
    # Work on a copy with the armies lifted: leaving may end a blockade and change a bonus.
    state, seat = state.copy(), player.seat
    player = state.players[seat]
    if origin is not None:
        figures.lift(state, origin, armies, 0, moved=state.move is not None)
    battle = combat.facing(state, Side(seat, armies=armies), square)
    if battle.target == "village" and may(state, player, Permit.PEACEFUL_VILLAGES):
        yield "You take it without a battle."
        yield from previews.effects(triggers.EXPLORED, state, seat, "village")
        return
    if battle.target == "figures" and not battle.defender.armies:
        won = loot.amount(state, player, state.players[battle.defender.seat], attacking=True)
        yield f"Scouts alone die without a battle, and you take {won} loot."
        return
    first = [*previews.effects(triggers.ATTACKING, state, seat, battle)]
    yield f"You win {chance_text(win_chance(state, battle))}, cards aside."
    yield from _stakes(state, battle)
    yield from first
    _size_hands(state, battle)
    sides = [
        (combat.side_name(state, side), side.drew, combat.bonus_parts(state, battle, side))
        for side in battle.sides
    ]
    yield " ".join(f"{name}: hand of {n}, bonus {total(bonus):+}." for name, n, bonus in sides)
    if cards := _cards_afterwards(state, battle):
        yield f"{listing(cards)} may take effect afterwards."
    yield from (f"{name}'s bonus: {spell_out(bonus)}." for name, _, bonus in sides if bonus)


def chance_text(chance: float) -> str:
    """A chance in words, to the nearest 5%. It is an estimate, so it never says 0% or 100%."""
    percent = round(chance * 20) * 5
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"about {percent}%")


def _stakes(state: State, battle: Battle) -> Iterator[str]:
    attacker, defender = (state.players[side.seat] for side in battle.sides)
    won = loot.amount(state, attacker, defender, attacking=True, city=battle.target == "city")
    lost = f" and {loot.amount(state, defender, attacker, attacking=False)} loot"
    if battle.target == "village":
        prize, lost = "its token", ""
    elif battle.target == "figures":
        prize = f"{won} loot, and their figures die"
    elif battle.square in defender.capital.centres:
        prize = "the military victory"
    else:
        prize = f"{won} loot, and the city falls"
    yield f"Win: {prize}. Lose: your {figures_text(battle.attacker.armies, 0)}{lost}."


def _cards_afterwards(state: State, battle: Battle) -> list[str]:
    ends = triggers.BATTLE_FOUGHT, triggers.BATTLE_WON
    if battle.target == "village":
        return previews.cards_for(state, battle.attacker.seat, *ends, triggers.EXPLORED)
    conquest = [triggers.CITY_CONQUERED] * (battle.target == "city")
    cards = previews.cards_for(state, battle.attacker.seat, *ends, *conquest)
    return [*dict.fromkeys([*cards, *previews.cards_for(state, battle.defender.seat, *ends)])]


def win_chance(state: State, battle: Battle, trials: int = TRIALS) -> float:
    """The attacker's share of wins in sample battles, in which both sides play greedily.

    Both sides' units are guessed from their types alone, so the result can be shown to anybody.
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
        if side.barbarian_rank:
            side.drew = min(side.drew, sum(cards_left(state, kind) for kind in GROUND_UNITS))
        else:
            side.drew = min(side.drew, len(state.players[side.seat].units))


def _guesses(state: State, side: Side) -> list[list[Profile]]:
    """For each unit of a side, the profile of every card in the deck of its type."""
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
    """Play both hands greedily, and return the attacker's lead in the score of surviving units."""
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
