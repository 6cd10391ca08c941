"""The keys and previews that all of Civilization's questions share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind, Verb, verb_of
from civboard.civilization.queries import obstacles, reach
from civboard.civilization.rules import deals
from civboard.civilization.rules.option_values import AbilityChoice
from civboard.engine.decision import Option
from civboard.kit.deals import ACCEPT
from civboard.tui.civilization.prompt import look_ahead, menus
from civboard.tui.civilization.scene import CivScene, CivStage
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.play.scene import Stage
from civboard.tui.shell.drawing.canvas import Line

_FORECAST: Final = 7
"""How many more lines the prompt needs for the odds of an attack."""


class CivPointer(Pointer[CivScene]):
    def __init__(self, question: Question[CivScene]) -> None:
        self._question = question
        self._opened_at: object = None
        decision, options = question.decision, [o for o in question.options if not o.passes]
        squares = bool(options) and all(verb_of(option) is Verb.SQUARE for option in options)
        on_map = squares or decision.kind == DecisionKind.MOVING
        super().__init__(question.scene, menus.build(question), decision, on_map=on_map)
        effects = (len(row.detail) for row in self.menu.rows if row.action)
        self.scene.longest_effect = max(effects, default=0)
        self.scene.rows += _FORECAST * any(option.attack for option in options)
        self._opened_at = self.menu.index, self.scene.cursor

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        return {"browse": self._browse} if self.scene.stage is CivStage.PYRAMID else {}

    @property
    def half_made(self) -> bool:
        moving = self._question.decision.kind == DecisionKind.MOVING
        return not self._question.before and (moving or super().half_made)

    def chosen(self) -> Sequence[MenuRow]:
        """With the cursor on another ready city or figure, Enter turns to that piece."""
        if self.scene.aiming and not self.rows_here() and (piece := self._piece_at_cursor()):
            return [MenuRow(piece.label, action=partial(self._question.reopen, piece.id))]
        return super().chosen()

    def click(self, target: object) -> bool:
        return super().click(target) or bool(not self.rows_here() and self._piece_at_cursor())

    def guidance(self, cursor: int) -> str:
        if self._piece_at_cursor():
            return f"Enter turns to {self.grid.name(cursor)}."
        return super().guidance(cursor)

    def why_not(self, place: int) -> str:
        reason = obstacles.to_placing(self.scene.view, self._question.decision, place)
        return reason or super().why_not(place)

    def _piece_at_cursor(self) -> Option | None:
        question = self._question
        ready = look_ahead.ready_pieces(look_ahead.phase_of(question)) if question.before else []
        others = (option for option in ready if option.id not in question.answers)
        return next((option for option in others if option.place == self.scene.cursor), None)

    def _browse(self, by: int) -> None:
        self.scene.browsing += by

    def clear_preview(self) -> None:
        scene = self.scene
        scene.route = scene.sites = ()
        moved = self._opened_at not in (None, (self.menu.index, scene.cursor))
        if moved and self.home is not Stage.BATTLE:
            # The last battle's outcome gives its room back to the square under the cursor.
            scene.glimpse = None

    def preview(self, row: MenuRow) -> Sequence[Line]:
        decision, view = self._question.decision, self.scene.view
        agrees = view.state.deal and row.option and row.option.id in (deals.PROPOSE.id, ACCEPT.id)
        lost = [[(text, "warning")] for text in deals.trade_lost(view.state)] if agrees else []
        if decision.kind == DecisionKind.DEAL_ANSWER and view.seat == decision.seat:
            return [*lost, *([(card, "muted")] for card in deals.shown_cards(view.state))]
        if row.option and decision.place is not None:
            self.scene.sites = reach.building_sites(
                self.scene.view, decision.seat, decision.place, row.option
            )
        return [*lost, *self._aim(row.option), *super().preview(row)]

    def _aim(self, option: Option | None) -> list[Line]:
        """A note of the target that a card would hit, if it has only one and so will not ask."""
        question = self._question
        if not (option and option in question.options and isinstance(option.value, AbilityChoice)):
            return []
        answers = [option.id]
        trial = question.trial(*answers)
        while trial.decision and trial.decision.kind == DecisionKind.PAY and trial.options:
            answers.append(trial.options[0].id)
            trial = question.trial(*answers)
        told = next((event for event in trial.events if event.kind == EventKind.ABILITY), None)
        if told is None or told.topic != option.topic or f"({option.detail})" in told.text:
            return []
        return [[(told.text, "warning")]]

    def next_piece(self, by: int) -> None:
        """For Tab: turn to the next city or figures that have yet to act."""
        if self._question.before:
            self._question.reopen(look_ahead.neighbour(self._question, by).id)
            return
        verbs: dict[str, Verb] = {
            DecisionKind.MOVING: Verb.MOVE,
            DecisionKind.CITY_ACTION: Verb.CITY,
        }
        verb = verbs.get(self._question.decision.kind)
        offered, chosen = self._question.last_choice() if verb else ((), ())
        ready = [option.id for option in offered if verb_of(option) is verb]
        if len(ready) > 1 and chosen[0] in ready:
            self._question.choose_instead(ready[(ready.index(chosen[0]) + by) % len(ready)])
        else:
            super().next_piece(by)
