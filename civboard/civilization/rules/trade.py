"""The Trade phase."""

from collections.abc import Iterable
from typing import Final

from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import deals
from civboard.civilization.rules.abilities import menu
from civboard.civilization.rules.ask import choose_rival
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.rules.yields import trade_income
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.deals import MOST_PROPOSALS

GO_ON: Final = Option("done", "Go on", passes=True)
DEAL: Final = Option("deal", "Propose a deal", "trade, culture, resources or culture events")


def collect(state: State) -> None:
    for player in state.in_turn_order():
        gain_trade(state, player, trade_income(state, player), "collected")


def play(state: State, player: Player) -> Flow[None]:
    rich = deals.has_goods(state, player)
    partners = [rival for rival in state.rivals(player) if rich or deals.has_goods(state, rival)]
    reason = "" if partners else "nobody has anything to offer"
    if player.used.count(DEAL.id) >= MOST_PROPOSALS:
        reason = f"at most {MOST_PROPOSALS} proposals a turn"
    option = yield from menu(
        state,
        player,
        Timing.TRADE,
        f"You have {player.trade} trade. Any business?",
        [GO_ON] if reason else [GO_ON, DEAL],
        refuse=lambda: [Refusal(DEAL.label, reason)] if reason else [],
    )
    if option is GO_ON and state.finished < len(state.players):
        state.finished += 1
    elif option is GO_ON:
        state.recalled = state.recalled[1:]
    elif option:
        player.used += (DEAL.id,)
        partner = yield from choose_rival(state, player, "A deal with whom?", partners, deals.TOPIC)
        if lots := (yield from deals.deal(state, player, partner)):
            # An item with a new owner can be asked for by anybody.
            items = any(lot.resources or lot.facedown for lot in lots)
            recall(state, state.players if items else [partner])


def recall(state: State, players: Iterable[Player]) -> None:
    """Give players who have finished Trade another go, since Trade is simultaneous in the rules."""
    seats = {player.seat for player in players} - {state.active.seat, *state.recalled}
    gone_on = state.in_turn_order()[: state.finished]
    state.recalled += tuple(player.seat for player in gone_on if player.seat in seats)
