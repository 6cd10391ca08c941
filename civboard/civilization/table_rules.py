"""Civilization's `TableRules`: who can answer at once, and what a seat could respond with."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import RESPONSES
from civboard.civilization.rules import research, turn
from civboard.civilization.state.game import Phase, State
from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.kit.table_rules import TableRules


def _asked_next(state: State, decision: Decision) -> tuple[int, ...]:
    if decision.kind == DecisionKind.TRADE:
        if state.finished == len(state.players):
            return state.recalled[1:]
        later = state.in_turn_order()[state.finished + 1 :]
        return (*(player.seat for player in later), *state.recalled)
    if decision.kind == DecisionKind.RESEARCH:
        later = state.in_turn_order()[state.finished + 1 :]
        return tuple(player.seat for player in later if research.is_asked(state, player))
    return decision.waiting


def _holdings(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    abilities = powers(state, player).abilities
    faceup = [card.id for timing in RESPONSES for card, _ in abilities.get(timing, ())]
    # Resources count only for a player who could spend them on a response.
    return [*player.hand, *faceup, *(player.resources if faceup else ())]


def _own_turns(state: State, seat: int) -> Iterator[State]:
    if state.phase is Phase.SETUP:
        return
    place = [player.seat for player in state.in_turn_order()].index(seat)
    order = list(Phase)
    for phase in (Phase.CITY_MANAGEMENT, Phase.MOVEMENT, Phase.RESEARCH):
        twin = state.copy()
        if (order.index(state.phase), state.finished) > (order.index(phase), place):
            turn.refresh(twin)
        twin.phase, twin.stage, twin.finished, twin.recalled = phase, "play", place, ()
        twin.move = twin.second_item = twin.battle = twin.deal = None
        twin.unsettled = False
        yield twin


TABLE_RULES: Final = TableRules[State](
    asked_next=_asked_next,
    rounds=frozenset({RESPOND, DecisionKind.TRADE}),
    holdings=_holdings,
    in_battle=lambda state: state.battle is not None and state.battle.stage != "over",
    own_turns=_own_turns,
)
