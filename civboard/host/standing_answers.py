"""Standing answers: a player declines chances to respond in advance, for a time that they set.

A standing answer declines every such chance, whichever cards the player holds, so having one tells
the others nothing.
"""

from collections import Counter
from enum import StrEnum
from typing import Any, NamedTuple

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.engine.ruleset import GameState
from civboard.kit.board_game import BoardGame


class Until(StrEnum):
    """How long a standing answer lasts, in the words that the player reads."""

    PHASE_ENDS = "for this phase"
    TURN_ENDS = "for this turn"
    NEW_CARD = "until a new card comes"


class StandingAnswer(NamedTuple):
    until: Until
    occasion: str
    """The kind of thing that the player is not to be asked about. Empty for everything."""
    turn: int
    phase: str
    holdings: Counter[str]
    """What the player held after the last choice, for noticing a new card."""

    @classmethod
    def given(
        cls, game: BoardGame[Any], state: GameState, seat: int, until: Until, occasion: str
    ) -> "StandingAnswer":
        holdings = Counter(game.table.holdings(state, seat))
        return cls(until, occasion, state.turn, state.phase, holdings)

    def renewed(self, game: BoardGame[Any], state: GameState, seat: int) -> "StandingAnswer | None":
        """This answer brought up to date after a choice, or None if its time is up."""
        now = self.given(game, state, seat, self.until, self.occasion)
        ended = {
            Until.PHASE_ENDS: (now.turn, now.phase) != (self.turn, self.phase),
            Until.TURN_ENDS: now.turn != self.turn,
            Until.NEW_CARD: bool(now.holdings - self.holdings),
        }
        return None if ended[self.until] else now

    def declines(self, decision: Decision) -> bool:
        return decision.kind == RESPOND and self.occasion in ("", decision.occasion)
