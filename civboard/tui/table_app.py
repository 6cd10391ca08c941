"""What the host's application and a guest's have in common: a table, its pages and its help."""

from typing import TYPE_CHECKING

from civboard import games
from civboard.tui.game_colours import colours_at
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell
from civboard.tui.shell.settings import Settings

if TYPE_CHECKING:
    from civboard.host.access import Access
    from civboard.tui.play.controller import Play
    from civboard.tui.reference.viewpoint import Viewpoint


class TableApp(Shell):
    """The rules and the table take long to import, so they load on use."""

    TITLE = "civboard"

    def __init__(self, settings: Settings | None, *, ascii_only: bool = False) -> None:
        super().__init__(keys.ACTIONS, colours_at, ascii_only, settings)
        self.play: Play | None = None

    def open_table(self, access: "Access") -> "Play":
        from civboard.tui.game_screens import screens_of
        from civboard.tui.play.controller import Play
        from civboard.tui.play.garbage_collection import before_a_table_opens
        from civboard.tui.play.phase_switcher import PhaseSwitcher

        screens = screens_of(access.game.id)
        before_a_table_opens(access.game.id)
        play = self.play = Play(self, access, screens.scene, screens.prompts)
        phases = [phase(play, screens.table, screens.wording) for phase in screens.phases]
        play.start(PhaseSwitcher(play, phases))
        return play

    def settings_changed(self) -> None:
        if self.play:
            self.play.redraw()

    @property
    def viewpoint(self) -> "Viewpoint | None":
        """What the uppermost table shows: that of a replay, or else that of the game in play."""
        if len(self.screen_stack) == 1:
            return None
        from civboard.tui.game_screens import screens_of
        from civboard.tui.reference.viewpoint import Viewpoint

        for screen in reversed(self.screen_stack):
            if isinstance(viewpoint := getattr(screen, "viewpoint", None), Viewpoint):
                return viewpoint
        if (play := self.play) is None:
            return None
        scene = play.scene
        return Viewpoint(screens_of(play.game.id), scene.view, play.session.events, scene.seat)

    def action_help(self) -> None:
        from civboard.tui.shell.help import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.pop_screen()
        else:
            self.push_screen(HelpScreen(self.screen))

    def action_settings(self) -> None:
        from civboard.tui.shell.settings_screen import SettingsScreen

        if not any(isinstance(screen, SettingsScreen) for screen in self.screen_stack):
            self.push_screen(SettingsScreen())

    def action_palette(self) -> None:
        from civboard.tui.shell.command_palette import Palette

        def press(key: str | None) -> None:
            if key:
                self.simulate_key(key)

        if not any(isinstance(screen, Palette) for screen in self.screen_stack):
            self.push_screen(Palette(self.screen), press)

    def action_look_up(self) -> None:
        if viewpoint := self.viewpoint:
            self.look_up(viewpoint.screens.game.id, viewpoint.view.state.expansions)

    def look_up(self, game_id: str, expansions: tuple[str, ...] | None = None) -> None:
        from civboard.tui.reference.encyclopedia import EncyclopediaScreen

        topic = getattr(self.screen, "topic", "")
        self.open(EncyclopediaScreen(games.load(game_id).encyclopedia(expansions), topic))

    def action_reference(self, page: str) -> None:
        from civboard.tui.reference.screen import ReferenceScreen

        if viewpoint := self.viewpoint:
            seek = getattr(self.screen, "seek_event", None)
            self.open(ReferenceScreen(viewpoint, page), seek)
