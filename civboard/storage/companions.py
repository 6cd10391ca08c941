"""The hidden file that belongs to a save, and is renamed and deleted with it."""

from contextlib import suppress
from pathlib import Path


def companion(save: Path) -> Path:
    """The path of the file that keeps a hosted game's talk and held answers."""
    return save.with_name(f".{save.name}.table")


def move_companion(save: Path, renamed: Path) -> None:
    with suppress(OSError):
        companion(save).replace(companion(renamed))


def delete_companion(save: Path) -> None:
    with suppress(OSError):
        companion(save).unlink()
