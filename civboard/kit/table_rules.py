"""What a table of people needs to know of a game, beyond the decision in front of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from civboard.engine.decision import Decision
from civboard.engine.ruleset import S


@dataclass(frozen=True)
class TableRules(Generic[S]):
    asked_next: Callable[[S, Decision], tuple[int, ...]]
    """The later seats that can answer the same kind of question at once, by public knowledge."""
    rounds: frozenset[str]
    """The kinds of such question that most players pass, so one keyboard asks them together."""
    holdings: Callable[[S, int], Iterable[str]]
    """The ids of all that a seat might respond with."""
    in_battle: Callable[[S], bool]
    """Whether a battle is being fought, and is not yet decided."""
    own_turns: Callable[[S, int], Iterable[S]]
    """Copies of a state in which it is a seat's turn, one for each menu worth planning for."""
