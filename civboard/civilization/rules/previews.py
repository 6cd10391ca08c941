"""Previews of what a player's cards will add to a choice, found by trying them on a copy."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, ParamSpec

from civboard.civilization.hooks.hook_types import Pending, Trigger, in_order
from civboard.civilization.hooks.registry import Use
from civboard.civilization.state.game import State
from civboard.engine.ruleset import GameOver
from civboard.kit.hooks import Hooked

P = ParamSpec("P")
_BRIEF: Final = 120
"""The longest card text, in characters, that a preview quotes."""


def effects(
    trigger: Trigger[P], scratch: State, seat: int, /, *args: P.args, **_: P.kwargs
) -> Iterator[str]:
    """Fire a trigger on a copy of the state, and give the log lines that it leads to.

    An effect that asks a question or turns something up is only described, so no secret is told.
    """
    for use, hooked in _pending(trigger, scratch, seat):
        draws, asks = scratch.chance.draws, False
        scratch.outbox = []
        with suppress(GameOver):
            asks = next(hooked.function(use, *args) or iter(()), None) is not None
        told = scratch.outbox
        if not (asks or draws != scratch.chance.draws or any(event.barrier for event in told)):
            yield from (event.text for event in told if event.text)
        elif name := _name(use, hooked):
            brief = not hooked.label and len(use.card.text) <= _BRIEF
            yield f"{name}: {use.card.text}" if brief else f"{name} takes effect."


def cards_for(state: State, seat: int, *moments: Trigger[...]) -> list[str]:
    """The names of a player's cards that these triggers would fire."""
    names = (_name(*one) for moment in moments for one in _pending(moment, state, seat))
    return [name for name in dict.fromkeys(names) if name]


def _pending(trigger: Trigger[...], state: State, seat: int) -> list[Pending]:
    player = state.players[seat]
    hooks = trigger.hooked(state, player)
    return in_order([Pending(Use(state, player, card), hooked) for card, hooked in hooks])


def _name(use: Use, hooked: Hooked) -> str:
    """The name of an effect. An expansion's or variant's effect has none unless it has a label."""
    return hooked.label or ("" if use.card.kind in ("expansion", "variant") else use.name)
