"""Hidden files that belong to a save, and are renamed and deleted with it."""

from contextlib import suppress
from pathlib import Path
from typing import Final

KINDS: Final = ("table",)


def companion(save: Path, kind: str) -> Path:
    """The path of a save's hidden file of this kind."""
    assert kind in KINDS
    return save.with_name(f".{save.name}.{kind}")


def move_companions(save: Path, renamed: Path) -> None:
    for kind in KINDS:
        with suppress(OSError):
            companion(save, kind).replace(companion(renamed, kind))


def delete_companions(save: Path) -> None:
    for kind in KINDS:
        with suppress(OSError):
            companion(save, kind).unlink()
