"""What one seat may see."""

from typing import Generic

from civboard.engine.chance import Chance
from civboard.engine.ruleset import Json, Ruleset, S


class View(Generic[S]):
    """The table from one seat, or from nobody's. It does not change as the game goes on.

    `state` is a copy in which each hidden card is replaced by its back, so the rules' own
    questions (yields, routes, prices) can be asked of it, and no answer can hold a secret.
    """

    __slots__ = ("_rules", "seat", "state")

    def __init__(
        self, rules: Ruleset[S], state: S, seat: int | None, *, reveal: bool = False
    ) -> None:
        """`reveal` leaves every secret faceup, for a replay or a game with open hands."""
        self._rules = rules
        self.seat = seat
        self.state = state.copy()
        if not reveal:
            rules.conceal(self.state, seat)
            self.state.chance = Chance(0)

    def to_dict(self) -> Json:
        data = self._rules.dump(self.state)
        del data["chance"]
        return {"seat": self.seat, **data}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self.state) == (other.seat, other.state)
