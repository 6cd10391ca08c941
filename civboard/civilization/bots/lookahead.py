"""Trying options out in a redealt game. It is how a bot plays cards that it has no rule for."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final, TypeAlias

from civboard.civilization.bots import building, detours, map_cards, spending, timed_cards
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.evaluation import Evaluator
from civboard.civilization.content.kinds import DecisionKind, Verb
from civboard.civilization.rules.geography import city_centres, icons_at, owner_of
from civboard.civilization.state.game import State
from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver

RuleOfThumb: TypeAlias = Callable[[Bot], Option]
"""Answers any decision without looking ahead."""

SHORTLIST: Final = 4
LONGEST_ACTION: Final = 40
_OWN_RULE: Final = frozenset({*timed_cards.MOMENTS, detours.DISBANDING, building.WONDER_DISCOUNT})


def obvious(decision: Decision, *, proposing: bool = False) -> Option | None:
    """The only sensible option of a decision, or None if there are several to weigh."""
    options = [o for o in decision.options if not o.unwise or o.topic == detours.DISBANDING]
    if len(options) > 1 and decision.rest and not proposing:
        options = [option for option in options if option.id != Verb.DEAL]
    return options[0] if len(options) == 1 else None


class Trials:
    """Plays options out on a copy of the game, and scores the results.

    Every option meets the same guess at the hidden cards, so that luck favours none.
    """

    def __init__(self, bot: Bot, policy: RuleOfThumb) -> None:
        self.bot, self.policy = bot, policy
        self.evaluate = Evaluator(bot)

    @cached_property
    def _game(self) -> Driver[State]:
        return self.bot.redeal(self.bot.chance.below(2**30))

    def after(self, option: Option) -> State:
        """The state once the action is over. Nobody responds to it."""
        game = self._game.copy()
        game.choose(option.id)
        for _ in range(LONGEST_ACTION):
            decision = game.decision
            if decision is None or decision.rest:
                break
            reply = (
                decision.options[0] if decision.kind == DecisionKind.RESPOND else obvious(decision)
            )
            game.choose(
                (
                    reply
                    or self.policy(
                        Bot(game.state, decision, self.bot.redeal, self.bot.level.without_search())
                    )
                ).id
            )
        return game.state

    def worth(self, option: Option) -> float:
        return self.evaluate(self.after(option))

    def gain(self, option: Option) -> float:
        """How much an option improves the bot's score.

        If the option also ends the bot's part of the phase, it is compared with passing instead.
        """
        before, after, passing = self._game.state, self.after(option), self.bot.passing
        if passing and (after.phase, after.finished) != (before.phase, before.finished):
            before = self.after(passing)
        return self.evaluate(after) - self.evaluate(before)


def worth_trying(options: Sequence[Option]) -> list[Option]:
    """The abilities whose gain shows as soon as they have been used."""
    return [
        option
        for option in options
        if option.id.startswith(("use:", "play:"))
        and option.topic not in _OWN_RULE
        and not map_cards.is_searched(option)
    ]


def best_ability(bot: Bot, policy: RuleOfThumb, options: Sequence[Option]) -> Option | None:
    """The ability that does most good, if any does. It is for a menu with nothing half done."""
    if not options or not bot.level.looks_ahead:
        return None
    trials = Trials(bot, policy)
    return spending.best_use([(option, trials.gain(option)) for option in options], 0.5)


def best_of(bot: Bot, policy: RuleOfThumb, options: Sequence[Option]) -> Option:
    """The option that turns out best when tried. A level that tries none takes the first."""
    if len(options) == 1 or not bot.level.looks_ahead:
        return options[0]
    return max(options, key=Trials(bot, policy).worth)


def shortlist(bot: Bot) -> list[Option]:
    """The likeliest options of a question that a card asks, on the guess that it does harm."""
    if bot.decision.kind == DecisionKind.AMOUNT:
        return [*bot.options[:: -max(1, len(bot.options) // SHORTLIST)]]
    return sorted(bot.options, key=lambda option: -_harm(bot, option))[:SHORTLIST]


def _harm(bot: Bot, option: Option) -> float:
    state, me = bot.state, bot.me
    if option.passes:
        return 0.5
    if option.id.startswith("player:"):
        rival = state.players[option.value]
        return 8 * bot.rivalry(rival) - 0.01 * bot.forecast(rival).soonest
    if option.topic in state.catalog.wonders:
        return sum(20 * bot.rivalry(rival) for rival in bot.rivals if option.topic in rival.wonders)
    square = option.place
    if square is None or square not in state.board.land:
        return 1
    icons, harm = icons_at(state, square), 0.0
    worth = (
        3 * (icons.trade + icons.culture + icons.combat) + 2 * icons.production + 14 * icons.coins
    )
    owner = owner_of(state, square)
    if (seat := city_centres(state).get(square)) is not None:
        owner, worth = state.players[seat], 6
    if owner:
        harm += worth * (-1 if owner is me else bot.rivalry(owner))
    if (stack := state.board.stacks.get(square)) and stack.seat != me.seat:
        threat = 40 * bot.danger * stack.armies if bot.level.plans else 0
        figures = 4 * stack.armies + (9 + worth) * bool(stack.scouts)
        harm += figures * bot.rivalry(state.players[stack.seat]) + threat
    return harm
