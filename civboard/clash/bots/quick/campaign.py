"""The quick policy's units: whom to recruit, where to go, what to attack and where to found."""

from collections.abc import Iterator
from typing import Final

from civboard.clash.bots import reach, settling
from civboard.clash.bots.quick.front import LEADER_POINTS, Front
from civboard.clash.bots.quick.growth import Realm
from civboard.clash.bots.quick.intent import Intent, Leg
from civboard.clash.bots.quick.outlook import Outlook
from civboard.clash.bots.reach import Lane, Launch, Posts, capacity
from civboard.clash.bots.settling import walks
from civboard.clash.content.terms import ARMY, FACEDOWN, MOUNTAIN, SETTLER, SHIP, Permit
from civboard.clash.rules import founding, movement, routes
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.units import STACK
from civboard.clash.state.pieces import IN_MOUNTAINS, City, Unit

_WORTH_A_GROUP: Final = 0.04
_FAR: Final = 5
"""The distance from a player's first city that two objectives ask for."""
_SETTLING_ACTIONS: Final = 4.5
"""What a new city takes: a Recruit, Moves, founding it, and a garrison."""


class Campaign:
    def __init__(self, outlook: Outlook, posts: Posts, front: Front) -> None:
        self._outlook, self._posts, self._front = outlook, posts, front
        self._state, self._player = state, player = outlook.state, outlook.player
        self._mobile = Permit.MOVE_ARMIES in outlook.powers.permits
        self._free = [
            unit
            for unit in movement.movable(state, player, state.move)
            if not unit.marks & IN_MOUNTAINS
        ]
        self._sites = settling.orders(state, player, outlook.ahead)

    def _soldiers(self, space: int) -> int:
        post = self._posts.get(space)
        return post.soldiers if post else 0

    def _site_gain(self, space: int, settled: int = 0) -> float:
        outlook, state = self._outlook, self._state
        gain = outlook.next_city(len(outlook.cities) + settled)
        if outlook.wants["far-city"]:
            home = state.shape.starts[self._player.seat]
            gain += outlook.wants["far-city"] * state.geography.at_least(_FAR, home, space)
        return gain

    def foundings(self) -> Iterator[Intent]:
        """The cities that could be founded, each rated low if its settler has a better site."""
        arrived = {order.goal for order in self._sites if order.units[0].space == order.goal}
        for space in founding.founders(self._state, self._player):
            share = 1.0 if space in arrived or not self._outlook.later else 0.15
            yield Intent(share * self._site_gain(space), MainAction.FOUND, space)

    def _treks(self, *, every: bool) -> Iterator[Leg]:
        """Each settler's step towards its site, and with `every` its other steps."""
        state, outlook = self._state, self._outlook
        for settled, order in enumerate(self._sites):
            settler = order.units[0]
            if settler not in self._free:
                continue
            away = walks(state.geography, order.goal)
            steps = away[settler.space]
            gain = outlook.style.settling * self._site_gain(order.goal, settled) / (steps + 1)
            if not steps and not every:
                continue
            ways = [s for s in state.shape.neighbours[settler.space] if s in away]
            ways.sort(key=lambda space: (away[space], state.terrain[space] == MOUNTAIN))
            for to in ways:
                if not routes.step_obstacle(state, self._player, [settler], to):
                    nearer = away[to] < steps
                    yield Leg(gain * nearer, settler.space, to, settlers=1, target=order.goal)
                    if not every:
                        break
                    gain = 0.0
        for settler in self._free:
            if settler.kind == SETTLER and settler.space in state.geography.sea:
                for to in state.geography.land_next_to(settler.space):
                    if to not in self._posts:
                        yield Leg(self._site_gain(to) / 2, settler.space, to, settlers=1)

    def _marches(self, *, every: bool) -> Iterator[Leg]:
        """The armies' steps that start no battle. Without `every`, only the best of each army."""
        state, front, seat = self._state, self._front, self._player.seat
        spaces = [unit.space for unit in self._free if unit.kind in ARMY]
        for start in dict.fromkeys(spaces):
            free, here = min(STACK, spaces.count(start)), self._soldiers(start)
            sizes = {free, free - 1, 1} - {0} if start in state.city_at else {free}
            afloat, legs = start in state.geography.sea, []
            leaving = {n: front.hold(start, here - n) - front.hold(start, here) for n in sizes}
            for to in state.shape.neighbours[start]:
                post = self._posts.get(to)
                if to in state.geography.sea or (post and post.owner != seat):
                    continue
                there = post.soldiers if post else 0
                unknown = 0.1 * (state.terrain[to] == FACEDOWN)
                for size in {min(size, STACK - there) for size in sizes} & sizes:
                    gain = front.hold(to, there + size) - front.hold(to, there) - unknown
                    if self._posts[start].leader and size == here:
                        gain += front.leader_risk(start, here) - front.leader_risk(to, there + size)
                    legs.append(Leg(gain + (0.0 if afloat else leaving[size]), start, to, size))
            yield from sorted(legs, reverse=True)[: 4 if every else 1]

    def _voyages(self) -> Iterator[Leg]:
        """A step into an unexplored space, for the first empty ship that can reach one."""
        state = self._state
        for ship in self._free:
            if ship.kind == SHIP and FACEDOWN in state.terrain and not self._soldiers(ship.space):
                for route in routes.routes(state, self._player, [ship]):
                    if state.terrain[route.to] == FACEDOWN:
                        yield Leg(0.05, ship.space, route.to, ships=1)
                        return

    def _first_legs(self, launch: Launch, lane: Lane, size: int, target: int) -> tuple[Leg, ...]:
        if launch.fleet is None:
            return (Leg(0.0, launch.space, lane.first, size, by_road=lane.by_road, target=target),)
        if lane.moves == 1:
            return (Leg(0.0, launch.space, target, size, target=target),)
        ships = self._posts[launch.fleet].ships
        boarding = Leg(0.0, launch.space, launch.fleet, size, target=target)
        sailing = Leg(0.0, launch.fleet, lane.first, ships=ships, target=target)
        return tuple(leg for leg in (boarding, sailing) if leg.start != leg.to)

    def _leaving(self, space: int, size: int) -> float:
        """The risk that is added by taking so many soldiers out of a city."""
        if space not in self._state.city_at:
            return 0.0
        here = min(STACK, self._soldiers(space))
        return self._front.risk(space, max(0, here - size)) - self._front.risk(space, here)

    def strikes(self, *, every: bool) -> Iterator[Intent]:
        """The first actions of the attacks that can be made this turn."""
        outlook, front, state = self._outlook, self._front, self._state
        actions = reach.spare_for_attack(state, self._player, outlook.actions)
        if actions <= 0 or not front.targets:
            return
        for launch in reach.launches(state, self._posts, self._player, now=True):
            for space in launch.lanes.keys() & front.targets.keys():
                lane = launch.lanes[space]
                if lane.moves <= actions:
                    yield from self._strikes(launch, lane, space, actions - lane.moves, every)

    def _strikes(
        self, launch: Launch, lane: Lane, space: int, spare: int, every: bool
    ) -> Iterator[Intent]:
        outlook, front, start = self._outlook, self._front, launch.space
        target, ready = front.targets[space], launch.soldiers
        toll = outlook.action * (lane.moves - self._mobile) + 2 * outlook.resource * lane.by_road
        led = self._posts[start].leader

        def gain(size: int, leaving: int) -> float:
            total = front.attack_gain(size, target) - self._leaving(start, leaving) - toll
            odds = front.odds(size, target)
            survivors = max(1, round(size - odds.losses))
            total -= odds.win * outlook.style.holding * front.risk(space, survivors)
            return total - led * LEADER_POINTS * outlook.spite * (1 - odds.win)

        def marching(gain: float, legs: tuple[Leg, ...]) -> Intent:
            if not self._mobile:
                return Intent(gain, MainAction.ADVANCE, subject="tactics", target=space)
            return Intent(gain, MainAction.MOVE, legs=legs, target=space)

        if ready:
            sizes = {ready, ready - 1, 1} - {0} if self._posts[start].city else {ready}
            rated = sorted([(gain(size, size), size) for size in sizes], reverse=True)
            for worth, size in rated[: 2 if every else 1]:
                yield marching(worth, self._first_legs(launch, lane, size, space))
        if spare and launch.helpers:
            worth = gain(launch.force(spare), ready) - outlook.action
            worth -= self._leaving(launch.helpers_from, launch.helpers)
            joining = Leg(0.0, launch.helpers_from, start, launch.helpers, target=space)
            yield marching(worth, (joining,))
        if spare and (raised := launch.recruits):
            worth = gain(ready + raised, ready) - outlook.action
            worth += raised * (front.soldier - 2.2 * outlook.resource)
            yield Intent(worth, MainAction.RECRUIT, start, recruits=(raised, 0, 0), target=space)

    def _bundle(self, first: tuple[Leg, ...], gain: float, others: list[Leg]) -> Intent:
        """A Move that starts with the groups in `first`, and adds the best others that fit."""
        groups = self._state.move.groups if self._state.move else movement.GROUPS
        legs = list(first)
        for leg in others:
            if len(legs) >= groups or leg.gain < _WORTH_A_GROUP:
                break
            if not any(_clash(leg, other, self._free) for other in legs):
                legs.append(leg)
                gain += leg.gain
        return Intent(gain, MainAction.MOVE, legs=tuple(legs), groups=groups)

    def moves(self, strikes: list[Intent], *, every: bool) -> Iterator[Intent]:
        """The best Move, or with `every` one for each leg that could come first."""
        legs = [*self._treks(every=every), *self._marches(every=every), *self._voyages()]
        legs.sort(key=lambda leg: -leg.gain)
        for leg in legs if every else legs[:1]:
            yield self._bundle((leg,), leg.gain, legs)
        attacks = [s for s in strikes if s.legs and all(map(self._can_go, s.legs))]
        attacks.sort(key=lambda strike: -strike.gain)
        for strike in attacks if every else attacks[:1]:
            yield self._bundle(strike.legs, strike.gain, legs)._replace(target=strike.target)

    def _can_go(self, leg: Leg) -> bool:
        there = [unit.kind for unit in self._free if unit.space == leg.start]
        return there.count(SHIP) >= leg.ships and sum(k in ARMY for k in there) >= leg.soldiers

    def _settler_gains(self) -> list[float]:
        """What one more settler is worth, and a second."""
        outlook = self._outlook
        waiting = [unit.kind for unit in self._state.units_of(self._player.seat)].count(SETTLER)
        gains = []
        for settled in (waiting, waiting + 1):
            in_time = outlook.later >= 2 * settled + 2
            city = outlook.next_city(len(outlook.cities) + settled) if in_time else 0.0
            price = 2.4 * outlook.resource
            gains.append(outlook.style.settling * (city - price) / _SETTLING_ACTIONS * 0.8**settled)
        return gains

    def _soldier_gains(self, city: City, most: int) -> list[float]:
        """What each number of new soldiers is worth in a city, after their price."""
        outlook, front, seat = self._outlook, self._front, self._player.seat
        owners = [post.owner for post in self._posts.values() for _ in range(post.soldiers)]
        own = owners.count(seat)
        rival = max([owners.count(other.seat) for other in self._state.rivals(self._player)])
        here, gains = self._soldiers(city.space), [0.0]
        base, kept = front.hold(city.space, here), 0.0
        for number in range(1, most + 1):
            kept += front.soldier * (1.0 if own + number <= max(3, rival + 1) else 0.6)
            kept += outlook.wants["soldier"] - 2.2 * outlook.resource
            gains.append(kept + front.hold(city.space, here + number) - base)
        return gains

    def levies(self, cities: Realm, *, every: bool) -> Iterator[Intent]:
        outlook, player = self._outlook, self._player
        goods, cards = player.goods, outlook.powers.ids
        levy, settlers = reach.affordable_soldiers(player, cards), self._settler_gains()
        fed = (goods["food"] + goods["gold"]) // 2 + ("sanitation" in cards and goods["mood"] > 0)
        for city in cities.ranked:
            if city.spent:
                continue
            room, here = capacity(city), self._soldiers(city.space)
            soldiers = self._soldier_gains(city, min(levy, room, STACK - here))
            # The best collector is spared where another city would do as well.
            cost = cities.tiring(city) + 0.02 * room
            found = [
                (gain + sum(settlers[:number]), (size, number, 0))
                for number in range(min(2, fed, room) + 1)
                for size, gain in enumerate(soldiers)
                if 0 < size + number <= room and size <= max(0, levy - 2 * number)
            ]
            if city.port is not None and (ships := min(room, (goods["wood"] + goods["gold"]) // 2)):
                found += [
                    (self._ship_gain(city, number), (0, 0, number))
                    for number in range(1, ships + 1)
                ]
            for gain, recruits in sorted(found, reverse=True)[: 4 if every else 1]:
                yield Intent(gain - cost, MainAction.RECRUIT, city.space, recruits=recruits)

    def _ship_gain(self, city: City, ships: int) -> float:
        """What new ships are worth, mostly by the best landing that they offer the city's army."""
        outlook, front = self._outlook, self._front
        assert city.port is not None
        gain = ships * (outlook.wants["ship"] - 1.6 * outlook.resource)
        size = min(self._soldiers(city.space), reach.SHIP_LOAD * ships)
        if not size or city.port in self._posts or not self._mobile or outlook.later < 2:
            return gain
        geography = self._state.geography
        shores = {
            s
            for sea in geography.paths(city.port, geography.sea)
            for s in geography.neighbours[sea]
        }
        best = max(
            [
                0.0,
                *(front.attack_gain(size, front.targets[s]) for s in shores & front.targets.keys()),
            ]
        )
        if outlook.actions >= 3:
            return gain + max(0.0, best - 2 * outlook.action)
        return gain + max(0.0, 0.5 * outlook.style.approach * best - front.hope(city.space, size))


def _clash(leg: Leg, other: Leg, free: list[Unit]) -> bool:
    """Whether two groups cannot share a Move: they need the same units or change the same space."""
    if leg.settlers and other.settlers:
        settlers = [unit for unit in free if unit.kind == SETTLER and unit.space == leg.start]
        return leg.target == other.target or (leg.start == other.start and len(settlers) < 2)
    if leg.settlers or other.settlers:
        return False
    return not {leg.start, leg.to}.isdisjoint((other.start, other.to))
