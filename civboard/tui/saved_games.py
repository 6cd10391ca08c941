"""The list of saved games: load, replay, rename, copy and delete."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from civboard import games
from civboard.engine.errors import SaveError
from civboard.storage.folder import Save, SaveEntry, SavesFolder
from civboard.storage.text import printable
from civboard.tui.shell import keys
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.widgets.dialogs import Ask, AskName
from civboard.tui.shell.widgets.page import Page
from civboard.tui.shell.widgets.picker import LazyRows, PriorityPicker

_PROGRESS, _DATE = 26, 16


@dataclass
class GameChosen(Message):
    """Posted when a save is picked, to play on or to replay."""

    path: Path
    replay: bool


def progress(entry: SaveEntry) -> str:
    """Where a game stands, such as "Turn 4, movement" or "Ann won, turn 15"."""
    if entry.error:
        return "Cannot be read"
    game = games.BY_ID[entry.game]
    if entry.result is None:
        return game.where(entry.turn, entry.phase).capitalize()
    when = game.ended(entry.turn)
    winners = " and ".join(entry.players[seat] for seat in entry.result.winners)
    if not winners:
        return f"Ended in {when}"
    return f"{winners} won: {entry.result.victory}, {when}"


class SavesScreen(Page[None]):
    HELP = """
    Every game is saved after each choice, so there is nothing to remember. Enter goes on with an
    unfinished game, or opens the replay of a finished one.

    A game that cannot be read stays in the list and is never changed. Enter says what is wrong
    with it, and offers its last good position if it has one.
    """
    DEFAULT_CSS = """
    SavesScreen #list { height: 1fr; }
    SavesScreen #columns { color: $faint; padding-left: 2; text-wrap: nowrap; }
    SavesScreen #about { height: 6; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "open", priority=True),
        keys.REPLAY_GAME.bind(priority=True),
        keys.RENAME_GAME.bind(priority=True),
        keys.COPY_GAME.bind(priority=True),
        keys.DELETE_GAME.bind(priority=True),
    ]

    def __init__(self, folder: SavesFolder, samples: SavesFolder | None = None) -> None:
        """With `samples`, which are never changed, it is the list of games to replay."""
        super().__init__("Replay a game" if samples else "Saved games")
        self._folder, self._samples = folder, samples
        self._saves: list[Save] = []
        self._own = 0
        self._list = PriorityPicker()

    def compose_body(self) -> ComposeResult:
        with Vertical(id="list", classes="panel"):
            yield Static(id="columns")
            yield self._list
        yield Static(id="about", classes="panel")

    @property
    def _entry(self) -> SaveEntry:
        return self._entry_at(self._list.index)

    def _entry_at(self, index: int) -> SaveEntry:
        folder = self._samples if self._samples and index >= self._own else self._folder
        return folder.entry(self._saves[index])

    def on_screen_resume(self) -> None:
        own = self._list.index < self._own
        self._read(self._saves[self._list.index].name if own else None)

    def on_resize(self) -> None:
        self._draw(self._list.index)

    def _read(self, stay_on: str | None) -> None:
        """List the files again, and keep the cursor on the player's file of that name."""
        self._saves = self._folder.saves()
        self._own = len(self._saves)
        names = [save.name for save in self._saves]
        if (samples := self._samples) and samples.path != self._folder.path:
            finished = [save for save in samples.saves() if samples.entry(save).result]
            self._saves += sorted(finished)
        self._draw(names.index(stay_on) if stay_on in names else self._list.index)

    def _draw(self, index: int) -> None:
        room = self.app.size.width - 8 - _DATE
        state = min(40, max(_PROGRESS, room // 3))
        name = (room - state) // 2

        def row(*texts: str, style: str = "") -> Content:
            styles = (style, "$muted", style, "$faint")
            widths = (name, room - state - name, state, _DATE + 1)
            return Content().join(map(cell, texts, widths, styles))

        def row_at(number: int) -> Content:
            entry = self._entry_at(number)
            return row(
                entry.name,
                ", ".join(entry.players),
                progress(entry),
                _date(entry) if number < self._own else "sample",
                style="$error" if entry.error else "",
            )

        rows = LazyRows(len(self._saves), row_at)
        self.query_one("#columns", Static).update(
            Content(row("Game", "Players", "Stands at", "Last played").plain.rstrip())
        )
        self._list.show(rows, index)
        if not rows:
            nothing = f"No games yet. They will be kept in {printable(self._folder.path)}"
            self.query_one("#about", Static).update(Content(nothing))
        self.refresh_bindings()

    def on_picker_moved(self) -> None:
        if not self._saves:
            return
        entry = self._entry
        about = self.query_one("#about", Static)
        about.border_title = Content(entry.name)
        own = self._list.index < self._own
        place = printable(entry.path) if own else "A sample game that comes with the program."
        title = games.BY_ID[entry.game].title if entry.game else ""
        summary = f"{title}: {', '.join(entry.players)}\n{progress(entry)}\n"
        about.update(
            Content(entry.error) if entry.error else Content.assemble(summary, (place, "$faint"))
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("rename_game", "delete_game"):
            return self._list.index < self._own
        return bool(self._saves) or not action.endswith("_game")

    def action_open(self) -> None:
        if self._saves:
            self.on_picker_picked()

    def on_picker_picked(self) -> None:
        replay = self._samples is not None or self._entry.result is not None
        self.post_message(GameChosen(self._entry.path, replay))

    def action_replay_game(self) -> None:
        self.post_message(GameChosen(self._entry.path, replay=True))

    def action_rename_game(self) -> None:
        self._ask_name("Rename", self._entry.name, self._folder.rename)

    def action_copy_game(self) -> None:
        self._ask_name("Save a copy as", f"{self._entry.name} copy", self._folder.copy)

    def _ask_name(self, heading: str, name: str, act: Callable[[Path, str], Path]) -> None:
        path = self._entry.path
        shell_of(self).open(AskName(heading, name, lambda typed: self._read(act(path, typed).name)))

    def action_delete_game(self) -> None:
        entry = self._entry

        def delete(answer: int | None) -> None:
            if answer == 1:
                try:
                    self._folder.delete(entry.path)
                except SaveError as error:
                    self.notify(str(error), severity="error")
                self._read(None)

        question = f'Delete "{entry.name}"? It cannot be brought back.'
        shell_of(self).open(Ask("Delete", question, ["Keep it", "Delete it"]), delete)


def _date(entry: SaveEntry) -> str:
    return "" if entry.modified == datetime.min else f"{entry.modified:%Y-%m-%d %H:%M}"
