"""The application: it leads from one screen to the next."""

from pathlib import Path

from civboard.tui import keys
from civboard.tui.colours import COLOURS
from civboard.tui.shell.app import Shell


class CivboardApp(Shell):
    TITLE = "civboard"

    def __init__(self, saves_dir: Path, *, ascii_only: bool = False) -> None:
        super().__init__(keys.ACTIONS, COLOURS, ascii_only)
        self.saves_dir = saves_dir
