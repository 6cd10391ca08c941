"""The application: it leads from one screen to the next.

The rules and the table take longer to import than the menu takes to show, so they load on use.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from civboard import games
from civboard.tui.colours import colours_at
from civboard.tui.menu import MenuScreen
from civboard.tui.shell import keys
from civboard.tui.shell.app import Shell

if TYPE_CHECKING:
    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay
    from civboard.tui.game_manager import GameManager
    from civboard.tui.new_game.screen import GameSetUp
    from civboard.tui.reference.viewpoint import Viewpoint
    from civboard.tui.replay.screen import PlayOn
    from civboard.tui.saves import GameChosen
    from civboard.tui.victory.screen import PlayAgain


class CivboardApp(Shell):
    TITLE = "civboard"

    def __init__(
        self,
        saves_dir: Path,
        *,
        ascii_only: bool = False,
        journal: "Journal[Any] | None" = None,
        replay: "Replay[Any] | None" = None,
        seat: int | None = None,
    ) -> None:
        """It opens on the game or the replay, if there is one, with the menu beneath."""
        super().__init__(keys.ACTIONS, colours_at, ascii_only)
        self.saves_dir = self.reports_dir = saves_dir
        self._opening = journal, replay, seat

    @cached_property
    def manager(self) -> "GameManager":
        from civboard.tui.game_manager import GameManager

        return GameManager(self, self.saves_dir)

    @property
    def journal(self) -> "Journal[Any] | None":
        return self.manager.play.journal if "manager" in vars(self) and self.manager.play else None

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.saves_dir)

    def on_mount(self) -> None:
        journal, replay, seat = self._opening
        self._opening = None, None, None
        if journal:
            self.manager.sit(journal)
        elif replay:
            self.manager.watch(replay, seat)

    def settings_changed(self) -> None:
        if self.journal and self.manager.play:
            self.manager.play.redraw()

    def _viewpoint(self) -> "Viewpoint | None":
        """What the uppermost table shows: that of a replay, or else that of the game in play."""
        if len(self.screen_stack) == 1:
            return None
        from civboard.tui.game_screens import screens_of
        from civboard.tui.reference.viewpoint import Viewpoint

        for screen in reversed(self.screen_stack):
            if isinstance(viewpoint := getattr(screen, "viewpoint", None), Viewpoint):
                return viewpoint
        play = self.manager.play if self.journal else None
        if play is None:
            return None
        scene = play.scene
        return Viewpoint(screens_of(play.game.id), scene.view, play.session.events, scene.seat)

    @property
    def _no_table_open(self) -> bool:
        """A key that is pressed twice must not open two."""
        return self._viewpoint() is None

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
        from civboard.tui.shell.palette import Palette

        def press(key: str | None) -> None:
            if key:
                self.simulate_key(key)

        if not any(isinstance(screen, Palette) for screen in self.screen_stack):
            self.push_screen(Palette(self.screen), press)

    def _with_a_game(self, heading: str, then: Callable[[str], object]) -> None:
        """Ask which game is meant, if there is more than one."""
        from civboard.tui.shell.dialogs import Ask

        def chosen(index: int | None) -> None:
            if index is not None:
                then(games.GAMES[index].id)

        if len(games.GAMES) == 1:
            chosen(0)
        else:
            self.open(Ask(heading, "Which game?", [g.full_title for g in games.GAMES]), chosen)

    def action_new_game(self) -> None:
        from civboard.storage.folder import SavesFolder
        from civboard.tui.lineup import last_lineup
        from civboard.tui.new_game.screen import NewGameScreen

        self.open(NewGameScreen(last_lineup(SavesFolder(games.BY_ID, self.saves_dir))))

    def action_guided_game(self) -> None:
        if self._no_table_open:
            self._with_a_game("Guided first game", self._begin_guided)

    def _begin_guided(self, game_id: str) -> None:
        if games.load(game_id).guided:
            self.manager.begin_guided(game_id)
        else:
            self.notify(f"{games.BY_ID[game_id].title} has no guided game.")

    def action_games(self) -> None:
        self.manager.list_games(to_replay=False)

    def action_replays(self) -> None:
        self.manager.list_games(to_replay=True)

    def action_look_up(self) -> None:
        from civboard.tui.reference.encyclopedia import EncyclopediaScreen

        topic = getattr(self.screen, "topic", "")

        def look_up(game_id: str, expansions: tuple[str, ...] | None = None) -> None:
            self.open(EncyclopediaScreen(games.load(game_id).encyclopedia(expansions), topic))

        if viewpoint := self._viewpoint():
            look_up(viewpoint.screens.game.id, viewpoint.view.state.expansions)
        else:
            self._with_a_game("Rules", look_up)

    def action_reference(self, page: str) -> None:
        from civboard.tui.reference.screen import ReferenceScreen

        if viewpoint := self._viewpoint():
            seek = getattr(self.screen, "seek_event", None)
            self.open(ReferenceScreen(viewpoint, page), seek)

    def action_save_as(self) -> None:
        self.manager.save_as()

    def action_leave(self) -> None:
        self.manager.unless_unsaved(self.manager.leave)

    async def action_quit(self, status: int = 0) -> None:
        end = partial(self.exit, return_code=status)
        if self.journal:
            self.manager.unless_unsaved(end)
        else:
            end()

    def on_game_set_up(self, event: "GameSetUp") -> None:
        if self._no_table_open:
            self.manager.begin(event.driver)

    def on_game_chosen(self, event: "GameChosen") -> None:
        if self._no_table_open:
            (self.manager.replay if event.replay else self.manager.load)(event.path)

    def on_play_on(self, event: "PlayOn") -> None:
        self.manager.begin(event.driver, event.name)

    def on_play_again(self, event: "PlayAgain") -> None:
        self.manager.play_again(event.lineup)

    def on_game_ended(self) -> None:
        self.manager.celebrate()
