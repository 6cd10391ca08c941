"""What follows a battle: settlers and passengers, capture, gold, cards and objectives."""

from civboard.clash.content.terms import (
    ARMY,
    BARBARIANS,
    SETTLEMENT,
    SETTLER,
    SHIP,
    TOKENS,
    Mood,
)
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import abilities, cities, combat, objectives, units
from civboard.clash.rules.supply import spare
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import gain, gain_mix
from civboard.clash.rules.words import city_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.standings import BATTLE_RESULT


@task("battle-end")
def end(state: State, _active: Player) -> Flow[None]:
    battle = state.battle
    assert battle is not None
    attacker, defender = fights = combat.fights(state, battle)
    for fight in fights:
        yield from _lose_the_helpless(fight)
    if battle.retreated and battle.origin is not None:
        units.relocate(state, attacker.units, battle.origin)
    _tell_outcome(attacker, defender)
    city = state.city_at.get(battle.space)
    if city and attacker.won:
        battle.captured = True
        yield from _capture(attacker, city)
    for fight in fights:
        yield from _reward(fight)
    if battle.captured:
        yield from hooks.CITY_CAPTURED.fire(attacker)
        yield from hooks.CITY_LOST.fire(defender)
    for fight in fights:
        yield from hooks.BATTLE_ENDED.fire(fight)
    if battle.captured and attacker.player:
        yield from _settle_capture(attacker, attacker.player)
    state.battle, state.battles = None, (*state.battles, battle.record())
    if state.move:
        state.move = state.move._replace(battles=state.move.battles + 1)
    for fight in fights:
        if fight.player:
            objectives.check(state, fight.player, Moment.BATTLE, fight)


def _lose_the_helpless(fight: Fight) -> Flow[None]:
    if fight.battle.naval:
        stranded = yield from units.choose_stranded(
            fight.state, fight.side.seat, fight.battle.space
        )
        combat.kill(fight, stranded, "too few ships")
    elif not fight.fighters and (fight.began_with or fight.lost):
        combat.kill(fight, fight.units, "no army is left")


def _tell_outcome(attacker: Fight, defender: Fight) -> None:
    winner = next((fight for fight in (attacker, defender) if fight.won), None)
    outcome = f"is won by {combat.side_name(winner)}" if winner else "has no winner"
    space = attacker.battle.space
    text = f"The battle at {space_name(space)} {outcome}."
    tell(attacker.state, winner.player if winner else None, BATTLE_RESULT, text, places=(space,))


def _reward(fight: Fight) -> Flow[None]:
    state, player = fight.state, fight.player
    if player is None or fight.foe.seat != BARBARIANS:
        return
    if sunk := sum(unit.kind == SHIP for unit in fight.kills):
        gain(state, player, "pirates sunk", gold=sunk)
        yield from gain_mix(state, player, "pirates", sunk, TOKENS)
    elif fight.won and any(unit.kind in ARMY for unit in fight.foe.army):
        gain(state, player, "barbarians defeated", gold=1)


def _capture(fight: Fight, city: City) -> Flow[None]:
    state, captor, loser = fight.state, fight.player, fight.rival
    by_mood = 1 if city.mood is Mood.ANGRY else city.size + (city.mood is Mood.HAPPY)
    text = f"{city_text(state, city)} is captured by {combat.side_name(fight)}."
    tell(state, captor, "capture", text if loser else f"T{text[1:]}", places=(city.space,))
    removed = 0
    if spare(state, fight.side.seat, SETTLEMENT) <= 0:
        removed = city.size
        cities.remove_city(state, city)
        text = f"With no settlement to put there, the city at {space_name(city.space)} is removed."
        tell(state, captor, "city-removed", text, places=(city.space,))
    else:
        removed = _swap_buildings(state, city, captor) if captor else 0
        cities.hand_over(state, city, fight.side.seat)
        city.mood = Mood.ANGRY
        for wonder in city.wonders if captor else ():
            text = f"The {state.catalog.name(wonder)} now serves {combat.side_name(fight)}."
            tell(state, captor, "card", text, places=(city.space,), topic=wonder)
    if captor:
        gain(state, captor, "plunder", gold=(by_mood if loser else 1) + removed)
    if loser:
        yield from units.free_unit_in_a_city(state, loser, SETTLER, "refugees")


def _swap_buildings(state: State, city: City, captor: Player) -> int:
    """Turn the old owner's buildings to the captor's colour, and return how many could not be.

    A building is removed if the captor has none of its kind left.
    """
    removed = 0
    for kind, colour in city.buildings:
        if colour == city.owner and not cities.steadfast(state, kind, colour):
            if spare(state, captor.seat, kind) > 0:
                cities.recolour(city, kind, captor.seat)
            else:
                cities.remove_building(state, city, kind)
                removed += 1
                text = f"The {state.catalog.name(kind)} at {space_name(city.space)} is removed, "
                text += f"as {captor.name} has none left."
                tell(state, captor, "destroyed", text, places=(city.space,), topic=kind)
    return removed


def _settle_capture(fight: Fight, captor: Player) -> Flow[None]:
    state, battle = fight.state, fight.battle
    if city := state.city_at.get(battle.space):
        yield from hooks.CAPTURE_SETTLED.fire(state, captor, fight)
        if city.mood is not Mood.HAPPY:
            yield from hooks.PACIFYING.fire(state, captor, fight)
        if state.move and fight.led:
            state.move = state.move._replace(led_captures=(*state.move.led_captures, city.id))
    prompt = f"{captor.name} has captured the city at {space_name(battle.space)}."
    yield from abilities.react(state, captor, Timing.AFTER_CAPTURE, battle, prompt)
    if city and city.mood is Mood.ANGRY:
        objectives.check(state, captor, Moment.UNREST)
