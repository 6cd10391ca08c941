"""What a screen with the table on it hands to the reference pages."""

from collections.abc import Sequence
from typing import NamedTuple

from civboard.civilization.view import View
from civboard.engine.events import Event


class Viewpoint(NamedTuple):
    view: View
    """All that may be on screen now."""
    events: Sequence[Event]
    """The story. It is told as the view's seat heard it."""
    reveal: bool = False
    """Tell the story with every secret in it."""
    told: int | None = None
    """In a replay: how many of the events have happened yet."""
    seat: int | None = None
    """Whose pages to open first, if not those of the view's seat or the active one."""
