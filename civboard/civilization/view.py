"""What one seat may see."""

from typing import Any

from civboard.civilization.secrets import conceal
from civboard.civilization.snapshot import dump
from civboard.civilization.state.game import State


class View:
    """The table from one seat, or from nobody's. It does not change as the game goes on.

    `state` is a copy in which each hidden card is replaced by its back, so the rules' own
    questions (yields, routes, prices) can be asked of it, and no answer can hold a secret.
    """

    __slots__ = ("seat", "state")

    def __init__(self, state: State, seat: int | None, *, reveal: bool = False) -> None:
        """`reveal` leaves every secret faceup, for a replay or a game with open hands."""
        self.seat = seat
        self.state = state.copy()
        if not reveal:
            conceal(self.state, seat)

    def to_dict(self) -> dict[str, Any]:
        data = dump(self.state)
        del data["chance"]
        return {"seat": self.seat, **data}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self.state) == (other.seat, other.state)
