"""Abilities that move the player's own figures or change the land.

Each asks a few questions in a row, so the likeliest answers to all of them are searched together.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from civboard.civilization.bots import army_goals, settling
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.evaluation import Evaluator
from civboard.civilization.bots.movement import PATIENCE
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.rules import figures
from civboard.civilization.rules.geography import icons_at, owner_of
from civboard.civilization.state.game import State
from civboard.civilization.state.squares import steps_between
from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver

MOVERS: Final = frozenset(
    {"steam-power", "hannibal", "galileo-galilei", "migrants", "colonists", "immigrants"}
)
LANDSCAPER: Final = "ecology"
WIDTH: Final = 2
WORTH_A_CARD: Final = 3


class Positions:
    """Values where the player's figures stand, by how soon they could reach their goals."""

    def __init__(self, bot: Bot) -> None:
        self.bot, self._home = bot, bot.me.capital.square

    @cached_property
    def _army_goals(self) -> list[tuple[int, float]]:
        if army_goals.on_campaign(self.bot):
            return [(self.bot.mine.easiest_capital[1].capital.square, 30)]
        return _best(army_goals.ArmyGoals(self.bot, 1).survey(self._home))

    @cached_property
    def _scout_goals(self) -> list[tuple[int, float]]:
        if settling.room_for_cities(self.bot):
            return _best(settling.sites(self.bot, self._home))
        return _best(settling.gathering_squares(self.bot, self._home))

    def worth(self, square: int, *, army: bool, ready: bool = True) -> float:
        """The worth of having a figure on a square. One that is not `ready` has no move left."""
        speed, best = self.bot.powers.speed, 0.0
        for goal, worth in self._army_goals if army else self._scout_goals:
            turns = max(0, steps_between(square, goal) / speed - ready)
            best = max(best, worth * PATIENCE**turns)
        return best

    def __call__(self, state: State) -> float:
        total, together = 0.0, army_goals.on_campaign(self.bot)
        for square, stack in figures.stacks_of(state, state.players[self.bot.me.seat]).items():
            ready = any(stack.ready)
            if stack.armies:
                force = stack.armies ** (1.3 if together else 1)
                total += force * self.worth(square, army=True, ready=ready)
            if stack.scouts:
                total += stack.scouts * self.worth(square, army=False, ready=ready)
        return total


def _best(goals: dict[int, float]) -> list[tuple[int, float]]:
    return sorted(goals.items(), key=lambda goal: (-goal[1], goal[0]))[:8]


class Search:
    def __init__(self, bot: Bot, card: str) -> None:
        self.bot, self._moving = bot, card != LANDSCAPER
        self._positions = Positions(bot)
        self.score: Callable[[State], float] = self._positions if self._moving else Evaluator(bot)
        self.game = bot.redeal(bot.chance.below(2**30))

    def after(self, game: Driver[State], option: Option) -> float:
        """The best score that the action can end with, if it goes on with this option."""
        game = game.copy()
        game.choose(option.id)
        decision = game.decision
        if decision is None or decision.rest:
            return self.score(game.state)
        return max(self.after(game, next_one) for next_one in self.likely(decision))

    def likely(self, decision: Decision) -> list[Option]:
        bot, options = self.bot, [option for option in decision.options if not option.attack]
        if decision.seat != bot.me.seat or decision.kind == DecisionKind.PAY or not options:
            return [decision.options[0]]
        if decision.kind != DecisionKind.SQUARE or len(options) <= 2 * WIDTH:
            return options[: 2 * WIDTH]
        found = self._best(options, first_kind=True) + self._best(options, first_kind=False)
        return list({option.id: option for option in found}.values())

    def _best(self, options: list[Option], *, first_kind: bool) -> list[Option]:
        return sorted(options, key=lambda option: -self._promise(option.value, first_kind))[:WIDTH]

    def _promise(self, square: int, first_kind: bool) -> float:
        """A quick score for a square, to choose which of an ability's targets to try.

        For a move, `first_kind` means an army, not a scout. For a change of land, it means the
        player's own square, where poor land scores best, not a rival's, where good land does.
        """
        if self._moving:
            return self._positions.worth(square, army=first_kind, ready=False)
        state, owner = self.bot.state, owner_of(self.bot.state, square)
        worth = self.bot.prices.of(icons_at(state, square))
        if owner is None or (owner is self.bot.me) != first_kind:
            return -1000
        return -worth if first_kind else worth


def is_searched(option: Option) -> bool:
    """Whether an option uses an ability that moves figures or changes the land.

    The half of an event that switches policies does neither.
    """
    return option.topic == LANDSCAPER or (
        option.topic in MOVERS and not option.id.endswith(":switch")
    )


def best_ability(bot: Bot) -> Option | None:
    for option in bot.having("use:", "play:") if bot.level.looks_ahead else ():
        if is_searched(option):
            search = Search(bot, option.topic)
            gain = search.after(search.game, option) - search.score(search.game.state)
            if gain > (0.5 if option.topic == LANDSCAPER else WORTH_A_CARD):
                return option
    return None


def choose(bot: Bot) -> Option:
    """The answer to one of the ability's questions."""
    search = Search(bot, bot.decision.topic)
    return max(search.likely(bot.decision), key=lambda option: search.after(search.game, option))
