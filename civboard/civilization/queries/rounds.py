"""What stands beside each name when the whole table is asked about Trade."""

from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import offers
from civboard.civilization.view import View


def business(view: View, seat: int) -> list[str]:
    """The abilities that a seat is known to have in Trade."""
    offered = offers.offered(view.state, view.state.players[seat], Timing.TRADE)
    return [option.label for option in offered if not option.secret or view.seat == seat]
