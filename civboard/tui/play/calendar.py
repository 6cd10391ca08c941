"""A game's words for the turns that the engine counts."""


class Calendar:
    """Plain turns. A game that counts otherwise has a subclass."""

    STEP = "turn"
    """What the game calls one of the engine's turns."""
    PERIOD = "turn"
    """What the numbers along a chart or a timeline count."""
    STEPS_IN_PERIOD = 1

    def name(self, turn: int) -> str:
        return f"Turn {turn}"

    def tag(self, turn: int) -> str:
        """At most three characters in a usual game, for the margin of the log."""
        return f"T{turn}"

    def periods(self, last: int) -> dict[int, str]:
        """Each period's number by its first turn, as far as the turn `last`."""
        firsts = range(1, last + 1, self.STEPS_IN_PERIOD)
        return {turn: str(number) for number, turn in enumerate(firsts, 1)}
