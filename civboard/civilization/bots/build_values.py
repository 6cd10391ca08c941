"""What each thing that a city could do or build is worth."""

from functools import cached_property
from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.research import VICTORY, TradeValues
from civboard.civilization.bots.spending import ResourceValues, coin_worth, wonder_worth
from civboard.civilization.content.terms import UNIT_TYPES, Permit
from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import cities, city_actions, figures, offers, production, yields
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import steps_between
from civboard.engine.decision import Option

BY_CULTURE: Final = COIN_TECHS[-1]
COUNTER: Final = 0.35
"""How much more a unit is worth if it trumps all of the enemy's."""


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
        bot, danger = self.bot, self.bot.danger
        alert = bot.pressure + (bot.leader is not None)
        defence = 16 * danger + 50 * max(0, danger - 0.6)
        return self.prices.might + 0.7 * alert + defence

    def action(self, city: City, option: Option) -> float:
        item = option.value
        if isinstance(item, production.Product):
            rushing = self.trade_values.gain(-item.rushed) if item.rushed else 0
            return self.item(city, item.id) + rushing
        if option.id == city_actions.ARTS:
            return self.arts(city)
        if option.id.startswith("harvest:"):
            return self.resource_values.gain(item)
        return self._ability(city, option) * self.bot.plan.like(option.topic)

    def arts(self, city: City) -> float:
        """The worth of devoting a city to the arts: more if that helps buy a coin this turn."""
        state, me, bot = self.state, self.me, self.bot
        culture = yields.arts(state, me, city)
        worth = culture * self.prices.culture
        if not bot.level.plans or BY_CULTURE not in me.techs or BY_CULTURE in me.used:
            return worth
        short = state.catalog[BY_CULTURE].numbers["culture"] - me.culture
        ready = city_actions.ready_cities(state, me)
        others = sorted(yields.arts(state, me, other) for other in ready if other is not city)
        if bot.mine.coin_room(BY_CULTURE) <= 0 or not 0 < short <= culture + sum(others):
            return worth
        actions, short = 1, short - culture
        while short > 0:
            actions, short = actions + 1, short - others.pop()
        return max(worth, min(90, coin_worth(bot, BY_CULTURE)) / actions)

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
        state, me = self.state, self.me
        kinds = city_actions.harvest_choices(state, me, city)
        plain = [self.arts(city), self.best_product(city, 0)]
        plain += map(self.resource_values.gain, kinds)
        abilities = offers.offered(state, me, Timing.CITY_ACTION, city)
        plain += [self._ability(city, option) for option in abilities]
        return self.best_product(city, amount) - max(plain)

    def item(self, city: City, item: str) -> float:
        key = item, 0 if item in UNIT_TYPES or item in figures.FIGURES else city.square
        if key not in self._known:
            liked = self.bot.plan.like("wonder" if item in self.state.catalog.wonders else item)
            self._known[key] = self._item(city, item) * liked
        return self._known[key]

    def _item(self, city: City, item: str) -> float:
        if item in UNIT_TYPES:
            return self.unit(item)
        if item in figures.FIGURES:
            worth = self._scout() if item == "scout" else self._army()
            # A figure that the armies nearby would kill only hands them loot.
            return worth * (1 - max(0, self.bot.pressure - 0.6))
        squares = production.sites(self.state, self.me, city, item)
        if not squares:
            return 0
        if item not in self.state.catalog.icons:
            return 1 + (6 * 16 * self.bot.danger if city.capital else 0)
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
        wonders, covered = state.catalog.wonders, state.board.markers.get(square, "")
        if marker in wonders:
            gain += wonder_worth(self.bot, wonders[marker])
        if covered in self.me.wonders:
            # The worths are rough, so only a clearly better wonder replaces another.
            gain -= 3 + 1.3 * wonder_worth(self.bot, wonders[covered])
            gain -= self.me.coin_tokens.get(covered, 0) * self.prices.coin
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
        mix = 1 + (0.02 if warlike else -0.03) * alike
        return (
            strength
            * self.might
            * bot.plan.like("unit")
            * mix
            * (1 + COUNTER * self._trump_balance(unit_type))
        )

    def _trump_balance(self, unit_type: str) -> float:
        """The share of the likeliest enemy's units that a type trumps, less those that trump it."""
        backs = self.state.catalog.backs
        types = [backs.get(unit, unit) for unit in self._enemy.units]
        return forces.trump_balance(self.state, [unit_type], types)

    @cached_property
    def _enemy(self) -> Player:
        """The rival whose capital is the target, or else whose armies are nearest."""
        bot, home = self.bot, self.me.capital.square
        if bot.road is Road.MILITARY:
            return bot.mine.easiest_capital[1]
        armies = [
            (steps_between(square, home), stack.seat)
            for square, stack in self.state.board.stacks.items()
            if stack.armies and stack.seat != self.me.seat
        ]
        return self.state.players[min(armies)[1]] if armies else bot.rivals[0]

    def _scout(self) -> float:
        state, me, prices = self.state, self.me, self.prices
        _, scouts = figures.on_map(state, me)
        room = cities.city_limit(state, me) - len(me.cities)
        if scouts < room:
            return 4.5 * prices.turns
        if scouts < 3 - len(me.cities):
            return 2 * prices.turns * self.bot.plan.like("settler")
        return (1.2 * prices.turns + 5 * (self.bot.road is Road.ECONOMIC)) * self.bot.plan.like(
            "gatherer"
        )

    def _army(self) -> float:
        bot, state = self.bot, self.state
        armies, _ = figures.on_map(state, self.me)
        if bot.road is Road.MILITARY:
            # Each army in the attack adds two units to the battle hand, and it has far to walk.
            idle = min(2, max(0, self._force.units - self._force.drawn(max(1, armies))))
            wanted = armies < min(4, max(3, figures.stacking_limit(state, self.me)))
            return (2.6 + 0.7 * idle) * self.prices.might if wanted else 3
        settles = Permit.ARMIES_FOUND_CITIES in bot.powers.permits and len(self.me.cities) < 3
        worth = (1.6, 1.1, 0.45, 0.1)[min(3, armies)] * (self.prices.turns + 2)
        raids = 4 * (bot.leader is not None and armies < 2 and bot.pressure < 0.5)
        return worth + 2 * settles + raids
