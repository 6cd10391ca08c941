"""A deal between two players: built item by item, then accepted or refused."""

from collections.abc import Iterator
from functools import partial
from typing import Final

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
ACCEPT: Final = Option("accept", "Accept")
REFUSE: Final = Option("refuse", "Refuse", passes=True)
TOPIC: Final = "deal"
_TRADABLE: Final = ("hut", "village", "event-1", "event-2", "event-3")


def has_goods(state: State, player: Player) -> bool:
    return bool(player.trade or player.culture or player.resources or _backs(state, player))


def _backs(state: State, player: Player) -> list[str]:
    backs = (decks.back_of(state, card) for card in player.hand)
    return sorted(back for back in backs if back in _TRADABLE)


def describe(state: State, lot: Lot, *, openly: bool = False) -> str:
    """`openly` names facedown items by their backs."""
    name = state.catalog.name
    backs = [*lot.asked, *(decks.back_of(state, card) for card in lot.facedown if openly)]
    return listing(
        [
            *([f"{lot.trade} trade"] if lot.trade else []),
            *([f"{lot.culture} culture"] if lot.culture else []),
            *lot.resources,
            *(name(card) for card in lot.facedown if not openly),
            *(a(name(back)) for back in sorted(backs)),
        ]
    )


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
    gives, takes = (describe(state, lot, openly=openly) for lot in _lots(state))
    return f"{gives} for {takes}"


def _put(state: State, lot: Lot) -> None:
    mine, theirs = _lots(state)
    state.deal = (lot, theirs) if lot.seat == mine.seat else (mine, lot)


def negotiate(state: State, proposer: Player, partner: Player) -> Flow[tuple[Lot, Lot] | None]:
    """Returns what changed hands, or None if the deal was refused."""
    state.deal = Lot(proposer.seat), Lot(partner.seat)
    yield from _draft(state, proposer, partner)
    _tell_terms(state, f"{proposer.name} offers {partner.name}", proposer, partner)
    refuser, proposed = None, terms_key(state, *_lots(state))
    if not (yield from _agrees(state, partner, f"{proposer.name} offers you")):
        refuser = partner
    elif _lots(state)[1].asked:
        yield from _pick_asked(state, partner)
        _tell_terms(state, f"{partner.name} would take", proposer, partner)
        if not (yield from _agrees(state, proposer, f"You would give {partner.name}")):
            refuser = proposer
    if refuser:
        if proposed not in proposer.refused:
            proposer.refused += (proposed,)
        tell(state, refuser, EventKind.DEAL_REFUSED, f"{refuser.name} refuses the deal.")
    else:
        tell(state, partner, EventKind.DEAL, f"{proposer.name} and {partner.name} make the deal.")
    lots = _lots(state)
    yield from _close(state, proposer, partner, made=refuser is None)
    return None if refuser else lots


def _tell_terms(state: State, opening: str, proposer: Player, partner: Player) -> None:
    facedown = any(lot.facedown for lot in _lots(state))
    for lot in _lots(state):
        _put(state, lot._replace(shown=not lot.asked))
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
        veiled = _backs(state, proposer) or _lots(state)[0].facedown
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


def _draft_options(state: State) -> Iterator[Option]:
    lots, name = _lots(state), state.catalog.name
    if any(lot != Lot(lot.seat) for lot in lots):
        yield PROPOSE._replace(final=bool(lots[0].facedown))
    for index, (verb, section) in enumerate((("give", "You give"), ("ask", "You ask for"))):
        lot = lots[index]
        owner = state.players[lot.seat]
        items = [("trade", f"up to {owner.trade}")] if owner.trade and not lot.trade else []
        items += (
            [("culture", f"up to {owner.culture}")] if owner.culture and not lot.culture else []
        )
        items += [(resource, "") for resource in distinct(owner.resources)]
        if index:
            backs = _backs(state, owner)
            wanted = (b for b in distinct(backs) if backs.count(b) > lot.asked.count(b))
            items += [(back, "they show it before you agree") for back in wanted]
        for item, detail in items:
            label = name(item)[0].upper() + name(item)[1:]
            yield Option(
                f"{verb}:{item}", label, detail, section=section, value=DealItem(index, item)
            )
        for card in decks.one_of_each(state, owner.hand) if not index else ():
            if decks.back_of(state, card) in _TRADABLE:
                text = state.catalog[card].text
                yield Option(
                    f"give:{card}",
                    name(card),
                    text,
                    "",
                    section,
                    None,
                    card,
                    True,
                    value=DealItem(0, card),
                )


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
        for card in decks.one_of_each(state, partner.hand):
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
