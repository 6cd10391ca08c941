"""The quick policy's peaceful actions: advances, harvests, buildings, mood and influence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from civboard.clash.bots import realm
from civboard.clash.bots.quick.intent import Intent
from civboard.clash.bots.quick.outlook import Outlook
from civboard.clash.bots.reach import capacity
from civboard.clash.content.cards import Advance
from civboard.clash.content.catalog import ANY_GOVERNMENT, Catalog
from civboard.clash.content.terms import RESOURCES, Mood
from civboard.clash.hooks.occasions import Source
from civboard.clash.rules import advances, collect, construct, happiness, influence
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.cities import LARGEST
from civboard.clash.rules.influence import Aim
from civboard.clash.rules.picks import Picks
from civboard.clash.rules.supply import spare
from civboard.clash.state.pieces import City

LEANINGS: Final = ((), ("food", "ideas", "gold"), ("wood", "ore"), ("food", "ore"))
"""The goods that a Collect may lean towards: none, or those for advances, buildings or soldiers."""
_DRAWS: Final = {"writing": 1.0, "engineering": 0.4, "monuments": 0.2}
"""The worth of the cards that a player draws on gaining each of these advances."""
_BUILDINGS: Final = {"academy": 0.4, "temple": 0.25, "port": 0.25, "observatory": 0.3}
"""What each building is worth on top of the victory point that any building scores."""
_BUILDING_PRICE: Final = (("food", -1), ("wood", -1), ("ore", -1))
_USE: Final = (1.0, 0.6, 0.3, 0.15, 0.1, 0.1, 0.1)
"""How often a city is used to collect, by its rank among the player's best collectors."""


class Realm:
    """A player's cities, and what making them larger or happier is worth."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.ranked = sorted(outlook.cities, key=capacity, reverse=True)
        self.rank = {city.space: min(rank, len(_USE) - 1) for rank, city in enumerate(self.ranked)}
        self._fields: dict[int, int] = {}

    def harvest_gain(self, city: City, more: int = 1) -> float:
        outlook = self.outlook
        if city.space not in self._fields:
            self._fields[city.space] = realm.fields(outlook.state, outlook.player, city)
        land, now = self._fields[city.space], capacity(city)
        gathered = 0.25 * more + 0.75 * (min(land, now + more) - min(land, now))
        share = _USE[self.rank[city.space]] + 0.02 * land
        return outlook.style.harvest_early * outlook.future * share * gathered

    def mood_gain(self, city: City, mood: int) -> float:
        """What it is worth for the city to have this mood, which may be worse than its own."""
        outlook, steps = self.outlook, mood - city.mood
        after = 1 if mood == Mood.ANGRY else city.size + mood - 1
        gain = self.harvest_gain(city, after - capacity(city))
        gain += steps * outlook.soon * outlook.style.cheer * (0.5 + 0.25 * city.size)
        gain += outlook.wants["happy"] * ((mood == Mood.HAPPY) - (city.mood is Mood.HAPPY))
        return gain + 0.5 * outlook.soon * ((city.mood is Mood.ANGRY) - (mood == Mood.ANGRY))

    def tiring(self, city: City) -> float:
        """What activating the city costs in mood."""
        if not city.activations or city.mood is Mood.ANGRY:
            return 0.0
        outlook = self.outlook
        repair = outlook.soon * (0.6 * outlook.action + 1.3 * outlook.resource * city.size)
        return outlook.style.tiring * min(repair, -self.mood_gain(city, city.mood - 1))


@lru_cache(maxsize=1024)
def _links(catalog: Catalog, civilization: str, owned: tuple[str, ...]) -> frozenset[str]:
    """The advances that would unlock a civilization advance which the player lacks."""
    own = [c for c in catalog.civilization_advances.values() if c.civilization == civilization]
    links = {card.linked for card in own if card.id not in owned}
    governments = advances.government_advances(catalog, catalog.advances)
    return frozenset(links.union(governments) if ANY_GOVERNMENT in links else links)


def _room_gains(outlook: Outlook) -> dict[str, float]:
    """By advance, what it is worth to be able to build its building."""
    state, cities, kinds = outlook.state, outlook.cities, outlook.powers.buildings
    unbuilt = [k for k in state.catalog.buildings.values() if k.needs not in outlook.powers.ids]
    if not unbuilt or outlook.later < 2:
        return {}
    now = realm.room(state, cities, kinds)
    largest = max([len(city.buildings) for city in cities], default=0)
    cramped = len(kinds) <= largest < min(LARGEST, len(cities)) - 1
    gain = 0.8 * (now < 2) + (0.3 + outlook.future) * cramped
    coastal = any(state.geography.coastal(city.space) for city in cities)
    return {
        kind.needs: gain + 0.5 * outlook.wants[kind.id] if coastal or not kind.faces_sea else -0.3
        for kind in unbuilt
    }


def advance_gains(outlook: Outlook, among: Iterable[Advance]) -> list[tuple[float, str]]:
    """What each advance is worth, without its price, the best first."""
    player, catalog, style = outlook.player, outlook.state.catalog, outlook.style
    wants, future, weights = outlook.wants, outlook.future, outlook.ahead.weights
    links, rooms = _links(catalog, player.civilization, player.advances), _room_gains(outlook)
    begun = [catalog.advances[a].category for a in player.advances if a in catalog.advances]
    tokens = {token: outlook.change([(token, 1)]) for token in ("mood", "culture")}
    base, found = style.advance + wants["advance"], []
    for advance in among:
        name, category = advance.id, advance.category
        gain = base + future * (style.powers_early * weights[name] + style.likes.get(name, 0.0))
        gain += outlook.soon * _DRAWS.get(name, 0.0) + rooms.get(name, 0.0)
        gain += tokens[advance.bonus] if advance.bonus else 0.0
        gain += (0.5 + 0.6 * future) * (name in links)
        gain += wants.get(name, 0.0) + wants.get(category, 0.0)
        if category not in begun:
            gain += wants["new-category"]
        elif wants["old-category"]:
            gain += wants["old-category"] * begun.count(category) ** 2 / 12
        if wants["government"] and advances.is_government(catalog, name):
            gain += wants["government"]
        found.append((gain, name))
    return sorted(found, reverse=True)


def purchases(outlook: Outlook, most: int) -> Iterator[Intent]:
    state, player = outlook.state, outlook.player
    ideas = min(2, player.goods["ideas"])
    usual = -outlook.change([("ideas", -ideas), ("food", ideas - 2)])
    gains = advance_gains(outlook, advances.affordable(state, player))
    found = []
    for gain, name in gains:
        free = _is_free(outlook, name)
        found.append(Intent(gain - (0.0 if free else usual), MainAction.ADVANCE, subject=name))
    return iter(sorted(found, reverse=True)[:most])


def _is_free(outlook: Outlook, name: str) -> bool:
    cards = outlook.powers.ids
    if name in ("engineering", "roads"):
        return "math" in cards
    if name in ("navigation", "cartography"):
        return "astronomy" in cards
    science = outlook.state.catalog.advances[name].category == "category-science"
    return science and "priesthood" in cards and "priesthood" not in outlook.player.this_turn


def harvest(
    outlook: Outlook,
    sources: Sequence[Source],
    count: int,
    liked: tuple[str, ...],
    legal: Callable[[Picks], bool] | None = None,
) -> tuple[float, Picks]:
    """The best picks of a Collect, and their worth. Without `legal` they are only a forecast."""
    spaces: dict[str, list[int]] = {}
    for index, source in enumerate(sources):
        spaces.setdefault(source.good, []).append(index)
    held, totals, lean = outlook.player.goods.copy(), outlook.totals, outlook.resource + 0.01
    picks: Picks = ()
    total, used = 0.0, set[int | str]()
    while spaces and len(picks) < count:
        best, gain, good = -1.0, 0.0, ""
        for other in spaces:
            amounts, amount = totals.get(other), held.get(other, 0)
            more = amounts[amount + 1] - amounts[amount] if amounts and amount < 20 else 0.3
            if (rating := more + lean * (more > 0 and other in liked)) > best:
                best, gain, good = rating, more, other
        if picks and gain <= 0:
            break
        index = spaces[good][0]
        space, _, quota = sources[index]
        grown = tuple(sorted((*picks, index)))
        if legal(grown) if legal else space not in used and quota not in used:
            picks, total, held[good] = grown, total + gain, held.get(good, 0) + 1
            used.update((space, quota or space))
        elif len(spaces[good]) > 1:
            del spaces[good][0]
        else:
            del spaces[good]
    return total, picks


def harvests(cities: Realm, most: int, option: str = MainAction.COLLECT) -> Iterator[Intent]:
    outlook = cities.outlook
    state, player = outlook.state, outlook.player
    able = [city for city in cities.ranked if not city.spent]
    able.sort(key=lambda city: 2 * (city.activations > 0) - capacity(city))
    for city in able[: 2 if most == 1 else 3]:
        found, seen = collect.collection_of(state, player, city), set()
        for liked in LEANINGS[:most]:
            gain, picks = harvest(outlook, found.sources, found.count, liked)
            if picks and picks not in seen:
                seen.add(picks)
                gain = outlook.style.collecting * gain - cities.tiring(city)
                yield Intent(gain, option, city.space, goods=liked)


def building_gain(cities: Realm, city: City, kind: str, walls: float) -> float:
    """What a building in a city is worth, before its price.

    `walls` is what a Fortress would take off the city's risk.
    """
    outlook = cities.outlook
    wants, style = outlook.wants, outlook.style
    gain = style.building + cities.harvest_gain(city) + wants.get(kind, 0.0)
    gain += outlook.soon * _BUILDINGS.get(kind, 0.1) + outlook.future * style.likes.get(kind, 0.0)
    if wants["new-building"] and not any(other.has(kind) for other in outlook.cities):
        gain += wants["new-building"]
    gain += wants["largest"] * (city.size >= max([other.size for other in outlook.cities]))
    return gain + walls * outlook.state.catalog.buildings[kind].fortifies


def works(cities: Realm, walls: Callable[[City], float]) -> Iterator[Intent]:
    outlook = cities.outlook
    state, player = outlook.state, outlook.player
    kinds = [kind for kind in outlook.powers.buildings if spare(state, player.seat, kind.id) > 0]
    price = outlook.change(_BUILDING_PRICE)
    for city in cities.ranked:
        if construct.growth_obstacle(state, player, city):
            continue
        cost = price - cities.tiring(city)
        for kind in kinds:
            if not city.has(kind.id) and (
                state.geography.coastal(city.space) or not kind.faces_sea
            ):
                gain = building_gain(cities, city, kind.id, walls(city) if kind.fortifies else 0.0)
                yield Intent(gain + cost, MainAction.CONSTRUCT, city.space, kind.id)


def cheering(
    cities: Realm, ways: Sequence[tuple[City, Mood, int]], legal: Callable[[Picks], bool]
) -> tuple[float, Picks]:
    """The best of these ways to raise a city's mood, each with its price, and what they gain."""
    outlook = cities.outlook
    each = outlook.resource * (1.0 if "rituals" in outlook.powers.ids else 0.7 * outlook.style.mood)
    rated = [(cities.mood_gain(city, mood) - each * price) for city, mood, price in ways]
    picks: Picks = ()
    total = 0.0
    for index in sorted(range(len(ways)), key=rated.__getitem__, reverse=True):
        grown = tuple(sorted((*picks, index)))
        if (rated[index] > 0 or not picks) and legal(grown):
            picks, total = grown, total + rated[index]
    return total, picks


def cheer_gain(cities: Realm, fee: int = 0) -> float:
    """What the best Increase happiness would gain, if `fee` mood tokens are paid first."""
    outlook = cities.outlook
    goods = outlook.player.goods
    purse = goods["mood"] - fee
    purse += sum([goods[good] for good in RESOURCES]) if "rituals" in outlook.powers.ids else 0
    ways = [
        (city, mood, sum([due.amount for due in price]))
        for city, mood, price, *_ in happiness.cheers(outlook.state, outlook.player)
    ]

    def legal(picks: Picks) -> bool:
        once_each = len({ways[index][0].space for index in picks}) == len(picks)
        return once_each and sum([ways[index][2] for index in picks]) <= purse

    return cheering(cities, ways, legal)[0]


def attempt_gain(outlook: Outlook, aim: Aim, extra: int, fee: int = 0) -> float:
    """The expected gain of an influence attempt, less the culture for its range and boosts.

    `extra` is the culture paid for range, and `fee` is culture that is no longer there to boost.
    """
    boosts = min(aim.needs - 1, outlook.player.goods["culture"] - extra - fee) * aim.may_boost
    chance = (7 - aim.needs + max(0, boosts)) / 6
    spent = extra + max(0, boosts) * (boosts + 1) / 12
    swing = (1 + outlook.spite) * (1 - (1 - outlook.style.influence) * outlook.soon)
    each = outlook.resource * outlook.style.culture
    return chance * (swing + outlook.wants["influence"]) - each * spent


def influence_gain(outlook: Outlook, fee: int = 0) -> float:
    state, player = outlook.state, outlook.player
    needs = influence.SUCCESS - ("conversion" in outlook.powers.ids)
    return max(
        [
            attempt_gain(outlook, Aim(0, 0, "", needs, way.may_boost), way.extra_range, fee)
            for way in influence.attempts(state, player)
        ],
        default=0.0,
    )
