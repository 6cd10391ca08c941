"""What all city actions share, and the two simple ones: the arts and harvesting."""

from collections.abc import Iterable, Iterator
from typing import Final

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.powers import may, powers
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import previews, territory, yields
from civboard.civilization.rules.abilities import declare
from civboard.civilization.rules.decks import take_back
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.treasury import gain_culture, in_stock, take_resource
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import listing

PRODUCE: Final = "produce"
ARTS: Final = "arts"
HARVEST: Final = "harvest"
SAME_KIND: Final = "the capital's actions must differ"
ANY_ICON: Final = "any-icon"
"""A key in `Player.used`: the turn's first harvest could have used any city's icon."""


def actions_left(state: State, player: Player, city: City) -> int:
    allowed = 1 + city.extra_actions
    if city.capital:
        cards = powers(state, player)
        if Permit.IDLE_CAPITAL in cards.permits:
            return city.sure_actions
        allowed += stats.CAPITAL_ACTIONS(state, player)
    return max(0, allowed - len(city.actions)) + city.sure_actions


def ready_cities(state: State, player: Player) -> list[City]:
    return [city for city in player.cities if actions_left(state, player, city)]


def may_take(state: State, player: Player, city: City, kind: str) -> bool:
    """False if the capital must vary its actions, and has taken one of this kind."""
    return not (kind in city.actions and city.capital and may(state, player, Permit.VARIED_ACTIONS))


def use_up(city: City, kind: str) -> bool:
    """Use up one of a city's actions. Returns True if that action cannot be cancelled."""
    sure = city.sure_actions > 0
    city.sure_actions -= sure
    city.extra_actions += sure
    city.actions += (kind,)
    return sure


def begin(
    state: State, player: Player, city: City, kind: str, doing: str, *, final: bool = False
) -> Flow[bool]:
    """Use up a city's action and declare it. If it is cancelled, refund it and return False."""
    sure = use_up(city, kind)
    if (yield from announce(state, player, city, kind, doing, sure, final=final)):
        return True
    if kind == PRODUCE:
        _refund(state, player, city)
    return False


def announce(
    state: State, player: Player, city: City, kind: str, doing: str, sure: bool, *, final: bool
) -> Flow[bool]:
    """Log a city's action and let rivals respond. Returns False if it is cancelled."""
    text, places = f"{player.name}'s {city.name} {doing}.", (city.square,)
    tell(state, player, EventKind.CITY_ACTION, text, places=places)
    declared = Declared(
        Timing.ON_CITY_ACTION,
        player.seat,
        text,
        places=places,
        about=kind,
        protected=sure,
        final=final,
    )
    return (yield from declare(state, declared))


def finish(state: State, player: Player, city: City, kind: str) -> Flow[None]:
    """Let every player's cards react to a city action that has gone ahead."""
    for watcher in state.players:
        if triggers.CITY_ACTED.name in powers(state, watcher).hooks:
            yield from triggers.CITY_ACTED.fire(state, watcher, player, city, kind)


def foreseen(state: State, player: Player, city: City, kind: str) -> Iterator[str]:
    """Preview what any player's cards add to a city action of this kind."""
    scratch = state.copy()
    actor = scratch.players[player.seat]
    acted = actor, actor.city_at(city.square), kind
    for watcher in scratch.players:
        yield from previews.effects(triggers.CITY_ACTED, scratch, watcher.seat, *acted)


def add_production(
    state: State, player: Player, city: City, amount: int, cause: str, paid: Iterable[str]
) -> None:
    city.boost += amount
    city.paid += tuple(paid)
    now = yields.production(state, player, city)
    text = f"{player.name}'s {city.name} gains {amount} production ({cause}), now {now}."
    tell(state, player, EventKind.PRODUCTION, text, places=(city.square,))


def _refund(state: State, player: Player, city: City) -> None:
    returned = []
    for item in city.paid:
        if item in state.catalog.cards and state.catalog[item].kind == "city-marker":
            city.markers += (item,)
        elif not take_back(state, player, item):
            gone = f"{player.name} cannot get back {state.catalog.name(item)}: it has moved on."
            tell(state, player, EventKind.REFUND, gone)
            continue
        returned.append(state.catalog.name(item))
    if returned:
        tell(state, player, EventKind.REFUND, f"{player.name} gets back {listing(returned)}.")
        state.unsettled = True
    city.boost, city.paid = 0, ()


def devote(state: State, player: Player, city: City) -> Flow[None]:
    """Devote a city to the arts, once that action has been declared."""
    gain_culture(state, player, yields.arts(state, player, city), "the arts")
    yield from finish(state, player, city, ARTS)


def harvestable(state: State, player: Player, cities: Iterable[City]) -> dict[str, int]:
    """Each resource that these cities could harvest now, with a square that shows it."""
    found: dict[str, int] = {}
    stock = in_stock(state)
    for city in cities:
        for square in territory.worked_squares(state, player, city):
            resource = icons_at(state, square).resource
            if not resource:
                continue
            times = player.harvested.count(square)
            if times and times > stats.REHARVESTS(state, player):
                continue
            if resource == "any":
                found = {**dict.fromkeys(stock, square), **found}
            elif resource in stock:
                found[resource] = square
    return dict(sorted(found.items()))


def spare_the_icon(state: State, player: Player, city: City) -> None:
    """Charge an earlier harvest from any city to another city's icon, to free this city's.

    A player who may harvest anywhere is not asked which square they use. This gives them the best
    result that they could have chosen.
    """
    if ANY_ICON not in player.used or not player.harvested:
        return
    taken, *later = player.harvested
    if taken not in territory.worked_squares(state, player, city):
        return
    resource = icons_at(state, taken).resource
    for other in (other for other in player.cities if other is not city):
        for square in territory.worked_squares(state, player, other):
            if square not in later and icons_at(state, square).resource == resource:
                player.harvested = (square, *later)
                return


def harvest_choices(state: State, player: Player, city: City) -> dict[str, int]:
    anywhere = may(state, player, Permit.HARVEST_ANYWHERE)
    return harvestable(state, player, player.cities if anywhere else [city])


def harvest_obstacle(state: State, player: Player, city: City) -> str:
    """Why a city has nothing to harvest."""
    cities = player.cities if may(state, player, Permit.HARVEST_ANYWHERE) else [city]
    squares = [square for one in cities for square in territory.worked_squares(state, player, one)]
    shown = {resource for square in squares if (resource := icons_at(state, square).resource)}
    if not shown:
        blockaded = any(icons_at(state, s).resource for one in cities for s in one.outskirts)
        return "its resource is blockaded or sent away" if blockaded else "it has no resource"
    stock = in_stock(state)
    if stock and not shown.isdisjoint(("any", *stock)):
        return "its resource was harvested this turn"
    return f"the market has no {listing(sorted(shown - {'any'}) or ['resource'], 'or')} left"


def harvest(state: State, player: Player, resource: str, square: int, cause: str) -> None:
    if state.market.resources[resource]:
        player.harvested += (square,)
        take_resource(state, player, resource, cause)
