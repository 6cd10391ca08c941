"""How far a player is from each objective."""

from typing import NamedTuple

from civboard.clash.content.terms import OBJECTIVE
from civboard.clash.hooks.goals import GOALS, Moment, Progress
from civboard.clash.hooks.registry import Use
from civboard.clash.state.game import State

_OCCASIONS = {
    Moment.BATTLE: "in a battle",
    Moment.FOUNDING: "by founding",
    Moment.RECRUIT: "by recruiting",
    Moment.WONDER: "by a wonder",
}


class GoalProgress(NamedTuple):
    have: int
    need: int
    words: str
    """The progress in words, such as "3 of 5", "met" or "in a battle"."""

    @property
    def met(self) -> bool:
        return self.have >= self.need


def progress(state: State, seat: int, goal: str) -> GoalProgress:
    """A seat's progress towards one objective. One with nothing to count is 0 or 1 of 1."""
    test = GOALS[Moment.STATUS].get(goal) or GOALS[Moment.UNREST].get(goal)
    if test is None:
        how = (words for moment, words in _OCCASIONS.items() if goal in GOALS[moment])
        return GoalProgress(0, 1, next(how, "not yet"))
    found = test(Use(state, state.players[seat], state.catalog[goal]))
    have, need = found if isinstance(found, Progress) else (int(bool(found)), 1)
    words = "met" if have >= need else f"{have} of {need}" if need > 1 else "not yet"
    return GoalProgress(have, need, words)


def in_hand(state: State, seat: int) -> dict[str, GoalProgress]:
    """The progress towards each objective in the seat's hand that the view shows."""
    cards = state.catalog.objectives
    held = [cards[card] for card in state.players[seat].hand[OBJECTIVE] if card in cards]
    return {goal: progress(state, seat, goal) for card in held for goal in card.goals}
