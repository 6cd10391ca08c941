"""A guest's application: one seat of one game, with no menu, no file and no path."""

from collections.abc import Sequence
from typing import ClassVar

from civboard.host.access import Access
from civboard.tui.play.scene import Stage
from civboard.tui.replay.screen import ReplayScreen
from civboard.tui.shell import keys
from civboard.tui.shell.settings import Settings
from civboard.tui.shell.widgets.dialogs import Ask
from civboard.tui.table_app import TableApp
from civboard.tui.victory.screen import VictoryScreen


class GuestApp(TableApp):
    """Shows the table of one `Access`, and closes that access when it ends."""

    SETTINGS: ClassVar[Sequence[str]] = ("theme", "ascii", "guide")
    WORDING = (keys.LEAVE._replace(label="leave", help="Leave the table"),)
    shows_paths = False

    def __init__(self, access: Access, settings: Settings | None = None) -> None:
        super().__init__(settings or Settings())
        self._access = access

    def on_mount(self) -> None:
        play = self.open_table(self._access)
        story = play.scene.story
        missed = any(story.sentence(event) for event in story.news)
        if missed and self._access.choices_made and play.scene.stage is Stage.MAP:
            play.recap()

    def on_unmount(self) -> None:
        self._access.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Disable and hide the keys that only the host has, such as saving and inviting."""
        return hasattr(self, f"action_{action}")

    def action_leave(self) -> None:
        def answered(index: int | None) -> None:
            if index == 1:
                self.exit()

        text = "The game goes on waiting for you, and your invitation leads back to it."
        self.open(Ask("Leave the table?", text, ["Stay", "Leave"]), answered)

    def on_game_ended(self) -> None:
        if whole := self._access.replay():

            def replay(index: int | None) -> None:
                if index is not None:
                    self.open(ReplayScreen(whole, index=index, own=False))

            self.open(VictoryScreen(whole, own=False), replay)
