"""Techs, governments and policies, and what trade is worth as the means to them."""

from typing import Final

from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.opinions import COIN_EASE, WORTH
from civboard.civilization.bots.roads import PYRAMID, Road, track_left
from civboard.civilization.content.cards import Building, Tech
from civboard.civilization.content.ground import ground
from civboard.civilization.rules import research, techs
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Phase
from civboard.engine.decision import Option

KEPT_TRADE: Final = 0.7
"""A point of trade that is carried into the next turn."""
DUE_TRADE: Final = 2.5
"""A point of trade that the road to victory needs."""
SAVING: Final = 0.45
"""A better tech next turn is worth so much of one now."""
_COLUMN: Final = {road: column for column, road in enumerate(Road)}
VICTORY: Final = 10_000


def listed_worth(mind: Mind, card_id: str, otherwise: float = 6) -> float:
    row = WORTH.get(f"{mind.state.catalog[card_id].set}/{card_id}") or WORTH.get(card_id)
    return row[_COLUMN[mind.road]] if row else otherwise


def tech_worth(mind: Mind, tech: Tech, *, roughly: bool = False) -> float:
    """`roughly` saves looking at the map for the tech's buildings."""
    if tech.level == len(PYRAMID) - 1:
        return VICTORY
    prices, me = mind.prices, mind.me
    lasting = 1 if mind.road is Road.MILITARY else min(1, 0.15 + prices.turns / 8)
    worth = listed_worth(mind, tech.id, 6 * tech.level) * lasting
    worth += tech.modifiers.get("coins", 0) * prices.coin
    if "coin_cap" in tech.numbers:
        coins = min(tech.numbers["coin_cap"], prices.turns + 0.5)
        worth += coins * max(0, prices.coin - 4) * COIN_EASE.get(tech.id, 0.2)
    if tech.speed and tech.speed <= mind.powers.speed:
        worth /= 2
    for item in tech.unlocks:
        if building := mind.state.catalog.buildings.get(item):
            worth += 8 * lasting if roughly else _building_worth(mind, building)
    if not roughly:
        worth += _ability_worth(mind, tech) + _arms_worth(mind, tech)
    worth *= mind.taste.techs.get(tech.id, 1)
    needed = me.rows.count(tech.level) < PYRAMID[tech.level]
    if mind.road is Road.TECHNOLOGY:
        return worth + 30 + 2 * tech.level if needed else worth / 3
    return worth + (5 * lasting if needed else 0)


def _building_worth(mind: Mind, building: Building) -> float:
    """Buildings that it upgrades at once, and the best three that could be built."""
    state, prices = mind.state, mind.prices
    icons, markers, land = state.catalog.icons, state.board.markers, state.board.land
    if building.icons is None:
        return 40 * mind.danger
    worth, gains = prices.of(building.icons), []
    upgrades = 0.0
    for city in mind.me.cities:
        here = []
        for square in city.outskirts:
            marker = markers.get(square)
            if marker == building.upgrades:
                upgrades += worth - prices.of(icons[marker])
            elif not marker and building.terrain in ("land", ground(land[square]).terrain):
                here.append(worth - prices.of(icons[land[square]]))
        gains += sorted(here)[-1:] if building.limited else here
    rivalled = any(
        other.terrain == building.terrain and other.id != building.upgrades
        for other in mind.powers.buildings
    )
    share = (0.3 if rivalled else 0.75) * (0.5 if building.price > 7 else 1)
    return upgrades + share * sum(max(0, gain - 4) for gain in sorted(gains)[-3:])


def _ability_worth(mind: Mind, tech: Tech) -> float:
    """A resource ability is worth more with the resource at hand, and less without."""
    if len(tech.cost) != 1:
        return 0
    numbers, prices = tech.numbers, mind.prices
    each = numbers.get("culture", 0) * prices.culture + numbers.get("trade", 0) * 0.5
    each += numbers.get("production", 0) * 0.5
    held = sum(tech.cost[0] in item for item in (*mind.me.resources, *mind.me.hand))
    uses = prices.turns / 4 if tech.cost[0] in mind.mine.resources else -1
    return each * (uses + min(2, held)) / 2


def _arms_worth(mind: Mind, tech: Tech) -> float:
    """The strength that it adds to the units at hand."""
    types = [mind.state.catalog.units[unit].type for unit in mind.me.units]
    ranks = mind.powers.ranks
    gain = sum(max(0, tech.ranks.get(kind, 0) - ranks.get(kind, 1)) for kind in types)
    return gain and gain * (mind.prices.might * 0.6 + 14 * mind.danger)


class Purse:
    """Trade is worth the coins and steps that are due, then the best tech, and little beyond."""

    def __init__(self, mind: Mind, *, reserving: bool = True) -> None:
        state, me = mind.state, mind.me
        self._trade, self._coins = me.trade, mind.mine.coins
        self._due = _trade_due(mind) if reserving and state.phase is not Phase.RESEARCH else 0
        self._room = MAX_TRADE - mind.mine.income
        self._kept = DUE_TRADE if short_of_trade(mind) else KEPT_TRADE * min(1, mind.prices.turns)
        best = dict.fromkeys(techs.open_rows(me), 0.0)
        for tech in state.catalog.techs.values():
            if tech.level in best and tech.id not in me.techs:
                best[tech.level] = max(best[tech.level], tech_worth(mind, tech, roughly=True))
        self._techs = [(research.price(state, me, row), worth) for row, worth in best.items()]

    def carried(self, trade: int) -> float:
        """What trade is worth if it is left for the next turn."""
        return self._kept * max(0, min(trade, self._room))

    def worth(self, trade: int) -> float:
        trade = min(trade, MAX_TRADE) - self._due
        if trade < 0:
            return DUE_TRADE * trade
        left = self.carried(min(trade, self._coins))
        return max([self.carried(trade), *(w + left for price, w in self._techs if price <= trade)])

    def gain(self, amount: int) -> float:
        """What more trade, or with a negative amount less, is worth."""
        return self.worth(self._trade + amount) - self.worth(self._trade) + 0.05 * amount


def short_of_trade(mind: Mind) -> bool:
    """Whether the rest of the culture track takes nearly all the trade still to come."""
    if mind.road is not Road.CULTURE or mind.me.track < 5:
        return False
    _, trade = track_left(mind.state.catalog, mind.me.track)
    return trade > 0.9 * mind.mine.income * (mind.mine.turns(Road.CULTURE) - 1)


def _trade_due(mind: Mind) -> int:
    """What this turn's progress along the road will cost."""
    me, due = mind.me, 0
    if mind.road is Road.ECONOMIC:
        for card in mind.powers.cards:
            if card.id not in me.used and "trade" in card.numbers and mind.mine.coin_room(card.id):
                due += card.numbers["trade"]
    elif mind.road is Road.CULTURE:
        culture = me.culture + mind.mine.arts
        for space in mind.state.catalog.track[me.track :]:
            culture -= space.culture
            due += space.trade if culture >= 0 else 0
    return due


def research_ranking(mind: Mind) -> list[Option]:
    """The techs on offer and researching nothing, the best first."""
    catalog, me, income = mind.state.catalog, mind.me, mind.mine.income
    purse, kept = Purse(mind), min(me.trade, mind.mine.coins)
    # Saving up pays if it brings a far better tech within reach, or if the road needs the trade.
    saving = max(
        purse.carried(me.trade) - purse.carried(kept),
        SAVING * (purse.worth(me.trade + income) - purse.worth(kept + income)),
    )

    def worth(option: Option) -> float:
        return (
            saving if option.passes else mind.judged(tech_worth(mind, catalog.techs[option.value]))
        )

    return sorted(mind.having("research:", "pass"), key=worth, reverse=True)


def choose_tech(mind: Mind) -> Option:
    return mind.best(lambda option: tech_worth(mind, mind.state.catalog.techs[option.value]))


def better_government(mind: Mind) -> Option | None:
    """A change for the better. Anarchy is worth its lost turn only on the way to a far better."""
    anarchy, now = mind.state.catalog.anarchy, mind.me.government
    offered = mind.having("government:")
    if not offered or (len(mind.powers.governments) < 2 and now != anarchy):
        return None
    present = -VICTORY if now == anarchy else listed_worth(mind, now)
    direct = [option for option in offered if option.value != anarchy]
    if direct:
        option = max(direct, key=lambda option: listed_worth(mind, option.value))
        if listed_worth(mind, option.value) > present:
            return option
    if mind.level.plans and len(direct) < len(offered):
        best = max(listed_worth(mind, government) for government in mind.powers.governments)
        if (best - present) * mind.prices.turns / 8 > 16:
            return next(option for option in offered if option.value == anarchy)
    return None


def choose_government(mind: Mind) -> Option:
    return better_government(mind) or mind.passing or choose_listed(mind)


def choose_listed(mind: Mind) -> Option:
    return mind.best(lambda option: listed_worth(mind, option.value))


def drop_policy(mind: Mind) -> Option:
    return mind.best(lambda option: -listed_worth(mind, option.value))
