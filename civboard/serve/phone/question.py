"""A seat's question as its phone asks it: all of it, or only the cards that could be played."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from civboard.engine.decision import Secrecy
from civboard.engine.responses import RESPOND
from civboard.host.asking import Asking
from civboard.tui.game_screens import Screens
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.play.scene import Scene
from civboard.tui.play.session import Session
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line


class PhoneOption(NamedTuple):
    """One option as the phone offers it."""

    row: MenuRow
    notes: Sequence[Line]
    """The option's preview, as the terminal shows it."""
    warning: str
    confirmed: bool
    """Whether choosing it takes a second tap."""


class PhoneQuestion(NamedTuple):
    whole: bool
    """Whether the phone asks the whole question, or only offers the cards that can be played."""
    title: str
    prompt: str
    choices: Sequence[PhoneOption]
    refused: Sequence[tuple[str, str]]
    """What is not on offer, each with its reason."""


class _Wording:
    """Stands in for `Play`, so that a game can word its prompt. Its commands are never run."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def key_for(self, action: keys.KeyAction) -> str:
        return action.name

    def __getattr__(self, command: str) -> Any:
        return self._refuse

    def _refuse(self, *_: object) -> None:
        raise NotImplementedError("A phone answers through its access.")


def for_phone(
    screens: Screens, session: Session, scene: Scene[Any], asking: Asking
) -> PhoneQuestion:
    """The question as the phone asks it. Previews change `scene`, so pass a new one."""
    root, decision = Question(_Wording(session), scene, asking), asking.decision
    whole = screens.phone.asks_all(scene, decision)
    refused = [(each.label, each.reason) for each in root.refusals if whole or each.secret]
    title, choices = "", list[PhoneOption]()
    if whole or any(option.secret for option in root.options):
        title, choices = _choices(screens, root, whole=whole)
    for way, question in _opened(screens, root, ()) if scene.hand_size(scene.seat) else ():
        if any(option.secret and not decision.find(option.id) for option in question.options):
            choices += [
                choice._replace(row=choice.row._replace(section=" · ".join(way)))
                for choice in _choices(screens, question, whole=False)[1]
            ]
    return PhoneQuestion(whole, title, decision.prompt, choices, refused)


def _opened(
    screens: Screens, question: Question[Any], way: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Question[Any]]]:
    """The questions inside options that the shared screen opens unchosen, such as a city's.

    The host does not know that such a question is on show, so the phone looks ahead into them all
    for cards to offer. Each comes with the labels of the options that lead to it.
    """
    for option in screens.phone.openers(question):
        following = question.after(option.id)
        if following and screens.prompts.continues(question.decision, following.decision):
            yield (*way, option.label), following
            yield from _opened(screens, following, (*way, option.label))


def _choices(
    screens: Screens, question: Question[Any], *, whole: bool
) -> tuple[str, list[PhoneOption]]:
    pointer, choices = screens.phone.pointer(question), []
    cards = any(option.secret for option in question.options)
    forgoes = (cards or question.decision.secrecy is Secrecy.PRIVATE) and len(question.options) > 1
    forgoes &= question.decision.kind != RESPOND
    for index, row in enumerate(list(pointer.menu.rows)):
        option = row.option
        if option and row.answers[:-1] == question.answers and (whole or option.secret):
            pointer.point(index)
            notes = [line for line in pointer.menu.notes if line]
            warning = "It cannot be undone." if row.final else ""
            risky = row.final or row.rash or option.secret or (option.passes and forgoes)
            row = row if whole else row._replace(section="")
            choices.append(
                PhoneOption(row, notes, warning, risky or bool(notes and not option.passes))
            )
    return "".join(text for text, _ in pointer.menu.title), choices
