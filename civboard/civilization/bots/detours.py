"""Two ways to improve on a plain move: a route out of reach of events, and disbanding."""

from collections.abc import Set
from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.threats import Threats
from civboard.civilization.rules import culture, geography, routes
from civboard.civilization.rules.movement import VIA
from civboard.civilization.state.game import Move
from civboard.civilization.state.squares import steps_between
from civboard.engine.decision import Option

DISBANDING: Final = "disbanding"
FORTIFICATION: Final = "fortification"
AMBUSH: Final = "defection"
"""The event that can kill a figure as it passes."""


def instead_of(bot: Bot, move: Move, step: Option, *, idle: bool) -> Option | None:
    """The option to disband or to take a safer route, if either is better than `step`.

    `idle` says that the figures have no goal.
    """
    if not bot.level.looks_ahead:
        return None
    disband = next((o for o in bot.decision.options if o.topic == DISBANDING), None)
    if disband and not step.attack and _better_disbanded(bot, move, step, idle=idle):
        return disband
    via = bot.decision.find(VIA.id)
    return via if via and safer_waypoint(bot, move, step) is not None else None


def _better_disbanded(bot: Bot, move: Move, step: Option, *, idle: bool) -> bool:
    """Whether to disband figures: to fortify the capital, to escape death, or as idle scouts."""
    capital = bot.me.capital
    at_home = steps_between(move.square, capital.square) <= move.left
    if move.armies == 1 and at_home and bot.danger > 0.4 and FORTIFICATION not in capital.markers:
        return True
    end = move.square if step.passes or step.place is None else step.place
    doomed = Threats(bot, move).risk(end) > 6 * move.armies + 11 * move.scouts
    return doomed or (idle and bool(move.scouts) and len(bot.me.cities) >= 3)


def choose_disbanding_city(bot: Bot) -> Option:
    home = bot.me.capital.square
    return next((option for option in bot.options if option.value == home), bot.options[0])


def _ambushed(bot: Bot) -> Set[int]:
    """The squares in range of a rival who holds a culture event."""
    state, squares = bot.state, set[int]()
    for rival in bot.rivals:
        if culture.events_held(state, rival):
            squares |= geography.within(state, rival, state.catalog[AMBUSH].numbers["range"])
    return squares


def safer_waypoint(bot: Bot, move: Move, step: Option) -> int | None:
    """A square to go through, if the usual path enters a rival's range and another does not."""
    state, end = bot.state, step.place
    if end is None or end not in state.board.land or steps_between(move.square, end) < 2:
        return None
    ambushed = _ambushed(bot)
    if not ambushed or end in ambushed or move.square in ambushed:
        return None
    found = routes.reach(state, bot.me, move)
    if ambushed.isdisjoint(found.paths[end]):
        return None
    for square in sorted(found.pauses[1:]):
        path = found.paths[square]
        if square in found.endings and len(path) < move.left and ambushed.isdisjoint(path):
            onward = Move(square, move.armies, move.scouts, move.left - len(path))
            rest = routes.reach(state, bot.me, onward, move.square)
            if end in rest.endings and ambushed.isdisjoint(rest.paths[end]):
                return square
    return None
