"""The objectives that the expansion adds."""

from itertools import combinations

from civboard.clash.cards.base.objectives.at_once import battle_goal, killed
from civboard.clash.cards.base.objectives.counting import most, most_cities_with, own_cities, pieces
from civboard.clash.content.terms import (
    ARMY,
    BARBARIANS,
    CAVALRY,
    ELEPHANT,
    LEADER,
    SETTLER,
    SHIP,
)
from civboard.clash.hooks.goals import Progress, goal
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.registry import Use
from civboard.clash.rules.supply import on_map


@goal("goal-scientists")
def scientists(use: Use) -> Progress:
    return most_cities_with(use, "observatory")


@goal("goal-mercantile")
def mercantile(use: Use) -> Progress:
    return most_cities_with(use, "market")


@goal("goal-legacy")
def legacy(use: Use) -> Progress:
    return most(use, lambda player: on_map(use.state, player.seat, "obelisk"))


@goal("goal-equestrian")
def equestrian(use: Use) -> Progress:
    return Progress(len({unit.space for unit in pieces(use, [CAVALRY])}), use["spaces"])


@goal("goal-ivory-tide")
def ivory_tide(use: Use) -> Progress:
    return Progress(len({unit.space for unit in pieces(use, [ELEPHANT])}), use["spaces"])


@goal("goal-tactical-diversity")
def tactical_diversity(use: Use) -> Progress:
    kinds = use.state.catalog.units
    return Progress(len({unit.kind for unit in pieces(use, kinds)}), len(kinds))


@goal("goal-great-migration")
def great_migration(use: Use) -> Progress:
    def apart(one: int, other: int) -> bool:
        return use.state.geography.at_least(use["distance"], one, other)

    spaces = {unit.space for unit in pieces(use, [SETTLER])}
    far = [space for space in spaces if all(apart(space, city.space) for city in own_cities(use))]
    groups = (group for size in range(len(far) + 1) for group in combinations(far, size))
    spread = [len(g) for g in groups if all(apart(*pair) for pair in combinations(g, 2))]
    return Progress(max(spread), use["settlers"])


@goal("goal-civilization-of-ages")
def civilization_of_ages(use: Use) -> Progress:
    player = use.player
    advances = sum(
        advance in use.state.catalog.civilization_advances for advance in player.advances
    )
    leaders = min(use["leaders"], len(player.past_leaders) + bool(player.leader))
    return Progress(advances + leaders, use["advances"] + use["leaders"])


@battle_goal("goal-great-commander")
def great_commander(_use: Use, fight: Fight) -> object:
    no_larger = fight.began_with <= fight.reversed.began_with
    return fight.won and fight.on_land and fight.side.leader and no_larger


@battle_goal("goal-king-slayer")
def king_slayer(use: Use, fight: Fight) -> object:
    others = killed(fight, {*ARMY, SHIP} - {LEADER})
    return fight.won and killed(fight, [LEADER]) and others >= use["kills"]


@battle_goal("goal-stampede")
def stampede(_use: Use, fight: Fight) -> object:
    against_an_army = fight.attacking and fight.on_land and fight.reversed.began_with
    return against_an_army and fight.won and (fight.count(CAVALRY) or fight.count(ELEPHANT))


@battle_goal("goal-cleanse-the-seas")
def cleanse_the_seas(use: Use, _fight: Fight) -> object:
    cleansed = [
        past.naval and past.winner == use.player.seat and past.defender == BARBARIANS
        for past in use.state.battles
    ]
    return cleansed[-1] and sum(cleansed) >= use["battles"]
