"""Trade Routes, and the hooks by which other cards change them.

A route pairs a trader with a city, each used once. The player is asked for the pairs only when
the pairing can matter, and otherwise gets the most that there are.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Final, NamedTuple

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS, SETTLER, SHIP, Mood
from civboard.clash.hooks import triggers
from civboard.clash.hooks.hook_types import Hook, Trigger
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import pirates
from civboard.clash.rules.picks import PickList, Picks, pick_or_use
from civboard.clash.rules.treasury import gain, gain_mix, room
from civboard.clash.rules.words import amount_text, owners
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option

CARD: Final = "trade-routes"


class Trader(NamedTuple):
    """The unit or city at the start of a route. Entries with the same id are one trader."""

    id: int
    """The id of the unit or the city."""
    kind: str
    space: int
    reach: int
    coastal_only: bool = False


class TradeRoute(NamedTuple):
    trader: Trader
    city: City


class Pay(NamedTuple):
    good: str
    amount: int = 1
    quota: str = ""
    most: int = 0
    """How many routes may take a pay that names this `quota`."""


TRADERS: Final = Hook[[], Iterable[Trader]]("traders")
PARTNERS: Final = Hook[[], Iterable[City]]("trade-partners")
"""Cities that routes may go to, besides other players'. A barbarian city pays only food."""
TRADER_BARRED: Final = Hook[[Unit], bool]("trader-barred")
"""Whether a unit cannot be a trader. It is asked of every rival of the unit's owner."""
PAYS: Final = Hook[[TradeRoute], Iterable[Pay]]("route-pays")
"""What a route may pay in place of its food."""
OUTSIDE_LIMIT: Final = Hook[[TradeRoute], bool]("route-outside-limit")
"""Whether a route is of a kind of which one does not count against the limit."""
FAVOURS: Final = Hook[[TradeRoute], bool]("route-favoured")
"""Whether a card rewards this particular route in `ROUTES_USED`, so that the pairing matters."""
PROFITS: Final = Hook[[City], bool]("route-profits")
"""Asked of a city's owner: whether they gain from a route to it, in `TRADED_WITH`."""
ROUTES_USED: Final = Trigger[[Sequence[TradeRoute]]]("routes-used")
TRADED_WITH: Final = Trigger[[Sequence[City]]]("traded-with")
_FOOD: Final = Pay("food")


def _traders(state: State, player: Player) -> list[Trader]:
    reach, rivals = state.catalog[CARD].numbers["reach"], state.rivals(player)
    found = [
        Trader(unit.id, unit.kind, unit.space, reach)
        for unit in state.units_of(player.seat)
        if unit.kind in (SETTLER, SHIP)
        and not any(TRADER_BARRED.first(state, rival, unit) for rival in rivals)
    ]
    return found + [trader for more in TRADERS.answers(state, player) for trader in more]


def possible(state: State, player: Player) -> list[TradeRoute]:
    """Every pair of a trader and a city that could be a route."""
    geography, blocked = state.geography, pirates.blocked_sea(state)
    cities = [city for city in state.cities if city.owner not in (player.seat, BARBARIANS)]
    cities += [city for more in PARTNERS.answers(state, player) for city in more]
    cities = [city for city in cities if city.mood > Mood.ANGRY]
    found: dict[tuple[int, int], TradeRoute] = {}
    for trader in _traders(state, player):
        if trader.space in blocked:
            continue
        steps = (
            geography.paths(trader.space, geography.revealed - blocked)
            if blocked
            else geography.distances(trader.space)
        )
        for city in cities:
            in_reach = steps.get(city.space, trader.reach + 1) <= trader.reach
            if in_reach and (not trader.coastal_only or geography.coastal(city.space)):
                found.setdefault((trader.id, city.id), TradeRoute(trader, city))
    return list(found.values())


def _matched(choices: Sequence[Sequence[TradeRoute]]) -> list[TradeRoute]:
    """The most routes that can be formed with a different trader for each: a maximum matching."""
    taken: dict[int, tuple[int, TradeRoute]] = {}

    def place(index: int, tried: set[int]) -> bool:
        for route in choices[index]:
            trader = route.trader.id
            if trader not in tried:
                tried.add(trader)
                if trader not in taken or place(taken[trader][0], tried):
                    taken[trader] = index, route
                    return True
        return False

    for index in range(len(choices)):
        place(index, set())
    return [route for _, route in sorted(taken.values(), key=lambda pair: pair[0])]


def _best(routes: Iterable[TradeRoute]) -> list[TradeRoute]:
    by_city: dict[int, list[TradeRoute]] = {}
    for route in routes:
        by_city.setdefault(route.city.id, []).append(route)
    return _matched(list(by_city.values()))


def most_routes(state: State, player: Player, kinds: Collection[str] = ()) -> int:
    """How many routes the player could form, with only these kinds of trader if any are given."""
    return len(_best(r for r in possible(state, player) if not kinds or r.trader.kind in kinds))


def could_trade(state: State, player: Player, unit: Unit) -> bool:
    """Whether a unit could form a route from where it stands, or stood if it has died."""
    standing = state.units
    if all(other.id != unit.id for other in standing):
        state.units += (unit,)
    trades = any(route.trader.id == unit.id for route in possible(state, player))
    state.units = standing
    return trades


def _pays(state: State, player: Player, route: TradeRoute) -> list[Pay]:
    others = [] if route.city.owner == BARBARIANS else PAYS.answers(state, player, route)
    return [_FOOD, *(pay for more in others for pay in more)]


def _profits(state: State, city: City) -> bool:
    owner = state.player(city.owner)
    return bool(owner and PROFITS.first(state, owner, city))


@triggers.INCOME.on(CARD)
def income(use: Use) -> Flow[None]:
    """Pay the player's income from trade routes. Another card may call this with its own `use`."""
    state, player, card = use.state, use.player, use.state.catalog[CARD]
    routes = possible(state, player)
    if not routes:
        return
    pays = {tuple(_pays(state, player, route)) for route in routes}
    alike = len(pays) == 1 and all(pay == Pay(pay.good) for pay in next(iter(pays)))
    if alike and not any(_special(state, player, r) or _profits(state, r.city) for r in routes):
        used, goods = _best(routes)[: card.numbers["routes"]], [pay.good for pay in pays.pop()]
        if len(goods) == 1:
            gain(state, player, card.name, food=len(used))
        else:
            yield from gain_mix(state, player, CARD, len(used), goods)
    else:
        used = yield from _choose_routes(state, player, routes)
    for rival in state.rivals(player):
        if cities := [route.city for route in used if route.city.owner == rival.seat]:
            yield from TRADED_WITH.fire(state, rival, cities)
    yield from ROUTES_USED.fire(state, player, used)


def _special(state: State, player: Player, route: TradeRoute) -> tuple[bool, ...]:
    """The cards' answers that set a route apart from others to its city. Empty if none does."""
    said = (*FAVOURS.answers(state, player, route), *OUTSIDE_LIMIT.answers(state, player, route))
    return said if any(said) else ()


def _choose_routes(
    state: State, player: Player, routes: list[TradeRoute]
) -> Flow[list[TradeRoute]]:
    grouped: dict[tuple[int, tuple[bool, ...]], list[TradeRoute]] = {}
    for route in routes:
        grouped.setdefault((route.city.id, _special(state, player, route)), []).append(route)
    offers = [(same, pay) for same in grouped.values() for pay in _pays(state, player, same[0])]
    limit = state.catalog[CARD].numbers["routes"]

    def legal(picks: Picks) -> bool:
        chosen = [offers[index] for index in picks]
        quotas = Counter(pay.quota for _, pay in chosen)
        extra = any(OUTSIDE_LIMIT.first(state, player, same[0]) for same, _ in chosen)
        return (
            len({same[0].city.id for same, _ in chosen}) == len(picks) <= limit + extra
            and all(quotas[pay.quota] <= pay.most for _, pay in chosen if pay.quota)
            and len(_matched([same for same, _ in chosen])) == len(picks)
        )

    def worth(index: int, taken: Picks) -> tuple[bool, bool, bool, bool]:
        same, pay = offers[index]
        coming = sum(offers[i][1].amount for i in taken if offers[i][1].good == pay.good)
        fits = room(state, player, pay.good) > coming
        return (
            fits,
            bool(_special(state, player, same[0])),
            not _profits(state, same[0].city),
            pay != _FOOD,
        )

    default: Picks = ()
    while left := [i for i in range(len(offers)) if legal((*default, i))]:
        default = tuple(sorted((*default, max(left, key=lambda i: worth(i, default)))))
    items = [_option(state, player, same[0], pay) for same, pay in offers]
    picking = PickList(
        DecisionKind.ROUTES, "Which trade routes do you use?", items, limit + 1, legal
    )
    picking.default, picking.topic = default, CARD
    picks = yield from pick_or_use(player, picking)
    assert not isinstance(picks, Option)
    goods: Counter[str] = Counter()
    for index in picks:
        goods[offers[index][1].good] += offers[index][1].amount
    gain(state, player, state.catalog.name(CARD), **goods)
    return _matched([offers[index][0] for index in picks])


def _option(state: State, player: Player, route: TradeRoute, pay: Pay) -> Option:
    trader, city = route
    own = [trader.kind, space_id(trader.space)] if _special(state, player, route) else []
    notes = [f"{owners(state, city.owner)} city"]
    by = f", {trader.kind} {space_name(trader.space)}" if own else ""
    notes += ["they gain too"] if _profits(state, city) else []
    return Option(
        ":".join(["route", space_id(city.space), pay.good, *own]),
        f"{amount_text(pay.amount, pay.good)} from {space_name(city.space)}{by}",
        ", ".join(notes),
        place=city.space,
        value=(city.space, pay),
    )
