"""The last resort for a game whose own file is failing when the program must end."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from civboard.engine.errors import SaveError
from civboard.storage.text import printable

if TYPE_CHECKING:
    from civboard.storage.journal import Journal


def rescue(journal: "Journal[Any] | None") -> str:
    """If the game's save cannot be written, write it to the temporary folder instead.

    Returns what to tell the players, or "" if the save is whole.
    """
    if journal is None or not journal.error:
        return ""
    import tempfile

    with suppress(OSError, SaveError):
        journal.move_to(Path(tempfile.mkdtemp(prefix="civboard-")) / journal.path.name)
        return f"The game could not be kept in its own file. It is in {printable(journal.path)}"
    return f"The game is not saved. {printable(journal.error)}"
