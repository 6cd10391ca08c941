"""Clash of Cultures, as the search in `kit/search/` sees it."""

from collections.abc import Callable, Sequence
from math import exp
from typing import Final

from civboard.clash.bots.candidates import candidates
from civboard.clash.bots.features import features
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.quick.intent import Intent
from civboard.clash.bots.quick.player import QuickPlayer
from civboard.clash.bots.reasons import explain
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.ruleset import RULES
from civboard.clash.state.game import State
from civboard.engine.decision import Decision, Option
from civboard.engine.stepper import Stepper
from civboard.kit.search.strategy import QuickPolicy, Strategy

_NO_EVENT: Final = 99
"""An event tracker too full to run out, so that rollouts draw no events.

Every plan meets events equally often, so drawing them would only add noise.
"""
_DRAWS_A_TURN: Final = 1000
_NEAR_WIN: Final = 2.5
"""In training, a lead of so many points counts as odds of e to 1."""


def _player(game: Stepper[State], seat: int, plan: Intent | None) -> QuickPolicy:
    state = game.state
    quick = QuickPlayer(state, seat, plan)
    state.players[seat].tracker = _NO_EVENT

    def answer(decision: Decision) -> Option:
        option = quick(decision)
        if option.passes and decision.kind == Kind.TURN:
            # Whatever a plan has rolled, the next turn gets the same dice and cards.
            state.chance.draws = _DRAWS_A_TURN * (state.turn * len(state.players) + seat)
        return option

    return answer


def _horizon(view: State, seat: int, depth: int) -> Callable[[State, Decision], bool]:
    """The test of whether a rollout has gone far enough.

    Depth 0 ends with this turn, 1 as the seat's next turn begins, 2 as that ends, and so on.
    """
    moment, passed, own = (view.turn, view.phase, view.active), 0, view.active == seat

    def ends(state: State, decision: Decision) -> bool:
        nonlocal moment, passed, own
        if not decision.rest or moment == (now := (state.turn, state.phase, state.active)):
            return False
        playing = decision.kind == Kind.TURN
        if not playing and (depth or not horizon(state).turns):
            return False
        passed += (own and passed > 0) + (playing and state.active == seat)
        moment, own = now, playing and state.active == seat
        return passed >= depth

    return ends


def _credit(end: State) -> Sequence[float]:
    result = end.result
    assert result is not None and result.scores is not None
    odds = [exp((score - max(result.scores)) / _NEAR_WIN) for score in result.scores]
    return [one / sum(odds) for one in odds]


STRATEGY: Final = Strategy[State](RULES, features, candidates, _player, _horizon, explain, _credit)
