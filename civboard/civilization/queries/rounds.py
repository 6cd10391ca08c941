"""Questions that go round the table, so that the screen can ask everybody at once."""

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import offers
from civboard.civilization.state.game import State
from civboard.civilization.view import View
from civboard.engine.decision import Decision


def asked_next(state: State, decision: Decision) -> tuple[int, ...]:
    """The seats that get the same question if this one passes. It is public knowledge."""
    if decision.kind == DecisionKind.TRADE:
        if state.finished == len(state.players):
            return state.recalled[1:]
        later = state.in_turn_order()[state.finished + 1 :]
        return (*(player.seat for player in later), *state.recalled)
    return decision.waiting


def business(view: View, seat: int) -> list[str]:
    """The abilities that a seat is known to have in Trade."""
    offered = offers.offered(view.state, view.state.players[seat], Timing.TRADE)
    return [option.label for option in offered if not option.secret or view.seat == seat]
