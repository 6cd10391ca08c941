"""A seat's row in the new-game form, and choosing its civilization."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from civboard.kit.seats import Seat
from civboard.kit.setup import OfferedCivilization
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.widgets.dialogs import Ask
from civboard.tui.shell.widgets.form_fields import Field, TextField
from civboard.tui.shell.widgets.picker import Picker

PERSON, EMPTY = "person", "empty"
DRAWN = "A civilization is drawn at random from those that nobody chose."


def about(card: OfferedCivilization) -> Content:
    return Content.assemble(card.text, (f" {card.note}" if card.note else "", "$muted"))


def sitter_name(sitter: str) -> str:
    return {PERSON: "Person", EMPTY: "Empty"}.get(sitter, f"Computer, {sitter}")


class SeatRow(Horizontal):
    def __init__(self, seat: int, sitter: str) -> None:
        super().__init__()
        self.seat, self.sitter = seat, sitter
        self.civilization: OfferedCivilization | None = None
        self.sitter_field = Field(name="sitter", classes="sitter")
        self.name_field = TextField(f"Player {seat + 1}", name="name", classes="name")
        self.civilization_field = Field(name="civilization", classes="civilization")
        self.fields = [self.sitter_field, self.name_field, self.civilization_field]

    def compose(self) -> ComposeResult:
        yield Static(classes="number")
        yield from self.fields

    def draw(self, place: int, *, civilizations: bool) -> None:
        """Show the row. `place` is its seat in the game, which skips the empty rows above it."""
        taken, card = self.sitter != EMPTY, self.civilization
        badge = Content.styled(f" {place + 1} ", f"bold $ink on $seat-{place}")
        self.query_one(".number", Static).update(badge if taken else "")
        self.sitter_field.show(sitter_name(self.sitter), "" if taken else "$faint")
        leader = f" ({card.leader})" if card and card.leader else ""
        self.civilization_field.show(card.name + leader if card else "Drawn at random")
        self.name_field.visible = taken
        self.civilization_field.visible = taken and civilizations

    def take(self, seat: Seat | None, civilization: OfferedCivilization | None) -> None:
        """Fill in the row from a seat, or empty it with None."""
        self.sitter, self.civilization = (seat.level or PERSON if seat else EMPTY), civilization
        if seat:
            self.name_field.value = seat.name

    def as_seat(self) -> Seat:
        return Seat(
            self.name_field.value.strip(),
            self.civilization.id if self.civilization else None,
            None if self.sitter == PERSON else self.sitter,
        )


class CivilizationChoice(Ask):
    DEFAULT_CSS = """
    CivilizationChoice .box { width: 78; padding: 0 1; margin-bottom: 1; }
    CivilizationChoice .box > Static { height: 3; }
    CivilizationChoice .box > Picker { max-height: 17; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.LOOK_UP.bind()]

    def __init__(
        self, cards: list[OfferedCivilization], start: int, look_up: Callable[[str], None]
    ) -> None:
        """`look_up` opens a civilization's entry, which has all that it can do."""
        self._topics, self._look_up = ["", *(card.id for card in cards)], look_up
        rows = [cell(card.name, 10) + Content.styled(card.text, "$muted") for card in cards]
        super().__init__("Civilization", DRAWN, ["Drawn at random", *rows], start)
        self._abouts = [Content(DRAWN), *map(about, cards)]

    def action_look_up(self) -> None:
        self._look_up(self._topics[self.query_one(Picker).index])

    def on_picker_moved(self, event: Picker.Moved) -> None:
        self.query_one(".box > Static", Static).update(self._abouts[event.index])
