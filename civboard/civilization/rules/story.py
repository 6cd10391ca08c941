"""Tells the players what happens."""

from collections.abc import Iterable

from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.events import Event


def tell(
    state: State,
    player: Player | None,
    kind: str,
    text: str,
    *,
    secret: str = "",
    also: Player | None = None,
    barrier: str = "",
    places: tuple[int, ...] = (),
    topic: str = "",
    data: tuple[int, ...] = (),
) -> None:
    """Log a sentence. `player` and `also` are told the `secret` one instead, if there is one."""
    audience = tuple(one.seat for one in (player, also) if one) if secret else ()
    seat = player.seat if player else None
    state.outbox.append(
        Event(kind, state.turn, seat, text, secret, audience, barrier, places, topic, data)
    )


def because(cause: str) -> str:
    return f" ({cause})" if cause else ""


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeioAEIO' else 'a'} {noun}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    *others, final = [*items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def figures_text(armies: int, scouts: int) -> str:
    parts = [count(armies, "army", "armies")] if armies else []
    return listing([*parts, count(scouts, "scout")] if scouts else parts)
