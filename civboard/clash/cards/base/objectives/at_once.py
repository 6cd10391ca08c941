"""The objectives that are completed at the moment when they happen."""

from collections.abc import Callable, Container

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.objectives.counting import (
    advances_in,
    distance_from_start,
    own_cities,
)
from civboard.clash.content.terms import ARMY, SETTLER, SHIP, Mood
from civboard.clash.hooks import triggers
from civboard.clash.hooks.goals import Moment, Progress, goal
from civboard.clash.hooks.occasions import Fight, Levy
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import cities
from civboard.clash.state.battle import Fought

BattleTest = Callable[[Use, Fight], object]


def battle_goal(card: str) -> Callable[[BattleTest], BattleTest]:
    """Register an objective that is tested on the player's side of a battle that has ended."""

    def register(test: BattleTest) -> BattleTest:
        goal(card, at=Moment.BATTLE)(lambda use: bool(test(use, use.occasion)))
        return test

    return register


def killed(fight: Fight, kinds: Container[str]) -> int:
    """How many enemy units of these kinds died, counting passengers who sank with their ships."""
    return sum(unit.kind in kinds for unit in fight.foe.lost)


@goal("goal-new-founder", at=Moment.FOUNDING)
def new_founder(use: Use) -> Progress:
    return Progress(distance_from_start(use, use.occasion), use["distance"])


@goal("goal-wonderful", at=Moment.WONDER)
def no_rival_has_built_a_wonder(use: Use) -> bool:
    return set(use.state.builders.values()) == {use.player.seat}


@goal("goal-draconian", at=Moment.UNREST)
def draconian(use: Use) -> Progress:
    return Progress(sum(city.mood is Mood.ANGRY for city in own_cities(use)), use["cities"])


def _drafted(levy: Levy) -> bool:
    return any("draft" in (offer.source, offer.quota) for offer in levy.taken)


@triggers.RECRUITED.on("goal-draft", always=True)
def count_drafts(use: Use, levy: Levy) -> None:
    if _drafted(levy):
        use.spend()


@goal("goal-draft", at=Moment.RECRUIT)
def draft(use: Use) -> Progress | bool:
    drafts = use.player.this_turn.count(use.card.id)
    return _drafted(use.occasion) and Progress(drafts, use["recruits"])


def _captured(fight: Fight) -> bool:
    return fight.attacking and fight.battle.captured


@battle_goal("goal-conqueror")
def conqueror(use: Use, fight: Fight) -> object:
    defended = fight.reversed.began_with or cities.fortified(use.state, fight.battle.city)
    return _captured(fight) and fight.rival and defended


@battle_goal("goal-amphibious-assault")
def amphibious_assault(_use: Use, fight: Fight) -> object:
    return _captured(fight) and fight.rival and fight.battle.landing


@battle_goal("goal-assimilator")
def assimilator(use: Use, fight: Fight) -> object:
    return _captured(fight) and not fight.rival and len(fight.foe.army) >= use["units"]


def _opponent(seat: int, past: Fought) -> set[int]:
    """The ids of the army and the city that the seat fought on land. Settlers are neither."""
    if past.naval or seat not in (past.attacker, past.defender):
        return set()
    city = [past.city] if past.city is not None and seat == past.attacker else []
    return {*past.foes_of(seat), *city}


@battle_goal("goal-warmonger")
def warmonger(use: Use, _fight: Fight) -> object:
    state, seat = use.state, use.player.seat
    if not state.has_turn(use.player) or not _opponent(seat, state.battles[-1]):
        return False
    met, opponents, wins = set[int](), 0, 0
    for past in state.battles:
        if ids := _opponent(seat, past):
            opponents, wins = opponents + met.isdisjoint(ids), wins + (past.winner == seat)
            met |= ids
    # A second copy of the objective needs battles of its own.
    copies = 1 + use.player.this_turn.count(use.card.id)
    return opponents >= copies * use["battles"] and wins >= copies


@battle_goal("goal-warlord")
def warlord(use: Use, fight: Fight) -> object:
    return fight.on_land and killed(fight, ARMY) >= use["kills"]


@battle_goal("goal-great-battle")
def great_battle(use: Use, fight: Fight) -> object:
    engaged = fight.began_with + fight.reversed.began_with
    return fight.won and fight.on_land and engaged >= use["units"]


@battle_goal("goal-aggressor")
def aggressor(use: Use, fight: Fight) -> object:
    return fight.attacking and fight.rival and killed(fight, ARMY) >= use["kills"]


@battle_goal("goal-defiance")
def defiance(use: Use, fight: Fight) -> object:
    return not fight.attacking and killed(fight, ARMY) >= use["kills"]


@battle_goal("goal-daring")
def daring(use: Use, fight: Fight) -> object:
    rival, army, warfare = fight.rival, fight.reversed.began_with, "category-warfare"
    outclassed = rival and army and advances_in(use, warfare, rival) > advances_in(use, warfare)
    return fight.won and fight.on_land and (army > fight.began_with or outclassed)


@battle_goal("goal-against-all-odds")
def against_all_odds(_use: Use, fight: Fight) -> object:
    return fight.won and fight.rival and fight.began_with < fight.reversed.began_with


@battle_goal("goal-legend")
def legend(use: Use, fight: Fight) -> object:
    city = fight.battle.city
    great = city and (city.size >= use["size"] or city.wonders)
    return fight.attacking and great and fight.began_with >= use["units"]


@battle_goal("goal-marauder")
def marauder(use: Use, fight: Fight) -> object:
    rival, traders = fight.rival, [u for u in fight.foe.lost if u.kind in (SETTLER, SHIP)]
    if not (traders and rival and rival.owns(trade_routes.CARD)):
        return False
    # A city that fell in this battle was the rival's own, so their route cannot use it.
    state = use.state.copy()
    if fallen := state.city_at.get(fight.battle.space):
        cities.remove_city(state, fallen)
    return any(trade_routes.could_trade(state, state.players[rival.seat], u) for u in traders)
