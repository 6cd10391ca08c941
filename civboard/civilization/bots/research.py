"""What techs and trade are worth, and choosing a tech, a government or a policy."""

from functools import cache
from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import COIN_EASE, WORTH
from civboard.civilization.bots.forecast import PYRAMID, Road, track_left
from civboard.civilization.content.cards import Building, Tech
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.ground import ground
from civboard.civilization.rules import techs
from civboard.civilization.rules.research import price as research_price
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.state.game import Phase
from civboard.engine.decision import Option

KEPT_TRADE: Final = 0.7
"""The worth of a point of trade that is carried into the next turn."""
DUE_TRADE: Final = 2.5
"""The worth of a point of trade that the bot needs this turn for its chosen victory."""
SAVING: Final = 0.45
"""The share of its worth that a tech keeps if it must wait a turn."""
_COLUMN: Final = {road: column for column, road in enumerate(Road)}
VICTORY: Final = 10_000


@cache
def _listed(catalog: Catalog, card_id: str, road: Road) -> float | None:
    row = WORTH.get(f"{catalog[card_id].set}/{card_id}") or WORTH.get(card_id)
    return row[_COLUMN[road]] if row else None


def listed_worth(bot: Bot, card_id: str, otherwise: float = 6) -> float:
    listed = _listed(bot.state.catalog, card_id, bot.road)
    worth = otherwise if listed is None else listed
    # A tech's factor is put on the whole of its worth.
    return worth if card_id in bot.state.catalog.techs else worth * bot.plan.like(card_id)


def tech_worth(bot: Bot, tech: Tech, *, roughly: bool = False) -> float:
    """What learning a tech is worth. `roughly` skips the map and the hand, to save time."""
    if tech.level == len(PYRAMID) - 1:
        return VICTORY
    prices, me = bot.prices, bot.me
    lasting = 1 if bot.road is Road.MILITARY else min(1, 0.15 + prices.turns / 8)
    worth = listed_worth(bot, tech.id, 6 * tech.level) * lasting
    worth += tech.modifiers.get("coins", 0) * prices.coin
    if "coin_cap" in tech.numbers:
        coins = min(tech.numbers["coin_cap"], prices.turns + 0.5)
        worth += coins * max(0, prices.coin - 4) * COIN_EASE.get(tech.id, 0.2)
    if tech.speed and tech.speed <= bot.powers.speed:
        worth /= 2
    for item in tech.unlocks:
        if building := bot.state.catalog.buildings.get(item):
            worth += 8 * lasting if roughly else _building_worth(bot, building)
    if not roughly:
        worth += _ability_worth(bot, tech) + _arms_worth(bot, tech)
    worth *= bot.plan.like(tech.id)
    needed = me.rows.count(tech.level) < PYRAMID[tech.level]
    if bot.road is Road.TECHNOLOGY:
        return worth + 30 + 2 * tech.level if needed else worth / 3
    return worth + (5 * lasting if needed else 0)


def _building_worth(bot: Bot, building: Building) -> float:
    """The worth of unlocking a building: the upgrades at once, and its three best sites."""
    state, prices = bot.state, bot.prices
    icons, markers, land = state.catalog.icons, state.board.markers, state.board.land
    if building.icons is None:
        return 40 * bot.danger
    worth, gains = prices.of(building.icons), []
    upgrades = 0.0
    for city in bot.me.cities:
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
        for other in bot.powers.buildings
    )
    share = (0.3 if rivalled else 0.75) * (0.5 if building.price > 7 else 1)
    return upgrades + share * sum(max(0, gain - 4) for gain in sorted(gains)[-3:])


def _ability_worth(bot: Bot, tech: Tech) -> float:
    """The worth of a tech's resource ability: more with the resource at hand, and less without."""
    if len(tech.cost) != 1:
        return 0
    numbers, prices = tech.numbers, bot.prices
    each = numbers.get("culture", 0) * prices.culture + numbers.get("trade", 0) * 0.5
    each += numbers.get("production", 0) * 0.5
    held = sum(tech.cost[0] in item for item in (*bot.me.resources, *bot.me.hand))
    uses = prices.turns / 4 if tech.cost[0] in bot.mine.resources else -1
    return each * (uses + min(2, held)) / 2


def _arms_worth(bot: Bot, tech: Tech) -> float:
    """The strength that it adds to the units at hand."""
    types = [bot.state.catalog.units[unit].type for unit in bot.me.units]
    ranks = bot.powers.ranks
    gain = sum(max(0, tech.ranks.get(kind, 0) - ranks.get(kind, 1)) for kind in types)
    return gain and gain * (bot.prices.might * 0.6 + 14 * bot.danger)


def _best_by_row(bot: Bot) -> dict[int, float]:
    best = dict.fromkeys(techs.open_rows(bot.me), 0.0)
    for tech in bot.state.catalog.techs.values():
        if tech.level in best and tech.id not in bot.me.techs:
            best[tech.level] = max(best[tech.level], tech_worth(bot, tech, roughly=True))
    return best


class TradeValues:
    """Values trade by what it buys this turn: coins and culture steps first, then a tech."""

    def __init__(self, bot: Bot, *, reserving: bool = True) -> None:
        state, me = bot.state, bot.me
        self._trade, self._coins = me.trade, bot.mine.coins
        self._due = _trade_due(bot) if reserving and state.phase is not Phase.RESEARCH else 0
        self._room = MAX_TRADE - bot.mine.income
        self._kept = DUE_TRADE if short_of_trade(bot) else KEPT_TRADE * min(1, bot.prices.turns)
        if me.techs not in bot.best_techs:
            bot.best_techs[me.techs] = _best_by_row(bot)
        best = bot.best_techs[me.techs]
        self._techs = [(research_price(state, me, row), worth) for row, worth in best.items()]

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


def short_of_trade(bot: Bot) -> bool:
    """Whether the rest of the culture track takes nearly all the trade still to come."""
    if bot.road is not Road.CULTURE or bot.me.track < 5:
        return False
    _, trade = track_left(bot.state.catalog, bot.me.track)
    return trade > 0.9 * bot.mine.income * (bot.mine.turns(Road.CULTURE) - 1)


def _trade_due(bot: Bot) -> int:
    """What this turn's progress along the road will cost."""
    me, due = bot.me, 0
    if bot.road is Road.ECONOMIC:
        for card in bot.powers.cards:
            if card.id not in me.used and "trade" in card.numbers and bot.mine.coin_room(card.id):
                due += card.numbers["trade"]
    elif bot.road is Road.CULTURE:
        culture = me.culture + bot.mine.arts
        for space in bot.state.catalog.track[me.track :]:
            culture -= space.culture
            due += space.trade if culture >= 0 else 0
    return due


def best_research(bot: Bot) -> Option:
    """The best tech on offer, or researching nothing."""
    me, income = bot.me, bot.mine.income
    trade_values, kept = TradeValues(bot), min(me.trade, bot.mine.coins)
    # Saving up pays if it brings a far better tech within reach, or if the road needs the trade.
    saving = max(
        trade_values.carried(me.trade) - trade_values.carried(kept),
        SAVING
        * bot.plan.saving
        * (trade_values.worth(me.trade + income) - trade_values.worth(kept + income)),
    )

    def worth(option: Option) -> float:
        if option.passes:
            return saving
        return bot.judged(tech_worth(bot, bot.state.catalog.techs[option.value]))

    return max(bot.having("research:", "pass"), key=worth)


def choose_tech(bot: Bot) -> Option:
    return bot.best(lambda option: tech_worth(bot, bot.state.catalog.techs[option.value]))


def better_government(bot: Bot) -> Option | None:
    """The option that changes to a better government, if there is one.

    Anarchy costs a turn, so it is chosen only on the way to a far better government.
    """
    anarchy, now = bot.state.catalog.anarchy, bot.me.government
    offered = bot.having("government:")
    if not offered or (len(bot.powers.governments) < 2 and now != anarchy):
        return None
    present = -VICTORY if now == anarchy else listed_worth(bot, now)
    direct = [option for option in offered if option.value != anarchy]
    if direct:
        option = max(direct, key=lambda option: listed_worth(bot, option.value))
        if listed_worth(bot, option.value) > present:
            return option
    if bot.level.plans and len(direct) < len(offered):
        best = max(listed_worth(bot, government) for government in bot.powers.governments)
        if (best - present) * bot.prices.turns / 8 > 16:
            return next(option for option in offered if option.value == anarchy)
    return None


def choose_government(bot: Bot) -> Option:
    return better_government(bot) or bot.passing or choose_listed(bot)


def choose_listed(bot: Bot) -> Option:
    return bot.best(lambda option: listed_worth(bot, option.value))


def drop_policy(bot: Bot) -> Option:
    return bot.best(lambda option: -listed_worth(bot, option.value))
