"""Which cards work for a player right now, and what they add up to."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Final

from civboard.clash.content.cards import Card
from civboard.clash.content.catalog import Catalog
from civboard.clash.content.terms import RESOURCES, Permit
from civboard.clash.hooks.registry import REGISTRY, Ability
from civboard.clash.state.game import State
from civboard.clash.state.player import Player

CAPS: Final = dict.fromkeys(RESOURCES, 7) | {"food": 2}
_NOT_YET: Final[tuple[Any, ...]] = (None,) * 8


@cache
def _order(catalog: Catalog) -> dict[str, int]:
    return {card: index for index, card in enumerate(catalog.cards)}


@cache
def _standing(catalog: Catalog) -> dict[str, tuple[tuple[Card, Callable[..., Any]], ...]]:
    """The hooks that work for every player, whoever has the card."""
    hooks: dict[str, tuple[tuple[Card, Callable[..., Any]], ...]] = {}
    for card in catalog.cards.values():
        for name, function, always in REGISTRY.hooked.get(card.id, ()):
            if always:
                hooks[name] = (*hooks.get(name, ()), (card, function))
    return hooks


class Powers:
    """The sum of a set of cards. It is shared between states, so it never changes."""

    def __init__(self, catalog: Catalog, ids: set[str], owned: tuple[str, ...]) -> None:
        ids |= {
            lent
            for card in owned
            for advance, lent in catalog.cards[card].lends.items()
            if advance in owned
        }
        self.ids = frozenset(ids)
        self.cards = [catalog.cards[card] for card in sorted(ids, key=_order(catalog).__getitem__)]
        self.permits: set[Permit] = set()
        self.immune: set[str] = set()
        self.caps: dict[str, int] = dict(CAPS.items())
        self.yields: dict[str, tuple[str, ...]] = {}
        self.flat: dict[str, int] = {}
        self.hooks = _standing(catalog).copy()
        self.abilities: dict[str, list[tuple[Card, Ability]]] = {}
        for card in self.cards:
            self._add(card)
        self.buildings = [kind for kind in catalog.buildings.values() if kind.needs in ids]

    def _add(self, card: Card) -> None:
        self.permits.update(card.permits)
        self.immune.update(card.immune)
        self.caps.update(card.caps.items())
        for terrain, goods in card.yields.items():
            self.yields[terrain] = tuple(dict.fromkeys((*self.yields.get(terrain, ()), *goods)))
        for stat, amount in card.modifiers.items():
            self.flat[stat] = self.flat.get(stat, 0) + amount
        for name, function, always in REGISTRY.hooked.get(card.id, ()):
            if not always:
                self.hooks[name] = (*self.hooks.get(name, ()), (card, function))
        for ability in REGISTRY.abilities.get(card.id, ()):
            if not ability.played:
                for timing in ability.timings:
                    self.abilities.setdefault(timing, []).append((card, ability))


@lru_cache(maxsize=1024)
def _sum_of(
    catalog: Catalog, advances: tuple[str, ...], leader: str, *others: tuple[str, ...]
) -> Powers:
    return Powers(catalog, {*advances, leader}.union(*others) - {""}, advances)


REGISTRY.caches += [_standing.cache_clear, _sum_of.cache_clear]


def powers(state: State, player: Player) -> Powers:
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
    return permit in powers(state, player).permits


def uses(state: State, player: Player, card: str) -> bool:
    """Whether the player has a card's power, owned or borrowed. Compare `Player.owns`."""
    return card in powers(state, player).ids
