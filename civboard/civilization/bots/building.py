"""What each city should do, and where its markers go."""

from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.build_values import BuildValues
from civboard.civilization.bots.spending import best_use
from civboard.civilization.rules import city_actions, great_people, production, territory, yields
from civboard.civilization.rules.figures import FIGURES
from civboard.civilization.rules.geography import city_around, icons_at
from civboard.civilization.state.player import City
from civboard.engine.decision import Option

WONDER_DISCOUNT: Final = "michelangelo"
# What a city's production buys: an army, a unit, most buildings, upgraded ones, wonders.
_PRICE_STEPS: Final = ((4, 1), (5, 2), (7, 3), (10, 1.5), (15, 2), (20, 1))


def choose_action(bot: Bot) -> Option:
    values, place = BuildValues(bot), bot.decision.place
    city = bot.me.capital if place is None else bot.me.city_at(place)

    def worth(option: Option) -> float:
        if option.passes:
            return 0
        # The first item of a split is not on the map yet, so a figure would seem still needed.
        split = bot.state.second_item
        again = split and split.first and option.topic == split.first[0] and option.topic in FIGURES
        return bot.judged(values.action(city, option)) / (3 if again else 1)

    best = max(bot.options, key=worth)
    if city.boost:
        # The boost was bought for an item that the city could not afford without it.
        plain = yields.production(bot.state, bot.me, city) - city.boost
        products = [o for o in bot.options if isinstance(o.value, production.Product)]
        dear = max((o for o in products if o.value.price > plain), key=worth, default=best)
        if worth(dear) > 0.7 * worth(best):
            return dear
    return best


def choose_free_item(bot: Bot) -> Option:
    values = BuildValues(bot)
    return bot.best(lambda option: max(values.item(c, option.value.id) for c in bot.me.cities))


def choose_unit(bot: Bot) -> Option:
    values = BuildValues(bot)
    return bot.best(lambda option: values.unit(option.value))


def choose_marker_square(bot: Bot) -> Option:
    values, marker = BuildValues(bot), bot.decision.topic
    if marker not in bot.state.catalog.icons:
        return bot.options[0]
    return bot.best(
        lambda option: _placing_gain(values, marker, option.value) + _fit(bot, marker, option.value)
    )


def _fit(bot: Bot, marker: str, square: int) -> float:
    """A bonus for placing a culture marker in the city that already makes most culture.

    Devoting a city to the arts takes its action, so culture is best gathered in one city.
    """
    found = city_around(bot.state, square)
    if found is None or not bot.state.catalog.icons[marker].culture:
        return 0.01
    return 0.01 + 0.3 * yields.arts(bot.state, bot.me, found[1])


def best_placing(bot: Bot) -> Option | None:
    """A great person in the reserve who would do more good on the map."""
    for option in bot.having("place:"):
        values = BuildValues(bot)
        squares = great_people.sites(bot.state, bot.me, option.value)
        if any(_placing_gain(values, option.value, square) > 1 for square in squares):
            return option
    return None


def _placing_gain(values: BuildValues, marker: str, square: int) -> float:
    """The gain from placing a marker on a square, with a bonus for a great person on bare land."""
    gain, catalog = values.marker_gain(marker, square), values.state.catalog
    if marker not in catalog.great_people or square in values.state.board.markers:
        return gain
    if catalog.icons[marker].combat and not icons_at(values.state, square).coins:
        return max(gain, 2 + gain / 1000)
    return gain + 2


def next_city(bot: Bot) -> City:
    """The city to act next: one with extra production, or else the most productive.

    Acting first gives it first pick of the market.
    """
    return max(
        city_actions.ready_cities(bot.state, bot.me),
        key=lambda city: (city.boost > 0, yields.production(bot.state, bot.me, city)),
    )


def best_boost(bot: Bot) -> Option | None:
    """An ability that adds production, if the next city to act would make most of it."""
    catalog, abilities = bot.state.catalog, bot.having("use:", "play:")
    boosts = [
        (option, catalog[option.value[0]])
        for option in abilities
        if "production" in catalog[option.value[0]].numbers
    ]
    discount = next((option for option in abilities if option.topic == WONDER_DISCOUNT), None)
    if not boosts and not discount:
        return None
    values, city, gains = BuildValues(bot), next_city(bot), []
    if discount and _wants_a_wonder(
        values, city, -catalog[discount.topic].modifiers["wonder_price"]
    ):
        return discount
    for option, card in boosts:
        price = 0.8 * values.resource_values.loss(card.cost[0]) if card.cost else 1.5
        gain = values.boost(city, card.numbers["production"]) - price
        if gain > 0 and _gains_most(values, city, card.numbers["production"]):
            gains.append((option, gain))
    return best_use(gains)


def _wants_a_wonder(values: BuildValues, city: City, discount: int) -> bool:
    state, me = values.state, values.me
    made = yields.production(state, me, city) + discount
    offered = production.options(state, me, city, made)
    worths = [values.action(city, o) for o in offered if o.value.id in state.catalog.wonders]
    return max(worths, default=0) > values.best_product(city, 0) + 2


def _gains_most(values: BuildValues, city: City, amount: int) -> bool:
    """Whether extra production helps this city about as much as any city that has yet to act.

    A later city must gain clearly more, since the market may have changed by its turn.
    """
    ready = city_actions.ready_cities(values.state, values.me)
    later = [values.boost(other, amount) for other in ready if other is not city]
    return values.boost(city, amount) >= 0.8 * max(later, default=0)


def choose_boosted_city(bot: Bot) -> Option:
    square = next_city(bot).square
    return next((option for option in bot.options if option.value == square), bot.options[0])


def best_sending(bot: Bot) -> Option | None:
    """A gathered square that another city would make more of."""
    for option in bot.having("send:") if bot.level.plans else ():
        square, cities = option.value, bot.me.cities
        now = _gathering_worth(bot, bot.me.city_at(bot.me.sent[square]), square)
        if any(_gathering_worth(bot, city, square) > now + 0.5 for city in cities):
            return option
    return None


def choose_receiving_city(bot: Bot, square: int) -> Option:
    return bot.best(lambda option: _gathering_worth(bot, bot.me.city_at(option.value), square))


def _gathering_worth(bot: Bot, city: City, square: int) -> float:
    """What a gathered square adds to a city: a dearer item, culture or a new resource."""
    state, me, icons = bot.state, bot.me, icons_at(bot.state, square)
    has_it = me.sent.get(square) == city.square
    made = yields.production(state, me, city) - icons.production * has_it
    arts = yields.arts(state, me, city) - icons.culture * has_it
    worth = sum(step for price, step in _PRICE_STEPS if made < price <= made + icons.production)
    worth += 0.3 * icons.culture * arts * bot.prices.culture
    if icons.resource:
        others = [s for s in territory.worked_squares(state, me, city) if s != square]
        # The city with least production loses least by harvesting.
        bare = not any(icons_at(state, other).resource for other in others)
        worth += 1.5 * bare + max(0, 8 - made) / 4
    return 0.01 + worth
