"""What a screen with the table on it hands to the reference pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.tui.game_screens import Screens


class Viewpoint(NamedTuple):
    screens: Screens
    view: View[Any]
    """All that may be on screen now."""
    events: Sequence[Event]
    """The story. It is told as the view's seat heard it."""
    seat: int
    """Whose pages to open first."""
    reveal: bool = False
    """Tell the story with every secret in it."""
    told: int | None = None
    """In a replay: how many of the events have happened yet."""
