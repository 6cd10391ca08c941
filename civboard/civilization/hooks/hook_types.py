"""The kinds of hook: a question put to cards, a number they change, a moment at which they act."""

from inspect import isgeneratorfunction
from typing import Final, NamedTuple, ParamSpec, TypeVar

from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import REGISTRY, Use, forecast, order_of
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit import hooks

P = ParamSpec("P")
R = TypeVar("R")
_WIRING: Final = hooks.Wiring(REGISTRY, powers, Use)


class Hook(hooks.Hook[State, Player, Use, P, R]):
    WIRING = _WIRING


class Part(NamedTuple):
    """One named term of a derived number, such as "2 scouts" in a city's production."""

    name: str
    amount: int


def total(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)


def spell_out(parts: list[Part]) -> str:
    """The parts as a sum, such as "6 outskirts + 2 scouts - 1 government"."""
    terms = [f"{'-' if n < 0 else '+'} {abs(n)} {name}" for name, n in parts if n]
    return " ".join(terms).removeprefix("+ ") or "0"


class Stat(hooks.Stat[State, Player, Use, P]):
    WIRING = _WIRING

    def parts(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[Part]:
        terms = self.terms(state, player, *args)
        return [Part(label or card.name, amount) for card, label, amount in terms]


class Pending(NamedTuple):
    """A card's effect that has been triggered and has yet to run."""

    use: Use
    hooked: hooks.Hooked

    @property
    def brings(self) -> Change:
        return forecast(order_of(self.hooked).brings, self.use)

    @property
    def awaits(self) -> Change:
        return forecast(order_of(self.hooked).awaits, self.use)

    def option(self) -> Option:
        card, text = self.use.card, order_of(self.hooked).does
        name = self.hooked.label or card.name
        return Option(f"collect:{card.id}", name, text, topic=card.id, value=card.id, final=True)


def in_order(pending: list[Pending]) -> list[Pending]:
    """The effects that are due, in their default order.

    Effects that ask nothing come first, since nothing is lost by having them early.
    """
    due = [one for one in pending if not (test := order_of(one.hooked).due) or test(one.use)]
    if len(due) > 1:
        due.sort(
            key=lambda one: (order_of(one.hooked).late, isgeneratorfunction(one.hooked.function))
        )
    return due


def _pick_first(player: Player, pending: list[Pending]) -> Flow[Pending]:
    first = pending[0]
    if len(pending) == 1 or not isgeneratorfunction(first.hooked.function):
        return first
    awaits = first.awaits
    helpers = [other for other in pending[1:] if other.brings & awaits]
    if not helpers:
        return first
    choices = {one.use.card.id: one for one in (*helpers, first)}
    options = [one.option() for one in choices.values()]
    option = yield Decision(player.seat, DecisionKind.ORDER, "Which comes first?", options)
    return choices[option.value]


class Trigger(hooks.Trigger[State, Player, Use, P]):
    WIRING = _WIRING

    def pending(self, state: State, player: Player) -> list[Pending]:
        return [
            Pending(Use(state, player, card), each) for card, each in self.hooked(state, player)
        ]

    def fire(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> Flow[None]:
        """Run the trigger for each of the player's cards. If order matters, the player picks it."""
        if not self.hooked(state, player):
            return
        pending = self.pending(state, player)
        while pending := in_order(pending):
            first = yield from _pick_first(player, pending)
            pending = [other for other in pending if other is not first]
            yield from first.hooked.function(first.use, *args) or ()

    def may_draw(self, state: State, player: Player) -> bool:
        """Whether this trigger can make the player draw a culture event, which cannot be undone."""
        hooked = self.hooked(state, player)
        return bool(hooked) and any(order_of(each).brings is Change.EVENT for _, each in hooked)
