"""Who looks at their hand in every turn, and so need not ask to."""

from civboard.engine.decision import Decision, Secrecy


class Habits:
    """It goes by what the whole table has seen a player do, and never by their cards."""

    def __init__(self, turn_kind: str) -> None:
        self._kind = turn_kind
        self._looked: set[tuple[int, int]] = set()
        self._begun: set[tuple[int, int]] = set()

    def looks(self, decision: Decision, turn: int) -> None:
        if decision.kind == self._kind:
            self._looked.add((decision.seat, turn))

    def expects_to_look(self, decision: Decision, turn: int) -> bool:
        """True once, as a turn begins, for a player who looked in both of their last two."""
        seat = decision.seat
        if decision.kind != self._kind or (seat, turn) in self._begun:
            return False
        self._begun.add((seat, turn))
        habit = {(seat, turn - 1), (seat, turn - 2)} <= self._looked
        return habit and decision.secrecy is Secrecy.VEILED
