"""Clash of Cultures' `TableRules`: who can answer at once, and what a seat could respond with."""

from collections.abc import Iterator
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.rules import turn
from civboard.clash.rules.status import razable
from civboard.clash.state.game import Phase, State
from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.kit.table_rules import TableRules


def _asked_next(state: State, decision: Decision) -> tuple[int, ...]:
    if decision.kind != DecisionKind.RAZE:
        return decision.waiting
    seats = [player.seat for player in state.starting_with(state.first)]
    return tuple(seat for seat in seats[seats.index(decision.seat) + 1 :] if razable(state, seat))


def _holdings(state: State, seat: int) -> list[str]:
    return [card for cards in state.players[seat].hand.values() for card in cards]


def _own_turns(state: State, seat: int) -> Iterator[State]:
    if not state.cities_of(seat):
        return
    twin = state.copy()
    twin.phase, twin.active, twin.actions, twin.tasks = Phase.TURNS, seat, turn.ACTIONS, []
    twin.move = twin.battle = twin.deal = twin.looking = None
    turn.wipe_marks(twin)
    turn.play.later(twin, twin.players[seat])
    yield twin


TABLE_RULES: Final = TableRules[State](
    asked_next=_asked_next,
    rounds=frozenset({RESPOND, DecisionKind.RAZE}),
    holdings=_holdings,
    in_battle=lambda state: state.battle is not None and not state.battle.over,
    own_turns=_own_turns,
)
