"""Trades as `hard` and `master` see them: by what they do to each side's win chance."""

from collections.abc import Iterable, Iterator
from typing import Final

from civboard.clash.bots import deals, stock
from civboard.clash.bots.deals import Swap
from civboard.clash.bots.features import chance_per_point, features
from civboard.clash.bots.horizon import horizon
from civboard.clash.content.catalog import GAME
from civboard.clash.content.terms import GOODS, HAND, HIDDEN, WONDER
from civboard.clash.rules.treasury import room
from civboard.clash.state.game import Lot, State
from civboard.clash.state.player import Player
from civboard.kit.deals import Objection
from civboard.kit.piles import distinct, plus, without
from civboard.kit.search.model import shipped_model

_MARGIN: Final = 0.08
"""In points, for each thing given. Whoever asks for a thing knows best what it is worth."""
_UNSEEN_CARD: Final = 0.1
"""A card that is given away facedown is taken to be a poor one."""


def _before(view: State, seat: int) -> State:
    """The table as if no trade had been begun, and each rival held their best possible wonder."""
    state = view.copy()
    for lot in state.deal or ():
        hand = state.players[lot.seat].hand
        for deck, card, _ in lot.cards:
            hand[deck] = plus(hand[deck], card)
    state.deal, own = None, state.players[seat]
    seen = {*state.builders, *own.hand[WONDER], *state.decks[WONDER].faceup}
    for rival in state.rivals(own):
        if HIDDEN in (held := rival.hand[WONDER]):
            rival.hand[WONDER] = tuple(card for card in state.catalog.wonders if card not in seen)
            nearest = stock.nearest_wonder(state, rival)
            rival.hand[WONDER] = plus(without(held, HIDDEN), nearest[1].id) if nearest else held
    return state


def _chances(state: State) -> tuple[float, ...]:
    """Whatever a view shows may count, so nothing is concealed again."""
    return shipped_model(GAME).chances(features(state, None))


def _without_card(state: State, seat: int, deck: str, card: str) -> State:
    state = state.copy()
    hand = state.players[seat].hand
    hand[deck] = without(hand[deck], card)
    return state


def least_card(state: State, seat: int, deck: str) -> str:
    """The card of a deck that the seat would miss least."""
    held = distinct(state.players[seat].hand[deck])
    return max(held, key=lambda card: _chances(_without_card(state, seat, deck, card))[seat])


def _after(before: State, given: Lot, got: Lot) -> State:
    """Cards that the seat would get unseen are left where they are."""
    state = before.copy()
    own, partner = state.players[given.seat], state.players[got.seat]
    for lot, giver in ((given, own), (got, partner)):
        for good in lot.goods:
            giver.goods[good] -= 1
    for lot, taker in ((given, partner), (got, own)):
        for good in lot.goods:
            taker.goods[good] += room(state, taker, good) > 0
    for deck, card, _ in given.cards:
        _hand_over(own, partner, deck, card)
    for deck in given.asked:
        _hand_over(own, partner, deck, least_card(state, own.seat, deck))
    for deck, card, _ in got.cards:
        if card != HIDDEN:
            _hand_over(partner, own, deck, card)
    return state


def _hand_over(giver: Player, taker: Player, deck: str, card: str) -> None:
    giver.hand[deck], taker.hand[deck] = (
        without(giver.hand[deck], card),
        plus(taker.hand[deck], card),
    )


def _things(lot: Lot) -> int:
    return len(lot.goods) + len(lot.asked) + len(lot.cards)


def _wonder_plans(state: State, seat: int) -> float:
    """By `normal`'s weights, since the model has met too few wonders to fear a rival's."""
    ahead = horizon(state)
    counts = stock.counts(state, state.players[seat], ahead)
    return ahead.weigh([count for count in counts if count[0].startswith("wonder-")])


def gains(view: State, given: Lot, got: Lot) -> tuple[float, float]:
    """What the owner of `given` gains by a trade, and what the partner does, in points."""
    before = _before(view, given.seat)
    after = _after(before, given, got)
    old, new = _chances(before), _chances(after)
    own, theirs = (
        (new[seat] - old[seat]) / chance_per_point(view, old[seat])
        for seat in (given.seat, got.seat)
    )
    unseen = len(got.asked) + sum(card == HIDDEN for _, card, _ in got.cards)
    nearer = max(0.0, _wonder_plans(after, got.seat) - _wonder_plans(before, got.seat))
    # What the partner gains, the others lose between them.
    return own + _UNSEEN_CARD * unseen - nearer / (len(view.players) - 1), theirs + nearer


def objection(view: State, given: Lot, got: Lot) -> Objection | None:
    """Why the owner of `given` would not make this trade. None if they would."""
    if not _things(given):
        return None
    own, theirs = gains(view, given, got)
    # The model is a poor judge of piles that no game has had, so common sense has a veto.
    sensible = deals.lot_gain(view, view.players[given.seat], given, got, keeping=False) > -0.1
    if sensible and own > max(theirs, _MARGIN * _things(given)):
        return None
    if _things(given) > _things(got):
        return Objection.TOO_LITTLE
    return Objection.HELPS_RIVAL if sensible and theirs > max(0.0, own) else Objection.NEEDED


def _card_sales(state: State, player: Player, among: Iterable[Player]) -> Iterator[Swap]:
    """A card for a good that the partner can spare. A refusal is not kept, so it is once an age."""
    for partner in among if state.round == 1 else ():
        for deck in (deck for deck in HAND if player.hand[deck]):
            for good in (good for good in GOODS if partner.goods[good] >= 3):
                if not deals.objection(
                    state, *reversed(Swap(partner.seat, deck, good).lots(player))
                ):
                    yield Swap(partner.seat, deck, good)


def best_swap(state: State, player: Player, among: Iterable[Player]) -> Swap | None:
    """Of the swaps that a partner might take, the one that adds most to the player's chance."""
    swaps = [swap for _, swap in deals.swaps(state, player, among)]
    swaps += _card_sales(state, player, among)
    wanted = [swap for swap in swaps if not objection(state, *swap.lots(player))]
    return max(wanted, key=lambda swap: gains(state, *swap.lots(player))[0], default=None)
