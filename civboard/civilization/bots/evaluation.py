"""Scoring a position, so that the results of different options can be compared."""

from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.plans import PLAIN
from civboard.civilization.bots.prices import Prices, prices_for
from civboard.civilization.bots.research import VICTORY, TradeValues, listed_worth, tech_worth
from civboard.civilization.bots.spending import ResourceValues, card_worth, wonder_worth
from civboard.civilization.rules import city_actions, yields
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player

ACTION: Final = 7
HELD: Final = 0.4
"""The share of a card's worth that it has in hand, where it may never find its moment."""


class Evaluator:
    """Scores positions for a bot. It keeps the prices of the present one, so scores compare."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._trade_values, self._resource_values = TradeValues(bot), ResourceValues(bot)
        self._rivals = []
        for rival in bot.rivals:
            forecast = bot.forecast(rival)
            prices = prices_for(forecast, forecast.peaceful_road, PLAIN)
            self._rivals.append((rival.seat, prices, bot.rivalry(rival)))

    def __call__(self, state: State) -> float:
        seat = self.bot.me.seat
        if state.result:
            return VICTORY if seat in state.result.winners else -VICTORY
        worth = _holdings(state, state.players[seat], self.bot.prices) + self._own(state)
        for other, prices, rivalry in self._rivals:
            rival = state.players[other]
            worth -= rivalry * (_holdings(state, rival, prices) + _guessed(state, rival, prices))
        return worth

    def _own(self, state: State) -> float:
        bot, catalog = self.bot, state.catalog
        me, before = state.players[bot.me.seat], bot.me
        collected = state.phase is not Phase.START_OF_TURN
        worth = self._trade_values.worth(me.trade + (0 if collected else bot.mine.income))
        worth += 0.05 * me.trade
        tokens = [card for card in me.hand if catalog[card].resources]
        worth += self._resource_values.worth([*me.resources, *tokens])
        worth += HELD * sum(card_worth(bot, card) for card in me.hand if card not in tokens)
        for tech in me.techs[len(before.techs) :]:
            known = catalog.techs.get(tech)
            worth += tech_worth(bot, known, roughly=True) if known else 20
        lasting = bot.prices.turns / 8
        worth += lasting * sum(listed_worth(bot, c) * me.counters.get(c, 1) for c in me.cards)
        return worth + sum(wonder_worth(bot, catalog.wonders[wonder]) for wonder in me.wonders)


def _holdings(state: State, player: Player, prices: Prices) -> float:
    """The worth of a player's public holdings: coins, culture, cities, figures and units."""
    worth = yields.coins(state, player) * prices.coin + player.culture * prices.culture
    for space in state.catalog.track[: player.track]:
        worth += space.culture * prices.culture + space.trade * prices.culture / 2
    for city in player.cities:
        worth += 2 * prices.turns + 3 * city.walls
        for icons in yields.worked_icons(state, player, city):
            worth += prices.of(icons) - icons.coins * prices.coin
    if state.phase in (Phase.START_OF_TURN, Phase.CITY_MANAGEMENT):
        worth += ACTION * sum(city_actions.actions_left(state, player, c) for c in player.cities)
    if player.government == state.catalog.anarchy:
        worth -= ACTION
    for stack in state.board.stacks.values():
        if stack.seat == player.seat:
            settling = stack.scouts * 3 * prices.turns * (len(player.cities) < 2)
            worth += stack.armies * (4 + prices.might) + stack.scouts * 9 + settling
    force = forces.force_of(state, player)
    side = state.battle.side_of(player.seat) if state.battle else None
    units = force.units + (len(side.hand) + len(side.fronts) if side else 0)
    return worth + units * max(2, force.strength) * prices.might + 6 * len(player.reserve)


def _guessed(state: State, rival: Player, prices: Prices) -> float:
    """What a rival's techs and hand are worth, without knowing their plans."""
    return (
        sum(8 + 4 * row for row in rival.rows)
        + 0.6 * rival.trade
        + 4 * len(rival.resources)
        + 2 * len(rival.hand)
        + 2.5 * prices.turns * len(rival.wonders)
    )
