"""Which of Clash of Cultures' questions can be put to several players at once."""

from typing import Final

from civboard.clash.rules.ask import Kind
from civboard.clash.rules.status import razable
from civboard.clash.state.game import State
from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.kit.table_rules import TableRules


def _asked_next(state: State, decision: Decision) -> tuple[int, ...]:
    if decision.kind != Kind.RAZE:
        return decision.waiting
    seats = [player.seat for player in state.starting_with(state.first)]
    return tuple(seat for seat in seats[seats.index(decision.seat) + 1 :] if razable(state, seat))


def _holdings(state: State, seat: int) -> frozenset[str]:
    return frozenset(card for cards in state.players[seat].hand.values() for card in cards)


TABLE_RULES: Final = TableRules[State](
    asked_next=_asked_next,
    rounds=frozenset({RESPOND, Kind.RAZE}),
    holdings=_holdings,
    in_battle=lambda state: state.battle is not None and not state.battle.over,
)
