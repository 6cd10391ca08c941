"""Corrections to the rules of thumb for the economic victory, fitted to computers' games.

An option has traits, such as "a harvest", and the position has circumstances, such as the lead in
coins. Each pair of a trait and a circumstance has a weight, which adjusts the option's worth.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import Final, NamedTuple, TypeAlias

from civboard.civilization.bots import forces
from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.forecast import Forecast
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import figures

FILE: Final = files(__package__) / "lessons.json"
"""The fitted weights, which `scripts/fit_lessons.py` writes."""

Traits: TypeAlias = Mapping[str, float]
"""What sort of option one is, such as a harvest or a march on a village, and how much so."""


class Circumstances(NamedTuple):
    """Numbers that describe a player's position, such as their income and their lead in coins.

    Each is about 0 in a usual position, and seldom beyond 1 either way.
    """

    always: float
    expansions: float
    opening: float
    coins: float
    lead: float
    one_city: float
    three_cities: float
    income: float
    trade: float
    culture: float
    resources: float
    armies: float
    scouts: float
    units: float
    stronger: float
    pressure: float
    speed: float
    peaceful: float
    coins_by_battle: float
    coins_by_resources: float
    coins_by_trade: float
    coins_by_culture: float


def circumstances(mine: Forecast, rival: Forecast, pressure: float) -> Circumstances:
    state, me = mine.state, mine.player
    armies, scouts = figures.on_map(state, me)
    stronger = forces.force_of(state, me).score(2) - forces.force_of(state, rival.player).score(2)
    tokens = sum([bool(state.catalog[card].resources) for card in me.hand])
    amounts = (
        1,
        bool(state.expansions) - 0.5,
        (state.turn <= 2) - 0.25,
        (max(mine.coins, rival.coins) - 5) / 7,
        (mine.coins - rival.coins) / 5,
        (len(me.cities) < 2) - 0.3,
        (len(me.cities) > 2) - 0.2,
        (mine.income - 11) / 10,
        (me.trade - 12) / 14,
        (me.culture - 3) / 6,
        (len(me.resources) + tokens - 1.5) / 3,
        (armies - 2) / 2,
        (scouts - 1) / 1.5,
        (len(me.units) - 4) / 3,
        stronger / 10,
        1.5 * pressure - 0.3,
        (mine.powers.speed > 2) - 0.4,
        Permit.PEACEFUL_VILLAGES in mine.powers.permits,
        *((tech in me.techs and mine.coin_room(tech) > 0) - 0.4 for tech in COIN_TECHS),
    )
    # Nothing was learned about the extremes.
    return Circumstances(*(max(-1.5, min(1.5, amount)) for amount in amounts))


@cache
def table() -> dict[str, Sequence[float]]:
    """The fitted weights: for each kind of option, one weight for each field of `Circumstances`."""
    lessons = json.loads(FILE.read_text(encoding="utf-8"))
    return {
        trait: [points.get(name, 0) for name in Circumstances._fields]
        for trait, points in lessons.items()
    }


def correction(traits: Traits, now: Circumstances) -> float:
    lessons = table()
    return sum([n * sum(map(mul, lessons.get(trait, ()), now)) for trait, n in traits.items()])
