"""The pieces of the game that are waiting to be played, kept in the state as a stack of tasks.

An advance can set off an event, whose barbarians fight a battle, after which the action goes on. A
rule does not call such things: it queues them with `later`. They run once the rule has returned, in
the order in which it queued them, and before anything that was queued earlier. So a task's first
decision depends on the state alone, and is a rest point however it was reached.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Final, Generic, ParamSpec

from civboard.clash.hooks import stats
from civboard.clash.hooks.registry import Use
from civboard.clash.state.game import State, Task
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.hooks import Reaction

P = ParamSpec("P")
TASK_KINDS: Final[dict[str, "TaskKind[Any] | Sequel[Any]"]] = {}
"""Every kind of task, by the name that saves know it by. Arguments are numbers and ids."""


def _queue(state: State, name: str, seat: int, args: tuple[Any, ...]) -> None:
    state.tasks.insert(state.floor, tuple.__new__(Task, (name, seat, args)))


class TaskKind(Generic[P]):
    """A function of the rules that can be queued as a task, with `later`."""

    def __init__(self, name: str, function: Callable[Concatenate[State, Player, P], Reaction]):
        assert name not in TASK_KINDS, name
        self.name = name
        self.function: Callable[..., Reaction] = function
        self.run = self.function
        TASK_KINDS[name] = self

    def later(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> None:
        _queue(state, self.name, player.seat, args)


class Sequel(Generic[P]):
    """A function of a card that can be queued as a task. The card's id is its first argument."""

    def __init__(self, name: str, function: Callable[Concatenate[Use, P], Reaction]):
        assert name not in TASK_KINDS, name
        self.name = name
        self.function: Callable[..., Reaction] = function
        TASK_KINDS[name] = self

    def later(self, use: Use, /, *args: P.args, **_: P.kwargs) -> None:
        _queue(use.state, self.name, use.player.seat, (use.card.id, *args))

    def run(self, state: State, player: Player, *args: Any) -> Reaction:
        use = Use(state, player, state.catalog[args[0]])
        return self.function(use, *args[1:])


def task(name: str) -> Callable[[Callable[Concatenate[State, Player, P], Reaction]], TaskKind[P]]:
    """Register a function as a kind of task. Saves store the name, so it must not change."""
    return lambda function: TaskKind(name, function)


def sequel(name: str) -> Callable[[Callable[Concatenate[Use, P], Reaction]], Sequel[P]]:
    """Register the part of a card's effect that follows the events and battles that it sets off."""
    return lambda function: Sequel(name, function)


def step(state: State) -> Flow[None]:
    """Run the task on top of the stack.

    It stays there meanwhile, so a rest point finds it again.
    """
    index, units, battle = len(state.tasks) - 1, state.units, state.battle
    name, seat, args = state.tasks[index]
    state.floor = index + 1
    yield from TASK_KINDS[name].run(state, state.players[seat], *args) or ()
    del state.tasks[index]
    if state.units is not units or state.battle is not battle:
        for player in state.players:
            stats.UNITS_CHANGED.answers(state, player)
