"""Disbanding figures in a city, for a fortification or a caravan."""

from typing import Final

from civboard.civilization.cards import common
from civboard.civilization.cards.relics import FAME
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import city_actions, movement, production, routes, yields
from civboard.civilization.rules.ask import card_option, choose_city
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.player import City
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, declining
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import a

FORTIFICATION: Final = "fortification"
CARAVAN: Final = "caravan"


def _ways_home(use: Use) -> dict[int, routes.Path]:
    move = use.state.move
    assert move is not None
    near = [city for city in use.player.cities if routes.in_range(move, city.centres)]
    if not near:
        return {}
    found = routes.reach(use.state, use.player, move)
    paths = {city.square: routes.path_into(found, move, city.centres) for city in near}
    return {square: path for square, path in paths.items() if path}


@action(
    FAME,
    at=Timing.MOVING,
    does="an army leaves a fortification, a scout a caravan",
    key="disband",
    label="Disband in a city",
    topic="disbanding",
    once=None,
    needs={"no city of yours is in reach": _ways_home},
)
def disband(use: Use) -> Flow[None]:
    state, player, move, paths = use.state, use.player, use.state.move, _ways_home(use)
    assert move is not None
    city = yield from choose_city(
        player, "Disband in which city?", map(player.city_at, paths), "disbanding"
    )
    found = routes.reach(state, player, move)
    if not (
        yield from movement.travel(state, player, move, found, paths[city.square], " to disband")
    ):
        return
    movement.leave_map(state, move)
    earned = [FORTIFICATION] * bool(move.armies) + [CARAVAN] * bool(move.scouts)
    options = [card_option(state, "leave", kind) for kind in earned if kind not in city.markers]
    old = next((kind for kind in city.markers if kind in (FORTIFICATION, CARAVAN)), None)
    if old:
        options.append(declining(f"Keep the {old}"))
    if marker := (
        yield from choose(player, DecisionKind.CITY_MARKER, "What do they leave there?", options)
    ):
        city.markers = (*(kind for kind in city.markers if kind != old), marker)
        text = f"{player.name}'s {city.name} gains {a(marker)}."
        tell(state, player, EventKind.ABILITY, text, places=(city.square,), topic=marker)


def _fortified(use: Use, battle: Battle) -> City | None:
    """The player's city that is under attack, if it has a fortification."""
    for city in use.player.cities:
        if battle.square in city.centres and FORTIFICATION in city.markers:
            return city
    return None


@stats.DEFENCE_BONUS.on(FAME, label=FORTIFICATION)
def fortification_bonus(use: Use, battle: Battle) -> int:
    return use.state.catalog[FORTIFICATION].numbers["bonus"] if _fortified(use, battle) else 0


@triggers.BATTLE_FOUGHT.on(FAME)
def wear_out_the_fortification(use: Use, won: bool, killed: int) -> None:
    if won and (city := _fortified(use, use.battle)):
        city.markers = without(city.markers, FORTIFICATION)
        text = f"The fortification of {use.player.name}'s {city.name} is used up."
        tell(
            use.state, use.player, EventKind.NOTE, text, places=(city.square,), topic=FORTIFICATION
        )


@action(
    FAME,
    at=Timing.CITY_ACTION,
    does="use the caravan up for more production",
    key="caravan",
    label="Produce with the caravan",
    topic=CARAVAN,
    once=None,
    needs={
        "this city has no caravan": lambda use: CARAVAN in use.city.markers,
        **common.city_may(city_actions.PRODUCE),
        "even then it could produce nothing": lambda use: _with_caravan(use),
    },
)
def produce_with_the_caravan(use: Use) -> Flow[None]:
    state, player, city = use.state, use.player, use.city
    item = yield from choose(
        player, DecisionKind.CITY_ACTION, "Produce what?", _with_caravan(use), CARAVAN
    )
    city.markers = without(city.markers, CARAVAN)
    city_actions.add_production(state, player, city, _load(use), "caravan", [CARAVAN])
    yield from production.produce(state, player, city, item)


def _load(use: Use) -> int:
    return use.state.catalog[CARAVAN].numbers["production"]


def _with_caravan(use: Use) -> list[Option]:
    made = yields.production(use.state, use.player, use.city) + _load(use)
    return production.options(use.state, use.player, use.city, made)
