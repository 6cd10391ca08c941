"""Abilities whose gain comes later, so that trying them out shows nothing. Each has its moment."""

from collections.abc import Callable
from typing import Final

from civboard.civilization.bots import army_goals, forces
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.research import tech_worth
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import figures, research, techs
from civboard.civilization.state.game import Phase
from civboard.civilization.state.squares import steps_between
from civboard.engine.decision import Option

HALT: Final = "communism"
NEW_VILLAGE: Final = "barbarian-encampment"


def _besiegers(bot: Bot) -> list[int]:
    """The squares of rival armies that could still reach the capital this turn, largest first."""
    state, home = bot.state, bot.me.capital.square
    later = state.in_turn_order()[state.finished + 1 :]
    stacks = [
        (-stack.armies, square)
        for rival in later
        if rival is not bot.me
        for square, stack in figures.stacks_of(state, rival).items()
        if stack.armies and steps_between(square, home) <= bot.forecast(rival).powers.speed
    ]
    return [square for _, square in sorted(stacks) if square not in state.board.halted]


def _under_siege(bot: Bot) -> bool:
    own_move = bot.state.active is bot.me and not bot.state.battle
    return own_move and bot.danger > 0.3 and bool(_besiegers(bot))


def _far_to_march(bot: Bot) -> bool:
    """Whether two figures, or the armies on campaign, have more than one move to go."""
    stacks = figures.stacks_of(bot.state, bot.me)
    armies = [square for square, stack in stacks.items() if stack.ready[0]]
    if army_goals.on_campaign(bot):
        target = bot.mine.easiest_capital[1].capital.square
        return any(steps_between(square, target) > bot.powers.speed for square in armies)
    return len(armies) >= 2 and len(bot.state.board.tokens) >= 2


def _tokens_to_see(bot: Bot) -> bool:
    return len(bot.state.board.tokens) >= 3 and figures.on_map(bot.state, bot.me)[0] > 0


def _must_go_first(bot: Bot) -> bool:
    """Whether the player could win in this phase, and a rival might get there sooner."""
    if bot.state.phase is Phase.CITY_MANAGEMENT:
        return bot.mine.soonest < 1.5
    return bot.state.phase is Phase.MOVEMENT and (
        bot.danger > 0.5 or bot.mine.easiest_capital[0] < 2.5
    )


def _weak_hand(bot: Bot) -> bool:
    """Whether new units of the best type would be stronger than the battle hand."""
    state = bot.state
    side = state.battle.side_of(bot.me.seat) if state.battle else None
    if side is None or not side.hand:
        return False
    held = sum(forces.unit_strength(state, bot.powers, unit) for unit in side.hand) / len(side.hand)
    return (
        max(forces.unit_strength(state, bot.powers, kind) for kind in bot.powers.ranks) > held + 0.4
    )


def _no_room_for_a_tech(bot: Bot) -> bool:
    """Whether the best tech that the trade pays for fits only one row lower in the pyramid."""
    state, me, rows = bot.state, bot.me, techs.open_rows(bot.me)
    paid = [
        tech
        for tech in state.catalog.techs.values()
        if tech.id not in me.techs and research.price(state, me, tech.level) <= me.trade
    ]
    now = [tech_worth(bot, tech) for tech in paid if tech.level in rows]
    lower = [tech_worth(bot, t) for t in paid if 2 <= t.level <= 4 and t.level - 1 in rows]
    return max(lower, default=0) > max(now, default=0) + 5


def _beats_barbarians(bot: Bot) -> bool:
    attack = forces.force_of(bot.state, bot.me).score()
    sure = forces.chance(attack, forces.barbarians(bot.state).score()) > 0.75
    peaceful = Permit.PEACEFUL_VILLAGES in bot.powers.permits
    return (sure or peaceful) and figures.on_map(bot.state, bot.me)[0] > 0


MOMENTS: Final[dict[str, Callable[[Bot], bool]]] = {
    HALT: _under_siege,
    NEW_VILLAGE: _beats_barbarians,
    "captain-james-cook": _far_to_march,
    "zheng-he": _tokens_to_see,
    "khalid-ibn-al-walid": _must_go_first,
    "gustavus-adolphus": _weak_hand,
    "nikola-tesla": _no_room_for_a_tech,
}
"""For each card, whether now is the time to use it."""


def due(bot: Bot) -> Option | None:
    for option in bot.having("use:", "play:") if bot.level.plans else ():
        if option.topic in MOMENTS and MOMENTS[option.topic](bot):
            return option
    return None


def choose_halted_square(bot: Bot) -> Option:
    besiegers = _besiegers(bot)[:1]
    return next((option for option in bot.options if option.value in besiegers), bot.options[0])


def choose_village_square(bot: Bot) -> Option:
    """Pick a new village's square: near the bot's armies, and away from its scouts' city sites."""
    stacks = figures.stacks_of(bot.state, bot.me)

    def distance(option: Option) -> float:
        steps = {square: steps_between(square, option.value) for square in stacks}
        army = min((steps[s] for s, stack in stacks.items() if stack.armies), default=0)
        return army + 3 * any(steps[s] <= 2 for s, stack in stacks.items() if stack.scouts)

    return min(bot.options, key=distance)
