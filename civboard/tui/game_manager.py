"""Opens, keeps and closes the game on the table. The application loads it on first use.

The screens that a game does not need in order to start are imported on use too.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import CivboardError, SaveError
from civboard.host import Host, TableOptions
from civboard.resources import shipped
from civboard.storage.errors import DamagedSave
from civboard.storage.folder import SavesFolder, file_name, usual_name
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.storage.text import printable
from civboard.tui.hosting.doors import MakeDoors
from civboard.tui.hosting.hosting import Hosting
from civboard.tui.play_again import Lineup
from civboard.tui.shell.widgets.dialogs import Ask, AskName
from civboard.tui.table_app import TableApp


class GameManager:
    """Does what the host's menu and file keys ask: begin, load, replay, save and leave."""

    def __init__(self, app: TableApp, saves_dir: Path, doors: MakeDoors | None) -> None:
        self._app = app
        self._folder = SavesFolder(games.BY_ID, saves_dir)
        self.host: Host | None = None
        self.hosting = Hosting(app, doors)

    @property
    def table_options(self) -> TableOptions:
        settings = self._app.settings
        return TableOptions(settings.open_hands, settings.bot_pause, settings.proposals)

    def list_games(self, *, to_replay: bool) -> None:
        from civboard.tui.saved_games import SavesScreen

        samples = SavesFolder(games.BY_ID, Path(str(shipped("saves")))) if to_replay else None
        self._app.open(SavesScreen(self._folder, samples))

    def begin(self, driver: Driver[Any], name: str = "") -> None:
        """Save a new game in the saves folder, and open its table."""
        self._attempt(lambda: self.open_game(self._new_journal(driver, name)))

    def _new_journal(self, driver: Driver[Any], name: str = "") -> Journal[Any]:
        name = name or usual_name(driver.state.names)
        return self._folder.add(name, partial(Journal.create, driver))

    def play_again(self, lineup: Lineup) -> None:
        self.unless_unsaved(lambda: self.begin(lineup.start()))

    def begin_guided(self, game_id: str) -> None:
        if not self._app.settings.guide:
            self._app.change_setting("guide", True)
        self.begin(games.load(game_id).start_guided(), "Guided game")

    def load(self, path: Path) -> None:
        self._attempt(lambda: self.open_game(Journal.open(games.of_save(path).rules, path)))

    def replay(self, path: Path) -> None:
        self._attempt(lambda: self.watch(Replay.open(games.of_save(path).rules, path)))

    def watch(self, replay: Replay[Any], seat: int | None = None, index: int | None = None) -> None:
        """Open the replay viewer, as a `seat` and at the choice `index` if they are given."""
        from civboard.tui.replay.screen import ReplayScreen

        self._attempt(lambda: self._app.open(ReplayScreen(replay, seat, index)))
        for notice in replay.notices:
            self._app.notify(notice, severity="warning")

    def open_game(self, journal: Journal[Any]) -> None:
        self.open_host(Host(journal, self.table_options, hosted=False))

    async def begin_hosted(self, driver: Driver[Any]) -> None:
        await self.host_game(self._new_journal(driver))

    async def host_game(self, journal: Journal[Any], *, insist: bool = False) -> None:
        """Open a game to guests from the start. With `insist`, a failure raises `CivboardError`."""
        host = Host(journal, self.table_options)
        before = host.remote
        host.set_remote(before or host.people)
        self.open_host(host, start=False)
        try:
            if insist:
                await self.hosting.open(host)
            invited = await self.hosting.invite(host)
        except CivboardError:
            host.set_remote(before)
            raise
        host.start()
        if not invited:
            host.set_remote(())
        elif not before:
            self.hosting.ask_who_is_here(host)

    def open_host(self, host: Host, *, start: bool = True) -> None:
        self.leave()
        self.host = host
        # "Continue" goes by the file's date, and must find this game even if no choice is made.
        with suppress(OSError):
            os.utime(host.path)
        self._app.open_table(host.keyboard())
        if start:
            host.start()

    def leave(self) -> None:
        """Close the game and its servers, and go back to the menu from any screen."""
        app, play, host = self._app, self._app.play, self.host
        app.play = self.host = None
        self.hosting.close()
        if play:
            play.close()
        if host:
            host.close()
        app.title = app.TITLE or ""
        while len(app.screen_stack) > 1:
            app.pop_screen()

    def unless_unsaved(self, go: Callable[[], object]) -> None:
        """Call `go`, after asking if it would lose an unsaved game or send guests away."""
        if not (self.host and self.host.error):
            self.hosting.unless_guests(self.host, go)
            return

        def answered(index: int | None) -> None:
            if index == 0:
                self.save_as()
            elif index == 1:
                go()

        text = f"This game is not on disk. {self.host.error}"
        self._app.open(Ask("Not saved", text, ["Save it elsewhere", "Leave it"]), answered)

    def save_as(self) -> None:
        """Write a copy. If the game's own file is failing, go on in the new one."""
        play, host = self._app.play, self.host
        if not (play and host):
            return
        journal = host.journal

        def write(path: Path) -> None:
            (journal.move_to if journal.error else journal.copy_to)(path)
            play.redraw()
            self._app.notify(f"Saved as {printable(path)}")

        def save(typed: str) -> None:
            if path := _full_path(typed, journal.path):
                write(path)
            else:
                self._folder.add(typed, write)

        heading = "Save elsewhere" if journal.error else "Save a copy as"
        text = "A name for the list of games, or the full path of a folder or a new file:"
        self._app.open(AskName(heading, f"{printable(journal.path.stem)} copy", save, text))

    def show_victory(self) -> None:
        from civboard.tui.victory.screen import VictoryScreen

        if self.host is None:
            return
        whole = self.host.journal.replay()

        def replay(index: int | None) -> None:
            if index is not None:
                self.watch(whole, index=index)

        self._app.open(VictoryScreen(whole), replay)

    def _attempt(self, action: Callable[[], None]) -> None:
        """Run an action that opens a save, and show any `SaveError` in a dialog."""
        try:
            action()
        except SaveError as error:
            if isinstance(error, DamagedSave) and error.recoverable:
                self._offer_recovery(error)
            else:
                self._app.open(Ask("This game cannot be opened", str(error)))

    def _offer_recovery(self, damage: DamagedSave) -> None:
        def recover(answer: int | None) -> None:
            if answer == 0:
                name = f"{damage.path.stem} recovered"
                make = partial(Journal.recover, games.of_save(damage.path).rules, damage.path)
                self._attempt(lambda: self.open_game(self._folder.add(name, make)))

        text = f"{damage}\n\nThe damaged file will not be changed."
        answers = ["Go on from the last good position, in a new file", "Leave it"]
        self._app.open(Ask("This save is damaged", text, answers), recover)


def _full_path(typed: str, original: Path) -> Path | None:
    """The file that a typed path stands for, or None if the text is only a name."""
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises for an unknown user)
    if not path.is_absolute():
        return None
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises for a long name)
        return path / file_name(original.stem)
    return path
