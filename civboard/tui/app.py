"""The application: it leads from one screen to the next.

The rules and the table take longer to import than the menu takes to show, so they load on use.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from textual.screen import Screen

from civboard.tui import keys
from civboard.tui.colours import COLOURS
from civboard.tui.menu import MenuScreen
from civboard.tui.shell.app import Shell

if TYPE_CHECKING:
    from civboard.civilization.state.game import State
    from civboard.storage.journal import Journal
    from civboard.storage.replay import Replay
    from civboard.tui.host import Host
    from civboard.tui.new_game import GameSetUp
    from civboard.tui.reference.showing import Showing
    from civboard.tui.replay import PlayOn
    from civboard.tui.shell.games import GameChosen
    from civboard.tui.table.play import DecisionShown


class CivboardApp(Shell):
    TITLE = "civboard"

    def __init__(
        self,
        saves_dir: Path,
        *,
        ascii_only: bool = False,
        journal: "Journal[State] | None" = None,
        replay: "Replay[State] | None" = None,
        seat: int | None = None,
    ) -> None:
        """It opens on the game or the replay, if there is one, with the menu beneath."""
        super().__init__(keys.ACTIONS, COLOURS, ascii_only)
        self.saves_dir = saves_dir
        self._opening = journal, replay, seat

    @cached_property
    def host(self) -> "Host":
        from civboard.tui.host import Host

        return Host(self, self.saves_dir)

    @property
    def journal(self) -> "Journal[State] | None":
        return self.host.play.journal if "host" in vars(self) and self.host.play else None

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.saves_dir)

    def on_mount(self) -> None:
        journal, replay, seat = self._opening
        self._opening = None, None, None
        if journal:
            self.host.sit(journal)
        elif replay:
            self.host.watch(replay, seat)

    def settings_changed(self) -> None:
        if self.journal and self.host.play:
            self.host.play.redraw()

    def _showing(self) -> "Showing | None":
        """What the uppermost table shows: that of a replay, or else that of the game in play."""
        from civboard.tui.reference.showing import Showing

        for screen in reversed(self.screen_stack):
            if isinstance(showing := getattr(screen, "showing", None), Showing):
                return showing
        play = self.host.play if self.journal else None
        return Showing(play.view, play.events, seat=play.scene.seat) if play else None

    @property
    def _at_the_door(self) -> bool:
        """No table is open. A key that is pressed twice must not open two."""
        return self._showing() is None

    def action_new_game(self) -> None:
        from civboard.tui.new_game import NewGameScreen

        self.open(NewGameScreen())

    def action_guided_game(self) -> None:
        if self._at_the_door:
            self.host.begin_guided()

    def action_games(self) -> None:
        self.host.list_games(to_replay=False)

    def action_replays(self) -> None:
        self.host.list_games(to_replay=True)

    def action_look_up(self) -> None:
        from civboard.civilization.encyclopedia import encyclopedia
        from civboard.tui.reference.encyclopedia import EncyclopediaScreen

        showing = self._showing()
        book = encyclopedia(showing.view.state.expansions if showing else None)
        topic = getattr(getattr(self.screen, "play", self.screen), "topic", "")
        self.open(EncyclopediaScreen(book, topic))

    def action_reference(self, page: str) -> None:
        from civboard.tui.reference.screen import ReferenceScreen

        if showing := self._showing():
            seek = getattr(self.screen, "seek_event", None)
            self.open(ReferenceScreen(showing, page), seek)

    def action_save_as(self) -> None:
        self.host.save_as()

    def action_leave(self) -> None:
        self.host.unless_unsaved(self.host.leave)

    async def action_quit(self) -> None:
        if self.journal:
            self.host.unless_unsaved(self.exit)
        else:
            self.exit()

    def on_game_set_up(self, event: "GameSetUp") -> None:
        if self._at_the_door:
            self.host.begin(event.driver)

    def on_game_chosen(self, event: "GameChosen") -> None:
        if self._at_the_door:
            (self.host.replay if event.replay else self.host.load)(event.path)

    def on_play_on(self, event: "PlayOn") -> None:
        self.host.begin(event.driver, event.name)

    def on_decision_shown(self, event: "DecisionShown") -> None:
        self.host.teach(event.view, event.kind, event.topics)

    def on_game_ended(self) -> None:
        self.host.celebrate()
