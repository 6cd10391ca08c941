"""A trade between two players: its terms are picked, then accepted or refused."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Final, NamedTuple

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.terms import GOODS, HAND, OBJECTIVE
from civboard.clash.hooks.goals import Moment
from civboard.clash.rules import decks, objectives
from civboard.clash.rules.ask import Kind, ask_about_hand, choose_player
from civboard.clash.rules.picks import Picks, bounded, pick
from civboard.clash.rules.treasury import receive
from civboard.clash.rules.words import amount_text
from civboard.clash.state.game import Lot, State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.log import tell
from civboard.kit.piles import distinct
from civboard.kit.wording import a, listing

PROPOSALS: Final = 3
"""The most that a player may make in one turn, so that free actions come to an end."""
PROPOSED: Final = "proposed"
"""Noted in `Player.this_turn`, with a colon and the partner's seat."""
ACCEPT: Final = Option("accept", "Accept", value=True)
REFUSE: Final = Option("refuse", "Refuse", passes=True)


class Item(NamedTuple):
    """The value of a pick in a trade's terms."""

    gives: bool
    """The proposer gives it. Otherwise they ask for it."""
    what: str
    """A good, or the deck of a card."""


def _stock(player: Player) -> dict[str, int]:
    held = {good: player.goods[good] for good in GOODS} | {d: len(player.hand[d]) for d in HAND}
    return {what: amount for what, amount in held.items() if amount}


def _has_anything(player: Player) -> bool:
    return player.holds_cards or any(player.goods.values())


def obstacle(state: State, player: Player) -> str:
    deeds = player.this_turn
    if len(deeds) >= PROPOSALS and sum([deed.startswith(PROPOSED) for deed in deeds]) >= PROPOSALS:
        return f"at most {PROPOSALS} proposals a turn"
    return "" if any(map(_has_anything, state.players)) else "nobody has anything to trade"


def describe(state: State, lot: Lot, *, openly: bool = True) -> str:
    """Unless `openly`, it names the cards that are shown to the other side."""
    return _described(state.catalog, lot.goods, lot.asked, lot.cards, openly)


@lru_cache(maxsize=256)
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


def _shows_cards(state: State) -> bool:
    return any(shown for lot in _lots(state) for _, _, shown in lot.cards)


def trade(state: State, player: Player) -> Flow[None]:
    rivals = [one for one in state.rivals(player) if _has_anything(one) or _has_anything(player)]
    partner = yield from choose_player(state, player, "With whom?", rivals, kind=Kind.TRADE_PARTNER)
    player.this_turn += (f"{PROPOSED}:{partner.seat}",)
    yield from _draft(state, player, partner)
    yield from _pick_cards(state, player, 0)
    _tell_terms(state, f"{player.name} offers {partner.name}", player, partner)
    made = yield from _agrees(state, partner, f"{player.name} offers you")
    if made and _lots(state)[1].asked:
        yield from _pick_cards(state, partner, 1)
        if any(shown for _, _, shown in _lots(state)[1].cards):
            _tell_terms(state, f"{player.name} would give {partner.name}", player, partner)
            made = yield from _agrees(state, player, f"You would give {partner.name}")
    _close(state, player, partner, made=made)


@cache
def _item(gives: bool, what: str) -> Option:
    label = what.title() if what in GOODS else f"{what.title()} card"
    verb, section = ("give", "You give") if gives else ("ask", "You ask for")
    return Option(f"{verb}:{what}", label, section=section, value=Item(gives, what))


def _lot(player: Player, things: list[str]) -> Lot:
    goods = tuple(what for what in things if what in GOODS)
    return Lot(player.seat, goods, tuple(what for what in things if what in HAND))


def lots_of(player: Player, partner: Player, items: Sequence[Item]) -> tuple[Lot, Lot]:
    mine = _lot(player, [item.what for item in items if item.gives])
    return mine, _lot(partner, [item.what for item in items if not item.gives])


def partner_of(state: State, player: Player) -> Player:
    """The other side of the player's latest proposal."""
    *_, deed = (deed for deed in player.this_turn if deed.startswith(PROPOSED))
    return state.players[int(deed.partition(":")[2])]


def _draft(state: State, player: Player, partner: Player) -> Flow[None]:
    stocks = ((True, _stock(player)), (False, _stock(partner)))
    items = [_item(gives, what) for gives, stock in stocks for what in stock]
    limits = [amount for _, stock in stocks for amount in stock.values()]

    def summary(picks: Picks) -> list[str]:
        if not picks:
            return ["Pick what you give, and what you ask for."]
        mine, theirs = lots_of(player, partner, picking.values(picks))
        return [f"You give {describe(state, mine)} for {describe(state, theirs)}."]

    prompt = f"What do you offer {partner.name}, and for what?"
    picking = bounded(Kind.TRADE_TERMS, prompt, items, limits, 1, sum(limits))
    picking.default, picking.summary = (), summary
    state.deal = lots_of(player, partner, (yield from pick(player, picking)))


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


def _pick_cards(state: State, player: Player, index: int) -> Flow[None]:
    for deck in _lots(state)[index].asked:
        options = partial(_card_options, state, player, deck)
        prompt = f"Which {deck} card do you offer?"
        chosen = yield from ask_about_hand(player, Kind.TRADE_CARD, prompt, options)
        decks.release(player, deck, chosen[1])
        lot = _lots(state)[index]
        _put(state, lot._replace(asked=lot.asked[1:], cards=(*lot.cards, chosen)))


def _tell_terms(state: State, opening: str, player: Player, partner: Player) -> None:
    mine, theirs = (
        Lot(lot.seat, lot.goods, lot.asked, lot.cards, not lot.asked) for lot in _lots(state)
    )
    state.deal = mine, theirs
    shows = _shows_cards(state)
    tell(
        state,
        player,
        "offer",
        f"{opening} {_terms(state)}.",
        secret=f"{opening} {_terms(state, openly=False)}." if shows else "",
        also=partner,
        barrier="a card was shown" if shows else "",
    )


def _agrees(state: State, player: Player, opening: str) -> Flow[bool]:
    def shown_cards(_option: Option) -> list[str]:
        cards = [
            state.catalog[card] for lot in _lots(state) for _, card, shown in lot.cards if shown
        ]
        return [f"{card.name}: {card.text}" for card in cards]

    option = yield Decision(
        player.seat,
        Kind.TRADE_ANSWER,
        f"{opening} {_terms(state)}.",
        (ACCEPT, REFUSE),
        secrecy=Secrecy.PRIVATE if _shows_cards(state) else Secrecy.OPEN,
        preview=shown_cards,
    )
    return option is ACCEPT


def swap_key(partner: int, given: str, asked: str) -> str:
    """Names a one-for-one trade, so that a computer player need not propose it twice."""
    return f"{partner}:{given}:{asked}"


def _close(state: State, player: Player, partner: Player, *, made: bool) -> None:
    mine, theirs = _lots(state)
    state.deal = None
    if not made:
        tell(state, player, "deal-refused", f"{player.name} and {partner.name} do not trade.")
        if len(mine.goods) == len(theirs.goods) == 1:
            key = swap_key(partner.seat, *mine.goods, *theirs.goods)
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
                "deal",
                f"In the trade {owner.name} gets {backs}.",
                secret=f"In the trade {owner.name} gets {faces}." if received.cards else "",
                also=player if owner is partner else partner,
                barrier="a card changed hands" if received.cards else "",
            )
        if made and any(deck == OBJECTIVE for deck, _, _ in received.cards):
            objectives.check(state, owner, Moment.UNREST)
