"""What the learned win chance knows of each seat. A feature that is left out counts as 0.

Every feature is public, and is scaled to about 1.
"""

import re
from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.bots.features import peace, war
from civboard.civilization.bots.features.holdings import RARE, Amounts, Holdings
from civboard.civilization.content.catalog import GAME, catalog
from civboard.civilization.rules import combat
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import State
from civboard.kit.assets import expansion_ids

_LONG_GAME: Final = 10
_HARMFUL: Final = re.compile("(fears|city-2):.*|blockaded|culture-short|soonest|no-city-attacks")
_MIXED: Final = re.compile(
    "time|turn|opening|seats|duel|phase:.*|goes-first.*|has-moved|(attacks|defends):[a-z]*"
    "|room-for-a-city|.*-government|armies-at-home|coin-tokens"
)
_HELPFUL_CARDS: Final = ("tech", "wonder", "building", "great-person")


def features(state: State, _viewer: int | None) -> list[Amounts]:
    rows: list[Amounts] = [{player.civilization: RARE} for player in state.players]
    if not all(player.cities for player in state.players):
        return rows
    if state.battle:
        state = _without_battle(state, state.battle, rows)
    seats = [Holdings(state, player) for player in state.players]
    table: Amounts = {
        "time": min(_LONG_GAME, *[seat.soonest for seat in seats]) / _LONG_GAME,
        "turn": min(state.turn, 16) / 8,
        "opening": max(0, 5 - state.turn) / 3,
        "seats": len(seats) - 2,
        "duel": len(seats) == 2,
        f"phase:{state.phase}": 1,
        **dict.fromkeys(state.expansions, 1),
        **dict.fromkeys(state.variants, RARE),
    }
    for seat, row in zip(seats, rows, strict=True):
        row |= table
        peace.add_features(seat, row)
        war.add_own_features(seat, row)
    war.add_threats(seats, rows)
    return rows


def direction(name: str) -> int:
    """Most features can only help. Civilizations, policies and the set-up can go either way."""
    expansions = expansion_ids(GAME)
    card = catalog(expansions).cards.get(name)
    if _HARMFUL.fullmatch(name):
        return -1
    mixed = (
        card.kind not in _HELPFUL_CARDS if card else _MIXED.fullmatch(name) or name in expansions
    )
    return 0 if mixed else 1


def _without_battle(state: State, battle: Battle, rows: list[Amounts]) -> State:
    """The state with the battle's units back home. Who is winning it goes into the rows."""
    scores, home = [], state.copy()
    for side in battle.sides:
        player = home.players[side.seat]
        held = forces.force_of(state, player).strength if player.units else 2
        scores.append(
            combat.score(state, battle, side)
            + (2 if side.barbarian_rank else held) * len(side.hand)
        )
        if not side.barbarian_rank:
            player.units += tuple(unit for unit in side.hand if unit in state.catalog.units)
            player.units += tuple(fighter.unit for fighter in side.fronts.values())
    capital = battle.square in state.players[battle.defender.seat].capital.centres
    stake = "capital" if capital and battle.target == "city" else battle.target
    lead = forces.chance(*scores)
    for side, chance in zip(battle.sides, (lead, 1 - lead), strict=True):
        if not side.barbarian_rank:
            role = "attacks" if side is battle.attacker else "defends"
            rows[side.seat] |= {f"{role}:{stake}": 1, f"{role}:{stake}:winning": chance}
    return home
