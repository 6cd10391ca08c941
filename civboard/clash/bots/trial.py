"""Tries actions on a state whose secrets were dealt anew, without the cost of a driver."""

from civboard.clash.bots import policy
from civboard.clash.bots.levels import Level
from civboard.clash.rules import actions, events, tasks, turn
from civboard.clash.rules.picks import PickDecision, PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER
from civboard.engine.chance import Chance
from civboard.engine.decision import Flow, Option
from civboard.engine.ruleset import GameOver


def _answer_all(state: State, flow: Flow[None], level: Level) -> None:
    picking: PickList | None = None
    picks: Picks = ()
    try:
        decision = next(flow)
        while True:
            if len(decision.options) == 1:
                option = decision.options[0]
            elif isinstance(decision, PickDecision):
                if decision.picking is not picking:
                    picking, picks = decision.picking, policy.picks_for(state, decision, level)
                option = policy.step_towards(decision, picks)
            else:
                option = policy.answer(state, decision, level)
            decision = flow.send(option)
    except (StopIteration, GameOver):
        pass


def _until_a_menu(state: State, level: Level) -> None:
    """Events are left out: any plan meets one as often, and one draw would only mislead."""
    while state.tasks and state.tasks[-1].step != turn.play.name:
        if state.tasks[-1].step == events.draw.name:
            state.players[state.tasks.pop().seat].tracker = FULL_TRACKER
        else:
            _answer_all(state, tasks.step(state), level)


def after(state: State, option: Option, level: Level) -> State:
    """The position at the next menu of the same turn."""
    state = state.copy()
    state.floor = len(state.tasks)
    _answer_all(state, actions.perform(state, state.players[state.active], option), level)
    _until_a_menu(state, level)
    return state


def turn_of(state: State, seat: int, sample: int) -> State:
    """The position as if that seat's turn came next, with dice that differ by `sample`."""
    state = state.copy()
    turn.wipe_marks(state)
    state.active, state.actions = seat, turn.ACTIONS
    state.tasks[-1] = state.tasks[-1]._replace(seat=seat)
    state.chance = Chance(state.chance.key + sample)
    return state
