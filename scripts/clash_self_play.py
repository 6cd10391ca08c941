"""Games of Clash of Cultures between equal computer players, recorded for fitting their weights.

A position is recorded where a player ends a turn. It is then often nudged at random, by a few
goods, a unit, a mood or another advance. Without that, the fit could not tell what a thing causes
from what it merely goes along with, and would learn nothing of what the bots never choose.
"""

import random
from typing import NamedTuple

from civboard.clash.bots import evaluation, warfare
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import LEVELS
from civboard.clash.content.terms import GOODS, INFANTRY, SETTLER, Mood
from civboard.clash.game import GAME
from civboard.clash.rules import advances, scoring, units
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.ask import Kind
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import apply_caps
from civboard.engine.driver import Driver, Position
from civboard.kit.piles import plus, without
from civboard.kit.seats import Seat


class Turn(NamedTuple):
    turns_left: int
    reached: list
    """What counts in the position that the player's own play led to."""
    nudged: list
    """The same for the position that the game went on from."""
    gain: float
    """Points won since the player's last turn, with a share of the harm done and suffered."""


def nudge(state, player, new_advances, chance):
    for good in chance.sample(GOODS, 2) if chance.random() < 0.5 else ():
        player.goods[good] = max(0, player.goods[good] + chance.choice((-2, -1, -1, 1, 1, 2)))
    cities = state.cities_of(player.seat)
    if cities and chance.random() < 0.12:
        chance.choice(cities).mood = chance.choice(
            [Mood.ANGRY, Mood.NEUTRAL, Mood.HAPPY, Mood.HAPPY]
        )
    if cities and chance.random() < 0.15:
        kind, space = chance.choice([INFANTRY, INFANTRY, SETTLER]), chance.choice(cities).space
        if spare(state, player.seat, kind) > 0 and units.fits(state, player.seat, space, [kind]):
            units.add(state, player.seat, kind, space)
    if (own := state.units_of(player.seat)) and chance.random() < 0.15:
        lost = chance.choice(own)
        if lost.kind in (INFANTRY, SETTLER):
            state.units = tuple(unit for unit in state.units if unit is not lost)
    catalog = state.catalog
    if new_advances and chance.random() < 0.3:
        gone = chance.choice(new_advances)
        rest = without(player.advances, gone)
        others = (catalog.advances[one] for one in rest if one in new_advances)
        if not any(advances.obstacle(catalog, without(rest, a.id), a) for a in others):
            player.advances = rest
            player.advances = plus(rest, chance.choice(advances.available(state, player)).id)
    apply_caps(state, player)


def play(seed, level_name):
    """Each player's turns, in order, and the scores. Every second game has the expansion."""
    level, chance = LEVELS[level_name], random.Random(seed)
    seats = [Seat(name) for name in ("Ann", "Bo", "Cy", "Di")[: 4 if seed % 16 > 13 else 2]]
    driver = GAME.start(seats, seed, GAME.setup.expansions[: seed % 2])
    turns, gains = [[] for _ in seats], [0.0] * len(seats)
    owned = [player.advances for player in driver.state.players]
    scores = [scoring.score(driver.state, player) for player in driver.state.players]
    before = driver.state.copy()
    while decision := driver.decision:
        option = GAME.decide(driver, level_name)
        if decision.kind != Kind.TURN or option != MainAction.END_TURN:
            driver.choose(option)
            continue
        state = driver.state.copy()
        state.actions = 0
        player, ahead = state.players[decision.seat], horizon(state, level)
        for rival in state.rivals(player):
            harm = evaluation.standing(before, before.players[rival.seat], ahead)
            harm -= evaluation.standing(state, rival, ahead)
            # A status phase lies between some turns, and only adds.
            gains[player.seat] += warfare.spite(state) * max(0.0, harm)
            gains[rival.seat] -= warfare.spite(state) * max(0.0, harm) * 0.5
        gain = gains[player.seat] + scoring.score(state, player) - scores[player.seat]
        reached = evaluation.counts(state, player, level, ahead)
        if ahead.turns:
            new = [
                a
                for a in player.advances
                if a in state.catalog.advances.keys() - owned[player.seat]
            ]
            nudge(state, player, new, chance)
        nudged = evaluation.counts(state, player, level, ahead)
        turns[player.seat].append(Turn(ahead.turns, reached, nudged, gain))
        gains[player.seat], scores[player.seat] = 0.0, scoring.score(state, player)
        owned[player.seat], before = player.advances, state.copy()
        driver = Driver(GAME.rules, Position(state))
        asked = driver.decision
        if asked and (asked.kind, asked.seat, driver.state.turn) == (
            Kind.TURN,
            player.seat,
            state.turn,
        ):
            driver.choose(MainAction.END_TURN)
    for seat, final in enumerate(driver.state.result.scores):
        # Whoever wins early by taking the last city would have gone on scoring.
        if not turns[seat][-1].turns_left or not driver.state.cities_of(seat):
            turns[seat].append(Turn(-1, [], [], gains[seat] + final - scores[seat]))
    return turns, driver.state.result.scores
