"""The errors that callers are meant to catch."""


class CivboardError(Exception):
    """The base of every error that the program raises on purpose."""


class SetupError(CivboardError):
    """The players, expansions or variants do not make a game."""


class IllegalChoice(CivboardError):
    """The choice is not on offer. The game is unchanged."""


class SaveError(CivboardError):
    """A save cannot be read or written."""


class RulesFault(Exception):
    """A game's rules broke a promise to the driver. It is a bug, never a player's mistake."""
