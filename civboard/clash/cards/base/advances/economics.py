"""Economics. Trade Routes has a module of its own."""

from collections.abc import Iterable
from functools import partial

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.common import hand_options
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import HAND
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import decks
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask_about_hand
from civboard.clash.rules.treasury import gain_mix, gain_one_of
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow


@ability(
    "bartering",
    once=True,
    needs={"needs a card in hand": lambda use: use.player.holds_cards},
    detail="discard a card for 1 gold or 1 culture",
)
def bartering(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    yield from commit(use)
    options = partial(hand_options, state, player, HAND)
    deck, card = yield from ask_about_hand(
        player, DecisionKind.CARD, "Discard which card?", options, use.card.id
    )
    decks.discard_from_hand(state, player, deck, card, use.name)
    yield from gain_one_of(state, player, use.card.id, {"gold": 1}, {"culture": 1})


@ability(
    "taxation",
    action=True,
    once=True,
    needs={"you have no city": lambda use: use.state.cities_of(use.player.seat)},
    detail="1 food, wood or ore for each of your cities",
)
def taxation(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from collect_taxes(use.state, use.player)


def collect_taxes(state: State, player: Player) -> Flow[None]:
    goods = ("food", "wood", "ore", *(("gold",) if uses(state, player, "currency") else ()))
    yield from gain_mix(state, player, "taxation", len(state.cities_of(player.seat)), goods)


@trade_routes.PAYS.on("currency")
def currency(_use: Use, _route: trade_routes.TradeRoute) -> Iterable[trade_routes.Pay]:
    return [trade_routes.Pay("gold")]
