"""Quick estimates of who would win a battle, from public knowledge."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.terms import GROUND_UNITS, Permit
from civboard.civilization.hooks.powers import Powers, powers
from civboard.civilization.rules import combat, figures
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import steps_between

SIEGE_ARMIES: Final = 3
WATCH: Final = 3
"""How many moves from a capital an army begins to count as a danger."""


class Force(NamedTuple):
    units: int
    strength: float
    """The average strength of the units."""
    hand: int
    """The size of the battle hand with one army."""
    bonus: int

    def drawn(self, armies: int = 1, extra: int = 0) -> int:
        return min(self.units, self.hand + combat.HAND_PER_EXTRA_ARMY * (armies - 1) + extra)

    def score(self, armies: int = 1, extra: int = 0) -> float:
        return self.drawn(armies, extra) * self.strength + self.bonus


@lru_cache(maxsize=256)
def card_strength(catalog: Catalog, unit: str, rank: int) -> float:
    """The mean of strength and health, for a unit card or for a type's average card."""
    cards = [card for card in catalog.units.values() if unit in (card.id, card.type)]
    total = sum(
        card.copies * (card.strength[rank - 1] + (card.health or card.strength)[rank - 1])
        for card in cards
    )
    return total / 2 / sum(card.copies for card in cards)


def unit_strength(state: State, cards: Powers, unit: str) -> float:
    rank = cards.ranks.get(state.catalog.backs.get(unit, unit), 1)
    return card_strength(state.catalog, unit, rank) + cards.flat.get("unit_strength", 0)


@lru_cache(maxsize=512)
def _average(catalog: Catalog, cards: Powers, units: tuple[str, ...]) -> float:
    ranks, backs = cards.ranks, catalog.backs
    total = sum([card_strength(catalog, u, ranks.get(backs.get(u, u), 1)) for u in units])
    return total / max(1, len(units)) + cards.flat.get("unit_strength", 0)


def force_of(state: State, player: Player, units: tuple[str, ...] | None = None) -> Force:
    """A player's force, with its own units or else with these."""
    cards, icons = powers(state, player), state.catalog.icons
    markers, stacks = state.board.markers, state.board.stacks
    bonus = cards.flat.get("combat_bonus", 0)
    for city in player.cities:
        for square in city.outskirts:
            if square in markers and markers[square] in icons:
                blockaded = square in stacks and stacks[square].seat != player.seat
                bonus += 0 if blockaded else icons[markers[square]].combat
    if player.cards:
        bonus += 4 * (player.counters.get("military-industrial-complex", 0) // 2)
    strength = _average(state.catalog, cards, player.units if units is None else units)
    return Force(len(player.units), strength, combat.HAND + cards.flat.get("battle_hand", 0), bonus)


def trump_balance(state: State, ours: Sequence[str], theirs: Sequence[str]) -> float:
    """The share of meetings in which our unit trumps theirs, less the share of the reverse."""
    lines = state.catalog.unit_lines
    trumped = sum([theirs.count(lines[kind].trumps or "") for kind in ours])
    trumping = sum([ours.count(lines[kind].trumps or "") for kind in theirs])
    return (trumped - trumping) / max(1, len(ours)) / max(3, len(theirs))


def barbarians(state: State) -> Force:
    return Force(len(GROUND_UNITS), card_strength(state.catalog, GROUND_UNITS[0], 1), 3, 0)


def city_defence(force: Force, city: City) -> float:
    bonus = combat.CAPITAL_BONUS if city.capital else combat.CITY_BONUS
    # Behind walls the defender also gets the last word.
    walls = (combat.WALLS_BONUS + 2) * city.walls
    return force.score(extra=combat.HAND_FOR_A_CITY) + bonus + walls


def chance(attack: float, defence: float) -> float:
    """The attacker's chance, from both sides' scores before any unit falls."""
    lead = (attack - defence + 0.6) / (1.6 + 0.09 * defence)
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


def besiegers(state: State, player: Player, moves: float = WATCH) -> dict[int, int]:
    """By seat, how many rival armies are within so many moves of the player's capital."""
    home, near = player.capital.square, dict[int, int]()
    for square, stack in state.board.stacks.items():
        if stack.armies and stack.seat != player.seat:
            speed = powers(state, state.players[stack.seat]).speed
            if steps_between(square, home) <= moves * speed:
                near[stack.seat] = near.get(stack.seat, 0) + stack.armies
    return near


def danger(state: State, player: Player, moves: float = WATCH) -> float:
    """The chance of losing the capital to a rival whose armies are within so many moves of it.

    A government that forbids attacks on cities is no comfort: any turn can start with a change.
    """
    capital, worst = player.capital, 0.0
    near = besiegers(state, player, moves)
    defence = city_defence(force_of(state, player), capital) if near else 0
    for seat, armies in near.items():
        rival = state.players[seat]
        attack = force_of(state, rival).score(min(armies, figures.stacking_limit(state, rival)))
        # The rival goes on arming while it marches.
        worst = max(worst, chance(attack + 3, defence))
    return worst


def pressure(state: State, player: Player) -> float:
    """The chance that rival armies near the player's figures or cities would beat one army."""
    stacks, seat = state.board.stacks, player.seat
    own = [city.square for city in player.cities]
    own += [square for square, stack in stacks.items() if stack.seat == seat]
    near: dict[int, int] = {}
    for square, stack in stacks.items():
        if stack.seat != seat and stack.armies > near.get(stack.seat, 0):
            reach = powers(state, state.players[stack.seat]).speed + 2
            if any(steps_between(square, other) <= reach for other in own):
                near[stack.seat] = stack.armies
    if not near:
        return 0
    defence = force_of(state, player).score()
    return max(chance(force_of(state, state.players[s]).score(n), defence) for s, n in near.items())


def turns_to_conquer(state: State, player: Player, rivals: list[Player]) -> list[float]:
    """For each rival, how long it would take to arm, march and take their capital."""
    cards, force = powers(state, player), force_of(state, player)
    armies = [
        square
        for square, stack in state.board.stacks.items()
        if stack.seat == player.seat
        for _ in range(stack.armies)
    ]
    armies += [player.capital.square] * max(0, 2 - len(armies))
    attack = force.score(min(SIEGE_ARMIES, cards.stacking + cards.flat.get("stacking_limit", 0)))
    delay = 1.5 + 1.5 * (Permit.NO_CITY_ATTACKS in cards.permits)
    turns = []
    for rival in rivals:
        capital = rival.capital
        march = (
            sorted([steps_between(square, capital.square) for square in armies])[1] / cards.speed
        )
        arming = max(0, city_defence(force_of(state, rival), capital) + 4 - attack) / 1.9
        turns.append(delay + max(march, arming) + 0.4 * min(march, arming))
    return turns
