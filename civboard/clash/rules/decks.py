"""Moving cards between decks, hands, the table and the discards. `drawing.py` has the rules."""

from civboard.clash.content.terms import Permit
from civboard.clash.hooks.powers import may
from civboard.clash.rules.tasks import task
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.kit.log import tell
from civboard.kit.piles import drawn, plus, without


def can_draw(state: State, name: str) -> bool:
    deck = state.decks[name]
    return bool(deck.top or deck.cards or deck.bottom or deck.discards)


def take_top(state: State, name: str) -> str | None:
    """Take the top card of a deck. An empty deck is first rebuilt from its discards."""
    deck = state.decks[name]
    if not can_draw(state, name):
        return None
    if deck.top:
        card, deck = deck.top[0], deck._replace(top=deck.top[1:])
    elif deck.bottom and not deck.cards:
        card, deck = deck.bottom[0], deck._replace(bottom=deck.bottom[1:])
    else:
        if not deck.cards:
            deck = deck._replace(cards=tuple(sorted(deck.discards)), discards=())
            tell(state, None, "shuffle", f"The {name} discards are shuffled into a new deck.")
        card, rest = drawn(state.chance, deck.cards)
        deck = deck._replace(cards=rest)
    state.decks[name] = deck
    if deck.seen_by is not None and not (deck.top or deck.bottom):
        state.decks[name] = deck._replace(seen_by=None)
    return card


def shuffle_in(state: State, name: str, *cards: str) -> None:
    state.decks[name] = state.decks[name]._replace(cards=plus(state.decks[name].cards, *cards))


def discard(state: State, name: str, card: str, by: Player | None = None) -> None:
    deck = state.decks[name]
    under = name in ("action", "event") and by and may(state, by, Permit.DRAWS_DISCARDS)
    pile = (card, *deck.discards) if under else (*deck.discards, card)
    state.decks[name] = deck._replace(discards=pile)


def hold(player: Player, deck: str, card: str) -> None:
    """Put a card in a player's hand."""
    player.hand[deck] = plus(player.hand[deck], card)


def release(player: Player, deck: str, card: str) -> None:
    """Take a card out of a player's hand."""
    player.hand[deck] = without(player.hand[deck], card)


def discard_from_hand(state: State, player: Player, deck: str, card: str, cause: str) -> None:
    release(player, deck, card)
    discard(state, deck, card, player)
    text = f"{player.name} discards {state.catalog.name(card)} ({cause})."
    tell(state, player, "discard", text, barrier="a card was revealed", topic=card)


def take_from_table(state: State, card: str) -> bool:
    """Take a card off the table, so that it is not discarded. False if it has already gone."""
    if card not in state.table:
        return False
    state.table = without(state.table, card)
    return True


@task("discard")
def discard_from_table(state: State, player: Player, deck: str, card: str) -> None:
    if take_from_table(state, card):
        discard(state, deck, card, player)


def unseen(state: State, name: str) -> set[str]:
    """The action or objective cards that could be in a hand, for all that the table knows."""
    claimed = [claim.card for player in state.players for claim in player.claims]
    seen = (state.decks[name].discards, state.table, claimed)
    return set(state.catalog.decks[name]).difference(*seen)
