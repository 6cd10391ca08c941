"""The quick policy, which plays every seat in the search's rollouts."""

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import Bot, Redeal
from civboard.civilization.bots.levels import Level
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.state.game import Phase, State
from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver


def _no_redeal(_seed: int) -> Driver[State]:
    raise AssertionError("A level that does not look ahead has no use for a redeal.")


class QuickPlayer:
    """Plays one seat by the rules of thumb, on the live state of a game.

    It picks its road once in each turn, and works out its prices and its danger once in each phase.
    """

    def __init__(self, state: State, level: Level, redeal: Redeal = _no_redeal) -> None:
        self._state, self._level, self._redeal = state, level, redeal
        self._bot: Bot | None = None
        self._phase = 0, Phase.SETUP, 0

    def __call__(self, decision: Decision) -> Option:
        if option := obvious(decision):
            return option
        state = self._state
        phase = state.turn, state.phase, state.active.seat
        if self._bot is None or phase != self._phase:
            earlier = self._bot
            self._bot = Bot(state, decision, self._redeal, self._level, self._level.plan.partners)
            if earlier and self._phase[0] == state.turn and self._phase[1] is not Phase.SETUP:
                self._bot.road = earlier.road
            self._phase = phase
        else:
            self._bot.go_on_to(decision)
        return policy.answer(self._bot)
