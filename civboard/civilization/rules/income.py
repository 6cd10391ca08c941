"""Income: what cards give at the Start of Turn without a question."""

from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import treasury
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player


def pay(state: State, player: Player, only: str = "") -> None:
    """Pay a player's income for this Start of Turn, or only that of the card named by `only`.

    It is called again after each thing that the player does in the phase, and tops up any income
    that has grown. So the player gets the best that any order would give, and is not asked.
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
    """The key in `Player.used` that says a card is finished for this Start of Turn."""
    return f"{card}:turn-starts"


def _give(state: State, player: Player, kind: str, owed: int, cause: str, *, again: bool) -> int:
    """Pay one kind of income, and return how much of it the trade dial or the market allowed."""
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
