"""Planning the economic victory: in which order to research.

The techs are searched in a small model of the game that knows only trade, coins and what pays for
them. A turn of it costs microseconds, so every order can be followed to the fifteenth coin.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.forecast import Road
from civboard.civilization.content.cards import Tech
from civboard.civilization.rules import city_actions, figures, research, yields
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import COINS_TO_WIN

BY_RESOURCES, BY_TRADE, BY_CULTURE = COIN_TECHS[1:]
THIRD_CITY: Final = "irrigation"
BEAM: Final = 7
QUICK_BEAM: Final = 2
LAST_TURN: Final = 11
BATTLES_WON: Final = 0.6
"""The share of turns in which a player with an army wins some battle."""
FOUND: Final = 0.5
"""The resources that huts, villages and loot bring in a turn."""
GROWTH: Final = 0.9
"""The trade income that a city adds by building instead of working for a coin."""
NEW_CITY: Final = 4
"""The trade income of a new city."""


class Economy(NamedTuple):
    """A player in the model, at the end of a turn."""

    coins: float
    trade: float
    income: float
    culture: float
    resources: float
    cities: float
    """The number of cities. One that will be founded next turn counts as a half."""
    room: tuple[float, ...]
    """How many more coins each of `COIN_TECHS` can hold."""
    techs: frozenset[str]
    rows: tuple[int, ...]
    """How many techs each row of the pyramid has."""

    @property
    def promise(self) -> float:
        """A rough score of progress towards 15 coins. Each turn, the search keeps the highest."""
        return (
            self.coins
            + 0.5 * sum(self.room)
            + 0.12 * self.trade
            + 2 * self.cities
            + 0.3 * len(self.techs)
        )


class CoinPlan:
    def __init__(self, bot: Bot) -> None:
        state, me, mine = bot.state, bot.me, bot.mine
        self._beam = BEAM if bot.level.thorough else QUICK_BEAM
        self._prices = [0, *(research.price(state, me, level) for level in range(1, 5))]
        self._numbers = {tech: state.catalog[tech].numbers for tech in COIN_TECHS}
        self._techs = [
            tech
            for tech in state.catalog.techs.values()
            if tech.id in (*COIN_TECHS, THIRD_CITY) or "coins" in tech.modifiers
        ]
        self._arts = max(1.5, mine.arts / len(me.cities))
        harvesters = sum(bool(city_actions.harvest_choices(state, me, c)) for c in me.cities)
        self._harvesters = max(1, harvesters + (len(me.cities) < 2))
        armed = figures.on_map(state, me)[0] > 0
        self._battles = BATTLES_WON * (1 - 0.6 * bot.pressure) * (1 if armed else 0.6)
        tokens = sum(bool(state.catalog[card].resources) for card in me.hand)
        self._now = Economy(
            mine.coins,
            me.trade,
            yields.trade_income(state, me),
            me.culture,
            len(me.resources) + tokens,
            max(1.5, len(me.cities)) + 0.5 * (THIRD_CITY in me.techs and len(me.cities) == 2),
            tuple(mine.coin_room(tech) if tech in me.techs else 0 for tech in COIN_TECHS),
            frozenset(me.techs),
            tuple(me.rows.count(level) for level in range(5)),
        )
        self._turns: dict[tuple[str, int], float] = {}

    def turns_after(self, tech: Tech | None) -> float:
        """The turns to the fifteenth coin, if this tech is researched now, or none."""
        plain = tech is not None and tech not in self._techs
        key = ("", 0) if tech is None else ("" if plain else tech.id, min(4, tech.level))
        if key not in self._turns:
            start = (
                self._now
                if tech is None
                else self._learn(self._now, key[1], None if plain else tech)
            )
            self._turns[key] = self._search(start)
        return self._turns[key]

    def _search(self, start: Economy) -> float:
        if start.coins >= COINS_TO_WIN:
            return 0
        beam = [start]
        for turn in range(LAST_TURN):
            after = [(old, new) for old in beam for new in self._next_turns(old)]
            if finishes := [
                (COINS_TO_WIN - old.coins) / (new.coins - old.coins)
                for old, new in after
                if new.coins >= COINS_TO_WIN
            ]:
                return turn + min(finishes)
            beam = sorted([new for _, new in after], key=lambda new: -new.promise)[: self._beam]
        return LAST_TURN + (COINS_TO_WIN - beam[0].coins) / 2

    def _next_turns(self, old: Economy) -> Iterator[Economy]:
        """Each economy that one more turn can lead to, by the coins bought and the tech learned."""
        numbers, (battle, by_resources, by_trade, by_culture) = self._numbers, old.room
        actions, resources, culture = int(old.cities), old.resources + FOUND, old.culture
        won = min(battle, self._battles)
        coins = old.coins + won
        if by_resources:
            harvests = min(actions, self._harvesters, max(0, int(2.99 - resources)))
            actions, resources = actions - harvests, resources + harvests
            if resources >= 2:
                coins, by_resources, resources = coins + 1, by_resources - 1, resources - 2
        if by_culture:
            price = numbers[BY_CULTURE]["culture"]
            while actions and culture < price:
                actions, culture = actions - 1, culture + self._arts
            if culture >= price:
                coins, by_culture, culture = coins + 1, by_culture - 1, culture - price
        founding = old.cities % 1
        income = old.income + GROWTH * actions + 2 * founding * NEW_CITY
        trade, price = min(MAX_TRADE, old.trade + old.income), numbers[BY_TRADE]["trade"]
        for bought in (1, 0) if by_trade and trade >= price else (0,):
            new = Economy(
                coins + bought,
                trade - bought * price,
                income,
                culture,
                resources,
                old.cities + founding,
                (battle - won, by_resources, by_trade - bought, by_culture),
                old.techs,
                old.rows,
            )
            yield new
            yield from self._researches(new)

    def _researches(self, economy: Economy) -> Iterator[Economy]:
        rows = economy.rows
        for level in range(1, 5):
            if self._prices[level] > economy.trade:
                return
            if level == 1 or rows[level - 1] > rows[level] + 1:
                useful = [t for t in self._techs if t.level == level and t.id not in economy.techs]
                # Any other tech only widens the pyramid.
                yield from [self._learn(economy, level, tech) for tech in useful or (None,)]

    def _learn(self, economy: Economy, level: int, tech: Tech | None) -> Economy:
        coins, trade, income, culture, resources, cities, room, techs, rows = economy
        if tech is not None:
            coins += tech.modifiers.get("coins", 0)
            techs |= {tech.id}
            cities += 0.5 * (tech.id == THIRD_CITY)
            if tech.id in COIN_TECHS:
                index = COIN_TECHS.index(tech.id)
                room = (*room[:index], tech.numbers["coin_cap"], *room[index + 1 :])
        rows = (*rows[:level], rows[level] + 1, *rows[level + 1 :])
        trade = min(trade, int(coins))
        return Economy(coins, trade, income, culture, resources, cities, room, techs, rows)


def follows_the_plan(bot: Bot) -> bool:
    return bot.level.expert and bot.road is Road.ECONOMIC
