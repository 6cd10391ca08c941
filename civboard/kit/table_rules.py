"""What the host needs from a game to spare players waiting, such as who can answer at once."""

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
    """The kinds of `asked_next` question that most players pass.

    One keyboard asks them together.
    """
    holdings: Callable[[S, int], Iterable[str]]
    """The ids of the cards that a seat might respond with."""
    in_battle: Callable[[S], bool]
    """Whether a battle is being fought, and is not yet decided."""
    own_turns: Callable[[S, int], Iterable[S]]
    """Copies of the state in which it is the seat's turn, so that a waiting player can plan."""
