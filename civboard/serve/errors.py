"""What can go wrong for the host, and for one guest."""

from civboard.engine.errors import CivboardError


class HostingError(CivboardError):
    """The game cannot be opened to guests. The message is for the host."""


class Refused(Exception):
    """A guest is not let in. The message is for that guest."""
