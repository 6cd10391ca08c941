"""The changes that decide whether the order of a player's own effects matters.

An effect's `TriggerOrder` says which changes it `brings`, and which it `awaits` because they would
improve it. The player is asked for the order only if one effect brings what another awaits.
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
    """The hand of culture events gets more room."""
    JUMP = auto()
    """Spaces of the culture track can be jumped."""
    DIVIDEND = auto()
    """Investing starts to give an extra reward."""
