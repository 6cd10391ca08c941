"""The host's application: it leads from one screen to the next.

The rules and the table take longer to import than the menu takes to show, so they load on use.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from civboard import games
from civboard.engine.errors import CivboardError
from civboard.tui.main_menu import MenuScreen
from civboard.tui.table_app import TableApp

if TYPE_CHECKING:
    from civboard.host import Host
    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay
    from civboard.tui.game_manager import GameManager
    from civboard.tui.hosting.doors import MakeDoors
    from civboard.tui.new_game.screen import GameSetUp
    from civboard.tui.replay.play_on import PlayOn
    from civboard.tui.saved_games import GameChosen
    from civboard.tui.victory.screen import PlayAgain


class CivboardApp(TableApp):
    def __init__(
        self,
        saves_dir: Path,
        *,
        ascii_only: bool = False,
        journal: "Journal[Any] | None" = None,
        replay: "Replay[Any] | None" = None,
        seat: int | None = None,
        doors: "MakeDoors | None" = None,
        hosted: bool = False,
    ) -> None:
        """Open on the game or the replay, if one is given, with the menu beneath it.

        `doors` starts the servers when guests are invited, which a `hosted` game does at once.
        """
        super().__init__(None, ascii_only=ascii_only)
        self.saves_dir = self.reports_dir = saves_dir
        self._opening = journal, replay, seat
        self._doors, self._hosted = doors, hosted
        self.refusal: CivboardError | None = None
        """Why a `hosted` game could not be opened to guests, which ends the application."""

    @cached_property
    def manager(self) -> "GameManager":
        from civboard.tui.game_manager import GameManager

        return GameManager(self, self.saves_dir, self._doors)

    @property
    def host(self) -> "Host | None":
        """The host of the game on the table."""
        return self.manager.host if "manager" in vars(self) else None

    @property
    def journal(self) -> "Journal[Any] | None":
        return self.host.journal if self.host else None

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.saves_dir)

    def on_mount(self) -> None:
        journal, replay, seat = self._opening
        self._opening = None, None, None
        if journal and self._hosted:
            self.call_next(self._host_from_the_start, journal)
        elif journal:
            self.manager.open_game(journal)
        elif replay:
            self.manager.watch(replay, seat)

    async def _host_from_the_start(self, journal: "Journal[Any]") -> None:
        try:
            await self.manager.host_game(journal, insist=True)
        except CivboardError as refusal:
            self.refusal = refusal
            self.exit()

    async def on_unmount(self) -> None:
        if self.host:
            self.host.stop()
        if "manager" in vars(self):
            self.manager.hosting.close()
            await self.manager.hosting.wait_closed()

    def settings_changed(self) -> None:
        if self.host:
            self.host.keyboard().set_options(self.manager.table_options)
        super().settings_changed()

    @property
    def _no_table_open(self) -> bool:
        """Checked before a table is opened, so that a key pressed twice does not open two."""
        return self.viewpoint is None

    def _with_a_game(self, heading: str, then: Callable[[str], object]) -> None:
        """Ask which game is meant, if there is more than one."""
        from civboard.tui.shell.widgets.dialogs import Ask

        def chosen(index: int | None) -> None:
            if index is not None:
                then(games.GAMES[index].id)

        if len(games.GAMES) == 1:
            chosen(0)
        else:
            self.open(Ask(heading, "Which game?", [g.full_title for g in games.GAMES]), chosen)

    def action_new_game(self) -> None:
        from civboard.storage.folder import SavesFolder
        from civboard.tui.new_game.screen import NewGameScreen
        from civboard.tui.play_again import last_lineup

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
        if self.viewpoint:
            super().action_look_up()
        else:
            self._with_a_game("Rules", self.look_up)

    async def action_invite(self, phones: bool = False) -> None:
        if self.host:
            await self.manager.hosting.invite(self.host, phones=phones)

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

    async def on_game_set_up(self, event: "GameSetUp") -> None:
        if self._no_table_open and event.hosted:
            await self.manager.begin_hosted(event.driver)
        elif self._no_table_open:
            self.manager.begin(event.driver)

    def on_game_chosen(self, event: "GameChosen") -> None:
        if self._no_table_open:
            (self.manager.replay if event.replay else self.manager.load)(event.path)

    def on_play_on(self, event: "PlayOn") -> None:
        self.manager.begin(event.driver, event.name)

    def on_play_again(self, event: "PlayAgain") -> None:
        self.manager.play_again(event.lineup)

    def on_game_ended(self) -> None:
        self.manager.show_victory()
