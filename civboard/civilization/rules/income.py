"""What cards give at the Start of Turn without a question."""

from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import treasury
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player


def pay(state: State, player: Player, only: str = "") -> None:
    """Pay what is owed. It is called again after each thing that the player does in the phase.

    An income is paid at once and topped up whenever it could be more, so the player has the
    best that any order would give, and is not asked. `only` names the one card to pay for.
    """
    for card, hooked in triggers.INCOME.hooked(state, player):
        if turn_start_key(card.id) in player.used or only not in ("", card.id):
            continue
        for kind, amount in hooked.function(Use(state, player, card)).items():
            received = dict(player.received)
            key = f"{card.id}:{kind}"
            owed = amount - received.get(key, 0)
            paid = _give(state, player, kind, owed, card.name, again=key in received)
            if paid or key not in received:
                received[key] = received.get(key, 0) + paid
                player.received = tuple(sorted(received.items()))


def turn_start_key(card: str) -> str:
    """In `Player.used`: the card has given all that it gives at this Start of Turn."""
    return f"{card}:turn-starts"


def _give(state: State, player: Player, kind: str, owed: int, cause: str, *, again: bool) -> int:
    """Returns how much of it the dial or the market allowed."""
    if owed <= 0:
        return 0
    if kind == "culture":
        treasury.gain_culture(state, player, owed, cause)
        return owed
    if kind == "trade":
        fits = min(owed, treasury.MAX_TRADE - player.trade)
        treasury.gain_trade(state, player, fits if again else owed, cause)
        return fits
    stock = min(owed, state.market.resources[kind])
    for _ in range(stock):
        treasury.take_resource(state, player, kind, cause)
    return stock
