"""What the rivals' armies could do to a plan in their next turns."""

from statistics import fmean
from typing import Final

from civboard.clash.bots import marching, threats, trial, warfare
from civboard.clash.bots.evaluation import worth
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.planning import Plan
from civboard.clash.bots.trial import Trial
from civboard.clash.rules import recruit
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.engine.decision import Option

_HEED: Final = 0.6
"""The share of a rival's possible attack that counts against a plan.

It is below 1, as a rival has other uses for a turn and the evaluation counts some risk already.
"""
_MOVE: Final = Option(MainAction.MOVE, "", value=MainAction.MOVE)
_RECRUIT: Final = Option(MainAction.RECRUIT, "", value=MainAction.RECRUIT)


def _march(state: State, level: Level) -> State:
    while state.actions and marching.steps(state, state.players[state.active], level):
        state = Trial(state, _MOVE, level).state
    return state


def _loss(plan: Plan, rival: int, level: Level, *, recruits: bool) -> float:
    seat, quick, losses = plan.state.active, level._replace(details=1), []
    start = trial.turn_of(plan.state, rival)
    before = worth(start, start.players[seat], level)
    if recruits:
        start = Trial(start, _RECRUIT, quick).state
    for sample in range(level.samples):
        state = _march(trial.with_other_dice(start, sample), quick)
        if not any(battle.defender == seat for battle in state.battles):
            return 0.0
        losses.append(before - worth(state, state.players[seat], level))
    return fmean(losses)


def _harm(plan: Plan, level: Level) -> float:
    """The points that a plan may lose if each rival attacks, at once or after recruiting."""
    state, total = plan.state, 0.0
    player, ahead = state.players[state.active], horizon(state, level)
    if state.result or not threats.counts(state, player, warfare.armies_on_land(state), ahead):
        return total
    for rival in threats.yet_to_play(state, player, ahead):
        ways = (False, True) if recruit.possible(state, rival) else (False,)
        total += max(0.0, *(_loss(plan, rival.seat, level, recruits=way) for way in ways))
    return _HEED * total


def safest(plans: list[Plan], level: Level) -> Plan:
    """The plan that is worth most after the rivals' attacks. `plans` must be sorted, best first."""
    best = plans[0]._replace(worth=float("-inf"))
    for plan in plans[: level.replies]:
        if plan.worth > best.worth and (left := plan.worth - _harm(plan, level)) > best.worth:
            best = plan._replace(worth=left)
    return best
