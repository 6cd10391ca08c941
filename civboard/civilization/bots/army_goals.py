"""Where an army could go (huts, villages, tiles, attacks, blockades), and what each is worth."""

from functools import cached_property
from typing import Final

from civboard.civilization.bots import forces, settling
from civboard.civilization.bots.bot import BATTLE_COINS, Bot
from civboard.civilization.bots.distances import nearest_square
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.spending import card_worth, coin_worth
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import combat, odds
from civboard.civilization.rules.geography import city_around, icons_at
from civboard.civilization.state.battle import Side
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import steps_between

HUT: Final = 7
VILLAGE: Final = 8
RELIC: Final = 18
CAPITAL: Final = 400
TRIALS: Final = 24


class ArmyGoals:
    """Values the goals of one group of armies."""

    def __init__(self, bot: Bot, armies: int) -> None:
        self.bot, self.state, self.me, self.armies = bot, bot.state, bot.me, armies
        self._forces: dict[int, forces.Force] = {}
        self.attack = self.force(bot.me).score(armies)

    def force(self, player: Player) -> forces.Force:
        if player.seat not in self._forces:
            self._forces[player.seat] = forces.force_of(self.state, player)
        return self._forces[player.seat]

    @cached_property
    def _spoils(self) -> float:
        """The worth of the coin that Code of Laws gives for winning any battle."""
        bot = self.bot
        if not bot.earns_by_battle(self.me):
            return 0
        return min(60, coin_worth(bot, BATTLE_COINS))

    @property
    def _coin_at_stake(self) -> float:
        return self.bot.prices.coin * bool(self.me.coin_tokens) * 0.7

    def _chance(self, square: int, defence: float) -> float:
        """The chance to win an attack. A close battle within reach is simulated, not estimated."""
        chance, move = forces.chance(self.attack, defence), self.state.move
        at_hand = move is not None and steps_between(move.square, square) <= move.left
        if self.bot.level.thorough and at_hand and 0.1 < chance < 0.9:
            battle = combat.facing(self.state, Side(self.me.seat, armies=self.armies), square)
            return (chance + 2 * odds.win_chance(self.state, battle, TRIALS)) / 3
        return chance

    def _attack_worth(self, square: int, defence: float, prize: float, stake: float = 0) -> float:
        chance = self._chance(square, defence)
        stake += 4 * self.armies + 3 * self.bot.prices.might
        loss = (1 - chance) * stake
        # Even the winner loses a unit or two, which a capital in danger would miss.
        return chance * prize - loss - 1.5 * self.bot.prices.might - 30 * self.bot.danger

    def token(self, square: int) -> float:
        token = self.state.board.tokens[square]
        in_the_way = len(self.me.cities) < settling.MOST_CITIES and any(
            steps_between(square, city.square) <= 5 for city in self.me.cities
        )
        bonus = 4.0 * in_the_way
        if token in self.state.catalog.tokens:
            bonus += 2 * (card_worth(self.bot, token) - 3)
        if self.state.catalog.backs.get(token, token) == "hut":
            return (HUT + bonus) * self.bot.plan.like("hut")
        if Permit.PEACEFUL_VILLAGES in self.bot.powers.permits:
            return VILLAGE + bonus
        prize = (VILLAGE + bonus + self._spoils) * self.bot.plan.like("village")
        return self._attack_worth(square, forces.barbarians(self.state).score(), prize)

    def figures(self, square: int) -> float:
        stack = self.state.board.stacks[square]
        rival = self.state.players[stack.seat]
        prize = 3 + self.bot.rivalry(rival) * (4 * stack.armies + 8 * stack.scouts)
        if rival.coin_tokens and self.bot.races_for_coins(rival):
            prize += 16 * self.bot.rivalry(rival)
        elif rival is self.bot.leader:
            prize += 6
        if (found := city_around(self.state, square)) and found[0] is self.me:
            prize += 3 + self.bot.prices.of(icons_at(self.state, square)) / 2
        if not stack.armies:
            return prize * self.bot.plan.raids
        prize += 60 * self.bot.danger * (steps_between(square, self.me.capital.square) <= 5)
        defence = self.force(rival).score(stack.armies)
        worth = self._attack_worth(square, defence, prize + self._spoils, 5 + self._coin_at_stake)
        return worth * self.bot.plan.raids

    def city(self, owner: Player, city: City) -> float:
        defence = forces.city_defence(self.force(owner), city)
        if city.capital:
            return CAPITAL * (self._chance(city.square, defence) - self._least_odds)
        prize = 14 + self.bot.prices.coin + 40 * self.bot.rivalry(owner) + self._spoils
        return self._attack_worth(city.square, defence, prize, 10) * self.bot.plan.raids

    @cached_property
    def _least_odds(self) -> float:
        """The least chance at which to storm a capital. A losing player takes long odds."""
        leader = self.bot.leader
        return (
            0.15 if leader and self.bot.forecast(leader).soonest < 1.5 else self.bot.plan.storming
        )

    def blockades(self, rival: Player) -> dict[int, float]:
        board, leader = self.state.board, rival is self.bot.leader
        found = {}
        for city in rival.cities:
            for square in city.outskirts:
                if square in board.markers or "$" in board.land[square]:
                    icons = icons_at(self.state, square)
                    harm = icons.trade + icons.culture + icons.production / 2 + 4 * icons.coins
                    harm = (harm + icons.combat / 2) * self.bot.plan.blockades
                    found[square] = harm * (3 if leader else self.bot.rivalry(rival))
        return found

    def survey(self, origin: int) -> dict[int, float]:
        """The worth of every goal, by its square."""
        bot, state, board = self.bot, self.state, self.state.board
        found = {square: self.token(square) for square in board.tokens}
        unsettled = len(self.me.cities) < settling.MOST_CITIES
        for tile in board.facedown:
            square = nearest_square(tile, origin)
            homely = unsettled and steps_between(square, self.me.capital.square) <= 5
            found[square] = 9 if homely else 5.5
        for square, marker in board.markers.items():
            if marker in state.catalog.outposts:
                found[square] = bot.prices.of(state.catalog.icons[marker]) * 0.7
            elif marker in state.catalog.landmarks:
                found[square] = RELIC
        may_storm = Permit.NO_CITY_ATTACKS not in bot.powers.permits
        for rival in bot.rivals:
            if bot.level.plans:
                found.update(self.blockades(rival))
            for city in rival.cities if may_storm else ():
                found[city.square] = self.city(rival, city)
        for square, stack in board.stacks.items():
            if stack.seat != self.me.seat:
                near = steps_between(origin, square) <= bot.powers.speed
                found[square] = self.figures(square) * (1 if near else 0.5)
            elif square != origin:
                found.pop(square, None)
        return found


def on_campaign(bot: Bot) -> bool:
    """Whether the armies should drop their other goals and march on a capital."""
    return bot.road is Road.MILITARY and bot.mine.turns(Road.MILITARY) < bot.plan.march
