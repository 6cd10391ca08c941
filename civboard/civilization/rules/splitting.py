"""Splitting a city's production between two items. It is one action, declared once."""

from collections.abc import Iterator

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import UNIT_TYPES
from civboard.civilization.hooks import stats
from civboard.civilization.rules import combat, figures, markers, production
from civboard.civilization.rules.geography import rival_on
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.battle import Side
from civboard.civilization.state.game import FirstItem, SecondItem, State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.piles import without


def step(state: State, player: Player, split: SecondItem) -> Flow[None]:
    """The next piece of a split: choose and declare the second item, or deliver it."""
    city = player.city_at(split.city)
    if split.first:
        return _declare_both(state, player, city, split, split.first)
    return _deliver(state, player, city, split.chosen)


def _declare_both(
    state: State, player: Player, city: City, split: SecondItem, first: FirstItem
) -> Flow[None]:
    second = yield from choose_second(state, player, split)
    second_id = second.id if second else ""
    if (yield from production.declare_action(state, player, city, first, second_id)):
        if second:
            player.used += (production.SPLIT,)
            gain_trade(state, player, -second.rushed, "rushing")
            state.second_item = SecondItem(city.square, 0, chosen=second.id)
        yield from production.deliver(state, player, first.id, first.square)


def choose_second(
    state: State, player: Player, split: SecondItem
) -> Flow[production.Product | None]:
    """Ask which second item the rest of the city's production goes to. None means no item."""
    city, first = player.city_at(split.city), split.first
    after = _after_the_first(state, player, split, first) if first else state
    builder = after.players[player.seat]
    site = builder.city_at(split.city)
    items = production.options(after, builder, site, split.production)
    options = [*items, declining("Nothing more")]
    if first and production.draws(state, player, first.id, first.square):
        options = [option._replace(final=True) for option in options]
    left = f"The {city.name} has {split.production} production left"
    if first:
        left += f" after {production.described_at(state, first.id, first.square)}"
    only_rushed = all(item.value.rushed for item in items)
    question = "Rush a second item with trade?" if only_rushed else "Split it for a second item?"

    def preview(option: Option) -> Iterator[str]:
        if not option.passes:
            squares = production.sites(after, builder, site, option.topic)
            yield from production.siting(after, builder, option.topic, squares)

    option = yield Decision(
        player.seat,
        DecisionKind.SECOND_ITEM,
        f"{left}. {question}",
        options,
        rest=True,
        place=city.square,
        refuse=lambda: production.refusals(after, builder, site, split.production),
        preview=preview,
    )
    state.second_item = None
    second: production.Product | None = option.value
    return second


def _after_the_first(state: State, player: Player, split: SecondItem, first: FirstItem) -> State:
    """A copy of the state as if the first item had been paid for and placed."""
    state = state.copy()
    player, catalog, market = state.players[player.seat], state.catalog, state.market
    player.trade -= first.rushed
    if first.square is None:
        pile = market.decks if market.decks.get(first.id) else market.discards
        pile[first.id] = pile[first.id][1:]
    elif first.id in figures.FIGURES:
        if rival_on(state, player, first.square):
            state.battle = combat.facing(state, Side(player.seat, armies=1), first.square)
        else:
            figures.put(state, player, first.square, *figures.ONE[first.id])
    elif first.square in player.city_at(split.city).centres:
        player.city_at(split.city).walls = True
    else:
        markers.place(state, player, first.square, first.id)
    if first.id in market.wonders:
        market.wonders = without(market.wonders, first.id)
        # The first wonder uses up any one-time discount, and its own ability does not work yet.
        del player.wonders[first.id]
        discount = stats.WONDER_PRICE.name
        player.lasting = tuple(c for c in player.lasting if discount not in catalog[c].modifiers)
    return state


def _deliver(state: State, player: Player, city: City, item: str) -> Flow[None]:
    """Deliver the second item. Its square is chosen only now, as the first may change the map."""
    square = None
    if item not in UNIT_TYPES:
        squares = production.free_sites(state, player, item, [city])
        if not squares:
            state.second_item = None
            tell(
                state, player, EventKind.NOTE, f"No square is left for {player.name}'s second item."
            )
            return
        square = yield from production.choose_among(state, player, item, squares)
    state.second_item = None
    yield from production.deliver(state, player, item, square)
