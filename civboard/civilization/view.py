"""What one seat may see of this game."""

from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.engine import view


class View(view.View[State]):
    __slots__ = ()

    def __init__(self, state: State, seat: int | None, *, reveal: bool = False) -> None:
        super().__init__(RULES, state, seat, reveal=reveal)
