"""What holds in every state that a game can reach. A save that breaks any of it is refused."""

from collections import Counter
from collections.abc import Iterator

from civboard.clash.content.terms import BARBARIANS, EVENT, GOODS
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import units
from civboard.clash.rules.supply import spare
from civboard.clash.state.game import State
from civboard.clash.table_setup import SETUP


def _need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check(state: State) -> None:
    """Raises a `ValueError` that says in one line what is impossible."""
    SETUP.check_state(state)
    _check_cards(state)
    for colour in (*range(len(state.players)), BARBARIANS):
        for kind in state.catalog.pieces:
            _need(spare(state, colour, kind) >= 0, f"too many pieces of the kind {kind}")
    for player in state.players:
        caps = powers(state, player).caps
        for good in GOODS:
            amount = player.goods[good]
            _need(
                0 <= amount <= caps.get(good, amount), f"{player.name} cannot hold {amount} {good}"
            )
    for unit in state.units:
        if unit.space in state.geography.land:
            _need(units.fits(state, unit.owner, unit.space, ()), "a stack is too large")


def _cards(state: State) -> Iterator[str]:
    for deck in state.decks.values():
        yield from (*deck.cards, *deck.discards, *deck.faceup, *deck.top, *deck.bottom)
    for player in state.players:
        yield from (card for cards in player.hand.values() for card in cards)
        yield from (*player.drawn, *player.cards, *(claim.card for claim in player.claims))
    yield from (*state.table, *state.in_play, *state.builders)
    yield from (promise.card for promise in state.promised)
    yield from (card for lot in state.deal or () for _, card, _ in lot.cards)
    yield from (side.card for side in (state.battle.sides if state.battle else ()) if side.card)


def _check_cards(state: State) -> None:
    found = Counter(_cards(state))
    printed = Counter(card for cards in state.catalog.decks.values() for card in cards)
    for card in sorted(found - printed):
        raise ValueError(f"there is no card {card}, or too many of it")
    for card in sorted(printed - found):
        # An event that has given points has left the game.
        _need(state.catalog[card].kind == EVENT, f"the card {card} is missing")
