"""The kinds of hook: a question put to cards, a moment at which they act, a number they change."""

from collections.abc import Callable, Iterator
from typing import Any, Final, ParamSpec, TypeVar

from civboard.clash.content.cards import Card
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Bill
from civboard.clash.hooks.registry import REGISTRY, Use
from civboard.clash.state.battle import Part
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit import hooks

P = ParamSpec("P")
R = TypeVar("R")
_WIRING: Final = hooks.Wiring(REGISTRY, powers, Use)


class Hook(hooks.Hook[State, Player, Use, P, R]):
    WIRING = _WIRING

    def granted_by(
        self, state: State, player: Player, /, *args: P.args, **_: P.kwargs
    ) -> Card | None:
        """The first of the player's cards whose answer is true."""
        hooked = self.hooked(state, player)
        return next((c for c, each in hooked if each.function(Use(state, player, c), *args)), None)


class PriceHook(Hook[[Bill], None]):
    """A hook that lets cards edit a bill. It notes each card that lowers the price, for the log."""

    def edit(self, state: State, player: Player, bill: Bill) -> None:
        for card, each in self.hooked(state, player):
            before = bill.terms[:]
            each.function(Use(state, player, card), bill)
            if bill.terms != before:
                bill.note_saving(card.id, before)


class Trigger(hooks.Trigger[State, Player, Use, P]):
    WIRING = _WIRING


class Stat(hooks.Stat[State, Player, Use, P]):
    WIRING = _WIRING

    def parts(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[Part]:
        return [Part(card.id, amount) for card, _, amount in self.terms(state, player, *args)]


class SideHook(Hook[[Fight], R]):
    """A hook that asks one side of a battle: its player's cards, and its laid tactic."""

    def _hooked(self, fight: Fight) -> Iterator[tuple[Use, Callable[..., Any]]]:
        state, side, player = fight.state, fight.side, fight.player
        if player:
            for card, each in self.hooked(state, player):
                yield Use(state, player, card), each.function
        if side.card and side.card_seat is not None and fight.battle.revealed:
            tactic = state.catalog[state.catalog.actions[side.card].tactic]
            for function in self.functions_of(tactic):
                if not side.cancelled:
                    yield Use(state, state.players[side.card_seat], tactic), function

    def said(self, fight: Fight) -> list[tuple[str, R]]:
        """Each card that gives a true or non-zero answer, with that answer."""
        return [
            (use.card.id, answer)
            for use, function in self._hooked(fight)
            if (answer := function(use, fight))
        ]


class TacticHook(Hook[[Fight], R]):
    """A hook that asks one tactic, whether or not its card has been laid."""

    def ask_card(self, fight: Fight, tactic: Card) -> R | None:
        player = fight.player or fight.state.players[fight.foe.seat]
        for function in self.functions_of(tactic):
            return function(Use(fight.state, player, tactic), fight)
        return None


class SideTrigger(SideHook[hooks.Reaction]):
    def fire(self, fight: Fight) -> Flow[None]:
        for use, function in self._hooked(fight):
            yield from function(use, fight) or ()
