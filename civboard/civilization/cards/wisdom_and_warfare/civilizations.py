"""The Aztecs, Japan, Mongolia and the Zulu. England and France are described by their assets."""

from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import TriggerOrder, Use
from civboard.civilization.rules import exploration, units
from civboard.civilization.rules.treasury import gain_culture, gain_trade
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow


@triggers.BATTLE_WON.on("aztecs")
def trade_for_winning(use: Use) -> None:
    gain_trade(use.state, use.player, use["trade"], use.name)


@triggers.BATTLE_FOUGHT.on("aztecs")
def culture_for_the_dead(use: Use, won: bool, killed: int) -> None:
    gain_culture(use.state, use.player, killed, use.name)


@triggers.GREAT_PERSON_GAINED.on("aztecs")
def units_for_a_great_person(use: Use) -> Flow[None]:
    yield from units.gain_free_units(use.state, use.player, use["units"], use.name, optional=True)


@stats.UNIT_STRENGTH.on("japan")
def stronger_infantry(use: Use, unit_type: str) -> int:
    return use["strength"] if unit_type == "infantry" else 0


@stats.LOOT_WON.on("mongolia")
def plunder(use: Use, attacking: bool) -> int:
    return use["loot"] if attacking else 0


def _huts_to_explore(use: Use) -> bool:
    return not use.state.board.tokens.keys().isdisjoint(use.player.cities[-1].outskirts)


def _huts_await(use: Use) -> Change:
    """The change that would improve the Zulu huts, if it came first.

    With the policy Military Tradition, the army from a Friendly Barbarian brings a unit.
    """
    settled = not {"military-tradition", "pacifism"}.isdisjoint(use.player.cards)
    barbarians = "hut-friendly-barbarian" in use.state.catalog.tokens
    return Change.POLICY if barbarians and not settled else Change.NOTHING


@triggers.CITY_FOUNDED.on(
    "zulu", order=TriggerOrder(awaits=_huts_await, due=_huts_to_explore, does="explore the huts")
)
def explore_the_huts(use: Use, city: City) -> Flow[None]:
    for square in city.outskirts:
        if square in use.state.board.tokens:
            yield from exploration.explore(use.state, use.player, square)
