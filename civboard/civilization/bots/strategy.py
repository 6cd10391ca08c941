"""Civilization's side of the search: its features, candidates, quick policy and horizon."""

from collections.abc import Callable, Sequence
from math import exp
from typing import Final

from civboard.civilization.bots.candidates import candidates
from civboard.civilization.bots.comparison import explain
from civboard.civilization.bots.features import direction, features
from civboard.civilization.bots.forecast import Forecast
from civboard.civilization.bots.levels import QUICK
from civboard.civilization.bots.plans import Plan
from civboard.civilization.bots.quick import QuickPlayer
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision
from civboard.engine.stepper import Stepper
from civboard.kit.search.strategy import QuickPolicy, Strategy

_ORDER: Final = {phase: index for index, phase in enumerate(Phase)}
_NEAR_WIN: Final = 3
"""In training, a loser's credit falls by a factor of e for every so many turns it was behind."""


def _player(game: Stepper[State], _seat: int, plan: Plan | None) -> QuickPolicy:
    return QuickPlayer(game.state, QUICK._replace(plan=plan) if plan else QUICK)


def _between_actions(state: State, decision: Decision) -> bool:
    busy = state.battle or state.move or state.second_item or decision.kind == Kind.RESPOND
    return decision.rest and not busy


def _horizon(start: State, _seat: int, depth: int) -> Callable[[State, Decision], bool]:
    """Depth 0 ends with the action, and each further step is half a turn.

    So depth 1 ends at the next turn's City Management, once new cities are founded, and depth 2
    after that turn's Movement, when every rival has had a move. Research ends with the reveal.
    """
    if depth == 0 and start.phase is Phase.RESEARCH:
        return lambda state, decision: state.turn > start.turn and _between_actions(state, decision)
    if depth == 0:
        return _between_actions
    phase = Phase.CITY_MANAGEMENT if depth % 2 else Phase.RESEARCH
    end = start.turn + (depth + 1) // 2, _ORDER[phase]
    return lambda state, _: (state.turn, _ORDER[state.phase]) >= end


def _credit(end: State) -> Sequence[float]:
    assert end.result is not None
    odds = [
        1.0 if player.seat in end.result.winners else _odds_of_a_loser(end, player)
        for player in end.players
    ]
    return [one / sum(odds) for one in odds]


def _odds_of_a_loser(end: State, player: Player) -> float:
    return exp(-1 - Forecast(end, player).soonest / _NEAR_WIN)


STRATEGY: Final = Strategy[State](
    RULES, features, candidates, _player, _horizon, explain, _credit, direction
)
