"""What a seat cannot see: turning it facedown for a view, and dealing it anew."""

from collections.abc import Callable

from civboard.clash.content.terms import ACTION, DECKS, HAND, HIDDEN, OBJECTIVE
from civboard.clash.hooks.occasions import Fight
from civboard.clash.rules import combat, tactics
from civboard.clash.state.game import State
from civboard.engine.chance import Chance


def _facedown_tactics(state: State, seat: int | None) -> list[Fight]:
    if state.battle is None or state.battle.revealed:
        return []
    fights = combat.fights(state, state.battle)
    return [fight for fight in fights if fight.side.card and fight.side.card_seat != seat]


def _swap_hidden(state: State, seat: int | None, swap: Callable[[str, str], str]) -> None:
    """Replace each card that the seat cannot see, in an order that depends on nothing hidden."""

    def swapped(deck: str, cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([swap(deck, card) for card in cards]) if cards else ()

    for player in state.players:
        if player.seat == seat:
            continue
        player.drawn = tuple(sorted(swapped(OBJECTIVE, player.drawn)))
        if state.looking != (seat, player.seat):
            player.hand = {deck: tuple(sorted(swapped(deck, player.hand[deck]))) for deck in HAND}
    state.promised = tuple(
        one if one.seen_by == seat else one._replace(card=swap(OBJECTIVE, one.card))
        for one in state.promised
    )
    if state.deal:
        party = any(lot.seat == seat for lot in state.deal)
        mine, theirs = (
            lot._replace(
                cards=tuple(
                    (deck, card, shown)
                    if lot.seat == seat or (party and shown and lot.offered)
                    else (deck, swap(deck, card), shown)
                    for deck, card, shown in lot.cards
                )
            )
            for lot in state.deal
        )
        state.deal = mine, theirs
    for name in DECKS:
        deck = state.decks[name]
        if (deck.top or deck.bottom) and (seat is None or deck.seen_by != seat):
            top, bottom = swapped(name, deck.top), swapped(name, deck.bottom)
            state.decks[name] = deck._replace(top=top, bottom=bottom)


def conceal(state: State, seat: int | None) -> dict[str, list[str]]:
    """Turn facedown, in place, all that the seat cannot see. Returns those cards by deck."""
    hidden: dict[str, list[str]] = {name: [] for name in DECKS}

    def turn_over(deck: str, card: str) -> str:
        hidden[deck].append(card)
        return HIDDEN

    for fight in _facedown_tactics(state, seat):
        fight.side.card = turn_over(ACTION, fight.side.card)
    _swap_hidden(state, seat, turn_over)
    for name, deck in state.decks.items():
        hidden[name] += deck.cards
        state.decks[name] = deck._replace(cards=(HIDDEN,) * len(deck.cards))
    return hidden


def redeal(state: State, seat: int | None, seed: int) -> None:
    """Deal anew, in place, all that the seat cannot see, later draws included."""
    unseen = {name: sorted(cards) for name, cards in conceal(state, seat).items()}
    chance = state.chance = Chance.seeded("redeal", seed)
    for fight in _facedown_tactics(state, seat):
        cards = [card for card in unseen[ACTION] if card in state.catalog.actions]
        legal = [c for c in cards if not tactics.obstacle(fight, tactics.tactic_of(state, c))]
        fight.side.card = chance.pick(legal or cards)
        unseen[ACTION].remove(fight.side.card)
    _swap_hidden(state, seat, lambda deck, _: unseen[deck].pop(chance.below(len(unseen[deck]))))
    for name, cards in unseen.items():
        state.decks[name] = state.decks[name]._replace(cards=tuple(cards))
