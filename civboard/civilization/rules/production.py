"""Producing figures, units, buildings and wonders, at a price or for free."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from civboard.civilization.content.cards import Building
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import UNIT_TYPES, Permit
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.powers import may, powers
from civboard.civilization.rules import (
    battle,
    city_actions,
    figures,
    markers,
    odds,
    previews,
    territory,
    units,
    yields,
)
from civboard.civilization.rules.ask import all_final, contents, square_option
from civboard.civilization.rules.decks import cards_left
from civboard.civilization.rules.geography import rival_on, terrain
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.game import FirstItem, SecondItem, State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option, Refusal
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.piles import distinct, without
from civboard.kit.wording import a, because, listing

FIGURE_PRICES: Final = {"army": 4, "scout": 6}
RUSH_TRADE: Final = 3
SPLIT: Final = "split"
_ARMY_BUILT: Final = "army-built"
_USES: Final = {"army": "a figure that fights and explores", "scout": "a figure that founds cities"}


class Product(NamedTuple):
    """A figure, a type of unit, a building or a wonder, with what it costs this player."""

    id: str
    price: int
    rushed: int = 0
    """The trade that is spent to make up for missing production."""


def rush_yield(state: State, player: Player) -> int:
    """The production that the player gets for each `RUSH_TRADE` trade spent on rushing."""
    return 1 + stats.RUSH_YIELD(state, player)


def _rush_price(short: int, per_rush: int) -> int:
    """The trade that it costs to rush `short` missing production."""
    return max(0, -(-short // per_rush)) * RUSH_TRADE


def figure_sites(state: State, player: Player, city: City, figure: str) -> list[int]:
    cities = [city]
    if figure == "army":
        cities += [c for found in triggers.ARMY_SITES.answers(state, player) for c in found]
    squares = distinct(s for one in cities for s in territory.outskirts(state, player, one))
    sites = figures.standing_room(state, player, squares)
    if figure == "army":
        sites += [
            square
            for square in squares
            if rival_on(state, player, square) and figures.stays_afloat(state, player, square)
        ]
    return sites


def items_within(
    state: State, player: Player, city: City, budget: int
) -> Iterator[tuple[str, int]]:
    """Each item that the city could produce for at most `budget`, with its price."""
    catalog, cards = state.catalog, powers(state, player)
    squares = markers.open_squares(state, player, city)
    for building in cards.buildings:
        if building.price <= budget and markers.building_sites(state, city, building, squares):
            yield building.id, building.price
    for wonder in state.market.wonders:
        card = catalog.wonders[wonder]
        if card.price - card.discount <= budget or player.lasting:
            price = markers.wonder_price(state, player, card)
            if price <= budget and markers.wonder_sites(state, city, squares):
                yield wonder, price
    spare = figures.unbuilt(state, player)
    wanted = [item for item in FIGURE_PRICES.items() if item[1] <= budget and spare[item[0]] > 0]
    room = wanted and figures.standing_room(state, player, city.outskirts)
    for figure, price in wanted:
        if room or figure_sites(state, player, city, figure):
            yield figure, price
    for unit_type in units.buildable_units(state, player):
        price = units.unit_price(state, player, unit_type)
        if price <= budget:
            yield unit_type, price


def options(state: State, player: Player, city: City, production: int) -> list[Option]:
    """An option for each item that the city can produce. Those that need rushing come last."""
    per_rush = rush_yield(state, player)
    budget = production + player.trade // RUSH_TRADE * per_rush
    catalog, found, rushed = state.catalog, [], []
    for item, price in items_within(state, player, city, budget):
        if price <= production:
            found.append(_item_option(catalog, item, price, 0))
        else:
            trade = _rush_price(price - production, per_rush)
            rushed.append(_item_option(catalog, item, price, trade))
    found += rushed
    if _must_attack(state, player, city):
        return [o._replace(final=True) if o.topic == "army" else o for o in found]
    return found


def _must_attack(state: State, player: Player, city: City) -> bool:
    """Whether every square for a new army is blockaded, so that building one starts a battle."""
    stacks = state.board.stacks
    if all(stacks[s].seat == player.seat for s in stacks.keys() & city.outskirts):
        return False
    return all(rival_on(state, player, s) for s in figure_sites(state, player, city, "army"))


def item_option(catalog: Catalog, item: Product) -> Option:
    return _item_option(catalog, *item)


@lru_cache(maxsize=2048)
def _item_option(catalog: Catalog, item_id: str, full_price: int, rushed: int) -> Option:
    item = Product(item_id, full_price, rushed)
    card = catalog.cards.get(item.id)
    if card is not None:
        label, detail = card.name, card.text
    elif item.id in FIGURE_PRICES:
        label, detail = item.id.title(), _USES[item.id]
    else:
        trumps = catalog.unit_lines[item.id].trumps
        label, detail = item.id.title(), f"a unit card{f' that trumps {trumps}' if trumps else ''}"
    cost = f"{item.rushed} trade" if item.rushed else str(item.price or "free")
    section = "Rush with trade" if item.rushed else "Produce"
    price = ((item.price, "production"), (item.rushed, "trade"))
    return Option(
        f"build:{item.id}",
        label,
        detail,
        cost,
        section,
        topic=item.id,
        value=item,
        price=tuple(part for part in price if part[0]),
        final=item.id in UNIT_TYPES or item.id in catalog.wonders,
    )


def refusals(state: State, player: Player, city: City, production: int) -> Iterator[Refusal]:
    catalog, cards = state.catalog, powers(state, player)
    offered = {option.value.id for option in options(state, player, city, production)}
    possible = dict(items_within(state, player, city, 1000))
    unlocked = [building.id for building in cards.buildings]
    prices: dict[str, int] = {
        **{b.id: b.price for b in cards.buildings},
        **FIGURE_PRICES,
        **{str(kind): units.unit_price(state, player, kind) for kind in UNIT_TYPES},
        **{
            w: markers.wonder_price(state, player, catalog.wonders[w]) for w in state.market.wonders
        },
        **{
            b.id: b.price
            for b in catalog.buildings.values()
            if not b.upgrades and catalog.upgrade_of.get(b.id) not in unlocked
        },
    }
    for item, price in prices.items():
        if item in offered:
            continue
        if item in possible:
            reason = f"needs {price} production, this city has {production}"
            if player.trade:
                rush = _rush_price(price - production, rush_yield(state, player))
                reason += f"; rushing takes {rush} trade, you have {player.trade}"
        else:
            reason = _obstacle(state, player, city, item)
        label = item_option(catalog, Product(item, price)).label
        yield Refusal(label, reason, str(price), "Produce", item, price=((price, "production"),))


def _obstacle(state: State, player: Player, city: City, item: str) -> str:
    catalog, cards = state.catalog, powers(state, player)
    building = catalog.buildings.get(item)
    if item in FIGURE_PRICES:
        return "no room in the outskirts" if figures.unbuilt(state, player)[item] else "none left"
    if item in cards.ranks and not cards_left(state, item):
        return "the deck is empty"
    if item in catalog.wonders:
        return "no square for it"
    if building is None or building not in cards.buildings:
        tech = next(t for t in catalog.techs.values() if item in t.unlocks or item in t.ranks)
        return f"needs {tech.name}"
    if building.terrain == "centre":
        return "this city has them"
    if building.terrain not in {"land", *(terrain(state, s) for s in city.outskirts)}:
        return f"this city has no {building.terrain}"
    if markers.supply(state, building) <= 0:
        return "none left in the market"
    if building.limited and markers.limited_square(state, city) is not None:
        return "one limited building to a city"
    return f"no free {building.terrain} square"


def produce(state: State, player: Player, city: City, item: Product) -> Flow[None]:
    """Choose an item's square, declare the action and deliver the item.

    If the player may split the production, this stops after the square, and `splitting` goes on.
    """
    first = FirstItem(item.id, (yield from choose_site(state, player, city, item.id)), item.rushed)
    if SPLIT not in player.used and may(state, player, Permit.SPLIT_PRODUCTION):
        made = yields.production(state, player, city)
        left = made + item.rushed // RUSH_TRADE * rush_yield(state, player) - item.price
        state.second_item = SecondItem(city.square, left, bool(city.sure_actions), first)
    elif (yield from declare_action(state, player, city, first)):
        yield from deliver(state, player, first.id, first.square)


def declare_action(
    state: State, player: Player, city: City, first: FirstItem, second: str = ""
) -> Flow[bool]:
    """Declare a city's production of one or two items.

    Unless it is cancelled, pay for the first.
    """
    doing = f"produces {described_at(state, first.id, first.square)}"
    doing += f" and {described_at(state, second, None)}" if second else ""
    final = draws(state, player, first.id, first.square)
    final |= second in (*UNIT_TYPES, *state.market.wonders)
    if not (
        yield from city_actions.begin(state, player, city, city_actions.PRODUCE, doing, final=final)
    ):
        return False
    gain_trade(state, player, -first.rushed, "rushing")
    city.boost, city.paid = 0, ()
    yield from city_actions.finish(state, player, city, city_actions.PRODUCE)
    return True


def draws(state: State, player: Player, item: str, square: int | None) -> bool:
    """Whether delivering an item draws a unit, a new wonder or the hands for a battle."""
    return square is None or item in state.catalog.wonders or rival_on(state, player, square)


def _described(state: State, item: str) -> str:
    if item in UNIT_TYPES:
        return f"{a(item)} unit"
    name = state.catalog.name(item)
    return name if item in state.catalog.wonders or _is_walls(state, item) else a(name)


def described_at(state: State, item: str, square: int | None) -> str:
    """An item and its square in words, such as "a Library on B3"."""
    where = "" if square is None or _is_walls(state, item) else f" on {square_name(square)}"
    return _described(state, item) + where


def _is_walls(state: State, item: str) -> bool:
    building = state.catalog.buildings.get(item)
    return building is not None and building.terrain == "centre"


def sites(state: State, player: Player, city: City, item: str) -> list[int]:
    if item in FIGURE_PRICES:
        return figure_sites(state, player, city, item)
    if item in UNIT_TYPES:
        return []
    squares = markers.open_squares(state, player, city)
    if item in state.catalog.wonders:
        return markers.wonder_sites(state, city, squares)
    return markers.building_sites(state, city, state.catalog.buildings[item], squares)


def choose_site(state: State, player: Player, city: City, item: str) -> Flow[int | None]:
    if item in UNIT_TYPES:
        return None
    return (yield from choose_among(state, player, item, sites(state, player, city, item)))


def choose_among(state: State, player: Player, item: str, squares: Iterable[int]) -> Flow[int]:
    """Ask which of these squares a new figure or marker goes on."""

    def detail(square: int) -> str:
        if item not in FIGURE_PRICES:
            return "the city centre" if _is_walls(state, item) else markers.covers(state, square)
        return (
            "attacks the blockade" if rival_on(state, player, square) else contents(state, square)
        )

    kind = DecisionKind.PLACE_FIGURE if item in FIGURE_PRICES else DecisionKind.PLACE_MARKER
    prompt = f"Where will you put {_described(state, item)}?"
    options = [square_option(square, detail(square)) for square in squares]
    if item == "army":
        options = [
            option._replace(attack=True, final=True)
            if rival_on(state, player, option.value)
            else option
            for option in options
        ]
    elif item in state.market.wonders:
        options = all_final(options)

    def preview(option: Option) -> Iterable[str]:
        return odds.forecast(state, player, option.value, 1) if option.attack else ()

    option = yield Decision(player.seat, kind, prompt, options, topic=item, preview=preview)
    square: int = option.value
    return square


def siting(state: State, player: Player, item: str, squares: list[int]) -> Iterator[str]:
    """Preview where an item can go. If there is only one square, say what happens there."""
    if len(squares) > 1:
        yield f"It can go on {listing(map(square_name, squares), 'or')}."
    elif squares and not _is_walls(state, item):
        (square,) = squares
        if item not in FIGURE_PRICES:
            yield f"It goes on {square_name(square)}, and {markers.covers(state, square)}."
        elif rival_on(state, player, square):
            yield f"It goes on {square_name(square)}, and attacks the blockade."
            yield from odds.forecast(state, player, square, 1)
        else:
            yield f"It goes on {square_name(square)}."


def foreseen(state: State, player: Player, item: str) -> Iterator[str]:
    """Preview what the player's cards add to producing an item."""
    if item in state.catalog.wonders:
        yield from previews.effects(triggers.WONDER_BUILT, state.copy(), player.seat)
    elif item == "army":
        first = _ARMY_BUILT not in player.used
        yield from previews.effects(triggers.ARMY_BUILT, state.copy(), player.seat, first)


def deliver(
    state: State, player: Player, item: str, square: int | None, cause: str = ""
) -> Flow[None]:
    """Give the player an item: draw a unit, or put a figure or marker on its square."""
    if square is None:
        units.gain_unit(state, player, item, cause)
        return
    if _is_walls(state, item):
        player.city_at(square).walls = True
    elif item not in FIGURE_PRICES:
        markers.place(state, player, square, item)
    placed = f"{_described(state, item)} at {square_name(square)}{because(cause)}"
    kind = EventKind.PLACED if cause else EventKind.DETAIL
    if item in state.catalog.wonders:
        kind = EventKind.WONDER
    tell(state, player, kind, f"{player.name} places {placed}.", places=(square,), topic=item)
    if item in FIGURE_PRICES:
        yield from enlist(state, player, item, square)
    elif item in state.catalog.buildings:
        markers.upgrade_buildings(state, player)
    else:
        state.market.wonders = without(state.market.wonders, item)
        markers.fill_wonder_market(state)
        yield from triggers.WONDER_BUILT.fire(state, player)


def enlist(
    state: State, player: Player, figure: str, square: int, *, moved: bool = False
) -> Flow[None]:
    """Put a new figure on a square. An army that is put on a rival's figures attacks them."""
    if figure == "army":
        first = _ARMY_BUILT not in player.used
        player.used += (_ARMY_BUILT,)
        yield from triggers.ARMY_BUILT.fire(state, player, first)
    if rival_on(state, player, square):
        yield from battle.attack(state, player, square, 1, moved=moved)
    else:
        figures.put(state, player, square, *figures.ONE[figure], moved=moved)


def free_sites(
    state: State, player: Player, item: str, cities: Iterable[City] | None = None
) -> list[int]:
    """Where an item could go, in any of the player's cities."""
    if item in FIGURE_PRICES and figures.unbuilt(state, player)[item] <= 0:
        return []
    return distinct(s for city in cities or player.cities for s in sites(state, player, city, item))


def placeable(
    state: State,
    player: Player,
    buildings: Iterable[Building] | None = None,
    cities: Iterable[City] | None = None,
) -> list[str]:
    """Those of the buildings, by default the unlocked ones, for which there is a square."""
    wanted = powers(state, player).buildings if buildings is None else buildings
    lots = [(city, markers.open_squares(state, player, city)) for city in cities or player.cities]
    return [
        building.id
        for building in wanted
        if any(markers.building_sites(state, city, building, squares) for city, squares in lots)
    ]


def choose_free_item(
    state: State,
    player: Player,
    items: Iterable[str],
    cause: str,
    *,
    optional: bool = False,
    anywhere: bool = False,
) -> Flow[str | None]:
    """Ask which item to build for free. `anywhere` previews its squares in all the cities."""
    offered = [item_option(state.catalog, Product(item, 0)) for item in items]
    if optional or not offered:
        offered.append(declining("Nothing"))

    def preview(option: Option) -> Iterator[str]:
        if anywhere and not option.passes:
            yield from siting(state, player, option.topic, free_sites(state, player, option.topic))

    prompt = f"{cause}: build what?"
    option = yield Decision(player.seat, DecisionKind.FREE_ITEM, prompt, offered, preview=preview)
    return None if option.passes else option.topic


def build_free(
    state: State, player: Player, items: Iterable[str], cause: str, *, optional: bool = False
) -> Flow[bool]:
    """Pick one of the items and deliver it to any city. False if none was taken."""
    item = yield from choose_free_item(
        state, player, items, cause, optional=optional, anywhere=True
    )
    if item is None:
        return False
    square = None
    if item not in UNIT_TYPES:
        square = yield from choose_among(state, player, item, free_sites(state, player, item))
    yield from deliver(state, player, item, square, cause)
    return True
