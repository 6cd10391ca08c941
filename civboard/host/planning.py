"""A player's own menus while it is another's turn, to read what their options would cost."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from civboard.engine.driver import Driver, Position
from civboard.engine.view import View
from civboard.host.asking import Asking, Ticket
from civboard.kit.board_game import BoardGame


class Rehearsal(NamedTuple):
    """One menu to plan with, and the table as it would be at that menu."""

    asking: Asking
    """The menu's question. Its ticket is never valid, so it cannot be answered."""
    view: View[Any]


def rehearsals(game: BoardGame[Any], state: Any, seat: int) -> Iterator[Rehearsal]:
    """The menus that a seat would have if it were its turn in this state.

    `state` must hold no secret of another seat, since the rules run on from it.
    """
    for own_turn in game.table.own_turns(state, seat):
        driver = Driver(game.rules, Position(own_turn))
        decision = driver.decision
        # With nothing to choose, the rules run on to another phase or another player.
        if decision and decision.seat == seat and driver.state.phase == own_turn.phase:
            asking = Asking(driver, Ticket(seat, decision.kind, -1, -1, -1))
            yield Rehearsal(asking, driver.view(seat))
