"""Standing answers: a player declines chances to respond in advance, for a time that they set.

A standing answer declines whatever the player holds, so keeping one betrays no card.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.engine.ruleset import GameState
from civboard.kit.board_game import BoardGame


class Until(StrEnum):
    PHASE_ENDS = "for this phase"
    TURN_ENDS = "for this turn"
    NEW_CARD = "until a new card comes"


class StandingAnswer(NamedTuple):
    until: Until
    occasion: str
    """The kind of thing that the player is not to be asked about. Empty for everything."""
    turn: int
    phase: str
    holdings: frozenset[str]
    """What the player held when they gave it."""

    @classmethod
    def given(
        cls, game: BoardGame[Any], state: GameState, seat: int, until: Until, occasion: str
    ) -> "StandingAnswer":
        return cls(until, occasion, state.turn, state.phase, game.table.holdings(state, seat))

    def has_ended(self, game: BoardGame[Any], state: GameState, seat: int) -> bool:
        if self.until is Until.NEW_CARD:
            return not game.table.holdings(state, seat) <= self.holdings
        new_phase = self.until is Until.PHASE_ENDS and state.phase != self.phase
        return new_phase or state.turn != self.turn

    def declines(self, decision: Decision) -> bool:
        return decision.kind == RESPOND and self.occasion in ("", decision.occasion)
