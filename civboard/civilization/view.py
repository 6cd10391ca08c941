"""What one seat may see of this game."""

from typing import TypeAlias

from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.engine import view

View: TypeAlias = view.View[State]


def view_of(state: State, seat: int | None, *, reveal: bool = False) -> View:
    return view.View(RULES, state, seat, reveal=reveal)
