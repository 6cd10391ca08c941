"""What can be wrong with a save, in words for a player."""

from pathlib import Path

from civboard.engine.errors import SaveError
from civboard.storage.text import printable, shortened


class DamagedSave(SaveError):
    """A line of a save is wrong."""

    def __init__(self, path: Path, line: int, cause: str, recoverable: bool = False) -> None:
        super().__init__(path, line, cause, recoverable)
        self.path = path
        self.line = line
        self.cause = printable(shortened(cause.rstrip(".")))
        self.recoverable = recoverable
        """Whether a good position comes before the bad line, so that the game can go on."""

    def __str__(self) -> str:
        return f"{printable(self.path)}, line {self.line}: {self.cause}."


class PathTaken(SaveError):
    """A new save cannot have its path, because something is there."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path

    def __str__(self) -> str:
        cause = "it already exists, and is never overwritten; choose another name"
        return f"{printable(self.path)}: {cause}."


def refusal(path: Path, cause: str) -> SaveError:
    """A `SaveError` that names the file and the cause."""
    return SaveError(f"{printable(path)}: {cause}.")


def failure(path: Path, doing: str, error: OSError | ValueError) -> SaveError:
    """A `SaveError` for an OS error, such as "cannot be written: no space left on device"."""
    reason = printable(getattr(error, "strerror", None) or error).rstrip(".")
    return refusal(path, f"cannot be {doing}: {reason[:1].lower()}{reason[1:]}")
