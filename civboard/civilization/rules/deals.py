"""A deal between two players: how it is built item by item, told and carried out.

`kit/deals.py` runs the offers and answers.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count
from typing import Final

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.rules import culture, decks
from civboard.civilization.rules.option_values import DealItem
from civboard.civilization.rules.treasury import MAX_TRADE, gain_culture, gain_trade
from civboard.civilization.state.game import Lot, State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import choose_amount
from civboard.kit.deals import REFUSE, DealRules, negotiate
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus, without
from civboard.kit.wording import a, listing

PROPOSE: Final = Option("propose", "Propose the deal")
_PROPOSE_AND_SHOW: Final = PROPOSE._replace(final=True)
_REMEMBERED: Final = 200
"""How many refused proposals are remembered for each player."""
_MOST_CHANGES: Final = 20
"""The most changes to one counter-offer. Without a limit, drafting could go on for ever."""
_AMOUNTS: Final = ("trade", "culture")
TOPIC: Final = "deal"
_TRADABLE: Final = ("hut", "village", "event-1", "event-2", "event-3")


def has_goods(state: State, player: Player) -> bool:
    return bool(
        player.trade or player.culture or player.resources or _backs(state.catalog, player.hand)
    )


@lru_cache(maxsize=256)
def _backs(catalog: Catalog, hand: tuple[str, ...]) -> tuple[str, ...]:
    """The backs of the cards that can be traded."""
    backs = (catalog.backs.get(card, card) for card in hand)
    return tuple(sorted(back for back in backs if back in _TRADABLE))


@lru_cache(maxsize=2048)
def _described(catalog: Catalog, lot: Lot, openly: bool) -> str:
    """A lot in words. With `openly`, facedown items are named only by their backs."""
    parts = [f"{lot.trade} trade"] if lot.trade else []
    parts += [f"{lot.culture} culture"] if lot.culture else []
    parts += lot.resources
    parts += () if openly else map(catalog.name, lot.facedown)
    backs = lot.asked + _backs(catalog, lot.facedown) if openly else lot.asked
    return listing(parts + [a(catalog.name(back)) for back in sorted(backs)])


def terms_key(state: State, mine: Lot, theirs: Lot) -> str:
    """A proposal as everybody sees it, in a form that can be compared."""
    return f"{theirs.seat}:{_lot_key(state.catalog, mine)}/{_lot_key(state.catalog, theirs)}"


@lru_cache(maxsize=1024)
def _lot_key(catalog: Catalog, lot: Lot) -> str:
    backs = sorted([*lot.asked, *[catalog.backs.get(card, card) for card in lot.facedown]])
    return ",".join([str(lot.trade), str(lot.culture), *sorted(lot.resources), *backs])


def _lots(state: State) -> tuple[Lot, Lot]:
    assert state.deal is not None
    return state.deal


def _terms(state: State, *, openly: bool = True) -> str:
    catalog, (mine, theirs) = state.catalog, _lots(state)
    return f"{_described(catalog, mine, openly)} for {_described(catalog, theirs, openly)}"


def _put(state: State, lot: Lot) -> None:
    mine, theirs = _lots(state)
    state.deal = (lot, theirs) if lot.seat == mine.seat else (mine, lot)


def _lot_of(state: State, seat: int) -> Lot:
    mine, theirs = _lots(state)
    return mine if mine.seat == seat else theirs


def countering(state: State) -> bool:
    """Whether the terms being drafted are a counter-offer."""
    return _lots(state)[1].shown


def deal(state: State, proposer: Player, partner: Player) -> Flow[tuple[Lot, Lot] | None]:
    """Draft, negotiate and carry out a deal. Returns the two lots, or None if it was refused."""
    state.deal = Lot(proposer.seat), Lot(partner.seat)
    yield from _draft(state)
    refuser, objection, first = yield from negotiate(_RULES, state, proposer.seat, partner.seat)
    if first and (proposed := terms_key(state, *first)) not in proposer.refused:
        proposer.refused = (*proposer.refused, proposed)[-_REMEMBERED:]
    if refuser is None:
        tell(state, partner, EventKind.DEAL, f"{proposer.name} and {partner.name} make the deal.")
    else:
        why = f': "{objection.value}"' if objection else "."
        text = f"{state.names[refuser]} refuses the deal{why}"
        tell(state, state.players[refuser], EventKind.DEAL_REFUSED, text)
    lots = _lots(state)
    yield from _close(state, proposer, partner, made=refuser is None)
    return lots if refuser is None else None


def _tell_terms(state: State, opening: str) -> None:
    mine, theirs = _lots(state)
    facedown = mine.facedown or theirs.facedown
    state.deal = mine.showing(), theirs.showing()
    tell(
        state,
        mine,
        EventKind.OFFER,
        f"{opening} {_terms(state)}.",
        secret=f"{opening} {_terms(state, openly=False)}." if facedown else "",
        also=theirs,
        barrier="a facedown item was shown" if facedown else "",
    )


def _redraft(state: State, seat: int) -> Flow[bool]:
    mine, theirs = _lots(state)
    if mine.seat != seat:
        mine, theirs = theirs, mine
    state.deal = mine._replace(shown=False), theirs
    return (yield from _draft(state))


def _draft(state: State) -> Flow[bool]:
    """Have the first lot's owner build an offer. Returns False if they give up a counter-offer."""
    mine, theirs = _lots(state)
    proposer, partner = state.players[mine.seat], state.players[theirs.seat]
    offer = "counter-offer" if countering(state) else "offer"
    # Whoever has just been shown a facedown item stays behind the curtain to counter.
    private = bool(shown_cards(state))
    for changes in count():
        # Showing a facedown item cannot be undone, so such an offer is never made automatically.
        veiled = _backs(state.catalog, proposer.hand) or _lots(state)[0].facedown
        option = yield Decision(
            proposer.seat,
            DecisionKind.DEAL_DRAFT,
            f"Your {offer} to {partner.name}: {_terms(state)}.",
            partial(_draft_options, state, changes),
            Secrecy.PRIVATE if private else Secrecy.VEILED if veiled else Secrecy.OPEN,
        )
        if option.value is None:
            break
        yield from _change(state, proposer, option.value)
    return option is not REFUSE


def _change(state: State, proposer: Player, change: DealItem) -> Flow[None]:
    index, item, dropped = change
    lot = _lots(state)[index]
    owner = state.players[lot.seat]
    if item in _AMOUNTS:
        most, now = getattr(owner, item), getattr(lot, item)
        prompt = f"How much {item} do you {'ask for' if index else 'give'}?"
        amount = yield from choose_amount(
            proposer, prompt, most, TOPIC, least=0 if now else 1, now=now
        )
        # Read again: the lot's facedown items may have been dealt anew meanwhile.
        lot = _lots(state)[index]
        lot = lot._replace(trade=amount) if item == "trade" else lot._replace(culture=amount)
    elif item in _TRADABLE:
        lot = lot._replace(asked=(without if dropped else plus)(lot.asked, item))
    else:
        lot = _hand_back(state, owner, lot, item) if dropped else _set_aside(owner, lot, item)
    _put(state, lot)


def _hand_back(state: State, owner: Player, lot: Lot, item: str) -> Lot:
    decks.hold(state, owner, item)
    if item in lot.resources:
        return lot._replace(resources=without(lot.resources, item))
    return lot._replace(facedown=without(lot.facedown, item))


def _set_aside(owner: Player, lot: Lot, item: str) -> Lot:
    faceup = item in owner.resources
    decks.release(owner, item)
    if faceup:
        return lot._replace(resources=plus(lot.resources, item))
    return lot._replace(facedown=plus(lot.facedown, item))


def _draft_options(state: State, changes: int) -> list[Option]:
    """The ways to change a draft. Only a counter-offer can drop items; a first offer has undo."""
    catalog, (mine, theirs), options = state.catalog, _lots(state), []
    counter = theirs.shown
    if not (mine.is_empty() and theirs.is_empty()):
        options.append(_PROPOSE_AND_SHOW if mine.facedown else PROPOSE)
    if counter and changes >= _MOST_CHANGES:
        return [*options, REFUSE]
    for index, lot in (0, mine), (1, theirs):
        owner = state.players[lot.seat]
        if owner.trade and (counter or not lot.trade):
            options.append(_amount_option(catalog, index, "trade", owner.trade, lot.trade))
        if owner.culture and (counter or not lot.culture):
            options.append(_amount_option(catalog, index, "culture", owner.culture, lot.culture))
        options += _token_options(catalog, index, owner.resources, owner.hand, lot.asked)
        if counter:
            options += _drop_options(catalog, index, lot.resources + lot.facedown + lot.asked)
    return [*options, REFUSE] if counter else options


@lru_cache(maxsize=2048)
def _amount_option(catalog: Catalog, index: int, item: str, most: int, now: int) -> Option:
    option = _item_option(catalog, index, item, most)
    return option._replace(label=f"{option.label}, now {now}") if now else option


@lru_cache(maxsize=256)
def _drop_options(catalog: Catalog, index: int, items: tuple[str, ...]) -> list[Option]:
    return [_drop_option(catalog, index, item) for item in distinct(items)]


@lru_cache(maxsize=256)
def _drop_option(catalog: Catalog, index: int, item: str) -> Option:
    option = _item_option(catalog, index, item)
    return option._replace(
        id=f"drop:{option.id}",
        label=f"Leave out: {option.label}",
        detail="",
        value=DealItem(index, item, dropped=True),
    )


@lru_cache(maxsize=1024)
def _item_option(catalog: Catalog, index: int, item: str, most: int = 0) -> Option:
    verb, section = ("ask", "You ask for") if index else ("give", "You give")
    name, card = catalog.name(item), catalog.cards.get(item)
    option = Option(
        f"{verb}:{item}", name[0].upper() + name[1:], section=section, value=DealItem(index, item)
    )
    if card:
        return option._replace(detail=card.text, topic=item, secret=True)
    detail = "they show it before you agree" if item in _TRADABLE else ""
    return option._replace(detail=f"up to {most}" if most else detail)


@lru_cache(maxsize=1024)
def _token_options(
    catalog: Catalog,
    index: int,
    resources: tuple[str, ...],
    hand: tuple[str, ...],
    asked: tuple[str, ...],
) -> list[Option]:
    """The proposer's facedown items are offered by name, and the partner's by their backs."""
    backs = _backs(catalog, hand)
    items = [back for back in distinct(backs) if backs.count(back) > asked.count(back)]
    if not index:
        cards = decks.one_of_each(catalog, hand)
        items = [card for card in cards if catalog.backs.get(card, card) in items]
    return [_item_option(catalog, index, item) for item in (*distinct(resources), *items)]


def shown_cards(state: State) -> list[str]:
    mine, theirs = lots = _lots(state)
    if not (mine.facedown or theirs.facedown):
        return []
    cards = [(lot.seat, state.catalog[card]) for lot in lots for card in lot.facedown]
    return [f"{state.names[seat]} gives {card.name}. {card.text}" for seat, card in cards]


def trade_lost(state: State) -> list[str]:
    """A sentence on each side whose dial has no room for all the trade that it would get."""
    mine, theirs = _lots(state)
    return [
        f"{state.names[given.seat]}'s dial stops at {MAX_TRADE}, so {over} trade is lost."
        for given, got in ((mine, theirs), (theirs, mine))
        if (over := state.players[given.seat].trade - given.trade + got.trade - MAX_TRADE) > 0
    ]


def _pick_asked(state: State, seat: int) -> Flow[bool]:
    owner, asked = state.players[seat], _lot_of(state, seat).asked

    def candidates(back: str) -> Iterator[Option]:
        for card in decks.one_of_each(state.catalog, owner.hand):
            if decks.back_of(state, card) == back:
                item = state.catalog[card]
                yield Option(
                    f"give:{card}",
                    item.name,
                    item.text,
                    topic=card,
                    secret=True,
                    value=card,
                    final=True,
                )

    for back in asked:
        prompt = f"Which {state.catalog.name(back)} do you offer?"
        options = partial(candidates, back)
        option = yield Decision(
            owner.seat, DecisionKind.DEAL_PICK, prompt, options, secrecy=Secrecy.PRIVATE
        )
        lot = _set_aside(owner, _lot_of(state, seat), option.value)
        _put(state, lot._replace(asked=lot.asked[1:]))
    return bool(asked)


_RULES: Final = DealRules(
    answer_kind=DecisionKind.DEAL_ANSWER,
    lots=_lots,
    redraft=_redraft,
    pick_cards=_pick_asked,
    tell_terms=_tell_terms,
    picked_opening=lambda _, partner: f"{partner} would take",
    terms=_terms,
    shown_cards=shown_cards,
)


def _close(state: State, proposer: Player, partner: Player, *, made: bool) -> Flow[None]:
    mine, theirs = _lot_of(state, proposer.seat), _lot_of(state, partner.seat)
    state.deal = None
    for player, given, received in ((proposer, mine, theirs), (partner, theirs, mine)):
        kept = received if made else given
        for item in (*kept.resources, *kept.facedown):
            decks.hold(state, player, item)
        if made:
            gain_trade(state, player, received.trade - given.trade, "deal")
            gain_culture(state, player, received.culture - given.culture, "deal")
    for player in (proposer, partner):
        yield from culture.discard_to_hand_size(state, player)
