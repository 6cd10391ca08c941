"""Arabia, Greece, India and Spain."""

from typing import Final

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.investments import INVESTED
from civboard.civilization.content.cards import Tech
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import culture, production, setup, treasury, yields
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow

ADVANCED_GREECE: Final = "advanced-greece"


@triggers.DEALT.on("arabia")
def start_with_resources(use: Use) -> None:
    for resource in treasury.in_stock(use.state):
        treasury.take_resource(use.state, use.player, resource, use.name)


@triggers.RESOURCES_SPENT.on("arabia")
def culture_for_spending(use: Use, spent: int) -> None:
    each = use["advanced" if "advanced-arabia" in use.state.variants else "culture"]
    treasury.gain_culture(use.state, use.player, each * spent, use.name)


@INVESTED.on("arabia", order=common.A_FREE_STEP)
def step_for_investing(use: Use, card: str) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, 1, use.name)


def rivals_without(use: Use, tech: Tech) -> list[Player]:
    """The rivals who neither know a tech nor are researching it."""
    rivals = use.state.rivals(use.player)
    return [rival for rival in rivals if tech.id not in rival.techs and rival.research != tech.id]


@triggers.TECH_LEARNED.on("greece")
def culture_for_new_ideas(use: Use, tech: Tech) -> None:
    if ADVANCED_GREECE in use.state.variants:
        amount = use["culture"] * len(rivals_without(use, tech))
        treasury.gain_culture(use.state, use.player, amount, use.name)


@triggers.FIRST_KEEPS_TRADE.on("greece")
def trade_kept_for_new_ideas(use: Use) -> bool:
    return ADVANCED_GREECE not in use.state.variants


@stats.ARTS.on("india")
def culture_from_resources(use: Use, city: City) -> int:
    return sum(bool(icons.resource) for icons in yields.worked_icons(use.state, use.player, city))


@triggers.FIGURES_PLACED.on("spain")
def place_the_white_scout(use: Use) -> Flow[None]:
    yield from setup.place_figure(use.state, use.player, "scout")


@triggers.TILE_DISCOVERED.on("spain")
def a_building_for_each_tile(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    basic = [building for building in state.catalog.buildings.values() if not building.upgrades]
    items = production.placeable(state, player, basic)
    yield from production.build_free(state, player, items, use.name, optional=True)
