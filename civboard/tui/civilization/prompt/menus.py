"""Turns a decision of Civilization into the rows of the prompt."""

from functools import partial
from itertools import groupby
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, Verb, verb_of
from civboard.civilization.queries import battles
from civboard.civilization.rules.deals import PROPOSE, countering
from civboard.civilization.rules.option_values import Group
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Option
from civboard.kit.ask import AMOUNT
from civboard.kit.wording import listing
from civboard.tui.civilization.prompt import first_highlight, look_ahead
from civboard.tui.civilization.prompt.city_rows import for_a_city
from civboard.tui.civilization.prompt.deal_rows import for_a_first_offer
from civboard.tui.civilization.prompt.look_ahead import CivQuestion
from civboard.tui.civilization.prompt.move_rows import for_a_move
from civboard.tui.civilization.prompt.pass_warning import may_leave_anarchy, unused_by_passing
from civboard.tui.play.prompt.rows import Menu, MenuRow

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FORESEEN: Final = frozenset(
    {
        DecisionKind.CITY_MANAGEMENT,
        DecisionKind.CITY_ACTION,
        DecisionKind.MOVEMENT,
        DecisionKind.MOVING,
        DecisionKind.RESEARCH,
        DecisionKind.LEARN,
        DecisionKind.DEAL_DRAFT,
        AMOUNT,
    }
)
"""The long lists, whose rows are not tried out because that would be slow.

The rules mark every option in them that cannot be undone.
"""
_MOST_TRIED: Final = 12


def build(question: CivQuestion) -> Menu:
    """The menu for a question, with its rows ordered and its first highlight set."""
    scene, kind = question.scene, question.decision.kind
    rows = [_row(question, option) for option in question.options]
    if kind == DecisionKind.START_OF_TURN:
        rows = _headed_once(rows)
    elif kind == DecisionKind.MOVING:
        rows = for_a_move(scene, rows)
    elif kind == DecisionKind.CITY_ACTION:
        rows = for_a_city(rows)
    elif kind == DecisionKind.DEAL_DRAFT and not countering(scene.view.state):
        rows = for_a_first_offer(scene, rows)
    elif kind == DecisionKind.PLACE_FIGURE:
        rows = [row if row.final else row._replace(detail="") for row in rows]
    if kind not in _FORESEEN and not question.before:
        rows = _marked_by_trial(question, rows)
    if question.before:
        return _within_its_phase(question, rows)
    menu = question.menu(rows)
    menu.index = first_highlight.first_offered(scene, question.decision, rows)
    return menu


def _marked_by_trial(question: CivQuestion, rows: list[MenuRow]) -> list[MenuRow]:
    """Try each row, and mark those that lead to a draw or a reveal as having no undo.

    Rows that differ only in their square share one trial.
    """
    barred: dict[str, bool] = {}
    marked = []
    for row in rows:
        option = row.option
        # A trial deals the secrets anew, so it may lack a secret option.
        public = option in question.decision.options and not (option and option.secret)
        if option and public and not option.final and option.id != PROPOSE.id:
            key = Verb.SQUARE if verb_of(option) is Verb.SQUARE else option.id
            if key not in barred:
                barred[key] = len(barred) < _MOST_TRIED and bool(question.trial(option.id).barrier)
            row = row._replace(reveals=barred[key])
        marked.append(row)
    return marked


def _within_its_phase(question: CivQuestion, rows: list[MenuRow]) -> Menu:
    """The menu of a city or some figures, with the phase's other options added.

    So the player can use an ability, turn to the next piece or end the phase without going back.
    """
    phase, group = look_ahead.phase_of(question), question.before
    ready = look_ahead.ready_pieces(phase)
    others = [_row(phase, option) for option in phase.options if option not in ready]
    passing = [row for row in others if row.option and row.option.passes]
    free = [
        row._replace(section="At any time")
        for row in others
        if row.option and not row.option.passes
    ]
    rows, free = _listed_once(question, rows, free)
    following = _row(phase, look_ahead.neighbour(question, 1)).label
    last = [
        *look_ahead.next_row(question, f"Next: {following[0].lower()}{following[1:]}"),
        *passing,
    ]
    if question.decision.kind == DecisionKind.CITY_ACTION:
        menu = question.menu([*free, *rows, *last], [*question.refusals, *phase.refusals])
        # An Enter too many must not build what cannot be taken back.
        menu.index = len(free) + next((at for at, row in enumerate(rows) if not row.final), 0)
        return menu
    if group and group is not phase:
        stack = question.answers[0]
        rows += [
            MenuRow(
                f"Move {_row(group, option).label.lower()}",
                action=partial(question.reopen, stack, option.id),
                answers=(stack, option.id),
            )
            for option in group.options
            if option.id != question.answers[-1]
        ]
    return question.menu([*rows, *free, *last], [*question.refusals, *phase.refusals])


def _listed_once(
    question: CivQuestion, own: list[MenuRow], free: list[MenuRow]
) -> tuple[list[MenuRow], list[MenuRow]]:
    """Remove the duplicates between a piece's `own` rows and the phase's `free` rows.

    The phase's row is kept, since it does not commit the player to the piece. The piece's row is
    kept instead if a hint or an undo points at it.
    """
    in_phase = {row.answers[-1] for row in free}
    own = [r for r in own if r.answers[-1] not in in_phase or r.answers == question.opening_answers]
    kept = {row.answers[-1] for row in own}
    return own, [row for row in free if row.answers[-1] not in kept]


def _row(question: CivQuestion, option: Option) -> MenuRow:
    row = question.row(option)
    if option.id == PROPOSE.id:
        return row._replace(key="0")
    if option.passes and question.decision.kind in look_ahead.PICKED_BY:
        row = row._replace(label=f"End {question.scene.phase_name}")
    if option.passes and may_leave_anarchy(question):
        row = row._replace(label="Stay in Anarchy")
    if option.passes or verb_of(option) in (Verb.ARTS, Verb.HARVEST):
        row = row._replace(pinned=True)
    if option.passes and (unused := unused_by_passing(question)):
        return row._replace(action=partial(question.confirm, unused, option))
    if question.decision.kind == DecisionKind.GROUP and isinstance(option.value, Group):
        return row._replace(label=_in_words(*option.value))
    if verb_of(option) is Verb.MOVE and option.place is not None:
        ready = question.scene.view.state.board.stacks[option.place].ready
        return row._replace(label=f"{_in_words(*ready)} at {square_name(option.place)}")
    if play := battles.clash(question.scene.view, option):
        # In a battle, the fronts are listed under each unit.
        label = f"Front {play.front}" if play.front else "New front"
        section = f"{play.mine.label}, {play.mine.type}"
        return row._replace(label=label, section=section, previewed=True)
    return row


def _in_words(armies: int, scouts: int) -> str:
    """Figures counted in words, such as "Two armies": a digit would look like the row's key."""
    kinds = ((armies, "army", "armies"), (scouts, "scout", "scouts"))
    counted = [f"{_NUMBERS[n]} {one if n == 1 else many}" for n, one, many in kinds if n]
    return listing(counted).capitalize()


def _headed_once(rows: list[MenuRow]) -> list[MenuRow]:
    """Drop the heading from a section's later runs of rows, so that it shows only once."""
    seen: set[str] = set()
    headed: list[MenuRow] = []
    for section, run in groupby(rows, lambda row: row.section):
        headed += [row._replace(section="" if section in seen else section) for row in run]
        seen.add(section)
    return headed
