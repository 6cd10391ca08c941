"""The kinds of hook: a question put to cards, a moment at which they act, a number they change."""

from collections.abc import Callable, Iterator
from typing import Any, Concatenate, Final, Generic, ParamSpec, TypeAlias, TypeVar

from civboard.clash.content.cards import Card
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Bill
from civboard.clash.hooks.registry import REGISTRY, Hooked, Use
from civboard.clash.state.battle import Part
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow

P = ParamSpec("P")
R = TypeVar("R")
Reaction: TypeAlias = Flow[None] | None
"""A trigger's function is a generator only if it has questions to ask."""
HOOK_NAMES: Final[set[str]] = set()


class Hook(Generic[P, R]):
    """A question to a player's cards. Their functions ask the player nothing."""

    def __init__(self, name: str) -> None:
        assert name not in HOOK_NAMES, name
        HOOK_NAMES.add(name)
        self.name = name

    def on(
        self, *cards: str, always: bool = False
    ) -> Callable[[Callable[Concatenate[Use, P], R]], Callable[Concatenate[Use, P], R]]:
        """Register for the player who has the card, or with `always` for every player."""

        def register(
            function: Callable[Concatenate[Use, P], R],
        ) -> Callable[Concatenate[Use, P], R]:
            for card in cards:
                REGISTRY.hooked[card].append(Hooked(self.name, function, always))
            REGISTRY.changed()
            return function

        return register

    def heeded_by(self, state: State, player: Player) -> list[Card]:
        return [card for card, _ in powers(state, player).hooks.get(self.name, ())]

    def answers(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[R]:
        hooked = powers(state, player).hooks.get(self.name)
        if not hooked:
            return []
        return [function(Use(state, player, card), *args) for card, function in hooked]

    def first(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> R | None:
        """The first answer that is true or not empty."""
        for card, function in powers(state, player).hooks.get(self.name, ()):
            answer: R = function(Use(state, player, card), *args)
            if answer:
                return answer
        return None

    def granted_by(
        self, state: State, player: Player, /, *args: P.args, **_: P.kwargs
    ) -> Card | None:
        """The first card whose answer is true."""
        hooked = powers(state, player).hooks.get(self.name, ())
        return next((card for card, test in hooked if test(Use(state, player, card), *args)), None)


class PriceHook(Hook[[Bill], None]):
    """Lets cards edit a bill, and notes those that lower it, for the log."""

    def edit(self, state: State, player: Player, bill: Bill) -> None:
        for card, function in powers(state, player).hooks.get(self.name, ()):
            before = bill.terms[:]
            function(Use(state, player, card), bill)
            if bill.terms != before:
                bill.note_saving(card.id, before)


class Trigger(Hook[P, Reaction]):
    """A moment at which cards act, and may ask questions."""

    def fire(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> Flow[None]:
        for card, function in powers(state, player).hooks.get(self.name, ()):
            yield from function(Use(state, player, card), *args) or ()

    def fire_for(
        self, state: State, player: Player, card: Card, /, *args: P.args, **_: P.kwargs
    ) -> Flow[None]:
        """Run it for one card only, whether or not the player has it in play."""
        for name, function, _always in REGISTRY.hooked.get(card.id, ()):
            if name == self.name:
                yield from function(Use(state, player, card), *args) or ()


class Stat(Hook[P, int]):
    """The sum of what a player's cards add, by their `modifiers` and by their functions."""

    def __call__(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> int:
        cards = powers(state, player)
        amount = cards.flat.get(self.name, 0)
        for card, function in cards.hooks.get(self.name, ()):
            amount += function(Use(state, player, card), *args)
        return amount

    def parts(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[Part]:
        cards = powers(state, player)
        parts = [Part(card.id, card.modifiers.get(self.name, 0)) for card in cards.cards]
        for card, function in cards.hooks.get(self.name, ()):
            parts.append(Part(card.id, function(Use(state, player, card), *args)))
        return [part for part in parts if part.amount]


class SideHook(Hook[[Fight], R]):
    """A question to one side of a battle: its player's cards, and the tactic that it has laid."""

    def _hooked(self, fight: Fight) -> Iterator[tuple[Use, Callable[..., Any]]]:
        state, side, player = fight.state, fight.side, fight.player
        if player:
            for card, function in powers(state, player).hooks.get(self.name, ()):
                yield Use(state, player, card), function
        if side.card and side.card_seat is not None and fight.battle.revealed:
            tactic = state.catalog[state.catalog.actions[side.card].tactic]
            for name, function, _ in REGISTRY.hooked.get(tactic.id, ()):
                if name == self.name and not side.cancelled:
                    yield Use(state, state.players[side.card_seat], tactic), function

    def said(self, fight: Fight) -> list[tuple[str, R]]:
        """Each card that gives a true or non-zero answer, with that answer."""
        return [
            (use.card.id, answer)
            for use, function in self._hooked(fight)
            if (answer := function(use, fight))
        ]


class TacticHook(Hook[[Fight], R]):
    """A question to one tactic, wherever its card is."""

    def ask_card(self, fight: Fight, tactic: Card) -> R | None:
        player = fight.player or fight.state.players[fight.foe.seat]
        for name, function, _ in REGISTRY.hooked.get(tactic.id, ()):
            if name == self.name:
                answer: R = function(Use(fight.state, player, tactic), fight)
                return answer
        return None


class SideTrigger(SideHook[Reaction]):
    def fire(self, fight: Fight) -> Flow[None]:
        for use, function in self._hooked(fight):
            yield from function(use, fight) or ()
