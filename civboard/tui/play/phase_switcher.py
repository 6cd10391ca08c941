"""Keeps a game's phase screens, and puts up the one for the scene."""

from collections.abc import Sequence

from civboard.tui.play.controller import Play
from civboard.tui.play.phase_screen import PhaseScreen


class PhaseSwitcher:
    """Shows the screen for the scene's phase, or the first screen if none is for it."""

    def __init__(self, play: Play, screens: Sequence[PhaseScreen]) -> None:
        self._app, self._play, self._screens = play.app, play, screens

    @property
    def _due(self) -> PhaseScreen:
        phase = self._play.scene.phase
        return next((each for each in self._screens if phase == each.PHASE), self._screens[0])

    @property
    def on_top(self) -> bool:
        return bool(self._app.screen_stack) and self._app.screen in self._screens

    @property
    def up_to_date(self) -> bool:
        return self._due.is_active

    def open(self) -> None:
        for screen in self._screens:
            self._app.install_screen(screen, f"{screen.PHASE}-{id(self)}")
        self._app.push_screen(self._due)

    def show(self) -> None:
        screen = self._due
        screen.show()
        if self.on_top and self._app.screen is not screen:
            self._app.switch_screen(screen)

    def close(self) -> None:
        """Take the table away, with whatever lies on top of it."""
        app = self._app
        while any(screen in self._screens for screen in app.screen_stack):
            app.pop_screen()
        for screen in self._screens:
            app.uninstall_screen(screen)
            if screen.is_attached:
                screen.remove()
