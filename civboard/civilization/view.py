"""What one seat may see of this game."""

from typing import TypeAlias

from civboard.civilization.state.game import State
from civboard.engine import view

View: TypeAlias = view.View[State]
