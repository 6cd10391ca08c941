"""The Huns' Nomads: small cities that move like land units, alone or with a group."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import FOREST, MOUNTAIN, PLAINS, SEA, Mood
from civboard.clash.hooks.occasions import Route
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import cities, exploration, groups, movement, routes, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask, space_option
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import IN_MOUNTAINS, City, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow
from civboard.kit.log import tell

_FOUND_ON: Final = {PLAINS: "food", FOREST: "wood", MOUNTAIN: "ore"}


def _destinations(use: Use, city: City, escort: Sequence[Unit] = ()) -> list[int]:
    state = use.state
    return [
        space
        for space in state.shape.neighbours[city.space]
        if state.terrain[space] != SEA
        and space not in state.city_at
        and not units.has_enemy_units(state, city.owner, space)
        and not (escort and routes.land_obstacle(state, use.player, escort, space))
    ]


def _may_wander(use: Use, city: City) -> bool:
    state, player = use.state, use.player
    content = city.mood > Mood.ANGRY or cities.acting_mood(state, player, city) is Mood.HAPPY
    defended = any(one.city == city.id and one.defender == player.seat for one in state.battles)
    return (
        city.size == use["size"]
        and content
        and not (defended or city.marks & IN_MOUNTAINS)
        and not cities.activation_obstacle(state, player, city)
    )


def _wanderers(use: Use) -> list[City]:
    move = use.state.move
    if move and move.only is not None:
        return []
    return [
        city
        for city in use.state.cities_of(use.player.seat)
        if not (move and city.id in move.moved) and _may_wander(use, city)
        if _destinations(use, city)
    ]


@ability(
    "nomads",
    at=Timing.MOVING,
    needs={"no city can move": _wanderers},
    detail="move a size-1 city, which gains 1 resource",
)
def nomads(use: Use) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    options = [
        space_option("city", city.space, cities.drop_warning(city) or city.mood.word)
        for city in sorted(_wanderers(use), key=lambda city: city.activations)
    ]
    start = yield from ask(player, DecisionKind.CITY, "Which city moves?", options, card)
    city = state.city_at[start]
    free = movement.movable(state, player, state.move)
    escort = yield from groups.choose(
        player,
        f"Who goes with the city at {space_name(start)}?",
        [unit for unit in free if unit.space == start and not unit.marks & IN_MOUNTAINS],
        lambda group: _destinations(use, city, group),
        card,
    )
    ways = [
        movement.route_option(state, Route(end))._replace(value=end)
        for end in _destinations(use, city, escort)
    ]
    prompt = f"Move the city at {space_name(start)} to where?"
    way = yield Decision(
        player.seat,
        DecisionKind.SPACE,
        prompt,
        ways,
        topic=card,
        place=start,
        insists=ways[0].final,
    )
    route = Route(way.value)
    led = cities.is_led(state, city)
    yield from commit(use)
    yield from _travel(use, city, escort, route)
    good = _FOUND_ON.get(state.terrain[route.to])
    if good and route.to not in state.exhausted:
        gain(state, player, use.name, **{good: use["resources"]})
    cities.activate(state, player, city, card, led=led)


def _travel(use: Use, city: City, escort: Sequence[Unit], route: Route) -> Flow[None]:
    state, player, start = use.state, use.player, city.space
    if escort:
        yield from movement.go(state, player, escort, route)
        movement.count_moved(state, [city.id])
    else:
        movement.count_group(state, [city.id])
        if route.to not in state.geography.land:
            yield from exploration.explore_by_land(state, player, route.to)
    cities.move_city(state, city, route.to)
    city.marks |= movement.terrain_marks(state, route.to)
    text = f"{player.name}'s city moves from {space_name(start)} to {space_name(route.to)}."
    tell(state, player, "move", text, places=(start, route.to), topic=use.card.id)
