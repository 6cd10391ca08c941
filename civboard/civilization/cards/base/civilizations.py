"""The six civilizations of the base game."""

from civboard.civilization.cards import common
from civboard.civilization.cards.common import city_may
from civboard.civilization.content.cards import Tech
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import (
    city_actions,
    culture,
    markers,
    movement,
    production,
    routes,
    setup,
    techs,
    treasury,
    units,
)
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.city_actions import PRODUCE
from civboard.civilization.rules.decks import take_from_table
from civboard.civilization.rules.geography import city_centres
from civboard.civilization.rules.great_people import gain_great_person
from civboard.civilization.state.player import City
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus, without


@triggers.TRADE_SET.on("america")
def start_with_a_great_person(use: Use) -> Flow[None]:
    yield from gain_great_person(use.state, use.player, use.name, must_place=True)


@triggers.CAPITAL_PLACED.on("china")
def start_with_walls(use: Use) -> None:
    use.player.capital.walls = True


@triggers.EXPLORED.on("china")
def culture_for_exploring(use: Use, token: str) -> None:
    treasury.gain_culture(use.state, use.player, use["culture"], use.name)


@triggers.BATTLE_FOUGHT.on("china")
def save_a_unit(use: Use, won: bool, killed: int) -> Flow[None]:
    state, player, side = use.state, use.player, use.side
    options = [
        Option(f"save:{unit}", units.owned_unit_name(state, player, unit), topic=unit, value=unit)
        for unit in reversed(distinct(side.fallen))
    ]
    options.append(Option("pass", "Save none", passes=True))
    if unit := (
        yield from choose(player, DecisionKind.SAVE_UNIT, f"{use.name}: save which unit?", options)
    ):
        side.fallen, player.units = without(side.fallen, unit), plus(player.units, unit)
        text = f"{player.name} saves {units.owned_unit_name(state, player, unit)} ({use.name})."
        tell(state, player, EventKind.ABILITY, text, topic=use.card.id)


@triggers.DEALT.on("egypt")
def draw_a_wonder(use: Use) -> None:
    if wonder := markers.draw_wonder(use.state):
        use.state.table += ((use.player.seat, wonder),)


@triggers.CAPITAL_PLACED.on("egypt")
def place_the_wonder(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    for wonder in [item for seat, item in state.table if seat == player.seat]:
        sites = production.sites(state, player, player.capital, wonder)
        square = yield from production.choose_among(state, player, wonder, sites)
        take_from_table(state, player, wonder)
        markers.place(state, player, square, wonder)
        text = f"{player.name} starts with {state.catalog.name(wonder)} at {square_name(square)}."
        tell(state, player, EventKind.WONDER, text, places=(square,), topic=wonder)


def _buildings_for_city(use: Use) -> list[str]:
    return production.placeable(use.state, use.player, cities=[use.city])


@action(
    "egypt",
    at=Timing.CITY_ACTION,
    does="an unlocked building, as this city's action",
    label="free building",
    needs={**city_may(PRODUCE), "no building fits this city": _buildings_for_city},
)
def build_at_no_cost(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, use.city
    item = yield from production.choose_free_item(state, player, _buildings_for_city(use), use.name)
    assert item is not None
    square = yield from production.choose_site(state, player, city, item)
    doing = f"produces {production.described_at(state, item, square)} at no cost ({use.name})"
    # If the action is cancelled, another city may still use the ability.
    if (yield from city_actions.begin(state, player, city, PRODUCE, doing)):
        yield from commit(use, quiet=True)
        yield from city_actions.finish(state, player, city, PRODUCE)
        yield from production.deliver(state, player, item, square)


@triggers.WONDERS_ENDURE.on("egypt")
def wonders_endure(use: Use) -> bool:
    return "advanced-egypt" in use.state.variants


@triggers.TECH_LEARNED.on("germany")
def arm_with_each_upgrade(use: Use, tech: Tech) -> Flow[None]:
    for unit_type in tech.ranks:
        units.gain_unit(use.state, use.player, unit_type, use.name)
    if tech.ranks:
        yield from treasury.take_any_resource(use.state, use.player, use.name)


@triggers.TECH_IS_FINAL.on("germany")
def an_upgrade_draws_a_unit(use: Use, tech: Tech) -> bool:
    return bool(tech.ranks)


@triggers.WONDER_BUILT.on("rome")
@triggers.CITY_CONQUERED.on("rome")
def step_for_glory(use: Use) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, 1, use.name)


@triggers.CITY_FOUNDED.on("rome", order=common.A_FREE_STEP)
def step_for_a_city(use: Use, city: City) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, 1, use.name)


@triggers.EXPLORED.on("rome", order=common.A_FREE_STEP)
def step_for_a_village(use: Use, token: str) -> Flow[None]:
    yield from culture.free_steps(use.state, use.player, int(token == "village"), use.name)


@triggers.FIGURES_PLACED.on("russia")
def place_the_white_army(use: Use) -> Flow[None]:
    yield from setup.place_figure(use.state, use.player, "army")


def _infiltrations(use: Use) -> dict[int, routes.Path]:
    """A path into each rival's city that the moving figure can enter and learn a tech in."""
    state, player, move = use.state, use.player, use.state.move
    assert move is not None
    near = [
        (rival, city)
        for rival in state.rivals(player)
        for city in rival.cities
        if routes.in_range(move, city.centres)
    ]
    if not near:
        return {}
    found = routes.reach(state, player, move)
    return {
        path[-1]: path
        for rival, city in near
        if (path := routes.path_into(found, move, city.centres))
        and techs.learnable(state, player, rival.techs)
    }


def _moving_alone(use: Use) -> bool:
    move = use.state.move
    return move is not None and move.armies + move.scouts == 1


@action(
    "russia",
    at=Timing.MOVING,
    does="give up the figure in a rival's city, and learn a tech of theirs",
    label="steal a tech",
    needs={
        "the figure must move alone": _moving_alone,
        "no city in reach has a tech for you": _infiltrations,
    },
)
def steal_a_tech(use: Use) -> Flow[None]:
    state, player, move = use.state, use.player, use.state.move
    assert move is not None
    paths = _infiltrations(use)
    square = yield from choose_square(state, player, "Enter which city?", paths, topic=use.card.id)
    found = routes.reach(state, player, move)
    if (yield from movement.travel(state, player, move, found, paths[square], " to steal a tech")):
        rival = state.players[city_centres(state)[square]]
        yield from commit(use, f"and gives up the figure in {rival.name}'s city")
        movement.leave_map(state, move)
        known = techs.learnable(state, player, rival.techs)
        yield from techs.learn_one_of(state, player, known, use.name)
