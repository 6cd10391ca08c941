"""A deal between two players: built item by item, then accepted or refused."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.rules import culture, decks
from civboard.civilization.rules.choices import DealItem
from civboard.civilization.rules.treasury import gain_culture, gain_trade
from civboard.civilization.state.game import Lot, State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import choose_amount
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus
from civboard.kit.wording import a, listing

PROPOSE: Final = Option("propose", "Propose the deal")
_PROPOSE_AND_SHOW: Final = PROPOSE._replace(final=True)
_REMEMBERED: Final = 200
"""Refused proposals that are kept for each player: all those of twenty full turns."""
_NOTHING: Final = Lot(0)[1:]
ACCEPT: Final = Option("accept", "Accept")
REFUSE: Final = Option("refuse", "Refuse", passes=True)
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


def describe(state: State, lot: Lot, *, openly: bool = False) -> str:
    """`openly` names facedown items by their backs."""
    return _described(state.catalog, lot, openly)


@lru_cache(maxsize=2048)
def _described(catalog: Catalog, lot: Lot, openly: bool) -> str:
    parts = [f"{lot.trade} trade"] if lot.trade else []
    parts += [f"{lot.culture} culture"] if lot.culture else []
    parts += lot.resources
    parts += () if openly else map(catalog.name, lot.facedown)
    backs = lot.asked + _backs(catalog, lot.facedown) if openly else lot.asked
    return listing(parts + [a(catalog.name(back)) for back in sorted(backs)])


def terms_key(state: State, mine: Lot, theirs: Lot) -> str:
    """A proposal as everybody sees it, in a form that can be compared."""

    def side(lot: Lot) -> str:
        backs = sorted([*lot.asked, *(decks.back_of(state, card) for card in lot.facedown)])
        return ",".join([str(lot.trade), str(lot.culture), *sorted(lot.resources), *backs])

    return f"{theirs.seat}:{side(mine)}/{side(theirs)}"


def _lots(state: State) -> tuple[Lot, Lot]:
    assert state.deal is not None
    return state.deal


def _terms(state: State, *, openly: bool) -> str:
    mine, theirs = _lots(state)
    return (
        f"{_described(state.catalog, mine, openly)} for {_described(state.catalog, theirs, openly)}"
    )


def _put(state: State, lot: Lot) -> None:
    mine, theirs = _lots(state)
    state.deal = (lot, theirs) if lot.seat == mine.seat else (mine, lot)


def negotiate(state: State, proposer: Player, partner: Player) -> Flow[tuple[Lot, Lot] | None]:
    """Returns what changed hands, or None if the deal was refused."""
    state.deal = Lot(proposer.seat), Lot(partner.seat)
    yield from _draft(state, proposer, partner)
    _tell_terms(state, f"{proposer.name} offers {partner.name}", proposer, partner)
    refuser, proposal = None, _lots(state)
    if not (yield from _agrees(state, partner, f"{proposer.name} offers you")):
        refuser = partner
    elif _lots(state)[1].asked:
        yield from _pick_asked(state, partner)
        _tell_terms(state, f"{partner.name} would take", proposer, partner)
        if not (yield from _agrees(state, proposer, f"You would give {partner.name}")):
            refuser = proposer
    if refuser:
        if (proposed := terms_key(state, *proposal)) not in proposer.refused:
            proposer.refused = (*proposer.refused, proposed)[-_REMEMBERED:]
        tell(state, refuser, EventKind.DEAL_REFUSED, f"{refuser.name} refuses the deal.")
    else:
        tell(state, partner, EventKind.DEAL, f"{proposer.name} and {partner.name} make the deal.")
    lots = _lots(state)
    yield from _close(state, proposer, partner, made=refuser is None)
    return None if refuser else lots


def _tell_terms(state: State, opening: str, proposer: Player, partner: Player) -> None:
    mine, theirs = _lots(state)
    facedown = mine.facedown or theirs.facedown
    state.deal = mine.showing(), theirs.showing()
    tell(
        state,
        proposer,
        EventKind.OFFER,
        f"{opening} {_terms(state, openly=True)}.",
        secret=f"{opening} {_terms(state, openly=False)}." if facedown else "",
        also=partner,
        barrier="a facedown item was shown" if facedown else "",
    )


def _draft(state: State, proposer: Player, partner: Player) -> Flow[None]:
    while True:
        # Showing a facedown item cannot be undone, so such an offer is never made unasked.
        veiled = _backs(state.catalog, proposer.hand) or _lots(state)[0].facedown
        option = yield Decision(
            proposer.seat,
            DecisionKind.DEAL_DRAFT,
            f"Your offer to {partner.name}: {_terms(state, openly=True)}.",
            partial(_draft_options, state),
            secrecy=Secrecy.VEILED if veiled else Secrecy.OPEN,
        )
        if option.id == PROPOSE.id:
            return
        index, item = option.value
        lot = _lots(state)[index]
        owner = state.players[lot.seat]
        if item in ("trade", "culture"):
            most = owner.trade if item == "trade" else owner.culture
            amount = yield from choose_amount(proposer, f"How much {item}?", most, TOPIC)
            # Read again: the lot's facedown items may have been dealt anew meanwhile.
            lot = _lots(state)[index]
            lot = lot._replace(trade=amount) if item == "trade" else lot._replace(culture=amount)
        elif item in _TRADABLE:
            lot = lot._replace(asked=plus(lot.asked, item))
        else:
            lot = _set_aside(owner, lot, item)
        _put(state, lot)


def _set_aside(owner: Player, lot: Lot, item: str) -> Lot:
    faceup = item in owner.resources
    decks.release(owner, item)
    if faceup:
        return lot._replace(resources=plus(lot.resources, item))
    return lot._replace(facedown=plus(lot.facedown, item))


def _draft_options(state: State) -> list[Option]:
    catalog, (mine, theirs), options = state.catalog, _lots(state), []
    if mine[1:] != _NOTHING or theirs[1:] != _NOTHING:
        options.append(_PROPOSE_AND_SHOW if mine.facedown else PROPOSE)
    for index, lot in enumerate((mine, theirs)):
        owner = state.players[lot.seat]
        if owner.trade and not lot.trade:
            options.append(_item_option(catalog, index, "trade", owner.trade))
        if owner.culture and not lot.culture:
            options.append(_item_option(catalog, index, "culture", owner.culture))
        options += _token_options(catalog, index, owner.resources, owner.hand, lot.asked)
    return options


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
    if index:
        backs = _backs(catalog, hand)
        items = [back for back in distinct(backs) if backs.count(back) > asked.count(back)]
    else:
        items = [card for card in decks.one_of_each(catalog, hand) if _backs(catalog, (card,))]
    return [_item_option(catalog, index, item) for item in (*distinct(resources), *items)]


def _agrees(state: State, player: Player, opening: str) -> Flow[bool]:
    facedown = any(lot.facedown for lot in _lots(state))
    option = yield Decision(
        player.seat,
        DecisionKind.DEAL_ANSWER,
        f"{opening} {_terms(state, openly=True)}.",
        [ACCEPT, REFUSE],
        secrecy=Secrecy.PRIVATE if facedown else Secrecy.OPEN,
        preview=lambda _: [
            f"{state.catalog.name(card)}: {state.catalog[card].text}"
            for lot in _lots(state)
            for card in lot.facedown
        ],
    )
    return option is ACCEPT


def _pick_asked(state: State, partner: Player) -> Flow[None]:
    def candidates(back: str) -> Iterator[Option]:
        for card in decks.one_of_each(state.catalog, partner.hand):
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

    for back in _lots(state)[1].asked:
        prompt = f"Which {state.catalog.name(back)} do you offer?"
        options = partial(candidates, back)
        option = yield Decision(
            partner.seat, DecisionKind.DEAL_PICK, prompt, options, secrecy=Secrecy.PRIVATE
        )
        lot = _set_aside(partner, _lots(state)[1], option.value)
        _put(state, lot._replace(asked=lot.asked[1:]))


def _close(state: State, proposer: Player, partner: Player, *, made: bool) -> Flow[None]:
    mine, theirs = _lots(state)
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
