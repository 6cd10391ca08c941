"""What a seat cannot see: turning it facedown for a view, and dealing it anew."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Final

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may
from civboard.civilization.rules import research
from civboard.civilization.state.battle import Side
from civboard.civilization.state.game import State
from civboard.engine.chance import Chance

HIDDEN_UNIT: Final = "unit"
"""A card of a rival's battle hand. Its type is counted among their standing forces."""
HIDDEN_RESEARCH: Final = "?"


def _hidden_sides(state: State, seat: int | None) -> list[Side]:
    if state.battle is None:
        return []
    sees_all = (
        seat is not None
        and state.battle.side_of(seat) is not None
        and may(state, state.players[seat], Permit.SEES_BATTLE_HANDS)
    )
    return [] if sees_all else [side for side in state.battle.sides if side.seat != seat]


def _swap_hidden(state: State, seat: int | None, swap: Callable[[str], str]) -> None:
    """Replace each dealt card that the seat cannot see. The order depends on nothing hidden."""

    def swapped(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(map(swap, cards)))

    for player in state.players:
        if player.seat != seat:
            known = state.catalog.tokens if seat in player.shown_to else ()
            player.hand = tuple(sorted([c if c in known else swap(c) for c in player.hand]))
            player.drawn, player.units = swapped(player.drawn), swapped(player.units)
    for side in _hidden_sides(state, seat):
        if side.barbarian_rank:
            side.hand = swapped(side.hand)
    tokens = state.board.tokens
    peeked = () if seat is None else state.players[seat].peeked
    for square in sorted(tokens):
        if square not in peeked:
            tokens[square] = swap(tokens[square])
    if state.deal:
        party = any(lot.seat == seat for lot in state.deal)
        mine, theirs = (
            lot
            if lot.seat == seat or (party and lot.shown)
            else lot._replace(facedown=swapped(lot.facedown))
            for lot in state.deal
        )
        state.deal = mine, theirs


def conceal(state: State, seat: int | None) -> list[str]:
    """Turn facedown, in place, all that the seat cannot see. Returns the cards that were hidden."""
    hidden: list[str] = []
    backs = state.catalog.backs

    def turn_over(card: str) -> str:
        hidden.append(card)
        return backs.get(card, card)

    for side in _hidden_sides(state, seat):
        if not side.barbarian_rank:
            state.players[side.seat].units += side.hand
            side.hand = (HIDDEN_UNIT,) * len(side.hand)
    _swap_hidden(state, seat, turn_over)
    decks = state.market.decks
    for deck, cards in decks.items():
        hidden += cards
        decks[deck] = (deck,) * len(cards)
    if state.stage != "end":
        for player in state.players:
            if player.seat != seat and player.research is not None:
                player.research = HIDDEN_RESEARCH
    return hidden


def redeal(state: State, seat: int | None, seed: int) -> None:
    """Deal anew, in place, all that the seat cannot see, later draws included."""
    unseen: defaultdict[str, list[str]] = defaultdict(list)
    backs = state.catalog.backs
    for card in sorted(conceal(state, seat)):
        unseen[backs.get(card, card)].append(card)
    chance = state.chance = Chance.seeded("redeal", seed)
    _swap_hidden(state, seat, lambda back: unseen[back].pop(chance.below(len(unseen[back]))))
    decks: dict[str, list[str]] = {deck: [] for deck in state.market.decks}
    for cards in unseen.values():
        if cards:
            decks[state.catalog[cards[0]].deck] += cards
    state.market.decks = {deck: tuple(sorted(cards)) for deck, cards in decks.items()}
    for side in _hidden_sides(state, seat):
        if not side.barbarian_rank:
            player, size = state.players[side.seat], len(side.hand)
            units = chance.shuffled(player.units)
            side.hand, player.units = tuple(sorted(units[:size])), tuple(sorted(units[size:]))
    for player in state.players:
        if player.research == HIDDEN_RESEARCH:
            player.research = chance.pick(
                [t.id for t in research.researchable(state, player)] or [""]
            )
