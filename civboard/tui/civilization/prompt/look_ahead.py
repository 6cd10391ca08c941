"""Opens City Management and Movement on a piece, which is a city or some figures.

So nobody is asked "which city?", and Tab turns to the next piece. The piece is chosen only together
with what it then does.
"""

from functools import partial
from typing import Final, TypeAlias

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.engine.decision import Decision, Option
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell import keys

CivQuestion: TypeAlias = Question[CivScene]

PICKED_BY: Final[dict[str, Verb]] = {
    DecisionKind.CITY_MANAGEMENT: Verb.CITY,
    DecisionKind.MOVEMENT: Verb.MOVE,
}
"""For each phase that opens on a piece, the verb of the options that pick one."""
_LEADS_TO: Final[dict[str, tuple[str, ...]]] = {
    DecisionKind.CITY_MANAGEMENT: (DecisionKind.CITY_ACTION,),
    DecisionKind.MOVEMENT: (DecisionKind.GROUP, DecisionKind.MOVING),
    DecisionKind.GROUP: (DecisionKind.MOVING,),
}


def continues(decision: Decision, following: Decision) -> bool:
    """Whether one prompt answers both decisions, as it does a city and its action."""
    return following.kind in _LEADS_TO.get(decision.kind, ())


def ready_pieces(question: CivQuestion) -> list[Option]:
    """The cities or figures that have yet to act, in a phase's menu."""
    verb = PICKED_BY.get(question.decision.kind)
    return [option for option in question.options if verb_of(option) is verb]


def question_to_show(question: CivQuestion) -> CivQuestion:
    """The question of the first piece that has a choice, or of the one asked for.

    A whole stack moves together unless another group was asked for. If no such piece has a choice
    to make, this is the phase's own question.
    """
    return _first_open(question, ready_pieces(question), question.opening_answers) or question


def _first_open(
    question: CivQuestion, options: list[Option], wanted: tuple[str, ...]
) -> CivQuestion | None:
    for option in [o for o in options if o.id in wanted][:1] or options:
        following = question.after(option.id)
        if following is None or not continues(question.decision, following.decision):
            continue
        if following.decision.kind != DecisionKind.GROUP:
            return following
        if found := _first_open(following, following.options, wanted):
            return found
    return None


def phase_of(question: CivQuestion) -> CivQuestion:
    """The phase's question, from which a piece's question was opened."""
    return phase_of(question.before) if question.before else question


def neighbour(question: CivQuestion, by: int) -> Option:
    """The option for the piece that comes `by` places after the open one."""
    pieces = ready_pieces(phase_of(question))
    at = [option.id for option in pieces].index(question.answers[0])
    return pieces[(at + by) % len(pieces)]


def next_row(question: CivQuestion, label: str) -> list[MenuRow]:
    """A row that does what Tab does, for players who use the arrows.

    The list is empty if no other piece is ready.
    """
    following = neighbour(question, 1)
    if following.id == question.answers[0]:
        return []
    action, key = partial(question.reopen, following.id), question.key_for(keys.NEXT_PIECE)
    return [MenuRow(label, key=key, action=action)]
