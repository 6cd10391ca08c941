"""What each city should do, and where its markers go."""

from functools import cached_property

from civboard.civilization.bots import forces
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.research import VICTORY, TradeValues
from civboard.civilization.bots.spending import ResourceValues, wonder_worth
from civboard.civilization.content.terms import UNIT_TYPES, Permit
from civboard.civilization.rules import cities, city_actions, figures, production, yields
from civboard.civilization.rules.geography import city_around, icons_at
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.player import City
from civboard.engine.decision import Option


class BuildValues:
    """Prices whatever a player's cities could make."""

    def __init__(self, bot: Bot) -> None:
        self.bot, self.state, self.me, self.prices = bot, bot.state, bot.me, bot.prices
        self._known: dict[tuple[str, int], float] = {}

    @cached_property
    def trade_values(self) -> TradeValues:
        return TradeValues(self.bot)

    @cached_property
    def resource_values(self) -> ResourceValues:
        return ResourceValues(self.bot)

    @cached_property
    def might(self) -> float:
        """The price of a point of battle strength. It soars when the capital is in danger."""
        danger = self.bot.danger
        return (
            self.prices.might + 16 * danger * self.bot.weights.defence + 50 * max(0, danger - 0.6)
        )

    def action(self, city: City, option: Option) -> float:
        item = option.value
        if isinstance(item, production.Product):
            rushing = self.trade_values.gain(-item.rushed) if item.rushed else 0
            return self.item(city, item.id) + rushing
        if option.id == city_actions.ARTS:
            return yields.arts(self.state, self.me, city) * self.prices.culture
        if option.id.startswith("harvest:"):
            return self.resource_values.gain(item)
        return self._ability(city, option)

    def _ability(self, city: City, option: Option) -> float:
        state, me = self.state, self.me
        match option.topic:
            case "egypt":
                return 0.1 + max(self.item(city, b.id) for b in self.bot.powers.buildings)
            case "angkor-wat":
                kinds = city_actions.harvest_choices(state, me, city)
                return 1.7 * max(map(self.resource_values.gain, kinds))
            case "caravan":
                return self.best_product(city, 2) - 1
            case "building-program":
                doubled = self.best_product(city, yields.outskirts_production(state, me, city))
                return 0.7 * (doubled - self.best_product(city, 0)) * min(1, self.prices.turns / 3)
            case "jerry-garcia":
                return self.bot.mine.arts * self.prices.culture - 6
        return 0

    def best_product(self, city: City, boost: int) -> float:
        made = yields.production(self.state, self.me, city) + boost
        options = production.options(self.state, self.me, city, made)
        return max((self.action(city, option) for option in options), default=0)

    def boost(self, city: City, amount: int) -> float:
        """How much better a city's action would be with more production."""
        kinds = city_actions.harvest_choices(self.state, self.me, city)
        arts = yields.arts(self.state, self.me, city) * self.prices.culture
        plain = max(arts, self.best_product(city, 0), *map(self.resource_values.gain, kinds))
        return self.best_product(city, amount) - plain

    def item(self, city: City, item: str) -> float:
        key = item, 0 if item in UNIT_TYPES or item in figures.FIGURES else city.square
        if key not in self._known:
            self._known[key] = self._item(city, item)
        return self._known[key]

    def _item(self, city: City, item: str) -> float:
        if item in UNIT_TYPES:
            return self.unit(item)
        if item in figures.FIGURES:
            return self._scout() if item == "scout" else self._army()
        squares = production.sites(self.state, self.me, city, item)
        if not squares:
            return 0
        if item not in self.state.catalog.icons:
            return 1 + (6 * 16 * self.bot.danger * self.bot.weights.defence if city.capital else 0)
        return max(self.marker_gain(item, square) for square in squares)

    def marker_gain(self, marker: str, square: int) -> float:
        state = self.state
        new, old = state.catalog.icons[marker], icons_at(state, square)
        if self.bot.mine.coins + new.coins - old.coins >= COINS_TO_WIN:
            return VICTORY
        gain = self.prices.of(new) - self.prices.of(old)
        if new.combat != old.combat:
            gain += (new.combat - old.combat) * (self.might - self.prices.might)
        if old.resource:
            gain -= self._resource_square(old.resource)
        covered = state.board.markers.get(square, "")
        for wonder, sign in ((marker, 1), (covered, -(covered in self.me.wonders))):
            if wonder in state.catalog.wonders:
                gain += sign * wonder_worth(self.bot, state.catalog.wonders[wonder])
        return gain

    def _resource_square(self, resource: str) -> float:
        dear = resource == "incense" and self.bot.road is Road.CULTURE
        return self.prices.turns * (2 if dear else 0.6)

    @cached_property
    def _force(self) -> forces.Force:
        return forces.force_of(self.state, self.me)

    def unit(self, unit_type: str) -> float:
        bot, force = self.bot, self._force
        strength = forces.unit_strength(self.state, bot.powers, unit_type)
        warlike = bot.road is Road.MILITARY
        hand = force.hand + (
            2 * min(3, figures.stacking_limit(self.state, self.me) - 1) if warlike else 3
        )
        if warlike and force.strength < 2.9:
            strength += 0.6
        if force.units >= max(hand, 7 if warlike else 6):
            # It only helps by pushing a weaker card out of the hand.
            strength = 0.25 * strength + max(0, strength - force.strength) * 0.7
        elif force.units < 3:
            strength *= 2.2
        alike = sum(self.state.catalog.backs[unit] == unit_type for unit in self.me.units)
        # One tech upgrades an army that is all of a type. A mixed one is harder to trump.
        return strength * self.might * (1 + (0.02 if warlike else -0.03) * alike)

    def _scout(self) -> float:
        state, me, prices = self.state, self.me, self.prices
        _, scouts = figures.on_map(state, me)
        room = cities.city_limit(state, me) - len(me.cities)
        if scouts < room:
            return 4.5 * prices.turns
        if scouts < 3 - len(me.cities):
            return 2 * prices.turns
        return 1.2 * prices.turns + 5 * (self.bot.road is Road.ECONOMIC)

    def _army(self) -> float:
        bot, state = self.bot, self.state
        armies, _ = figures.on_map(state, self.me)
        if bot.road is Road.MILITARY:
            return 15 if armies < max(3, figures.stacking_limit(state, self.me)) else 3
        settles = Permit.ARMIES_FOUND_CITIES in bot.powers.permits and len(self.me.cities) < 3
        worth = (1.6, 1.1, 0.45, 0.1)[min(3, armies)] * (self.prices.turns + 2)
        return (worth + 2 * settles) * bot.weights.armies


def action_ranking(bot: Bot) -> list[Option]:
    """A city's possible actions, the best first."""
    values, place = BuildValues(bot), bot.decision.place
    city = bot.me.capital if place is None else bot.me.city_at(place)

    def worth(option: Option) -> float:
        return 0 if option.passes else bot.judged(values.action(city, option))

    return sorted(bot.options, key=worth, reverse=True)


def varied(ranking: list[Option]) -> list[Option]:
    """The best action of each kind: producing, the arts, harvesting, an ability."""
    kinds: dict[str, Option] = {}
    for option in ranking:
        kinds.setdefault(option.id.partition(":")[0], option)
    return list(kinds.values())[:3]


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
        lambda option: values.marker_gain(marker, option.value) + _fit(bot, marker, option.value)
    )


def _fit(bot: Bot, marker: str, square: int) -> float:
    """A bonus for putting culture in the city that has most, since the arts take an action."""
    found = city_around(bot.state, square)
    if found is None or not bot.state.catalog.icons[marker].culture:
        return 0.01
    return 0.01 + 0.3 * yields.arts(bot.state, bot.me, found[1])


def best_boost(bot: Bot) -> Option | None:
    """An ability that adds production, if some city would make enough of it."""
    catalog = bot.state.catalog
    boosts = [
        (option, catalog[option.value[0]])
        for option in bot.having("use:", "play:")
        if "production" in catalog[option.value[0]].numbers
    ]
    if not boosts:
        return None
    values, best, most = BuildValues(bot), None, 0.0
    for option, card in boosts:
        price = 0.8 * values.resource_values.loss(card.cost[0]) if card.cost else 1.5
        for city in city_actions.ready_cities(bot.state, bot.me):
            gain = values.boost(city, card.numbers["production"]) - price
            if gain > most:
                best, most = option, gain
    return best


def choose_boosted_city(bot: Bot, amount: int) -> Option:
    values = BuildValues(bot)
    return bot.best(lambda option: values.boost(bot.me.city_at(option.value), amount))
