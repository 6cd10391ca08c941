"""Which cards work for a player right now, and what they add up to."""

from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

from civboard.civilization.content.cards import Building, Card, Tech
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.terms import GROUND_UNITS, Permit
from civboard.civilization.hooks.registry import REGISTRY, Ability
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.kit.hooks import SumOfCards

STARTING_SPEED: Final = 2
STARTING_STACK: Final = 2


class Powers(SumOfCards[Card, Ability]):
    """The combined effect of a set of cards, with their permits and what they unlock."""

    def __init__(self, catalog: Catalog, ids: tuple[str, ...]) -> None:
        super().__init__(REGISTRY, catalog, [catalog.cards[card] for card in ids if card])
        permits: set[Permit] = set()
        unlocked: set[str] = set()
        self.exchanges: list[Card] = []
        self.speed, self.stacking = STARTING_SPEED, STARTING_STACK
        self.ranks: dict[str, int] = dict.fromkeys(GROUND_UNITS, 1)
        """The rank of each unlocked type of unit."""
        for card, gives, exchanges, unlocks, speed, stacking, ranks in map(_grants, self.cards):
            permits |= gives
            unlocked |= unlocks
            if exchanges:
                self.exchanges.append(card)
            if speed or stacking:
                self.speed, self.stacking = max(self.speed, speed), max(self.stacking, stacking)
            for unit_type, rank in ranks:
                self.ranks[unit_type] = max(rank, self.ranks.get(unit_type, 0))
        self.permits = frozenset(permits)
        self.buildings = _buildings(catalog, frozenset(catalog.buildings.keys() & unlocked))
        every = Permit.ALL_GOVERNMENTS in permits
        self.governments = _governments(
            catalog, frozenset(catalog.governments.keys() & unlocked), every
        )


class _Grants(NamedTuple):
    """The fields of a card that `Powers` adds up. They are quicker to read than the card's own."""

    card: Card
    permits: frozenset[Permit]
    exchanges: bool
    unlocks: frozenset[str] = frozenset()
    speed: int = 0
    stacking: int = 0
    ranks: tuple[tuple[str, int], ...] = ()


@cache
def _grants(card: Card) -> _Grants:
    common = card, frozenset(card.permits), bool(card.exchange)
    if not isinstance(card, Tech):
        return _Grants(*common)
    ranks = tuple(card.ranks.items())
    return _Grants(*common, frozenset(card.unlocks), card.speed, card.stacking, ranks)


@lru_cache(maxsize=1024)
def _buildings(catalog: Catalog, unlocked: frozenset[str]) -> list[Building]:
    return [
        building
        for building in catalog.buildings.values()
        if building.id in unlocked and catalog.upgrade_of.get(building.id) not in unlocked
    ]


@lru_cache(maxsize=512)
def _governments(catalog: Catalog, unlocked: frozenset[str], every: bool) -> list[str]:
    return [
        government.id
        for government in catalog.governments.values()
        if not government.transitional
        and (every or government.initial or government.id in unlocked)
    ]


@REGISTRY.derived
@lru_cache(maxsize=256)
def _sum_of(
    catalog: Catalog,
    expansions: tuple[str, ...],
    variants: tuple[str, ...],
    civilization: str,
    government: str,
    techs: tuple[str, ...],
    others: tuple[str, ...],
) -> Powers:
    if government and (suspended := catalog.governments[government].suspends):
        others = tuple(card for card in others if catalog[card].kind != suspended)
    return Powers(catalog, (*expansions, *variants, civilization, government, *techs, *others))


class _Latest(dict[int, tuple[Any, ...]]):
    """A cache of each seat's last `Powers`, with all that it came from."""

    def cache_clear(self) -> None:
        self.clear()


_LATEST: Final = REGISTRY.derived(_Latest())
_NOT_YET: Final[tuple[Any, ...]] = (None,) * 9


def powers(state: State, player: Player) -> Powers:
    """What a player's cards give now. Blockaded wonders and great people give nothing."""
    # This is the most called function of the game, and its answer is nearly always the last one.
    wonders, cards = player.wonders, player.cards
    if wonders:
        stacks = state.board.stacks
        for square in wonders.values():
            if square in stacks and stacks[square].seat != player.seat:
                wonders = _without(wonders, square)
    if cards and not state.catalog.people.keys().isdisjoint(cards):
        cards = _working(state, player)
    latest, techs, government, lasting, civilization, variants, catalog, had_cards, had_wonders = (
        _LATEST.get(player.seat, _NOT_YET)
    )
    if (
        techs is player.techs
        and government is player.government
        and lasting is player.lasting
        and civilization is player.civilization
        and variants is state.variants
        and catalog is state.catalog
        and (had_cards is cards or had_cards == cards)
        and had_wonders == wonders
    ):
        summed: Powers = latest
        return summed
    techs, government, lasting = player.techs, player.government, player.lasting
    civilization, variants, catalog = player.civilization, state.variants, state.catalog
    others = (*lasting, *sorted(wonders), *cards)
    summed = _sum_of(catalog, state.expansions, variants, civilization, government, techs, others)
    held = techs, government, lasting, civilization, variants, catalog, cards, wonders.copy()
    _LATEST[player.seat] = summed, *held
    return summed


def _without(wonders: dict[str, int], blockaded: int) -> dict[str, int]:
    return {wonder: square for wonder, square in wonders.items() if square != blockaded}


def _working(state: State, player: Player) -> tuple[str, ...]:
    """The player's `cards`, less the great person cards that lack an unblockaded marker."""
    people = state.catalog.people
    return tuple(
        [c for c in player.cards if c not in people or has_marker(state, player, people[c].marker)]
    )


def _unblockaded(state: State, player: Player, square: int) -> bool:
    stack = state.board.stacks.get(square)
    return stack is None or stack.seat == player.seat


def may(state: State, player: Player, permit: Permit) -> bool:
    """Whether any of the player's cards gives this permit."""
    return permit in state.catalog.permits and permit in powers(state, player).permits


def may_after_move(state: State, player: Player, permit: Permit) -> bool:
    """Like `may`, but figures that are only crossing a wonder do not blockade it."""
    move, board = state.move, state.board
    if move and player.wonders and move.square not in board.halted:
        wonder = board.markers.get(move.square, "")
        if wonder in player.wonders and permit in state.catalog[wonder].permits:
            return board.stacks[move.square].size == move.armies + move.scouts or may(
                state, player, permit
            )
    return may(state, player, permit)


def has_marker(state: State, player: Player, marker: str) -> bool:
    """Whether a marker of this kind lies unblockaded in the player's outskirts."""
    markers = state.board.markers
    for city in player.cities:
        for square in city.outskirts:
            if markers.get(square) == marker and _unblockaded(state, player, square):
                return True
    return False
