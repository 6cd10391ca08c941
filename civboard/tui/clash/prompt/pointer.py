"""The keys and previews that all of Clash's questions share: changes, payment and going back."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Final

from civboard.clash.content.cards import EventCard
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.rules.abilities import AbilityChoice
from civboard.engine.decision import Option, Refusal, Secrecy
from civboard.kit.deals import ACCEPT
from civboard.tui.clash import card_faces
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import look_ahead, menus, missed_events
from civboard.tui.clash.prompt.look_ahead import Answers, ClashQuestion, Projection
from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.play.scene import Stage
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.reference_lines import Face

USUAL_ROWS: Final = 10
"""The most rows that a prompt can have without moving the panels under it."""
_AROUND_A_PLACE: Final = frozenset({Kind.PORT, Kind.SPACE})
_ASKED_BY_CARDS: Final = frozenset(
    {Kind.OFFER, Kind.CITY, Kind.SPACE, Kind.UNITS, Kind.PLAYER, Kind.CARD, Kind.CHOICE}
    | {Kind.CONFIRM, Kind.AMOUNT, Kind.GAIN, Kind.GAIN_MIX, Kind.LOSE}
)
_PIECES: Final[dict[str, str]] = {Kind.ACTIVATE: "city", Kind.MOVE: "group"}


def _total(options: Sequence[Option]) -> Counter[str]:
    return Counter(good for o in options for amount, good in o.price for _ in range(amount))


class ClashPointer(Pointer[ClashScene]):
    RESERVED = ""
    """Digits with a fixed meaning, which no other row may take."""

    def __init__(
        self, question: ClashQuestion, wanted: Answers = (), *, on_map: bool = False
    ) -> None:
        """`wanted` holds answers to highlight at first, as from a hint or an undo."""
        self.question, self.wanted = question, wanted
        scene, decision = question.scene, question.decision
        self.scene, self.state, self.seat = scene, scene.view.state, decision.seat
        self._earlier = list(look_ahead.ancestors(question))
        self._piece_question = next((q for q in self._earlier if q.decision.kind in _PIECES), None)
        self._projections: dict[Answers, Projection] = {}
        self.asks_how_to_pay = False
        found = [*self.rows(), *self.other_rows()]
        found = menus.keyed(found, self.RESERVED) if self.RESERVED else found
        menu = question.menu(found, self.refusals())
        menu.rows = [*filter(None, map(self._tidied, menu.rows))]
        root = self._earlier[-1] if self._earlier else question
        menu.title, scene.in_action = menus.title(question), bool(question.answers)
        menu.corner = menus.actions_left(root.scene.view.state, self.seat)
        super().__init__(scene, menu, decision, on_map=on_map)
        if wanted:
            self.suggest(wanted)

    # The rows

    def rows(self) -> Sequence[MenuRow]:
        decision, found = self.question.decision, [self.row(o) for o in self.question.options]
        centre = decision.place if decision.kind in _AROUND_A_PLACE else None
        if centre is not None and all(menus.direction(self.state, centre, r.place) for r in found):
            return menus.around(self.state, centre, found)
        return found

    def row(self, option: Option) -> MenuRow:
        row = self.question.row(option)
        if (
            self.question.decision.kind == Kind.OFFER
            and row.detail in self.question.decision.prompt
        ):
            row = row._replace(detail="")
        if self.question.decision.kind == Kind.GAIN:
            row = row._replace(label=f"Take {row.label}")  # or key and amount would read "1 1"
        if self._has_twin(option) and (other := self.other_half(option)):
            row = row._replace(label=f"{row.label} / {other.name}")
        if option.passes:
            return row._replace(key=self.question.key_for(keys.PASS), pinned=True)
        return row._replace(action=partial(self.take, (option.id,)), reveals=self.reveals(option))

    def _has_twin(self, option: Option) -> bool:
        """Whether another card is on offer under the same name."""
        return any(
            other.label == option.label and other.topic != option.topic
            for other in self.question.options
        )

    def other_half(self, option: Option) -> Face | None:
        return card_faces.other_half(self.scene, self.seat, self.question.decision.kind, option)

    def reveals(self, option: Option) -> bool:
        """Whether taking an option would pass a point that undo cannot."""
        kind = self.question.decision.kind
        if kind == Kind.TRADE_PARTNER or (kind == Kind.TRADE_ANSWER and option != ACCEPT):
            return False
        # All ways to pay lead to the same thing, so one trial serves them.
        tried = self.question.options[0] if kind == Kind.PAY else option
        return option.final or bool(self.project((tried.id,)).barrier)

    def refusals(self) -> Sequence[Refusal]:
        """This question's refusals, and those of the cities or groups that cannot be chosen."""
        return [
            *self.question.refusals,
            *(self._piece_question.refusals if self._piece_question else ()),
        ]

    def other_rows(self) -> Iterator[MenuRow]:
        """Rows for paying another way, the next city or group, and going back.

        Each has a key too, but a row lets the arrows reach it.
        """
        if self.could_pay_otherwise():
            yield MenuRow(
                "Pay another way", key=self.question.key_for(keys.PAY), action=self._ask_how_to_pay
            )
        if piece_question := self._piece_question:
            ready = look_ahead.ready_pieces(piece_question)
            if len(ready) > 1:
                key, noun = (
                    self.question.key_for(keys.NEXT_PIECE),
                    _PIECES[piece_question.decision.kind],
                )
                label = f"Next {noun}: {self._neighbour(piece_question, 1).label}"
                yield MenuRow(label, key=key, action=partial(self.next_piece, 1))
            for option in piece_question.options:
                if option not in ready:
                    key = self.question.key_for(keys.PASS) * option.passes
                    yield piece_question.row(option)._replace(key=key, pinned=option.passes)
        if self.closes:
            yield MenuRow("Back", key="esc", action=self.close)

    def _tidied(self, row: MenuRow) -> MenuRow | None:
        """Shorten the "Look at your hand" row, or drop it if no card could be played here."""
        if row.key != self.question.key_for(keys.PEEK):
            return row
        veiled = self.question.decision.secrecy is Secrecy.VEILED
        return row._replace(detail="", drawn=([(row.label, "foreground")], ())) if veiled else None

    def could_pay_otherwise(self) -> bool:
        options = [option for option in self.question.options if not option.passes]
        likely = [o for o in options if o.price or isinstance(o.value, AbilityChoice)] or options[
            :1
        ]
        paying = self.question.decision.kind == Kind.PAY
        return not paying and any(self.project((option.id,)).ways for option in likely)

    # Choosing

    def project(self, answers: Answers) -> Projection:
        """Where some answers would lead, paid in the usual way. The result is cached."""
        if answers not in self._projections:
            self._projections[answers] = look_ahead.project(self.question, answers)
        return self._projections[answers]

    def onward(self, answers: Answers) -> ClashQuestion | None:
        """The question that these answers open, or None if they complete the choice."""
        return look_ahead.onward(self.question, answers, self.wanted)

    def take(self, answers: Answers) -> None:
        """Open the question that these answers lead to, or else choose them and pay."""
        if following := self.onward(answers):
            look_ahead.show(following, self.wanted)
        elif not (self.asks_how_to_pay and self._open_payment(answers)):
            self.question.choose(*self.project(answers).answers)

    @property
    def highlighted(self) -> Answers:
        """What Enter would answer to this question."""
        option = self.menu.row.option if self.menu.row else None
        return (option.id,) if option and option in self.question.options else ()

    @property
    def settled(self) -> Answers:
        return self.question.answers if self._parent() else ()

    # The game's own keys

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        scene, commands = self.scene, dict[str, Callable[[int], object]]()
        if scene.stage is Stage.HAND:
            return {"page": self._turn_page}
        projection = self._projections.get(self.highlighted)
        if projection and projection.ways:
            commands["pay"] = lambda _: self._open_payment(self.highlighted)
        settled = scene.stage is self.home and (self.on_map or not scene.aiming)
        if settled and not (self.naming or self.digits or scene.overlay) and self.closes:
            commands["close"] = lambda _: self.close()
        return commands

    def _turn_page(self, by: int) -> None:
        self.scene.page += by

    def _parent(self) -> ClashQuestion | None:
        return next(
            (q for q in self._earlier if q.decision.kind not in look_ahead.ANSWERED_BY_DEFAULT),
            None,
        )

    @property
    def closes(self) -> bool:
        """Whether another prompt opened this one, so that Escape goes back there."""
        return self._parent() is not None

    def close(self) -> None:
        """Go back to the prompt that opened this one. Picks are kept only on leaving a payment."""
        question, parent = self.question, self._parent()
        assert parent is not None
        kept = None if question.decision.kind == Kind.PAY else len(parent.answers) + 1
        run = question.answers[:kept]
        opener = parent.decision.find(run[0]) if parent.decision.kind == Kind.TURN else None
        look_ahead.show(
            parent,
            (*look_ahead.FREE, *run) if opener and look_ahead.listed_as_free(opener) else run,
        )

    def _open_payment(self, answers: Answers) -> bool:
        if not self.project(answers).ways:
            return False
        if paying := look_ahead.through(self.question, answers):
            look_ahead.show(paying)
        else:
            # A card has to be shown before it is paid for.
            self.question.choose(*answers)
        return True

    def _ask_how_to_pay(self) -> None:
        if not self.highlighted:
            self.asks_how_to_pay = True
            self.start()
            self.remark = "Choose it, and you are asked how to pay."
        elif not self._open_payment(self.highlighted):
            self.remark = "There is only one way to pay for that."

    # Another city, or another group

    def _neighbour(self, piece_question: ClashQuestion, by: int) -> Option:
        ready, current = (
            look_ahead.ready_pieces(piece_question),
            self.question.answers[len(piece_question.answers)],
        )
        return ready[([option.id for option in ready].index(current) + by) % len(ready)]

    def _turn_to(self, piece_question: ClashQuestion, piece: Option) -> None:
        wanted = (*piece_question.answers, piece.id)
        look_ahead.show(look_ahead.descend(piece_question, wanted), wanted)

    def next_piece(self, by: int) -> None:
        if self._piece_question and len(look_ahead.ready_pieces(self._piece_question)) > 1:
            self._turn_to(self._piece_question, self._neighbour(self._piece_question, by))
        else:
            super().next_piece(by)

    def _piece_at_cursor(self) -> Callable[[], None] | None:
        piece_question, cursor = self._piece_question, self.scene.cursor
        if piece_question is None or not self.scene.aiming or self.rows_here():
            return None
        others = (
            o for o in look_ahead.ready_pieces(piece_question) if o.id not in self.question.answers
        )
        return next(
            (partial(self._turn_to, piece_question, o) for o in others if o.place == cursor), None
        )

    def chosen(self) -> Sequence[MenuRow]:
        turn_to = self._piece_at_cursor()
        return [MenuRow("", action=turn_to)] if turn_to else super().chosen()

    def click(self, target: object) -> bool:
        return super().click(target) or self._piece_at_cursor() is not None

    def guidance(self, cursor: int) -> str:
        if self._piece_at_cursor():
            return f"Enter turns to {self.grid.name(cursor)}."
        return super().guidance(cursor)

    # The preview

    def clear_preview(self) -> None:
        scene = self.scene
        scene.ticked, scene.notes, scene.laid, scene.after = frozenset(), {}, {}, None

    def preview(self, row: MenuRow) -> Sequence[Line]:
        option = row.option
        if option is None or option.passes or not self.highlighted:
            return super().preview(row)
        self.scene.ticked = frozenset(option.places)
        projection = self.project(self.highlighted)
        return [
            *super().preview(row),
            *self.outcome(projection),
            *self.payment(projection, [option]),
        ]

    def update_preview(self) -> None:
        """Preview as usual, and add the text of the card or event that asks the question."""
        super().update_preview()
        catalog, topic = self.state.catalog, self.question.decision.topic
        asks = self.question.decision.kind in _ASKED_BY_CARDS and topic in catalog.cards
        # The event that set barbarians marching has no bearing on their battle.
        event = "" if self.state.battle else self.scene.event
        card = catalog.cards.get(topic if asks else event)
        # An event's icon is resolved as it is drawn, and not when the card is used later.
        if isinstance(card, EventCard) and card.id == event:
            self.menu.notes = [
                *self.menu.notes,
                *missed_events.card_text(self.scene, card, self.seat),
            ]
        elif card:
            told = [(f"{card.name}: ", "accent"), (card.text, "muted")]
            self.menu.notes = [*self.menu.notes, told]

    def draw_outcome(self, projection: Projection) -> None:
        """Show on the map and the board what would change."""
        scene = self.scene
        scene.after = projection.view
        scene.notes = changes.on_the_map(self.state, projection.view.state)
        scene.ticked |= scene.notes.keys()

    def outcome(self, projection: Projection) -> list[Line]:
        """Lines on all that is certain to change, up to the next question, draw or roll."""
        self.draw_outcome(projection)
        pair = self.state, projection.view.state
        return [*changes.pieces(*pair, self.seat), *changes.figures(*pair, self.seat)]

    def payment(self, projection: Projection, bought: Sequence[Option]) -> list[Line]:
        """A line on what is paid, if there is a choice and the usual way is not the price."""
        if not projection.ways or _total(projection.ways[:1]) == _total(bought):
            return []
        return [changes.coloured(f"You pay {projection.ways[0].label}.")]
