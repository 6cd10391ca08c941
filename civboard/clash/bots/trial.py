"""Tries one action on a state whose secrets were dealt anew."""

from civboard.clash.bots import policy
from civboard.clash.bots.levels import Level
from civboard.clash.rules import actions, events, tasks, turn
from civboard.clash.rules.picks import PickDecision, PickList
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER
from civboard.engine.decision import Flow, Option
from civboard.engine.ruleset import GameOver


def tried(state: State, option: Option, level: Level) -> State:
    """A copy on which an option of the menu has been played, up to the turn's next menu."""
    state = state.copy()
    state.floor = len(state.tasks)
    _answer_all(state, actions.perform(state, state.players[state.active], option), level)
    while state.tasks and state.tasks[-1].step != turn.play.name:
        if state.tasks[-1].step == events.draw.name:
            # Any action meets an event as often, and one draw would only mislead.
            state.players[state.tasks.pop().seat].tracker = FULL_TRACKER
        else:
            _answer_all(state, tasks.step(state), level)
    return state


def _answer_all(state: State, flow: Flow[None], level: Level) -> None:
    picking: PickList | None = None
    choice: policy.Wish = ()
    try:
        decision = next(flow)
        while True:
            if len(decision.options) == 1:
                decision = flow.send(decision.options[0])
                continue
            listed = decision.picking if isinstance(decision, PickDecision) else None
            if listed is None or listed is not picking:
                picking, choice = listed, policy.choice(state, decision, level)
            decision = flow.send(policy.option_for(decision, choice))
    except (StopIteration, GameOver):
        pass
