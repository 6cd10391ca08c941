"""The new-game form. The rules check what it is given, and their message is shown."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.events import DescendantFocus
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import SetupError
from civboard.kit.setup import OfferedCivilization
from civboard.tui.new_game.seats import (
    DRAWN,
    EMPTY,
    PERSON,
    CivilizationChoice,
    SeatRow,
    about,
    sitter_name,
)
from civboard.tui.play_again import Lineup
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.columns import cell, hanging
from civboard.tui.shell.widgets.dialogs import Ask
from civboard.tui.shell.widgets.form_fields import Field, TextField, neighbour
from civboard.tui.shell.widgets.page import Page

_HINTS = {
    "game": "Press Enter to play another game.",
    "sitter": "Who sits here: a person, a computer of some level, or nobody. "
    "The top seat goes first.",
    "name": "Type this player's name.",
    "seed": "The same seed and the same choices give the same game. Leave it empty for a new one.",
    "start": "Begin. The game is saved after every choice.",
    "invite": "Begin, and invite friends to play from their own terminals or browsers.",
}


@dataclass
class GameSetUp(Message):
    """Posted when the form has made a new game."""

    driver: Driver[Any]
    hosted: bool = False


class NewGameScreen(Page[None]):
    HELP = """
    Move between the fields with the arrows, and press Enter to change one. The box below the form
    explains the field that you are on. The form starts as the table that you last played at.

    Ticking a variant ticks the expansion that it needs. Ctrl+S starts the game from any field.
    """
    DEFAULT_CSS = """
    NewGameScreen #seats, NewGameScreen #rules { height: auto; }
    NewGameScreen SeatRow, NewGameScreen #last { height: 1; }
    NewGameScreen .game { margin: 0 2; }
    NewGameScreen .number { width: 4; }
    NewGameScreen .sitter { width: 20; margin-right: 1; }
    NewGameScreen .name { width: 22; margin-right: 1; }
    NewGameScreen .civilization { width: 1fr; }
    NewGameScreen #rules { grid-size: 2; grid-rows: 1; }
    NewGameScreen #last { margin: 1 2 0 2; }
    NewGameScreen #last Static { width: 7; padding-left: 2; }
    NewGameScreen .seed { width: 1fr; max-width: 30; }
    NewGameScreen #starts { dock: right; width: 42; }
    NewGameScreen .start { margin-left: 1; width: 20; background: $panel; color: $accent; }
    NewGameScreen .start:focus { background: $selection; }
    NewGameScreen #about { height: 1fr; max-height: 4; margin: 1 2 0 2; padding: 0 2; }
    NewGameScreen #peoples { width: 100%; height: 1fr; display: none; }
    NewGameScreen.-tall #peoples { display: block; }
    NewGameScreen.-tall #about { height: 3; }
    """
    AUTO_FOCUS = ".name"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move", priority=True),
        Binding("down", "move(0, 1)", "move", priority=True),
        Binding("left", "move(-1, 0)", "move"),
        Binding("right", "move(1, 0)", "move"),
        Binding("ctrl+s", "start", "start"),
    ]

    def __init__(self, lineup: Lineup) -> None:
        """The form starts filled in with `lineup`."""
        super().__init__("New game")
        self._game = games.load(lineup.game)
        everything = self._game.setup.everything
        extras = sorted(everything.extras, key=lambda e: e.kind == "variant" and not e.needs)
        self._rules = {extra.id: extra for extra in extras}
        self._ticked = {extra.id for extra in extras if extra.usual and not extra.needs}
        self._boxes = [Field(name=key) for key in self._rules]
        fewest, most = everything.players[0], everything.players[-1]
        self._rows = [SeatRow(n, PERSON if n < fewest else EMPTY) for n in range(most)]
        if lineup.variants is not None:
            self._ticked = {*lineup.expansions, *lineup.variants}
        if lineup.seats:
            for row, seat in zip_longest(self._rows, lineup.seats[:most]):
                row.take(seat, seat and everything.find_civilization(seat.civilization or ""))
        self._title = Field(name="game", classes="game")
        self._seed = TextField(hint="random", name="seed", classes="seed")
        self._start = Field(name="start", classes="start")
        self._invite = Field(name="invite", classes="start")
        half = (len(self._boxes) + 1) // 2
        self._box_rows = [self._boxes[row::half] for row in range(half)]

    def compose_body(self) -> ComposeResult:
        yield self._title
        with Vertical(id="seats", classes="panel") as seats:
            seats.border_title = "Players"
            yield from self._rows
        with Grid(id="rules", classes="panel") as rules:
            rules.border_title = "Expansions and variants"
            for row in self._box_rows:
                yield from row
        with Horizontal(id="last"):
            yield Static("Seed")
            yield self._seed
            yield Horizontal(self._start, self._invite, id="starts")
        yield Static(id="about")
        with VerticalScroll(id="peoples", classes="panel", can_focus=False) as peoples:
            peoples.border_title = "Civilizations"
            yield Static()

    def on_mount(self) -> None:
        self._title.show(f"Game: {games.BY_ID[self._game.id].full_title}")
        self._start.show("Start the game", "bold")
        self._invite.show("Start and invite")
        self._draw()

    def _chosen(self, kind: str) -> tuple[str, ...]:
        ticked = [rule for key, rule in self._rules.items() if key in self._ticked]
        return tuple(rule.id for rule in ticked if rule.kind == kind)

    def _civilizations(self) -> list[OfferedCivilization]:
        choices = self._game.setup.choices(self._chosen("expansion"))
        return list(choices.civilizations_with(self._chosen("variant")).values())

    def _seated(self) -> list[SeatRow]:
        return [row for row in self._rows if row.sitter != EMPTY]

    def _draw(self) -> None:
        sheets = self._civilizations()
        for row in self._rows:
            place = sum(other.seat < row.seat for other in self._seated())
            row.draw(place, civilizations=bool(sheets))
        for box, rule in zip(self._boxes, self._rules.values(), strict=True):
            indent = "  " if rule.needs else ""
            usable = not rule.needs or rule.needs in self._ticked
            tick = "x" if rule.id in self._ticked else " "
            box.show(f"{indent}[{tick}] {rule.name}", "" if usable else "$faint")
        width = self.app.size.width - 5
        lines = [
            hanging(cell(card.name, 10, "bold $accent"), about(card), width) for card in sheets
        ]
        self.query_one("#peoples Static", Static).update(Content("\n").join(lines))
        self._explain(self.focused)

    def on_resize(self) -> None:
        self._draw()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        self._explain(event.widget)

    def _explain(self, field: Widget | None) -> None:
        name = (field.name if field else None) or ""
        text = Content(self._rules[name].text if name in self._rules else _HINTS.get(name, ""))
        if field and name == "civilization" and isinstance(field.parent, SeatRow):
            card = field.parent.civilization
            text = about(card) if card else Content(f"{DRAWN} Press Enter to choose one.")
        self.query_one("#about", Static).update(text)

    def action_move(self, across: int, down: int) -> None:
        grid: list[list[Widget]] = [[self._title], *([*row.fields] for row in self._rows)]
        grid += [[*row] for row in self._box_rows]
        grid += [[self._seed], [self._start, self._invite]]
        self.set_focus(neighbour(grid, self.focused, across, down))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.focus_next()

    def on_field_pressed(self, event: Field.Pressed) -> None:
        name, row = event.field.name, event.field.parent
        if name in self._rules:
            self._toggle(name)
        elif event.field is self._title:
            self._choose_game()
        elif not isinstance(row, SeatRow):
            self.action_start(hosted=event.field is self._invite)
        elif name == "sitter":
            self._choose_sitter(row)
        else:
            self._choose_civilization(row)

    def _toggle(self, key: str) -> None:
        rules, needed = self._rules.values(), self._rules[key].needs
        if key in self._ticked:
            self._ticked -= {key, *(other.id for other in rules if other.needs == key)}
        else:
            expansion = needed or key
            if expansion not in self._ticked:
                usual = [other.id for other in rules if other.usual and other.needs == expansion]
                self._ticked |= {expansion, *usual}
            self._ticked.add(key)
            self._ticked -= {*self._rules[key].excludes}
            self._ticked -= {other.id for other in rules if key in other.excludes}
        self._draw()

    def _choose_game(self) -> None:
        """Ask which game to play, and open its form with the same players."""

        def change(index: int | None) -> None:
            if index is not None and games.GAMES[index].id != self._game.id:
                seats = (row.as_seat()._replace(civilization=None) for row in self._seated())
                self.app.switch_screen(NewGameScreen(Lineup(games.GAMES[index].id, tuple(seats))))

        titles, start = (
            [game.full_title for game in games.GAMES],
            [*games.BY_ID].index(self._game.id),
        )
        shell_of(self).open(Ask("Game", "Which game?", titles, start), change)

    def _choose_sitter(self, row: SeatRow) -> None:
        sitters = [PERSON, *self._game.levels, EMPTY]

        def seat(index: int | None) -> None:
            if index is not None:
                row.sitter = sitters[index]
                self._draw()

        start = 0 if row.sitter == EMPTY else sitters.index(row.sitter)
        shell_of(self).open(
            Ask("Seat", "Who sits here?", [*map(sitter_name, sitters)], start), seat
        )

    def _choose_civilization(self, row: SeatRow) -> None:
        taken = [other.civilization for other in self._seated() if other is not row]
        cards = [card for card in self._civilizations() if card not in taken]
        choices = [None, *cards]

        def give(index: int | None) -> None:
            if index is not None:
                row.civilization = choices[index]
                self._draw()

        def look_up(topic: str) -> None:
            from civboard.tui.reference.encyclopedia import EncyclopediaScreen

            entries = self._game.encyclopedia(self._chosen("expansion"))
            shell_of(self).open(EncyclopediaScreen(entries, topic))

        start = choices.index(row.civilization) if row.civilization in choices else 0
        shell_of(self).open(CivilizationChoice(cards, start, look_up), give)

    def action_start(self, hosted: bool = False) -> None:
        seats = [row.as_seat() for row in self._seated()]
        try:
            seed = _whole_number(self._seed.value)
            driver = self._game.start(
                seats, seed, self._chosen("expansion"), self._chosen("variant")
            )
        except SetupError as error:
            self.query_one("#about", Static).update(Content.styled(f"! {error}", "bold $error"))
        else:
            self.post_message(GameSetUp(driver, hosted))


def _whole_number(typed: str) -> int | None:
    try:
        return int(typed) if typed.strip() else None
    except ValueError:
        raise SetupError("The seed must be a whole number, or empty.") from None
