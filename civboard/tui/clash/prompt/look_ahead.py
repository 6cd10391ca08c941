"""Lets one prompt answer a run of decisions: the action, its city, its picks and its payment.

Nothing is chosen until the last of them, so Escape and Tab cost nothing and one undo takes the
whole action back. Meanwhile `Question.opening_answers` holds the answers that lead to the prompt.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import WONDER
from civboard.clash.rules.abilities import AbilityChoice
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.game import State
from civboard.engine.decision import Option
from civboard.engine.view import View
from civboard.host.asking import Trial
from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.prompt.question import Question

ClashQuestion: TypeAlias = Question[ClashScene]
Answers: TypeAlias = tuple[str, ...]

ANSWERED_BY_DEFAULT: Final = frozenset({Kind.ACTIVATE, Kind.MOVE, Kind.GROUP})
"""The choices of a city or a group, which the prompt skips by taking a default.

Tab or the group key changes it.
"""
_ABOUT_A_PIECE: Final = frozenset(
    {Kind.COLLECT, Kind.RECRUIT, Kind.BUILDING, Kind.GROUP, Kind.DESTINATION}
)
WITHIN_AN_ACTION: Final = frozenset(
    {
        *ANSWERED_BY_DEFAULT,
        *_ABOUT_A_PIECE,
        Kind.ADVANCE,
        Kind.PORT,
        Kind.FOUND,
        Kind.HAPPINESS,
        Kind.INFLUENCE,
        Kind.TRADE_PARTNER,
        Kind.TRADE_TERMS,
        Kind.PAY,
        Kind.PAY_MIX,
    }
)
"""The kinds of question that can be opened before their action is chosen."""
_SHOWN: Final = frozenset({"ability", "deal", "discard", "offer", WONDER})
"""The kinds of event that show or hand over a known card. A preview can look past them."""
FREE: Final = ("~free",)
"""A marker, not an option. Put first in `wanted`, it opens the list of free actions."""
ONLY_WAY: Final = ("~only",)
"""A marker, not an option. Before an action's id, it opens an action that has no choices."""
_HERE: Final = "~here"
"""Splits `Question.opening_answers` into those that lead to the prompt and those to highlight."""


def show(question: ClashQuestion, wanted: Answers = ()) -> None:
    """Put a question in the prompt, with the answers in `wanted` highlighted."""
    question.reopen(*question.answers, _HERE, *wanted)


def question_to_show(root: ClashQuestion) -> tuple[ClashQuestion, Answers]:
    """The question to show for the game's decision, and the answers to highlight."""
    if _HERE not in root.opening_answers:
        return descend(root, root.opening_answers), root.opening_answers
    at = root.opening_answers.index(_HERE)
    question = through(root, root.opening_answers[:at])
    return (question, root.opening_answers[at + 1 :]) if question else (descend(root), ())


def through(question: ClashQuestion, answers: Answers) -> ClashQuestion | None:
    """The question that these answers lead to, or None if it cannot be opened unchosen."""
    for answer in answers:
        offered = any(option.id == answer for option in question.options)
        following = question.after(answer) if offered else None
        if following is None:
            return None
        question = following
    return question


def ancestors(question: ClashQuestion) -> Iterator[ClashQuestion]:
    """The questions that lead to this one, the nearest first. A pick list counts as one."""
    while question.before:
        question = question.before
        decision, earlier = question.decision, question.before and question.before.decision
        if not (isinstance(decision, PickDecision) and earlier and earlier.kind == decision.kind):
            yield question


def remaining(question: ClashQuestion, run: Answers) -> Answers:
    """The answers of a run from this question on. Empty if the run does not lead here."""
    size = len(question.answers)
    return run[size:] if run[:size] == question.answers else ()


def listed_as_free(option: Option) -> bool:
    """Whether an option of a turn is listed under the free actions: an ability or a trade."""
    return isinstance(option.value, AbilityChoice) or option.value is MainAction.TRADE


def ready_pieces(question: ClashQuestion) -> list[Option]:
    """The cities that could be activated, or the groups that could move."""
    return [option for option in question.options if isinstance(option.value, int)]


def descend(question: ClashQuestion, wanted: Answers = ()) -> ClashQuestion:
    """Skip the choice of a city or a group, by the `wanted` answers or else by default."""
    if question.decision.kind not in ANSWERED_BY_DEFAULT:
        return question
    decision, rest = question.decision, remaining(question, wanted)
    if isinstance(decision, PickDecision):
        step = decision.answers_for(decision.reached_by(rest) or decision.default)
    else:
        ready = tuple(option.id for option in ready_pieces(question))
        step = rest[:1] if rest and rest[0] in ready else ready[:1]
    return (onward(question, step, wanted) if step else None) or question


def onward(question: ClashQuestion, answers: Answers, wanted: Answers = ()) -> ClashQuestion | None:
    """The question that these answers open, or None if they complete the choice."""
    kind, first = question.decision.kind, question.decision.find(answers[0])
    assert first is not None
    if kind in ANSWERED_BY_DEFAULT:
        following = through(question, answers)
        place = question.decision.place if first.place is None else first.place
        opens = (
            following is not None
            and following.decision.kind in _ABOUT_A_PIECE
            and following.decision.place == place
            and following.scene.view.state.move == question.scene.view.state.move
        )
    elif kind == Kind.PAY and first.value is None:
        return through(question, answers)
    elif kind == Kind.TRADE_PARTNER or (isinstance(first.value, MainAction) and not first.passes):
        following = through(question, answers)
        move = following.scene.view.state.move if following else None
        opens = (
            following is not None
            and following.decision.kind in WITHIN_AN_ACTION
            # A Move that a card gives comes after the action, and is no part of it.
            and not (move and (move.moved or move.source))
        )
    else:
        return None
    return descend(following, wanted) if following and opens else None


class Projection(NamedTuple):
    """Some answers, completed by the usual way to pay, and where they would lead."""

    answers: Answers
    ways: Sequence[Option]
    """The ways to pay, the usual one first. Empty unless there is a choice."""
    view: View[State]
    """The table afterwards, or just before the first draw or die."""
    barrier: str
    """Why the answers could not be undone, or empty if they could."""
    foreseen: bool
    """Whether `view` is the whole outcome, with no draw, roll or secret still to come."""


def project(question: ClashQuestion, answers: Answers) -> Projection:
    """Try some answers on a copy of the game, and pay for them in the usual way."""
    ways: Sequence[Option] = ()
    trial = question.trial(*answers)
    while not _unknown(trial) and trial.decision and trial.decision.kind == Kind.PAY:
        ways, answers = ways or trial.options, (*answers, trial.options[0].id)
        trial = question.trial(*answers)
    unknown = _unknown(trial)
    return Projection(answers, ways, unknown or trial.view, trial.barrier, unknown is None)


def _unknown(trial: Trial) -> View[State] | None:
    """The table at the point where something unknown comes to light, if anything does."""
    return next((view for kind, view in trial.barriers if kind not in _SHOWN), None)
