"""Autocracy."""

from civboard.clash.cards.common import gain_afterwards
from civboard.clash.content.terms import ARMY, SHIP, Mood
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Levy
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.treasury import gain_action
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow


@triggers.RECRUITED.on("nationalism")
def nationalism(use: Use, levy: Levy) -> None:
    if any(unit.kind in (*ARMY, SHIP) for unit in levy.units):
        gain_afterwards.later(use, 1, "mood", "culture")


@stats.BARS_BOOSTS.on("totalitarianism")
def totalitarianism(use: Use, city: City) -> bool:
    return bool(units.army(use.state, use.player.seat, city.space))


@ability("absolute-power", once=True, detail="1 more action")
def absolute_power(use: Use) -> Flow[None]:
    yield from commit(use)
    gain_action(use.state, use.player, use.name)


def _has_angry_city(use: Use) -> bool:
    return any(city.mood is Mood.ANGRY for city in use.state.cities_of(use.player.seat))


@ability(
    "forced-labor",
    once=True,
    needs={"no city is Angry": _has_angry_city},
    detail="Angry cities act as Neutral this turn",
)
def forced_labor(use: Use) -> Flow[None]:
    yield from commit(use)


@stats.ACTING_MOOD.on("forced-labor")
def acts_as_neutral(use: Use, _city: City) -> Mood | None:
    return Mood.NEUTRAL if use.spent else None
