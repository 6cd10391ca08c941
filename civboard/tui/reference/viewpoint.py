"""What a screen with the table on it hands to the reference pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from civboard.engine.events import Event
from civboard.engine.view import View
from civboard.tui.game_screens import Screens


class Viewpoint(NamedTuple):
    """What the reference pages may show, given by the table or the replay that opens them."""

    screens: Screens
    view: View[Any]
    """All that may be on screen now."""
    events: Sequence[Event]
    """All events. The log words them as the view's seat was told them."""
    seat: int
    """Whose pages to open first."""
    reveal: bool = False
    """Whether the log shows every secret."""
    told: int | None = None
    """In a replay: how many of the events have happened yet."""
