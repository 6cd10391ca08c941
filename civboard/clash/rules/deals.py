"""A trade between two players: how its terms are picked, told and carried out.

`kit/deals.py` runs the offers and answers.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Final, NamedTuple

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import GOODS, HAND, OBJECTIVE
from civboard.clash.hooks.goals import Moment
from civboard.clash.rules import decks, objectives
from civboard.clash.rules.ask import ask_about_hand, choose_player
from civboard.clash.rules.picks import PickList, Picks, bounded, pick, pick_or_use
from civboard.clash.rules.treasury import receive
from civboard.clash.rules.words import amount_text
from civboard.clash.state.game import Lot, State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.deals import MOST_PROPOSALS, REFUSE, DealOutcome, DealRules, negotiate
from civboard.kit.log import tell
from civboard.kit.piles import distinct
from civboard.kit.wording import a, listing

PROPOSED: Final = "proposed"
"""Starts the key "proposed:SEAT" in `Player.this_turn`, one for each trade proposed."""
TRADED: Final = "deal"
"""The kind of the event that tells what one side gets in a trade."""


class DealItem(NamedTuple):
    """The value of a pick in a trade's terms."""

    gives: bool
    """True if the proposer gives the item, and False if they ask for it."""
    what: str
    """A good, or the deck of a card."""


def cards_owned(state: State, seat: int) -> dict[str, int]:
    """How many cards of each deck a player has, counting those that lie in an unfinished trade."""
    hand = state.players[seat].hand
    owned = {deck: len(hand[deck]) for deck in HAND}
    for lot in state.deal or ():
        for deck, _, _ in lot.cards if lot.seat == seat else ():
            owned[deck] += 1
    return owned


def stock(state: State, player: Player) -> dict[str, int]:
    """All that a player could trade."""
    held = {good: player.goods[good] for good in GOODS} | cards_owned(state, player.seat)
    return {what: amount for what, amount in held.items() if amount}


def _has_anything(player: Player) -> bool:
    return any(player.goods.values()) or player.holds_cards


def obstacle(state: State, player: Player) -> str:
    deeds = player.this_turn
    if (
        len(deeds) >= MOST_PROPOSALS
        and sum(d.startswith(PROPOSED) for d in deeds) >= MOST_PROPOSALS
    ):
        return f"at most {MOST_PROPOSALS} proposals a turn"
    return "" if any(map(_has_anything, state.players)) else "nobody has anything to trade"


def describe(state: State, lot: Lot, *, openly: bool = True) -> str:
    """A lot in words. With `openly`, it leaves out the names of cards shown to the other side."""
    return _described(state.catalog, lot.goods, lot.asked, lot.cards, openly)


@lru_cache(maxsize=2048)
def _described(
    catalog: Catalog,
    goods: tuple[str, ...],
    asked: tuple[str, ...],
    cards: tuple[tuple[str, str, bool], ...],
    openly: bool,
) -> str:
    amounts = [amount_text(goods.count(good), good) for good in distinct(goods)]
    named = [catalog.name(card) for _, card, shown in cards if shown and not openly]
    unnamed = [deck for deck, _, shown in cards if openly or not shown]
    return listing([*amounts, *named, *_backs([*unnamed, *asked])])


def _backs(backs: Sequence[str]) -> list[str]:
    return [
        f"{a(deck)} card" if (number := backs.count(deck)) == 1 else f"{number} {deck} cards"
        for deck in distinct(backs)
    ]


def _lots(state: State) -> tuple[Lot, Lot]:
    assert state.deal is not None
    return state.deal


def _put(state: State, lot: Lot) -> None:
    mine, theirs = _lots(state)
    state.deal = (lot, theirs) if lot.seat == mine.seat else (mine, lot)


def _terms(state: State, *, openly: bool = True) -> str:
    mine, theirs = _lots(state)
    return f"{describe(state, mine, openly=openly)} for {describe(state, theirs, openly=openly)}"


def shown_cards(state: State) -> list[str]:
    return [
        f"{state.names[lot.seat]} gives {state.catalog[card].name}. {state.catalog[card].text}"
        for lot in _lots(state)
        for _, card, shown in lot.cards
        if shown
    ]


def trade(state: State, player: Player) -> Flow[None]:
    rivals = [one for one in state.rivals(player) if _has_anything(one) or _has_anything(player)]
    partner = yield from choose_player(
        state, player, "With whom?", rivals, kind=DecisionKind.TRADE_PARTNER
    )
    player.this_turn += (f"{PROPOSED}:{partner.seat}",)
    items = yield from pick(player, _list_of_terms(state, player, partner))
    state.deal = lots_of(state, player, items)
    _close(state, player, partner, (yield from negotiate(_RULES, state, player.seat, partner.seat)))


@cache
def _item(gives: bool, what: str) -> Option:
    label = what.title() if what in GOODS else f"{what.title()} card"
    verb, section = ("give", "You give") if gives else ("ask", "You ask for")
    return Option(f"{verb}:{what}", label, section=section, value=DealItem(gives, what))


def _lot(state: State, player: Player, things: list[str]) -> Lot:
    """A player's lot of these things. A counter-offer keeps the cards that were already picked.

    If it asks for fewer cards of a deck, the cards of that deck are picked again.
    """
    goods = tuple([what for what in things if what in GOODS])
    asked = [what for what in things if what in HAND]
    if state.deal is None:
        return Lot(player.seat, goods, tuple(asked))
    old = _lot_of(state, player.seat)
    laid = [deck for deck, _, _ in old.cards]
    cards = tuple([card for card in old.cards if laid.count(card[0]) <= asked.count(card[0])])
    for deck, _, _ in cards:
        asked.remove(deck)
    return Lot(player.seat, goods, tuple(asked), cards, old.offered)


def lots_of(state: State, player: Player, items: Sequence[DealItem]) -> tuple[Lot, Lot]:
    """The two lots that the drafting player's picks describe."""
    mine = _lot(state, player, [item.what for item in items if item.gives])
    asked = [item.what for item in items if not item.gives]
    return mine, _lot(state, _partner_of(state, player), asked)


def picks_of(picking: PickList, mine: Lot, theirs: Lot) -> Picks:
    """The picks that describe these two lots. This is the reverse of `lots_of`."""
    items = [item.value for item in picking.items]
    picks = [
        items.index((lot is mine, what))
        for lot in (mine, theirs)
        for what in (*lot.goods, *lot.asked, *[deck for deck, _, _ in lot.cards])
    ]
    return tuple(sorted(picks))


def _partner_of(state: State, player: Player) -> Player:
    if state.deal:
        return state.players[state.deal[1].seat]
    deed = next(deed for deed in reversed(player.this_turn) if deed.startswith(PROPOSED))
    return state.players[int(deed.partition(":")[2])]


def _list_of_terms(state: State, player: Player, partner: Player) -> PickList:
    stocks = ((True, stock(state, player)), (False, stock(state, partner)))
    items = [_item(gives, what) for gives, held in stocks for what in held]
    limits = [amount for _, held in stocks for amount in held.values()]

    def summary(picks: Picks) -> list[str]:
        if not picks:
            return ["Pick what you give, and what you ask for."]
        mine, theirs = lots_of(state, player, picking.values(picks))
        return [f"You give {describe(state, mine)} for {describe(state, theirs)}."]

    prompt = f"What do you offer {partner.name}{' instead' if state.deal else ''}, and for what?"
    picking = bounded(DecisionKind.TRADE_TERMS, prompt, items, limits, 1, sum(limits), default=())
    if state.deal:
        picking.default = picks_of(picking, *state.deal)
    picking.summary = summary
    return picking


def _redraft(state: State, seat: int) -> Flow[bool]:
    mine, theirs = sorted(_lots(state), key=lambda lot: lot.seat != seat)
    state.deal = mine._replace(offered=False), theirs
    player = state.players[seat]
    picking = _list_of_terms(state, player, state.players[theirs.seat])
    picks = yield from pick_or_use(player, picking, lambda: [REFUSE])
    if isinstance(picks, Option):
        return False
    lots = lots_of(state, player, picking.values(picks))
    for old, new in zip(_lots(state), lots, strict=True):
        for deck, card, _ in (card for card in old.cards if card not in new.cards):
            decks.hold(state.players[old.seat], deck, card)
    state.deal = lots
    return True


@cache
def _shown_or_not(catalog: Catalog, deck: str, card: str) -> tuple[Option, ...]:
    name, text = catalog.name(card), catalog[card].text
    return tuple(
        Option(f"{verb}:{card}", label, text, topic=card, secret=True, value=(deck, card, shown))
        for shown, verb, label in ((True, "show", name), (False, "hide", f"{name}, unseen"))
    )


def _card_options(state: State, player: Player, deck: str) -> list[Option]:
    held = distinct(player.hand[deck])
    return [option for card in held for option in _shown_or_not(state.catalog, deck, card)]


def _lot_of(state: State, seat: int) -> Lot:
    mine, theirs = _lots(state)
    return mine if mine.seat == seat else theirs


def _pick_cards(state: State, seat: int) -> Flow[bool]:
    player, shows = state.players[seat], False
    for deck in _lot_of(state, seat).asked:
        options = partial(_card_options, state, player, deck)
        prompt = f"Which {deck} card do you offer?"
        chosen = yield from ask_about_hand(player, DecisionKind.TRADE_CARD, prompt, options)
        decks.release(player, deck, chosen[1])
        lot = _lot_of(state, seat)
        _put(state, lot._replace(asked=lot.asked[1:], cards=(*lot.cards, chosen)))
        shows |= chosen[2]
    return shows


def _tell_terms(state: State, opening: str) -> None:
    mine, theirs = _lots(state)
    state.deal = mine.showing(), theirs.showing()
    shows = bool(shown_cards(state))
    tell(
        state,
        mine,
        "offer",
        f"{opening} {_terms(state)}.",
        secret=f"{opening} {_terms(state, openly=False)}." if shows else "",
        also=theirs,
        barrier="a card was shown" if shows else "",
    )


_RULES: Final = DealRules(
    answer_kind=DecisionKind.TRADE_ANSWER,
    lots=_lots,
    redraft=_redraft,
    pick_cards=_pick_cards,
    tell_terms=_tell_terms,
    picked_opening=lambda proposer, partner: f"{proposer} would give {partner}",
    terms=_terms,
    shown_cards=shown_cards,
)


def swap_key(partner: int, given: str, asked: str) -> str:
    """A key for a one-for-one trade, so that a computer player need not propose it twice."""
    return f"{partner}:{given}:{asked}"


def _close(state: State, player: Player, partner: Player, outcome: DealOutcome[Lot]) -> None:
    mine, theirs = _lot_of(state, player.seat), _lot_of(state, partner.seat)
    state.deal, made = None, outcome.refuser is None
    if outcome.refuser is not None:
        text = f"{player.name} and {partner.name} do not trade."
        if outcome.objection:
            text += f' {state.names[outcome.refuser]} says: "{outcome.objection.value}"'
        tell(state, player, "deal-refused", text)
    if (first := outcome.turned_down) and len(first[0].goods) == len(first[1].goods) == 1:
        key = swap_key(partner.seat, *first[0].goods, *first[1].goods)
        player.refused = tuple(sorted({*player.refused, key}))
    for owner, given in ((player, mine), (partner, theirs)):
        for good in given.goods if made else ():
            owner.goods[good] -= 1
    for owner, given, received in ((player, mine, theirs), (partner, theirs, mine)):
        for deck, card, _ in (received if made else given).cards:
            decks.hold(owner, deck, card)
        if made and (received.goods or received.cards):
            got = [receive(state, owner, Counter(received.goods))] if received.goods else []
            backs = listing([*_backs([deck for deck, _, _ in received.cards]), *got])
            faces = listing([*(state.catalog.name(card) for _, card, _ in received.cards), *got])
            tell(
                state,
                owner,
                TRADED,
                f"In the trade {owner.name} gets {backs}.",
                secret=f"In the trade {owner.name} gets {faces}." if received.cards else "",
                also=player if owner is partner else partner,
                barrier="a card changed hands" if received.cards else "",
            )
        if made and any(deck == OBJECTIVE for deck, _, _ in received.cards):
            objectives.check(state, owner, Moment.UNREST)
