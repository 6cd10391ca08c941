"""Which cards work for a player right now, and what they add up to."""

from functools import cache, lru_cache
from typing import Any, Final

from civboard.clash.content.cards import Card
from civboard.clash.content.catalog import Catalog
from civboard.clash.content.terms import RESOURCES, Permit
from civboard.clash.hooks.registry import REGISTRY, Ability
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.kit.hooks import SumOfCards

CAPS: Final = dict.fromkeys(RESOURCES, 7) | {"food": 2}
_NOT_YET: Final[tuple[Any, ...]] = (None,) * 8


@cache
def _order(catalog: Catalog) -> dict[str, int]:
    return {card: index for index, card in enumerate(catalog.cards)}


@cache
def _grants_anything(card: Card) -> bool:
    """Whether `Powers._add` has anything to do for a card. For most it has not."""
    return bool(card.permits or card.immune or card.caps or card.yields)


class Powers(SumOfCards[Card, Ability]):
    """The combined effect of a set of cards, with their permits, caps and yields."""

    def __init__(self, catalog: Catalog, ids: set[str], owned: tuple[str, ...]) -> None:
        ids |= {
            lent
            for card in owned
            for advance, lent in catalog.cards[card].lends.items()
            if advance in owned
        }
        self.ids = frozenset(ids)
        cards = [catalog.cards[card] for card in sorted(ids, key=_order(catalog).__getitem__)]
        super().__init__(REGISTRY, catalog, cards)
        self.permits: set[Permit] = set()
        self.immune: set[str] = set()
        self.caps: dict[str, int] = dict(CAPS.items())
        self.yields: dict[str, tuple[str, ...]] = {}
        for card in filter(_grants_anything, self.cards):
            self._add(card)
        self.buildings = [kind for kind in catalog.buildings.values() if kind.needs in ids]

    def _add(self, card: Card) -> None:
        self.permits.update(card.permits)
        self.immune.update(card.immune)
        self.caps.update(card.caps.items())
        for terrain, goods in card.yields.items():
            self.yields[terrain] = tuple(dict.fromkeys((*self.yields.get(terrain, ()), *goods)))


@REGISTRY.derived
@lru_cache(maxsize=1024)
def _sum_of(
    catalog: Catalog, advances: tuple[str, ...], leader: str, *others: tuple[str, ...]
) -> Powers:
    return Powers(catalog, {*advances, leader}.union(*others) - {""}, advances)


def powers(state: State, player: Player) -> Powers:
    """The combined effect of all the cards that work for a player now."""
    # The rules ask this dozens of times a choice, and comparing is quicker than hashing.
    last = state.sums.get(player.seat, _NOT_YET)
    found: Powers = last[0]
    _, advances, leader, wonders, cards, lasting, in_play, variants = last
    if (
        advances is player.advances
        and leader is player.leader
        and wonders is player.wonders
        and cards is player.cards
        and lasting is player.lasting
        and in_play is state.in_play
        and variants is state.variants
    ):
        return found
    held = player.wonders, player.cards, player.lasting, state.in_play, state.variants
    found = _sum_of(state.catalog, player.advances, player.leader, *held, state.expansions)
    state.sums[player.seat] = found, player.advances, player.leader, *held
    return found


def may(state: State, player: Player, permit: Permit) -> bool:
    """Whether any of the player's cards gives this permit."""
    return permit in powers(state, player).permits


def uses(state: State, player: Player, card: str) -> bool:
    """Whether the player has a card's power, owned or borrowed. Compare `Player.owns`."""
    return card in powers(state, player).ids
