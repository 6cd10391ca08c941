"""A computer player at one decision: what it is given, and what it works out from that."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Final, TypeAlias

from civboard.civilization.bots import forces
from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.levels import Level
from civboard.civilization.bots.plans import Plan
from civboard.civilization.bots.prices import Prices, prices_for
from civboard.civilization.bots.roads import pick_road
from civboard.civilization.hooks.powers import powers
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player
from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver
from civboard.kit.bots import BotQuestion

Redeal: TypeAlias = Callable[[int], Driver[State]]
"""From a seed, a game in which all that the bot cannot see is dealt anew."""

BATTLE_COINS: Final = "code-of-laws"
MANY_COINS: Final = 6
ALARM: Final = 4.5
"""A rival within so many turns of winning is about to win."""


def chance_for(state: State, decision: Decision) -> Chance:
    """The bot's random numbers, seeded by what it sees, so that a position has one answer."""
    me = state.players[decision.seat]
    seen = (state.turn, me.seat, me.trade, me.techs, me.units, me.used, len(decision.options))
    return Chance.seeded(repr(seen), str(decision.kind), *sorted(state.board.stacks))


class Bot:
    """A computer player's view of one decision, with its goal, its prices and its dangers.

    The rules of thumb all take one. Outside the search's simulated games a new one is made for each
    decision, so a bot remembers nothing.
    """

    def __init__(
        self,
        state: State,
        decision: Decision,
        redeal: Redeal,
        level: Level,
        partners: tuple[int, ...] = (),
    ) -> None:
        """`state` is a view's, or that of a redealt game. `partners` may be offered deals."""
        self.partners = partners
        self.state = state
        self.redeal = redeal
        self.level = level
        self.me = state.players[decision.seat]
        self.rivals = state.rivals(self.me)
        self._forecasts: dict[int, Forecast] = {}
        self.best_techs: dict[tuple[str, ...], dict[int, float]] = {}
        """By the techs that it knows: the worth of the best tech for each open row."""
        self.go_on_to(decision)

    def go_on_to(self, decision: Decision) -> None:
        """Turn to the seat's next decision in the same state. The road and the prices stay."""
        self.decision, self.powers = decision, powers(self.state, self.me)
        wise = [option for option in decision.options if not option.unwise]
        self.options = tuple(wise) or decision.options
        if self.state.phase is not Phase.MOVEMENT:
            self._forecasts.pop(decision.seat, None)

    def forecast(self, player: Player) -> Forecast:
        if player.seat not in self._forecasts:
            self._forecasts[player.seat] = Forecast(self.state, player)
        return self._forecasts[player.seat]

    @property
    def mine(self) -> Forecast:
        return self.forecast(self.me)

    @cached_property
    def road(self) -> Road:
        if not self.level.plans:
            return Road.TECHNOLOGY
        return self.level.plan.road or pick_road(self.mine, self.level, self.pressure)

    @cached_property
    def plan(self) -> Plan:
        usual = self.level.plan
        return usual.at_war if usual.at_war and self.road is Road.MILITARY else usual

    @cached_property
    def prices(self) -> Prices:
        return prices_for(self.mine, self.road, self.plan)

    @cached_property
    def danger(self) -> float:
        """The chance that the capital would fall to the armies that are near it."""
        if not self.level.plans:
            return 0
        # An army that cannot arrive before the game is won is no danger.
        turns = max(1, self.mine.soonest) if self.level.expert else forces.WATCH
        return max(self.plan.alarm, forces.danger(self.state, self.me, min(forces.WATCH, turns)))

    @cached_property
    def pressure(self) -> float:
        """The chance that the rival armies nearby would beat one of this player's."""
        return forces.pressure(self.state, self.me) if self.level.plans else 0

    @cached_property
    def leader(self) -> Player | None:
        """The rival who is about to win before this player does."""
        if not self.level.plans:
            return None
        first = min(self.rivals, key=lambda rival: self.forecast(rival).soonest)
        ahead = self.forecast(first).soonest < min(ALARM, self.mine.soonest + 1)
        return first if ahead else None

    def races_for_coins(self, rival: Player) -> bool:
        """Whether a rival's coins are worth going after."""
        watched = (
            self.level.expert or rival is self.leader or self.forecast(rival).coins >= MANY_COINS
        )
        return watched and self.level.plans and self.forecast(rival).peaceful_road is Road.ECONOMIC

    def earns_by_battle(self, player: Player) -> bool:
        """Whether winning a battle would put a coin on the player's Code of Laws."""
        return BATTLE_COINS in player.techs and self.forecast(player).coin_room(BATTLE_COINS) > 0

    def rivalry(self, rival: Player) -> float:
        """How much of a rival's loss is this player's gain."""
        return 1.2 if rival is self.leader else 0.8 / len(self.rivals)

    @cached_property
    def chance(self) -> Chance:
        return chance_for(self.state, self.decision)

    @property
    def passing(self) -> Option | None:
        return next((option for option in self.options if option.passes), None)

    def having(self, *prefixes: str) -> list[Option]:
        return [option for option in self.options if option.id.startswith(prefixes)]

    def judged(self, worth: float) -> float:
        """A worth with this level's random error added."""
        if not self.level.error:
            return worth
        return worth * (1 + self.level.error * (self.chance.below(201) / 100 - 1))

    def best(
        self, worth: Callable[[Option], float], among: Iterable[Option] | None = None
    ) -> Option:
        """The option that is worth most, where declining is worth nothing."""
        options = self.options if among is None else among
        return max(options, key=lambda option: 0 if option.passes else self.judged(worth(option)))


def bot_for(question: BotQuestion[State], level: Level) -> Bot:
    state, decision = question.view().state, question.decision
    # The switch spares only people: computers go on dealing with each other.
    spared = (decision.seat, *(() if question.proposals else question.people))
    partners = tuple(seat for seat in range(len(state.players)) if seat not in spared)
    proposing = level.plans and not question.hint
    return Bot(state, decision, question.redeal, level, partners if proposing else ())
