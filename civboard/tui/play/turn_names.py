"""A game's words for the turns that the engine counts."""


class Calendar:
    """Counts plain turns. A game that counts otherwise, as in ages, has a subclass."""

    STEP = "turn"
    """What the game calls one of the engine's turns."""
    PERIOD = "turn"
    """What the numbers along a chart or a timeline count."""
    STEPS_IN_PERIOD = 1

    def name(self, turn: int) -> str:
        return f"Turn {turn}"

    def tag(self, turn: int) -> str:
        """A turn's short name for the margin of the log: three characters in a usual game."""
        return f"T{turn}"

    def periods(self, last: int) -> dict[int, str]:
        """The label of each period up to the turn `last`, keyed by the period's first turn."""
        firsts = range(1, last + 1, self.STEPS_IN_PERIOD)
        return {turn: str(number) for number, turn in enumerate(firsts, 1)}
