"""What each city should do, and where its markers go."""

from functools import cached_property

from civboard.civilization.bots import forces
from civboard.civilization.bots.learning import VICTORY, Purse
from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.roads import Road
from civboard.civilization.bots.stores import Stores, wonder_worth
from civboard.civilization.content.terms import UNIT_TYPES, Permit
from civboard.civilization.rules import cities, city_actions, figures, production, yields
from civboard.civilization.rules.geography import city_around, icons_at
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.player import City
from civboard.engine.decision import Option


class Works:
    """Prices whatever a player's cities could make."""

    def __init__(self, mind: Mind) -> None:
        self.mind, self.state, self.me, self.prices = mind, mind.state, mind.me, mind.prices
        self._known: dict[tuple[str, int], float] = {}

    @cached_property
    def purse(self) -> Purse:
        return Purse(self.mind)

    @cached_property
    def stores(self) -> Stores:
        return Stores(self.mind)

    @cached_property
    def might(self) -> float:
        """With the capital about to fall, nothing else matters."""
        danger = self.mind.danger
        return self.prices.might + 16 * danger * self.mind.taste.defence + 50 * max(0, danger - 0.6)

    def action(self, city: City, option: Option) -> float:
        item = option.value
        if isinstance(item, production.Item):
            rushing = self.purse.gain(-item.rushed) if item.rushed else 0
            return self.item(city, item.id) + rushing
        if option.id == city_actions.ARTS:
            return yields.arts(self.state, self.me, city) * self.prices.culture
        if option.id.startswith("harvest:"):
            return self.stores.gain(item)
        return self._ability(city, option)

    def _ability(self, city: City, option: Option) -> float:
        state, me = self.state, self.me
        match option.topic:
            case "egypt":
                return 0.1 + max(self.item(city, b.id) for b in self.mind.powers.buildings)
            case "angkor-wat":
                kinds = city_actions.harvest_choices(state, me, city)
                return 1.7 * max(map(self.stores.gain, kinds))
            case "caravan":
                return self.best_product(city, 2) - 1
            case "building-program":
                doubled = self.best_product(city, yields.outskirts_production(state, me, city))
                return 0.7 * (doubled - self.best_product(city, 0)) * min(1, self.prices.turns / 3)
            case "jerry-garcia":
                return self.mind.mine.arts * self.prices.culture - 6
        return 0

    def best_product(self, city: City, boost: int) -> float:
        made = yields.production(self.state, self.me, city) + boost
        options = production.options(self.state, self.me, city, made)
        return max((self.action(city, option) for option in options), default=0)

    def boost(self, city: City, amount: int) -> float:
        """How much better a city's action would be with more production."""
        kinds = city_actions.harvest_choices(self.state, self.me, city)
        arts = yields.arts(self.state, self.me, city) * self.prices.culture
        plain = max(arts, self.best_product(city, 0), *map(self.stores.gain, kinds))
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
            return 1 + (6 * 16 * self.mind.danger * self.mind.taste.defence if city.capital else 0)
        return max(self.marker_gain(item, square) for square in squares)

    def marker_gain(self, marker: str, square: int) -> float:
        state = self.state
        new, old = state.catalog.icons[marker], icons_at(state, square)
        if self.mind.mine.coins + new.coins - old.coins >= COINS_TO_WIN:
            return VICTORY
        gain = self.prices.of(new) - self.prices.of(old)
        if new.combat != old.combat:
            gain += (new.combat - old.combat) * (self.might - self.prices.might)
        if old.resource:
            gain -= self._resource_square(old.resource)
        covered = state.board.markers.get(square, "")
        for wonder, sign in ((marker, 1), (covered, -(covered in self.me.wonders))):
            if wonder in state.catalog.wonders:
                gain += sign * wonder_worth(self.mind, state.catalog.wonders[wonder])
        return gain

    def _resource_square(self, resource: str) -> float:
        dear = resource == "incense" and self.mind.road is Road.CULTURE
        return self.prices.turns * (2 if dear else 0.6)

    @cached_property
    def _force(self) -> forces.Force:
        return forces.force_of(self.state, self.me)

    def unit(self, unit_type: str) -> float:
        mind, force = self.mind, self._force
        strength = forces.unit_strength(self.state, mind.powers, unit_type)
        warlike = mind.road is Road.MILITARY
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
        return 1.2 * prices.turns + 5 * (self.mind.road is Road.ECONOMIC)

    def _army(self) -> float:
        mind, state = self.mind, self.state
        armies, _ = figures.on_map(state, self.me)
        if mind.road is Road.MILITARY:
            return 15 if armies < max(3, figures.stacking_limit(state, self.me)) else 3
        settles = Permit.ARMIES_FOUND_CITIES in mind.powers.permits and len(self.me.cities) < 3
        worth = (1.6, 1.1, 0.45, 0.1)[min(3, armies)] * (self.prices.turns + 2)
        return (worth + 2 * settles) * mind.taste.armies


def action_ranking(mind: Mind) -> list[Option]:
    """The best comes first."""
    works, place = Works(mind), mind.decision.place
    city = mind.me.capital if place is None else mind.me.city_at(place)

    def worth(option: Option) -> float:
        return 0 if option.passes else mind.judged(works.action(city, option))

    return sorted(mind.options, key=worth, reverse=True)


def varied(ranking: list[Option]) -> list[Option]:
    """The best action of each kind: producing, the arts, harvesting, an ability."""
    kinds: dict[str, Option] = {}
    for option in ranking:
        kinds.setdefault(option.id.partition(":")[0], option)
    return list(kinds.values())[:3]


def choose_free_item(mind: Mind) -> Option:
    works = Works(mind)
    return mind.best(lambda option: max(works.item(c, option.value.id) for c in mind.me.cities))


def choose_unit(mind: Mind) -> Option:
    works = Works(mind)
    return mind.best(lambda option: works.unit(option.value))


def choose_marker_square(mind: Mind) -> Option:
    works, marker = Works(mind), mind.decision.topic
    if marker not in mind.state.catalog.icons:
        return mind.options[0]
    return mind.best(
        lambda option: works.marker_gain(marker, option.value) + _fit(mind, marker, option.value)
    )


def _fit(mind: Mind, marker: str, square: int) -> float:
    """Culture is best heaped in one city, since the arts take a whole action."""
    found = city_around(mind.state, square)
    if found is None or not mind.state.catalog.icons[marker].culture:
        return 0.01
    return 0.01 + 0.3 * yields.arts(mind.state, mind.me, found[1])


def best_boost(mind: Mind) -> Option | None:
    """An ability that adds production, if some city would make enough of it."""
    catalog = mind.state.catalog
    boosts = [
        (option, catalog[option.value[0]])
        for option in mind.having("use:", "play:")
        if "production" in catalog[option.value[0]].numbers
    ]
    if not boosts:
        return None
    works, best, most = Works(mind), None, 0.0
    for option, card in boosts:
        price = 0.8 * works.stores.loss(card.cost[0]) if card.cost else 1.5
        for city in city_actions.ready_cities(mind.state, mind.me):
            gain = works.boost(city, card.numbers["production"]) - price
            if gain > most:
                best, most = option, gain
    return best


def choose_boosted_city(mind: Mind, amount: int) -> Option:
    works = Works(mind)
    return mind.best(lambda option: works.boost(mind.me.city_at(option.value), amount))
