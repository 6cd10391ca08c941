"""What holds in every state that a game can reach. A save that breaks any of it is refused."""

from collections import Counter
from collections.abc import Iterator

from civboard.clash.content.terms import BARBARIANS, EVENT, LEADER, SHIP
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import advances, units
from civboard.clash.rules.cities import LARGEST
from civboard.clash.rules.events import EXHAUSTED_MARKERS
from civboard.clash.rules.supply import spare
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.clash.table_setup import SETUP
from civboard.kit.piles import without


def _need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check(state: State) -> None:
    """Raises a `ValueError` that says in one line what is impossible."""
    SETUP.check_state(state)
    _check_cards(state)
    _check_pieces(state)
    _check_leaders(state)
    for city in state.cities:
        _check_city(state, city)
    for player in state.players:
        _check_board(state, player)


def _check_pieces(state: State) -> None:
    for colour in (*range(len(state.players)), BARBARIANS):
        for kind in state.catalog.pieces:
            _need(spare(state, colour, kind) >= 0, f"too many pieces of the kind {kind}")
    for unit in state.units:
        if unit.space in state.geography.land:
            _need(unit.kind != SHIP, "a ship is on land")
            _need(units.fits(state, unit.owner, unit.space, ()), "a stack is too large")
    marked = len(state.exhausted)
    _need(len(set(state.exhausted)) == marked <= EXHAUSTED_MARKERS, "too much land is exhausted")
    standing = Counter(wonder for city in state.cities for wonder in city.wonders)
    _need(standing <= Counter(state.builders.keys()), "a wonder stands that nobody has built")


def _check_leaders(state: State) -> None:
    dealt = [
        card
        for player in state.players
        for card in (player.leader, *player.leaders, *player.past_leaders)
        if card
    ]
    _need(len(set(dealt)) == len(dealt), "a leader's card is in two places")
    for player in state.players:
        fielded = any(unit.kind == LEADER for unit in state.units_of(player.seat))
        _need(fielded == bool(player.leader), f"{player.name}'s leader lacks a card or a figure")


def _check_city(state: State, city: City) -> None:
    where, kinds = f"the city at {space_name(city.space)}", [kind for kind, _ in city.buildings]
    _need(city.size <= LARGEST, f"{where} is too large")
    _need(len(set(kinds)) == len(kinds), f"{where} has a building twice")
    has_port = any(state.catalog.buildings[kind].faces_sea for kind in kinds)
    faces = state.geography.sea_next_to(city.space) if has_port else [None]
    _need(city.port in faces, f"the Port of {where} does not face the sea")


def _check_board(state: State, player: Player) -> None:
    box, caps = state.catalog, powers(state, player).caps
    for good, amount in player.goods.items():
        _need(0 <= amount <= caps.get(good, amount), f"{player.name} cannot hold {amount} {good}")
    for advance in player.advances:
        if advance in box.advances:
            others = without(player.advances, advance)
            allowed = not advances.obstacle(box, others, box.advances[advance])
        else:
            allowed = box.civilization_advances[advance].civilization == player.civilization
        _need(allowed, f"{player.name} cannot have {box.name(advance)}")
    held = sorted(wonder for city in state.cities_of(player.seat) for wonder in city.wonders)
    _need(sorted(player.wonders) == held, f"{player.name}'s wonder cards and cities differ")


def cards_in_the_game(state: State) -> Iterator[str]:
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
    found = Counter(cards_in_the_game(state))
    printed = Counter(card for cards in state.catalog.decks.values() for card in cards)
    for card in sorted(found - printed):
        raise ValueError(f"there is no card {card}, or too many of it")
    for card in sorted(printed - found):
        # An event that has given points has left the game.
        _need(state.catalog[card].kind == EVENT, f"the card {card} is missing")
