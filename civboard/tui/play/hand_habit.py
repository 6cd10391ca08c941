"""Notices players who look at their hand every turn, so that it is offered without a key."""

from civboard.engine.decision import Decision, Secrecy


class Habits:
    """Goes by when each player was seen to look, and never by their cards, so it leaks none."""

    def __init__(self, turn_kind: str) -> None:
        self._kind = turn_kind
        self._looked: set[tuple[int, int]] = set()
        self._begun: set[tuple[int, int]] = set()

    def looks(self, decision: Decision, turn: int) -> None:
        """Note that a player has looked at their hand."""
        if decision.kind == self._kind:
            self._looked.add((decision.seat, turn))

    def expects_to_look(self, decision: Decision, turn: int) -> bool:
        """Whether a turn is just beginning for a player who looked in their last two.

        It is true at most once in a turn.
        """
        seat = decision.seat
        if decision.kind != self._kind or (seat, turn) in self._begun:
            return False
        self._begun.add((seat, turn))
        habit = {(seat, turn - 1), (seat, turn - 2)} <= self._looked
        return habit and decision.secrecy is Secrecy.VEILED
