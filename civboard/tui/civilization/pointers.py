"""How the keys work Civilization's questions: a move, a city's action, a battle turn."""

from collections.abc import Callable, Mapping, Sequence

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.queries import battles, map_facts
from civboard.tui.civilization import menus
from civboard.tui.civilization.scene import BattleClick, CivScene, CivStage
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.question import Question
from civboard.tui.play.scene import Stage
from civboard.tui.shell.canvas import Line, Span
from civboard.tui.shell.prompt import Row


def pointer_for(question: Question[CivScene]) -> "CivPointer":
    if question.decision.kind == DecisionKind.MOVING:
        return MovePointer(question)
    return BattlePointer(question) if question.scene.fighters else CivPointer(question)


class CivPointer(Pointer[CivScene]):
    def __init__(self, question: Question[CivScene]) -> None:
        self._question = question
        decision, options = question.decision, [o for o in question.options if not o.passes]
        squares = bool(options) and all(verb_of(option) is Verb.SQUARE for option in options)
        on_map = squares or decision.kind == DecisionKind.MOVING
        super().__init__(question.scene, menus.build(question), decision, on_map=on_map)

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        return {"browse": self._browse} if self.scene.stage is CivStage.PYRAMID else {}

    def _browse(self, by: int) -> None:
        self.scene.browsing += by

    def clear_preview(self) -> None:
        self.scene.route = self.scene.sites = ()

    def preview(self, row: Row) -> Sequence[Line]:
        decision = self._question.decision
        if row.option and decision.place is not None:
            self.scene.sites = map_facts.building_sites(
                self.scene.view, decision.seat, decision.place, row.option
            )
        return super().preview(row)

    def next_piece(self, by: int) -> None:
        """Leave the city or the figures just picked for the next ones."""
        verbs: dict[str, Verb] = {
            DecisionKind.MOVING: Verb.MOVE,
            DecisionKind.CITY_ACTION: Verb.CITY,
        }
        verb = verbs.get(self._question.decision.kind)
        offered, chosen = self._question.last_choice() if verb else ((), ())
        pieces = [option.id for option in offered if verb_of(option) is verb]
        if len(pieces) > 1 and chosen[0] in pieces:
            self._question.choose_instead(pieces[(pieces.index(chosen[0]) + by) % len(pieces)])
        else:
            super().next_piece(by)


class MovePointer(CivPointer):
    @property
    def half_made(self) -> bool:
        return True

    def start(self) -> None:
        self.to_map()

    def mark(self, row: Row) -> Span:
        text, colour = super().mark(row)
        return str(row.price) if row.price and colour == "lit" else text, colour

    def preview(self, row: Row) -> Sequence[Line]:
        if row.option and (path := map_facts.route(self.scene.view, row.option)):
            self.scene.route = (
                path if row.place is None or row.place in path else (*path, row.place)
            )
        return super().preview(row)

    def why_not(self, place: int) -> str:
        return f"{self.grid.name(place)} is out of reach."

    def guidance(self, cursor: int) -> str:
        if cursor == self._question.decision.place:
            return "Digits count the steps; ! is an attack."
        return self.why_not(cursor)


class BattlePointer(CivPointer):
    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        return {"unit": self._next_unit} if self.scene.stage is Stage.BATTLE else {}

    def click(self, target: object) -> bool:
        """A second click on the highlighted front plays the unit there."""
        if not isinstance(target, BattleClick):
            return super().click(target)
        plays, before = self._plays(), self.menu.index
        current = self._highlighted() or next(iter(plays), None)
        if current is None:
            return False
        unit, front = current
        wanted = BattleClick(target.unit, front) if target.unit else BattleClick(unit, target.front)
        self.point(plays.get(wanted, before))
        return target.unit is None and plays.get(wanted) == before

    def _next_unit(self, by: int) -> None:
        """Another unit of the hand, against the same front."""
        plays = self._plays()
        if units := list(dict.fromkeys(play.unit for play in plays)):
            unit, front = self._highlighted() or (units[-1], None)
            self.point(plays[BattleClick(units[(units.index(unit) + by) % len(units)], front)])

    def _highlighted(self) -> BattleClick | None:
        return next((play for play, at in self._plays().items() if at == self.menu.index), None)

    def _plays(self) -> dict[BattleClick, int]:
        """The row for each unit and front."""
        return {
            BattleClick(play.unit, play.front): index
            for index, row in enumerate(self.menu.rows)
            if row.option and (play := battles.clash(self.scene.view, row.option))
        }
