"""The City Management phase."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.hooks.hook_types import spell_out
from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import city_actions, culture, production, yields
from civboard.civilization.rules.abilities import menu
from civboard.civilization.rules.ask import city_option
from civboard.civilization.rules.city_actions import ARTS, HARVEST, PRODUCE, SAME_KIND, may_take
from civboard.civilization.rules.words import good_for
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.ask import DONE, declining

INSTEAD: Final = "Or instead"
NO_ACTION: Final = declining("No action")


def play(state: State, player: Player) -> Flow[None]:
    """Offer the phase's menu once, and carry out the choice."""
    cities = [
        city_option(city, f"{yields.production(state, player, city)} production")
        for city in city_actions.ready_cities(state, player)
    ]
    option = yield from menu(
        state,
        player,
        Timing.CITY_MANAGEMENT,
        "Which city acts next?" if cities else "Anything else in City Management?",
        [*cities, *culture.advance_options(state, player)],
        [DONE],
        refuse=lambda: _phase_refusals(state, player),
    )
    if option is DONE:
        state.finished += 1
    elif option in cities and option:
        yield from act(state, player, player.city_at(option.value))
    elif option:
        yield from culture.buy_step(state, player, option.value)


def _phase_refusals(state: State, player: Player) -> Iterator[Refusal]:
    for city in player.cities:
        if not city_actions.actions_left(state, player, city):
            idle = f"idle under {state.catalog.name(player.government)}"
            yield Refusal(city_option(city).label, "has acted" if city.actions else idle)
    yield from culture.advance_refusals(state, player)


def act(state: State, player: Player, city: City) -> Flow[None]:
    """Have the player choose and carry out one action of a city."""
    city_actions.spare_the_icon(state, player, city)
    made = yields.production(state, player, city)
    options, resources = [], {}
    if may_take(state, player, city, PRODUCE):
        options += production.options(state, player, city, made)
    if may_take(state, player, city, ARTS):
        options.append(_arts_option(yields.arts(state, player, city)))
    if may_take(state, player, city, HARVEST):
        resources = city_actions.harvest_choices(state, player, city)
        options += [_harvest_option(kind, good_for(state, player, kind)) for kind in resources]
    option = yield from menu(
        state,
        player,
        Timing.CITY_ACTION,
        f"What will the {city.name} do? It has {made} production.",
        options,
        [] if options else [NO_ACTION],
        city=city,
        place=city.square,
        refuse=lambda: _refusals(state, player, city, made, bool(resources)),
        preview=lambda option: _preview(state, player, city, option),
    )
    if option is None:
        return
    if option is NO_ACTION:
        city_actions.use_up(city, NO_ACTION.id)
    elif isinstance(option.value, production.Product):
        yield from production.produce(state, player, city, option.value)
    elif option.id == ARTS:
        doing = f"is devoted to the arts, for {yields.arts(state, player, city)} culture"
        if (yield from city_actions.begin(state, player, city, ARTS, doing)):
            yield from city_actions.devote(state, player, city)
    elif (yield from city_actions.begin(state, player, city, HARVEST, f"harvests {option.value}")):
        city_actions.harvest(state, player, option.value, resources[option.value], "harvest")
        yield from city_actions.finish(state, player, city, HARVEST)


@lru_cache(maxsize=64)
def _arts_option(gain: int) -> Option:
    return Option(ARTS, "The arts", f"+{gain} culture", section=INSTEAD)


@lru_cache(maxsize=256)
def _harvest_option(kind: str, use: str) -> Option:
    return Option(
        f"harvest:{kind}", f"Harvest {kind}", use, section=INSTEAD, topic=kind, value=kind
    )


def _refusals(
    state: State, player: Player, city: City, made: int, harvests: bool
) -> Iterator[Refusal]:
    if may_take(state, player, city, PRODUCE):
        yield from production.refusals(state, player, city, made)
    else:
        yield Refusal("Produce", SAME_KIND, section="Produce")
    if not may_take(state, player, city, ARTS):
        yield Refusal("The arts", SAME_KIND, section=INSTEAD)
    if not may_take(state, player, city, HARVEST):
        yield Refusal("Harvest", SAME_KIND, section=INSTEAD)
    elif not harvests:
        yield Refusal(
            "Harvest", city_actions.harvest_obstacle(state, player, city), section=INSTEAD
        )


def _preview(state: State, player: Player, city: City, option: Option) -> Iterator[str]:
    if option.id == ARTS:
        parts = spell_out(yields.arts_parts(state, player, city))
        yield f"{yields.arts(state, player, city)} culture = {parts}."
        yield from city_actions.foreseen(state, player, city, ARTS)
    elif isinstance(item := option.value, production.Product):
        squares = production.sites(state, player, city, item.id)
        yield from production.siting(state, player, item.id, squares)
        parts = spell_out(yields.production_parts(state, player, city))
        yield f"{yields.production(state, player, city)} production = {parts}."
        if item.rushed:
            left = player.trade - item.rushed
            yield f"It costs {item.price}. Rushing takes your trade from {player.trade} to {left}."
        yield from production.foreseen(state, player, item.id)
        yield from city_actions.foreseen(state, player, city, PRODUCE)
    elif verb_of(option) is Verb.HARVEST:
        yield f"The market has {state.market.resources[option.value]} {option.value}."
        yield from city_actions.foreseen(state, player, city, HARVEST)
