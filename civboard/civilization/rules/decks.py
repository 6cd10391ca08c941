"""Drawing from and discarding to the facedown piles, and holding cards."""

from collections.abc import Iterable

from civboard.civilization.content.cards import Marker, Token
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.kit.log import tell
from civboard.kit.piles import drawn, plus, without


def one_of_each(catalog: Catalog, items: Iterable[str]) -> list[str]:
    """Like `distinct`, but identical tokens from different expansions count as one."""
    kinds: dict[tuple[str, str], str] = {}
    for item in items:
        kinds.setdefault((catalog.name(item), catalog.backs.get(item, item)), item)
    return list(kinds.values())


def cards_left(state: State, deck: str) -> int:
    return len(state.market.decks.get(deck, ())) + len(state.market.discards.get(deck, ()))


def draw(state: State, deck: str) -> str | None:
    market = state.market
    cards = market.decks.get(deck) or market.discards.pop(deck, ())
    if not cards:
        return None
    card, market.decks[deck] = drawn(state.chance, cards)
    return card


def discard(state: State, card_id: str) -> None:
    """Put a card faceup under its deck, a resource in the market, or a marker in the box."""
    market = state.market
    if card_id in market.resources:
        market.resources[card_id] += 1
        return
    card = state.catalog[card_id]
    if isinstance(card, Marker | Token):
        market.box = plus(market.box, card_id)
    else:
        market.discards[card.deck] = plus(market.discards.get(card.deck, ()), card_id)


def discard_openly(state: State, player: Player, card: str) -> None:
    discard(state, card)
    text = f"{player.name} discards {state.catalog.name(card).rstrip('!')}."
    tell(state, player, EventKind.DISCARD, text, barrier="a card was revealed", topic=card)


def take_back(state: State, player: Player, card_id: str) -> bool:
    """Return a discarded item to a player. False if it has since been taken or reshuffled."""
    market = state.market
    if market.resources.get(card_id):
        market.resources[card_id] -= 1
    elif card_id in market.box:
        market.box = without(market.box, card_id)
    else:
        deck = next((deck for deck, pile in market.discards.items() if card_id in pile), None)
        if deck is None:
            return False
        market.discards[deck] = without(market.discards[deck], card_id)
    hold(state, player, card_id)
    return True


def hold(state: State, player: Player, item: str) -> None:
    """Give a player a market resource, or put a card or token in their hand."""
    if item in state.market.resources:
        player.resources = plus(player.resources, item)
    else:
        player.hand, player.shown_to = plus(player.hand, item), ()


def release(player: Player, item: str) -> None:
    """Take a market resource, card or token away from a player."""
    if item in player.resources:
        player.resources = without(player.resources, item)
    else:
        player.hand, player.shown_to = without(player.hand, item), ()


def back_of(state: State, card_id: str) -> str:
    """A card's back. In a view, a hidden card is its back already."""
    return state.catalog.backs.get(card_id, card_id)


def backs_held(state: State, player: Player) -> list[str]:
    backs = state.catalog.backs
    return sorted({backs.get(card, card) for card in player.hand})


def put_on_table(state: State, player: Player, item: str) -> None:
    """Lay an item faceup while it is played. A redeal then leaves it alone."""
    release(player, item)
    state.table += ((player.seat, item),)


def take_from_table(state: State, player: Player, item: str) -> bool:
    if (player.seat, item) not in state.table:
        return False
    state.table = without(state.table, (player.seat, item))
    return True
