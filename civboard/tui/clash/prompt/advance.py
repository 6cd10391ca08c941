"""Choosing an advance: the arrows or its name find it on the grid, and Enter pays for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Final

from civboard.clash.content.cards import Advance
from civboard.clash.queries import advances as queries
from civboard.clash.rules import payment
from civboard.clash.rules.advances import bill
from civboard.clash.rules.words import goods_text
from civboard.engine.decision import Option, Refusal
from civboard.tui.clash.panels.advances import Advances
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import look_ahead
from civboard.tui.clash.prompt.look_ahead import Answers, ClashQuestion
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.clash.scene import ClashStage
from civboard.tui.play.prompt.rows import MenuRow, numbered
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line

_ROWS_WANTED: Final = 16
"""The prompt's lines for the ways to pay, and for an advance's text and preview."""


class AdvancePointer(ClashPointer):
    BOARD = ClashStage.ADVANCES

    def __init__(self, question: ClashQuestion, wanted: Answers = ()) -> None:
        self._grid = Advances(question.scene.view.state.catalog)
        self._offered = {option.value: option for option in question.options if option.value}
        super().__init__(question, wanted, on_map=True)

    @property
    def grid(self) -> Advances:
        return self._grid

    def rows(self) -> Sequence[MenuRow]:
        return [self.row(option) for option in self.question.options if not option.value]

    def other_rows(self) -> Iterator[MenuRow]:
        """The usual rows, with the one for paying worded for when no advance is picked yet."""
        for row in super().other_rows():
            paying = row.key == self.question.key_for(keys.PAY)
            yield row._replace(label="Ask me how to pay") if paying else row

    def refusals(self) -> Sequence[Refusal]:
        return ()

    def could_pay_otherwise(self) -> bool:
        return any(option.price for option in self._offered.values())

    def start(self) -> None:
        self._others = [row for row in self.menu.rows if row.place is None]
        sold = self.could_pay_otherwise()
        self.scene.offered = {
            advance: ("free" * (sold and not option.price), "success bold")
            for advance, option in self._offered.items()
        }
        self.scene.rows, self.menu.elsewhere = _ROWS_WANTED, "arrows are on the grid"
        self.aim(self._grid.place_of(next(iter(self._offered))))

    @property
    def _advance(self) -> Advance:
        return self.state.catalog.advances[self.scene.card]

    def aim(self, place: int) -> None:
        """Put the cursor on an advance, and list the ways to pay for it."""
        self.scene.card = self._grid.cards[place].id
        option = self._offered.get(self.scene.card)
        ways = list(self._ways(option, place)) if option else []
        others = [row for row in self._others if not ways or row.option]
        self.menu.rows = numbered([*ways, *others])
        self.menu.question = self._ask(option)
        super().aim(place)

    def _ask(self, option: Option | None) -> str:
        name = f"{self._grid.name(self._grid.place_of(self.scene.card))} {self._advance.name}"
        if option is None:
            return f"{name}."
        if option.price:
            return f"{name} costs {option.cost}."
        decision = self.question.decision
        # A card may offer an advance in the middle of something else, so its question is given.
        return f"{decision.prompt} {name}." if decision.topic else f"{name} is free."

    def _ways(self, option: Option, place: int) -> Iterator[MenuRow]:
        row = self.question.row(option)
        row = row._replace(detail="", cost="", section="", place=place, numbered=False)
        projection = self.project((option.id,))
        ways, row = projection.ways, row._replace(reveals=bool(projection.barrier))
        for way in ways:
            yield row._replace(
                label=f"Pay {way.label}",
                drawn=(changes.coloured(f"Pay {way.label}".replace(" and ", ", ")), ()),
                action=partial(self.question.choose, option.id, way.id),
                answers=(*row.answers, way.id),
            )
        if not ways:
            label = f"Pay {paid}" if (paid := self._only_payment(option)) else "Take it"
            yield row._replace(label=label, drawn=(changes.coloured(label), ()))

    def _only_payment(self, option: Option) -> str:
        if not option.price:
            return ""
        player, source = self.state.players[self.seat], self.question.decision.topic
        ways = payment.ways(self.state, player, bill(self.state, player, self._advance, source))
        return next((goods_text(dict(way)) for way in ways if way), "")

    def rows_here(self) -> list[MenuRow]:
        return [row for row in self.menu.rows if row.place is not None]

    def chosen(self) -> Sequence[MenuRow]:
        ways, row = self.rows_here(), self.menu.row
        if self.asks_how_to_pay and self.scene.aiming and len(ways) > 1:
            return ways
        return [row] if row else []

    def _ask_how_to_pay(self) -> None:
        self.asks_how_to_pay = True
        self.to_map()
        self.remark = "Choose an advance, and you are asked how to pay."

    def press(self, key: str) -> MenuRow | None:
        row = super().press(key)
        if key.isdigit() and not self.digits and all(r.key != key for r in self.menu.rows):
            self.remark = "Name an advance by its capital letter and its digit, such as B4."
        return row

    def point(self, index: int | None) -> None:
        """Highlight a row, and only now give the ways to pay their digits.

        The grid shows digits too, and typing one of those must not buy the advance at the cursor.
        """
        if any(not row.numbered for row in self.rows_here()):
            self.menu.rows = numbered([row._replace(numbered=True) for row in self.menu.rows])
        super().point(index)

    @property
    def highlighted(self) -> Answers:
        row = self.menu.row
        return (
            look_ahead.remaining(self.question, row.answers)
            if row and row.place is not None
            else ()
        )

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        paying = {"pay": lambda _: self.to_list()} if len(self.rows_here()) > 1 else {}
        return {**super().commands, **paying}

    def _open_payment(self, answers: Answers) -> bool:
        self.to_list()
        return True

    def next_piece(self, by: int) -> None:
        """For Tab: show the next player's advances."""
        self.scene.seat = (self.scene.seat + by) % len(self.state.players)
        own = self.scene.seat == self.seat
        self.remark = "" if own else f"These are {self.state.names[self.scene.seat]}'s advances."

    def suggest(self, answers: Answers) -> MenuRow | None:
        first = look_ahead.remaining(self.question, answers)[:1]
        option = next((o for o in self._offered.values() if (o.id,) == first), None)
        if option is None:
            return super().suggest(answers)
        self.aim(self._grid.place_of(option.value))
        row = super().suggest(answers) or self.rows_here()[0]
        return row._replace(label=option.label, answers=(*self.question.answers, option.id))

    def why_not(self, place: int) -> str:
        card, player = self._grid.cards[place], self.state.players[self.seat]
        if player.owns(card.id):
            return "You have it."
        why = next((r.reason for r in self.question.refusals if r.topic == card.id), "")
        first = [*map(self.state.catalog.name, queries.needs(self.state, self.seat, card.id))]
        if len(first) > 1 and why.startswith("needs"):
            why = f"needs {', then '.join(first)}"
        return f"Not now: {why}."

    def update_preview(self) -> None:
        self.scene.seat = self.seat
        super().update_preview()
        cursor = self.scene.cursor
        if not self.highlighted and cursor is not None:
            self.menu.notes = [[(self.why_not(cursor), "warning")], *self._about()]

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if not self.highlighted:
            return ()
        projection = self.project(self.highlighted)
        self.scene.after = projection.view
        lines: list[Line] = []
        if not projection.foreseen:
            event = self.state.players[self.seat].tracker == 1
            lines.append([(f"! It draws {'an event' if event else 'a card'}: no undo.", "warning")])
        elif projection.barrier:
            lines.append([("! It shows your card: no undo.", "warning")])
        elif projection.view.state.players[self.seat].tracker == 1:
            lines.append([("The advance after this one draws an event.", "warning")])
        return [
            *lines,
            *self._about(),
            *changes.figures(self.state, projection.view.state, self.seat),
        ]

    def _about(self) -> Iterator[Line]:
        card = self._advance
        yield [(card.text, "foreground")]
        for gain in queries.allows(self.state, self.seat, card.id):
            yield [(f"+ {gain}", "success")]
