"""When the order of a player's own effects can change what they give.

An effect says what it `brings` and what it `awaits`. It waits for its owner's word only while
something that could come first brings what it awaits.
"""

from enum import Flag, auto


class Change(Flag):
    NOTHING = 0
    TECH = auto()
    CITY = auto()
    POLICY = auto()
    EVENT = auto()
    """A culture event is drawn."""
    ROOM = auto()
    """There is more room in the hand of culture events."""
    JUMP = auto()
    """Spaces of the culture track can be jumped."""
    DIVIDEND = auto()
    """Investing gives something more."""
