"""Which of Civilization's questions can be put to several players at once."""

from typing import Final

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.rules import research
from civboard.civilization.state.game import State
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


def _holdings(state: State, seat: int) -> frozenset[str]:
    player = state.players[seat]
    return frozenset((*player.hand, *player.techs, *player.cards, *player.resources))


TABLE_RULES: Final = TableRules[State](
    asked_next=_asked_next,
    rounds=frozenset({RESPOND, DecisionKind.TRADE}),
    holdings=_holdings,
    in_battle=lambda state: state.battle is not None and state.battle.stage != "over",
)
