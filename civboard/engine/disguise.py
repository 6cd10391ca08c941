"""Makes the position of a redealt game safe to write down.

A game that is redealt in the middle of an action keeps the true state from before that action,
because only that state can play the action again. No file may hold it.
"""

from typing import Final

from civboard.engine.decision import Decision, Secrecy
from civboard.engine.driver import REDEAL, Driver, Position, redeal_entry
from civboard.engine.errors import IllegalChoice
from civboard.engine.ruleset import Ruleset, S

START_AGAIN: Final = "~start-again"
"""Replaces answers that would leak a secret. It is illegal, so loading restarts the action."""


def is_redealt(answers: tuple[str, ...]) -> bool:
    return any(answer.startswith(REDEAL) for answer in answers)


def disguised(rules: Ruleset[S], position: Position[S]) -> Position[S]:
    """The position, with its rest point dealt anew too if it was redealt in mid-action.

    The answers are kept if none is a secret and they lead to the same game from the new deal.
    Otherwise the only answer is `START_AGAIN`.
    """
    if not is_redealt(position.answers):
        return position
    state, seats = position.state.copy(), set()
    for answer in position.answers:
        if answer.startswith(REDEAL):
            seat, seed = redeal_entry(answer, len(state.names))
            rules.redeal(state, seat, seed)
            seats.add(seat)
    viewer = seats.pop() if len(seats) == 1 else None
    twin = Position(state, position.answers)
    try:
        kept = _tells_no_secret(rules, twin, viewer) and _same(rules, position, twin, viewer)
    except IllegalChoice:
        kept = False
    return twin if kept else Position(state, (START_AGAIN,))


def _tells_no_secret(rules: Ruleset[S], position: Position[S], viewer: int | None) -> bool:
    """Whether the viewer may know each answer that was given before the last redeal."""
    answers = position.answers
    last = max(index for index, answer in enumerate(answers) if answer.startswith(REDEAL))
    driver = Driver(rules, Position(position.state))
    for index, answer in enumerate(answers[:last]):
        if answer.startswith(REDEAL):
            driver = Driver(rules, Position(position.state, answers[: index + 1]))
        elif driver.decision and _is_hidden(driver.decision, answer, viewer):
            return False
        else:
            driver.choose(answer)
    return True


def _is_hidden(decision: Decision, answer: str, viewer: int | None) -> bool:
    option = decision.find(answer)
    secret = decision.secrecy is Secrecy.PRIVATE or (option is not None and option.secret)
    return secret and decision.seat != viewer


def _same(rules: Ruleset[S], true: Position[S], twin: Position[S], viewer: int | None) -> bool:
    """Whether both positions give the same state, decision and events for the viewer.

    The events are compared because a roll of the dice may not show in the state yet.
    """
    one, other = (
        (rules.dump(game.state), game.decision, [event.told_to(viewer) for event in game.opening])
        for game in (Driver(rules, true), Driver(rules, twin))
    )
    return one == other
