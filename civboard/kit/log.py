"""Writing a line to the game's log."""

from typing import Protocol

from civboard.engine.events import Event
from civboard.engine.ruleset import GameState


class Seated(Protocol):
    """A player of any game."""

    @property
    def seat(self) -> int: ...


def tell(
    state: GameState,
    player: Seated | None,
    kind: str,
    text: str,
    *,
    secret: str = "",
    also: Seated | None = None,
    barrier: str = "",
    places: tuple[int, ...] = (),
    topic: str = "",
    data: tuple[int, ...] = (),
) -> None:
    """Log a sentence. If `secret` is given, `player` and `also` are told that instead of `text`."""
    audience = tuple([one.seat for one in (player, also) if one]) if secret else ()
    seat = player.seat if player else None
    fields = kind, state.turn, seat, text, secret, audience, barrier, places, topic, data
    # The same as `Event(*fields)`, in half the time.
    state.outbox.append(tuple.__new__(Event, fields))
