"""The menu of a turn, whose actions keep their digits, and the free actions under 9."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import BARBARIANS
from civboard.clash.queries.actions import outline
from civboard.clash.rules import influence
from civboard.clash.rules.abilities import AbilityChoice
from civboard.clash.rules.actions import ACTED, MainAction, label_of_key
from civboard.clash.rules.movement import GroupDecision
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option, Refusal
from civboard.kit.wording import count
from civboard.tui.clash.previews import forecasts
from civboard.tui.clash.prompt import look_ahead, pick_list_rows
from civboard.tui.clash.prompt.look_ahead import (
    FREE,
    ONLY_WAY,
    Answers,
    ClashQuestion,
    listed_as_free,
)
from civboard.tui.clash.prompt.pointer import USUAL_ROWS, ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line

_FREE_KEY: Final = "9"
_WONDER_KEY: Final = "0"


def _takes_an_action(option: Option) -> bool:
    return isinstance(option.value, AbilityChoice) and option.value.ability.action


def _drawn(label: str, detail: str) -> tuple[Line, Line]:
    return [(f"{label:11}", "foreground"), (detail, "muted")], ()


class TurnPointer(ClashPointer):
    def __init__(self, question: ClashQuestion, wanted: Answers = ()) -> None:
        self._opens: dict[Answers, ClashQuestion | None] = {}
        self._free = [option for option in question.options if listed_as_free(option)]
        super().__init__(question, wanted)
        player = self.state.players[self.seat]
        asked = "what next" if ACTED in player.this_turn else "what first"
        self.menu.question = f"{player.name}, {asked if self.state.actions else 'anything else'}?"

    @property
    def cues(self) -> Sequence[str]:
        met = ["barbarians"] if self.state.cities_of(BARBARIANS) else []
        return [f"actions:{self.state.actions}", *met]

    def rows(self) -> Sequence[MenuRow]:
        *actions, ending = [
            option for option in self.question.options if not listed_as_free(option)
        ]
        found = [
            self.row(option)._replace(
                drawn=_drawn(option.label, self._detail(option)), key=option.key or _WONDER_KEY
            )
            for option in actions
        ]
        if self._free or any(refusal.section for refusal in self.question.refusals):
            label = "More" if any(map(_takes_an_action, self._free)) else "Free"
            names = [option.label.partition(":")[0] for option in self._free]
            detail = ", ".join(dict.fromkeys(names)) or "none now"
            drawn = _drawn(label, detail)
            found.append(
                MenuRow(
                    label, key=_FREE_KEY, action=self._open_free, topic="free-action", drawn=drawn
                )
            )
        end = self.row(ending)
        if actions:
            warning = f"You have {count(self.state.actions, 'action')} left."
            end = end._replace(action=partial(self.question.confirm, warning, ending))
        return [*found, end]

    def reveals(self, option: Option) -> bool:
        """Always False, since picking an action here only opens it."""
        return False

    def press(self, key: str) -> MenuRow | None:
        """The digit of an action that cannot be taken says why."""
        row, label = super().press(key), label_of_key(key)
        if refusal := next((r for r in self.question.refusals if r.label == label), None):
            self.remark = f"{label}: {refusal.reason}."
        return row

    def _open_free(self) -> None:
        look_ahead.show(self.question, (*FREE, *self.wanted))

    def refusals(self) -> Sequence[Refusal]:
        return [r for r in self.question.refusals if not r.section] if self.state.actions else []

    def could_pay_otherwise(self) -> bool:
        return False

    def start(self) -> None:
        rows, self.scene.rows = self.menu.rows, USUAL_ROWS
        self.point(next((index for index, row in enumerate(rows) if row.option), 0))

    def suggest(self, answers: Answers) -> MenuRow | None:
        """Highlight a hint's action, and keep its other answers for when the action is opened."""
        self.wanted = answers
        self._opens.pop(answers[:1], None)
        free = next((option for option in self._free if (option.id,) == answers[:1]), None)
        if free is None:
            return super().suggest(answers)
        self.point(next(i for i, row in enumerate(self.menu.rows) if row.key == _FREE_KEY))
        return self.row(free)

    def onward(self, answers: Answers) -> ClashQuestion | None:
        if answers not in self._opens:
            self._opens[answers] = super().onward(answers)
        return self._opens[answers]

    def take(self, answers: Answers) -> None:
        """Open the action. Even one without choices is shown before it is taken."""
        if self.onward(answers) is None:
            look_ahead.show(self.question, (*ONLY_WAY, *answers))
        else:
            super().take(answers)

    def _detail(self, option: Option) -> str:
        return outline(self.state, self.seat, option.value) or option.detail

    def preview(self, row: MenuRow) -> Sequence[Line]:
        """What the action would do with all its defaults."""
        option = row.option
        if option is None or option.passes:
            return ()
        opened, scene = self.onward((option.id,)), self.scene
        if opened is None and option.value is MainAction.INFLUENCE:
            return self._only_attempt() or self._warn_of_chance(option)
        if opened is None:
            return [*super().preview(row), *self._warn_of_chance(option)]
        decision = opened.decision
        scene.cursor = scene.cursor if scene.aiming else decision.place
        if isinstance(decision, PickDecision):
            picks = (
                decision.reached_by(look_ahead.remaining(opened, self.wanted)) or decision.default
            )
            if picks and decision.kind != Kind.GROUP:
                self.draw_outcome(look_ahead.project(opened, decision.answers_for(picks)))
            pick_list_rows.mark_spaces(scene, decision.picking, picks)
            return pick_list_rows.summary(decision.picking, picks)
        if decision.kind == Kind.ADVANCE:
            left = self.state.players[self.seat].tracker
            if left == 1:
                return [[("The next advance draws an event.", "warning")]]
            return [[(f"An event comes after {left} more advances.", "muted")]]
        if decision.kind in (Kind.DESTINATION, Kind.INFLUENCE):
            scene.ticked = frozenset(o.place for o in opened.options if o.place is not None)
            if not isinstance(decision, GroupDecision):
                return [[("The targets are outlined.", "muted")]]
            who, start = forecasts.army(decision.group), space_name(decision.group[0].space)
            return [[("It opens on ", "muted"), who, (f" at {start}.", "muted")]]
        if decision.kind == Kind.MOVE:
            return ()
        return self.outcome(look_ahead.project(opened, (opened.options[0].id,)))

    def _only_attempt(self) -> Sequence[Line]:
        """The target and the odds of Cultural Influence, if there is just one target."""
        player = self.state.players[self.seat]
        found = [
            influence.option_of(self.state, player, attempt)
            for attempt in influence.attempts(self.state, player)
        ]
        if len(found) != 1:
            return ()
        (only,), scene = found, self.scene
        scene.cursor = scene.cursor if scene.aiming else only.place
        paid = sum(amount for amount, _ in only.price)
        return [
            [(f"{only.label}. ", "foreground"), ("No undo.", "warning")],
            *forecasts.influence(self.state, self.seat, only.value, paid),
            *self.outcome(self.project((MainAction.INFLUENCE,))),
        ]

    def _warn_of_chance(self, option: Option) -> Sequence[Line]:
        final = self.project((option.id,)).barrier
        return [[("It cannot be undone.", "warning")]] * bool(final)

    def clear_preview(self) -> None:
        super().clear_preview()
        self.scene.cursor = self.scene.cursor if self.scene.aiming else None


class OnlyWayPointer(TurnPointer):
    """An action that can be done in one way only. It shows that way, and Enter takes it."""

    def __init__(self, question: ClashQuestion, wanted: Answers) -> None:
        self._action = next(option for option in question.options if option.id == wanted[0])
        super().__init__(question)
        self.menu.title = [(self._action.label, "accent bold")]
        self.menu.question, self.scene.in_action = "There is one way to do it.", True

    def rows(self) -> Sequence[MenuRow]:
        drawn = _drawn(self._action.label, self._detail(self._action))
        return [self.row(self._action)._replace(key="enter", drawn=drawn)]

    def refusals(self) -> Sequence[Refusal]:
        return ()

    def could_pay_otherwise(self) -> bool:
        return bool(self.project((self._action.id,)).ways)

    def reveals(self, option: Option) -> bool:
        return ClashPointer.reveals(self, option)

    def take(self, answers: Answers) -> None:
        ClashPointer.take(self, answers)

    @property
    def closes(self) -> bool:
        return True

    def close(self) -> None:
        look_ahead.show(self.question, (self._action.id,))


class FreePointer(ClashPointer):
    """The list under 9: abilities, cards from the hand, and trading."""

    def __init__(self, question: ClashQuestion, wanted: Answers = ()) -> None:
        super().__init__(question, wanted)
        self.menu.title, self.menu.question = [("More", "accent bold")], "Free, unless it says so."

    def rows(self) -> Sequence[MenuRow]:
        found = []
        for option in filter(listed_as_free, self.question.options):
            held = isinstance(option.value, AbilityChoice) and bool(option.value.held)
            cost = ", ".join(filter(None, ("1 action" * _takes_an_action(option), option.cost)))
            found.append(self.row(option)._replace(cost=cost, section=option.section * held))
        return sorted(found, key=lambda row: row.section)

    def refusals(self) -> Sequence[Refusal]:
        return [refusal for refusal in self.question.refusals if refusal.section]

    @property
    def closes(self) -> bool:
        return True

    def close(self) -> None:
        look_ahead.show(self.question)
