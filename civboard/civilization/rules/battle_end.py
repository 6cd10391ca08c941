"""The end of a battle: the result, the losses, and who is left in the square."""

from typing import Final

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.content.terms import figures_text
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import cities, combat, culture, exploration, figures, loot, victory
from civboard.civilization.rules.abilities import declare
from civboard.civilization.rules.decks import discard
from civboard.civilization.state.battle import Battle, Side
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import plus

UNITS_PER_ARMY_LOST: Final = 2


def combatants(state: State, battle: Battle) -> list[Player]:
    return [state.players[side.seat] for side in battle.sides if not side.barbarian_rank]


def resolve(state: State, battle: Battle) -> Flow[None]:
    """Score a battle whose units have all been played, and carry out the result."""
    attacker, defender = battle.sides
    scores = [combat.score(state, battle, side) for side in battle.sides]
    winner, loser = (attacker, defender) if scores[0] > scores[1] else (defender, attacker)
    battle.stage = "over"
    text = f"{combat.side_name(state, winner)} wins the battle, {max(scores)} to {min(scores)}."
    victor = None if winner.barbarian_rank else state.players[winner.seat]
    tell(state, victor, EventKind.BATTLE_RESULT, text, places=(battle.square,), data=tuple(scores))
    if victor and loser is defender and _is_capital(state, battle):
        victory.win(state, victor, "military")
    # Armies are lost for killed units before any card saves one.
    lost = min(len(winner.fallen) // UNITS_PER_ARMY_LOST, max(0, winner.armies - 1))
    killed = len(attacker.fallen) + len(defender.fallen)
    takes_a_village = battle.target == "village" and winner is attacker
    ended = Declared(Timing.ON_BATTLE_END, None, text, final=takes_a_village)
    yield from declare(state, ended, combatants(state, battle))
    for side in battle.sides:
        if not side.barbarian_rank:
            player = state.players[side.seat]
            yield from triggers.BATTLE_FOUGHT.fire(state, player, side is winner, killed)
    for side in battle.sides:
        _disband(state, side)
    state.battle = None
    if winner is attacker:
        yield from _attacker_wins(state, battle, lost)
    else:
        yield from _defender_wins(state, battle, lost)


def _is_capital(state: State, battle: Battle) -> bool:
    capital = state.players[battle.defender.seat].capital
    return battle.target == "city" and battle.square in capital.centres


def _disband(state: State, side: Side) -> None:
    survivors = [fighter.unit for fighter in side.fronts.values()]
    if side.barbarian_rank:
        side.fallen += tuple(survivors)
    else:
        player = state.players[side.seat]
        player.units = plus(player.units, *survivors)
    for unit in side.fallen:
        discard(state, unit)


def _lose_attackers(state: State, battle: Battle, armies: int, cause: str) -> None:
    if armies:
        player = state.players[battle.attacker.seat]
        text = f"{player.name} loses {figures_text(armies, 0)} ({cause})."
        tell(state, player, EventKind.KILLED, text, places=(battle.square,))


def _attacker_wins(state: State, battle: Battle, lost: int) -> Flow[None]:
    square = battle.square
    winner, loser = (state.players[side.seat] for side in battle.sides)
    if battle.target == "figures":
        figures.kill_all(state, square, "defeat")
    elif battle.target == "city" and not _is_capital(state, battle):
        yield from cities.raze(state, loser, loser.city_at(square), "conquered")
    if battle.attacker.barbarian_rank:
        return
    _lose_attackers(state, battle, lost, "units killed")
    armies = battle.attacker.armies - lost
    figures.put(state, winner, square, armies, 0, moved=battle.ends_move)
    if battle.target != "village":
        yield from loot.take(state, winner, loser, attacking=True, city=battle.target == "city")
    # A coin for winning can make room in the hand, so it comes before any discard.
    yield from triggers.BATTLE_WON.fire(state, winner)
    yield from culture.discard_to_hand_size(state, winner)
    if battle.target == "village":
        yield from exploration.explore(state, winner, square)
    elif battle.target == "city":
        yield from triggers.CITY_CONQUERED.fire(state, winner)
    if battle.ends_move:
        yield from triggers.ARRIVED.fire(state, winner, square, armies)


def _defender_wins(state: State, battle: Battle, lost: int) -> Flow[None]:
    loser, winner = (state.players[side.seat] for side in battle.sides)
    _lose_attackers(state, battle, battle.attacker.armies, "defeat")
    if lost:
        figures.kill(state, battle.square, lost, 0, "units killed")
    if not battle.attacker.barbarian_rank and not battle.defender.barbarian_rank:
        yield from loot.take(state, winner, loser, attacking=False)
        yield from triggers.BATTLE_WON.fire(state, winner)
