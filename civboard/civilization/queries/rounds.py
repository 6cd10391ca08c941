"""Notes for the Trade round, in which one screen asks the whole table at once."""

from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import offers
from civboard.civilization.view import View


def business(view: View, seat: int) -> list[str]:
    """The labels of a seat's Trade abilities, as far as this view may know them."""
    offered = offers.offered(view.state, view.state.players[seat], Timing.TRADE)
    return [option.label for option in offered if not option.secret or view.seat == seat]
