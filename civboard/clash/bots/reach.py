"""What each player's armies could attack in one turn, counting recruits, Roads and ships."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final, NamedTuple

from civboard.clash.content.terms import (
    ACTION,
    ARMY,
    FOREST,
    INFANTRY,
    LEADER,
    MOUNTAIN,
    SETTLER,
    SHIP,
    Mood,
    Permit,
)
from civboard.clash.hooks.powers import powers
from civboard.clash.rules.cities import fortified
from civboard.clash.rules.combat import Strength
from civboard.clash.rules.odds import Odds, round_hits
from civboard.clash.rules.turn import ACTIONS
from civboard.clash.rules.units import STACK
from civboard.clash.state.battle import Part, Roll
from civboard.clash.state.game import State
from civboard.clash.state.geography import Geography
from civboard.clash.state.pieces import FOUGHT, HALTED, IN_FOREST, IN_MOUNTAINS, City
from civboard.clash.state.player import Player

ROADS: Final = "roads"
SHIP_LOAD: Final = 2
_CANNOT_ATTACK: Final = FOUGHT | HALTED | IN_FOREST | IN_MOUNTAINS


class Post:
    """The city and units that one owner has in a space."""

    __slots__ = ("city", "fresh", "leader", "owner", "settlers", "ships", "soldiers", "walls")

    def __init__(self, owner: int, city: City | None = None, walls: bool = False) -> None:
        self.owner, self.city, self.walls = owner, city, walls
        self.soldiers = self.settlers = self.ships = 0
        self.fresh = 0
        """The soldiers who may still attack this turn."""
        self.leader = False


Posts = dict[int, Post]


def posts_of(state: State) -> Posts:
    posts = {c.space: Post(c.owner, c, bool(fortified(state, c))) for c in state.cities}
    for _, owner, kind, space, marks, _ in state.units:
        post = posts.get(space) or posts.setdefault(space, Post(owner))
        if kind in ARMY:
            post.soldiers += 1
            post.fresh += not marks & _CANNOT_ATTACK
            post.leader |= kind == LEADER
        elif kind == SETTLER:
            post.settlers += 1
        elif kind == SHIP:
            post.ships += 1
    return posts


def edge(state: State, owner: int) -> int:
    """Roughly what an owner's weapons and cards add to a combat value."""
    if (player := state.player(owner)) is None:
        return 0
    own = powers(state, player)
    cards = bool(player.hand[ACTION]) and Permit.COMBAT_CARDS in own.permits
    return cards + 2 * ("steel-weapons" in own.ids and player.goods["ore"] > 0)


@cache
def battle(attackers: int, attack_edge: int, defenders: int, edge: int, walls: bool) -> Odds:
    """The odds of a battle if every army unit were an infantry. A draw counts as a loss."""
    if not attackers or not (defenders or walls):
        return Odds(bool(attackers), 0, not attackers)
    sides = _strength(attackers, attack_edge, False), _strength(defenders, edge, walls)
    outcomes = []
    for (taken, dealt), chance in round_hits(*sides).items():
        lost, killed = min(attackers, taken), min(defenders, dealt)
        # A round in which nobody dies is fought again, unless it was the Fortress's one round.
        if lost or killed or walls:
            rest = battle(attackers - lost, attack_edge, defenders - killed, edge, False)
            outcomes.append((chance, (*rest[:3], rest.losses + lost, rest.kills + killed)))
    total = sum(chance for chance, _ in outcomes)
    return Odds(*(sum(p * figures[i] for p, figures in outcomes) / total for i in range(5)))


def _strength(soldiers: int, edge: int, walls: bool) -> Strength:
    roll = Roll((), (Part("", edge),), (Part("", int(walls)),))
    return Strength((Part("", soldiers + walls),), (INFANTRY,) * soldiers, roll)


class Lane(NamedTuple):
    """The quickest way to attack a space."""

    moves: int
    first: int
    """Where the first Move ends. For a voyage it is the sea space off the target."""
    by_road: bool = False


Lanes = dict[int, Lane]


@lru_cache(maxsize=256)
def _open_land(geography: Geography) -> frozenset[int]:
    """The land that an army can cross and still attack that turn: no forest or mountain."""
    return frozenset(s for s in geography.land if geography.terrain[s] not in (FOREST, MOUNTAIN))


@lru_cache(maxsize=8192)
def _lanes(geography: Geography, start: int, hostile: frozenset[int], by_road: bool) -> Lanes:
    lanes = {space: Lane(1, space) for space in geography.land_next_to(start)}
    for via in [space for space in lanes if space not in hostile] if by_road else ():
        for space in geography.land_next_to(via):
            lanes.setdefault(space, Lane(1, space, True))
    passable, queue = _open_land(geography), list(lanes)
    for space in queue:
        moves, first, paved = lanes[space]
        crossed = space in passable or (paved and moves == 1)
        if moves < ACTIONS and crossed and space not in hostile:
            for other in geography.land_next_to(space):
                if other not in lanes:
                    lanes[other] = Lane(moves + 1, first, paved)
                    queue.append(other)
    lanes.pop(start, None)
    return lanes


@lru_cache(maxsize=1024)
def _landings(geography: Geography, fleet: int, hostile: frozenset[int], aboard: bool) -> Lanes:
    """The shores that an army could attack by way of the ships in the space `fleet`.

    Boarding and sailing share one Move, and the landing takes another.
    """
    lanes: Lanes = {}
    for sea in geography.paths(fleet, geography.sea - hostile):
        for shore in geography.land_next_to(sea):
            lanes.setdefault(shore, Lane(1 if aboard and sea == fleet else 2, sea))
    return lanes


class Launch(NamedTuple):
    """A space from which a player could attack."""

    space: int
    soldiers: int
    lanes: Lanes
    recruits: int = 0
    """How many army units a Recruit here would add."""
    helpers: int = 0
    """How many army units a Move from `helpers_from` would add."""
    helpers_from: int = -1
    fleet: int | None = None
    """The sea space of the ships that would carry the army."""

    def force(self, spare_actions: int) -> int:
        """The size of the largest army that could gather here with these spare actions."""
        if spare_actions <= 0:
            return self.soldiers
        more = max if spare_actions == 1 else sum
        return min(STACK, self.soldiers + more((self.recruits, self.helpers)))


def affordable_soldiers(player: Player, cards: frozenset[str]) -> int:
    """How many army units the player could pay for in one Recruit, with these cards' powers."""
    goods = player.goods
    food, ore, gold = goods["food"], goods["ore"], goods["gold"]
    ore += goods["wood"] if "bartering" in cards and player.civilization else 0
    bought = min(min(food, ore) + gold, (food + ore + gold) // 2)
    led = bool(player.leaders and not player.leader and goods["mood"] and goods["culture"])
    return bought + led + ("draft" in cards and goods["mood"] > led)


def capacity(city: City) -> int:
    """How much a city collects or recruits, leaving cards aside."""
    return 1 if city.mood is Mood.ANGRY else city.size + city.mood - 1


def launches(state: State, posts: Posts, player: Player, *, now: bool) -> Iterator[Launch]:
    """The spaces from which the player could attack: this turn with `now`, or else next turn."""
    seat, geography, cards = player.seat, state.geography, powers(state, player).ids
    hostile = frozenset([s for s, p in posts.items() if p.owner != seat and not p.settlers])
    own = {space: post for space, post in posts.items() if post.owner == seat}
    levy = affordable_soldiers(player, cards)
    paves = ROADS in cards and player.goods["food"] > 0 and player.goods["ore"] > 0
    for space, post in own.items():
        soldiers = post.fresh if now else post.soldiers
        if post.ships:
            if soldiers:
                lanes = _landings(geography, space, hostile, True)
                yield Launch(space, min(STACK, soldiers), lanes, fleet=space)
            continue
        recruits = min(levy, capacity(post.city), STACK - post.soldiers) if post.city else 0
        if not soldiers and recruits <= 0:
            continue
        helpers = 0, -1
        for other in geography.neighbours[space]:
            if (near := own.get(other)) is None:
                continue
            if near.ships:
                if berths := min(soldiers, SHIP_LOAD * near.ships - near.soldiers - near.settlers):
                    lanes = _landings(geography, other, hostile, False)
                    yield Launch(space, berths, lanes, fleet=other)
            elif space in _open_land(geography):
                joining = min(near.fresh if now else near.soldiers, STACK - post.soldiers)
                helpers = max(helpers, (joining, other))
        lanes = _lanes(geography, space, hostile, paves and post.city is not None)
        yield Launch(space, soldiers, lanes, max(0, recruits), *helpers)


class Threat(NamedTuple):
    soldiers: int
    spare_actions: int
    """How many actions the attacker would have left after the Moves."""
    seat: int


def spare_for_attack(state: State, player: Player, actions: int) -> int:
    """The actions left for an attack: one fewer if the player must first gain Tactics."""
    return actions - (Permit.MOVE_ARMIES not in powers(state, player).permits)


def threats(state: State, posts: Posts, player: Player, *, now: bool = False) -> dict[int, Threat]:
    """By space, the largest army with which the player could attack it in one turn."""
    found: dict[int, Threat] = {}
    actions = spare_for_attack(state, player, state.actions if now else ACTIONS)
    for launch in launches(state, posts, player, now=now):
        by_moves = [
            Threat(launch.force(actions - moves), actions - moves, player.seat)
            for moves in range(min(actions, ACTIONS) + 1)
        ]
        for space, lane in launch.lanes.items():
            if lane.moves <= actions:
                threat = by_moves[lane.moves]
                if threat.soldiers and (space not in found or threat > found[space]):
                    found[space] = threat
    return found
