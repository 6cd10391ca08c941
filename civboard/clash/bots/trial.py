"""Tries actions on a state whose secrets were dealt anew, without the cost of a driver."""

from typing import TypeAlias

from civboard.clash.bots import policy
from civboard.clash.bots.levels import Level
from civboard.clash.bots.policy import Choice
from civboard.clash.rules import actions, events, tasks, turn
from civboard.clash.rules.picks import PickDecision, PickList
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER
from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Flow, Option
from civboard.engine.ruleset import GameOver

Script: TypeAlias = tuple[Choice, ...]
"""The first answers inside an action. Rules of thumb give the rest."""


class Trial:
    """One option of the menu, played on a copy up to the next menu of the same turn."""

    def __init__(
        self,
        state: State,
        option: Option,
        level: Level,
        script: Script = (),
        *,
        details: int = 1,
        sample: int = 0,
    ) -> None:
        self.state = state = with_other_dice(state, sample)
        self.forks: list[Script] = []
        """Other ways to play the option, each of which differs in one answer."""
        self._level, self._script, self._details = level, script, details
        self._given: list[Choice] = []
        self._draws, state.floor = state.chance.draws, len(state.tasks)
        self._answer_all(actions.perform(state, state.players[state.active], option))
        while state.tasks and state.tasks[-1].step != turn.play.name:
            if state.tasks[-1].step == events.draw.name:
                # Any plan meets an event as often, and one draw would only mislead.
                state.players[state.tasks.pop().seat].tracker = FULL_TRACKER
            else:
                self._answer_all(tasks.step(state))

    def _choice(self, decision: Decision) -> Choice:
        state, given = self.state, self._given
        if len(given) < len(self._script):
            given.append(self._script[len(given)])
        else:
            # After a draw, the same answers might not lead to the same question.
            may_fork = decision.seat == state.active and state.chance.draws == self._draws
            most = self._details if may_fork else 1
            best, *others = policy.choices(state, decision, self._level, most)
            self.forks += [(*given, other) for other in others]
            given.append(best)
        return given[-1]

    def _answer_all(self, flow: Flow[None]) -> None:
        picking: PickList | None = None
        choice: Choice = ()
        try:
            decision = next(flow)
            while True:
                if len(decision.options) == 1:
                    decision = flow.send(decision.options[0])
                    continue
                listed = decision.picking if isinstance(decision, PickDecision) else None
                if listed is None or listed is not picking:
                    picking, choice = listed, self._choice(decision)
                decision = flow.send(policy.option_for(decision, choice))
        except (StopIteration, GameOver):
            pass


def with_other_dice(state: State, sample: int) -> State:
    """A copy whose rolls and draws differ by `sample`. Sample 0 has the state's own."""
    state = state.copy()
    if sample:
        state.chance = Chance(state.chance.key + sample)
    return state


def turn_of(state: State, seat: int) -> State:
    """The position as if that seat's turn came next."""
    state = state.copy()
    turn.wipe_marks(state)
    state.active, state.actions = seat, turn.ACTIONS
    state.tasks[-1] = state.tasks[-1]._replace(seat=seat)
    return state
