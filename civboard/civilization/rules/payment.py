"""Paying for a resource ability: what can pay, and what could, judging by the cards' backs."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from civboard.civilization.content.cards import Card
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.terms import MARKET_RESOURCES, Permit
from civboard.civilization.hooks.powers import has_marker, may, powers
from civboard.civilization.rules.decks import one_of_each
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Option
from civboard.kit.wording import listing

Cost: TypeAlias = tuple[str, ...]
Faces: TypeAlias = frozenset[str]
"""The resources that one item can be spent as."""


@cache
def cost_text(cost: Cost) -> str:
    if "any" in cost:
        return "any resource" if len(cost) == 1 else f"any {len(cost)} resources"
    return listing(cost) if cost else ""


@cache
def behind(catalog: Catalog, back: str) -> tuple[Card, ...]:
    """Every card that could be the one with this back."""
    return tuple(card for card in catalog.cards.values() if card.back == back)


@cache
def _faces(catalog: Catalog, item: str, wild: bool) -> Faces:
    """The resources that an item can be spent as. For a back, those of any card with that back."""
    if item in MARKET_RESOURCES:
        faces = {item}
    else:
        cards = (catalog[item],) if item in catalog.cards else behind(catalog, item)
        faces = {resource for card in cards for resource in card.resources}
    if faces:
        faces.update(("any", *MARKET_RESOURCES) if wild else ("any",))
    return frozenset(faces)


def _covers(cost: Cost, purse: list[Faces]) -> bool:
    if len(cost) > len(purse):
        return False
    if len(cost) == 1:
        return cost[0] in frozenset().union(*purse)
    if not cost or cost[0] == "any":
        return True
    return any(
        cost[0] in faces and _covers(cost[1:], purse[:index] + purse[index + 1 :])
        for index, faces in enumerate(purse)
    )


def _purse(state: State, player: Player, items: Sequence[str]) -> list[Faces]:
    wild = may(state, player, Permit.WILD_RESOURCES)
    # A card that every rival has refused is marked as used for the turn.
    usable = [item for item in items if item not in player.used]
    return [faces for item in usable if (faces := _faces(state.catalog, item, wild))]


def works(state: State, player: Player, card: Card) -> bool:
    """False for a great person card whose owner has no unblockaded marker of its type."""
    person = state.catalog.people.get(card.id)
    return person is None or has_marker(state, player, person.marker)


def _exchanges(state: State, player: Player, cost: Cost, hand: Sequence[str]) -> list[Card]:
    """The cards that would let the player pay this cost with other resources."""
    if len(cost) != 1 or cost[0] in MARKET_RESOURCES:
        return []
    catalog = state.catalog
    cards = [card for card in powers(state, player).exchanges if card.id not in player.used]
    for item in hand if catalog.people else ():
        cards += (catalog[item],) if item in catalog.cards else behind(catalog, item)
    return [
        card
        for card in cards
        if card.exchange and card.exchange.gives == cost[0] and works(state, player, card)
    ]


@lru_cache(maxsize=512)
def _on_offer(catalog: Catalog, items: tuple[str, ...]) -> Faces:
    return frozenset().union(*[_faces(catalog, item, False) for item in items])


@lru_cache(maxsize=256)
def _backs(catalog: Catalog, hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([catalog.backs.get(card, card) for card in hand])


def _affords(state: State, player: Player, cost: Cost, hand: tuple[str, ...]) -> bool:
    items = player.resources + hand
    if len(cost) > len(items):
        return False
    if cost[0] == "any" and len(cost) <= len(player.resources):
        return True
    if cost[0] not in _on_offer(state.catalog, items):
        if not _bends(state.catalog):
            return False
    elif len(cost) == 1 and set(items).isdisjoint(player.used):
        return True
    purse = _purse(state, player, items)
    return _covers(cost, purse) or any(
        card.exchange and card.exchange.takes <= len(purse)
        for card in _exchanges(state, player, cost, hand)
    )


@cache
def _bends(catalog: Catalog) -> bool:
    """Whether any card in play lets one resource pay for another."""
    exchanges = any(card.exchange for card in catalog.cards.values())
    return exchanges or Permit.WILD_RESOURCES in catalog.permits


def can_pay_openly(state: State, player: Player, cost: Cost) -> bool:
    """Whether the player can pay without any facedown card or token."""
    return _affords(state, player, cost, ())


def can_pay(state: State, player: Player, cost: Cost) -> bool:
    return _affords(state, player, cost, player.hand)


def could_pay(state: State, player: Player, cost: Cost) -> bool:
    """Whether the player can pay, for all that the others know."""
    return _affords(state, player, cost, _backs(state.catalog, player.hand))


def could_pay_facedown(state: State, player: Player, cost: Cost) -> bool:
    """Whether a facedown item might go towards the next resource owed, for all others know."""
    backs = _backs(state.catalog, player.hand)
    return any(cost[0] in faces for faces in _purse(state, player, backs)) or len(
        _exchanges(state, player, cost, backs)
    ) > len(_exchanges(state, player, cost, ()))


def ways_to_pay(state: State, player: Player, cost: Cost) -> list[Option]:
    """An option for each item that can pay the next resource owed and leave enough for the rest."""
    catalog, options = state.catalog, []
    held = [*player.resources, *player.hand]
    for item in one_of_each(catalog, held):
        others = held[:]
        others.remove(item)
        if _covers(cost[:1], _purse(state, player, [item])) and _covers(
            cost[1:], _purse(state, player, others)
        ):
            facedown = item in player.hand
            secret = facedown or not can_pay_openly(state, player, cost)
            label = catalog.name(item) if facedown else item.title()
            detail = catalog[item].text if facedown else "goes back to the market"
            options.append(
                Option(f"pay:{item}", label, detail, secret=secret, value=item, final=facedown)
            )
    for card in _exchanges(state, player, cost, player.hand):
        if card.exchange and card.exchange.takes <= len(_purse(state, player, held)):
            secret = card.id in player.hand or card.exchange.takes > len(player.resources)
            option_id = f"exchange:{card.id}"
            options.append(
                Option(
                    option_id,
                    card.name,
                    card.text,
                    secret=secret,
                    value=card.id,
                    final=card.id in player.hand,
                )
            )
    return options
