"""What lies on a space, in words."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from civboard.clash.content.terms import (
    BARBARIANS,
    FACEDOWN,
    LEADER,
    SEA,
    SHIP,
    TERRAIN_NAMES,
    Icon,
)
from civboard.clash.queries import numbers
from civboard.clash.rules import cities, collect, pirates, routes, units
from civboard.clash.rules.words import owners, units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_FOREST, IN_MOUNTAINS, City, Unit
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import listing

_HINDRANCES: Final = {
    IN_MOUNTAINS: "stopped by the mountain",
    IN_FOREST: "no attack after a forest",
}


class Fact(NamedTuple):
    subject: str
    text: str
    owner: int | None = None
    minor: bool = False
    """Whether the fact can be left out where room is short."""


def ground(state: State, space: int) -> str:
    return ("exhausted " if space in state.exhausted else "") + TERRAIN_NAMES[state.terrain[space]]


def topic(state: State, space: int) -> str:
    """The encyclopedia entry for the most notable thing on a space."""
    city, there = state.city_at.get(space), state.units_at(space)
    for unit in there:
        if unit.kind == LEADER:
            return state.players[unit.owner].leader
    if city and city.wonders:
        return city.wonders[0]
    if BARBARIANS in (city and city.owner, *(unit.owner for unit in there)):
        return Icon.PIRATES if state.terrain[space] == SEA else "barbarians"
    if city or there:
        return "cities" if city else there[0].kind
    if space in state.exhausted:
        return Icon.EXHAUSTED_LAND
    return "exploration" if state.terrain[space] == FACEDOWN else ground(state, space)


def facts(state: State, space: int, seat: int) -> list[Fact]:
    """The city, the units, and what the ground is worth to a seat."""
    city = state.city_at.get(space)
    found = list(_city(state, city)) if city else []
    for owner in dict.fromkeys(unit.owner for unit in state.units_at(space)):
        found.append(_units(state, owner, units.own_units(state, owner, space)))
    ports = [space_name(other.space) for other in state.cities if other.port == space]
    found += [Fact("Port", f"of {listing(ports)}", minor=True)] if ports else []
    if state.terrain[space] == FACEDOWN:
        region = state.shape.regions[state.shape.region_of[space]]
        names = listing([space_name(other) for other in sorted(region)])
        found.append(Fact("Region", f"moving in reveals {names}"))
    elif space in pirates.blocked_sea(state):
        found.append(Fact("Yields", "nothing while pirates are near", minor=bool(found)))
    else:
        goods = (
            () if space in state.exhausted else collect.yields(state, state.players[seat], space)
        )
        found.append(Fact("Yields", " or ".join(goods) or "nothing", minor=bool(found)))
    return found


def _subject(state: State, owner: int, noun: str) -> str:
    return f"{owners(state, owner)} {noun}" if state.player(owner) else f"Barbarian {noun}"


def _city(state: State, city: City) -> Iterator[Fact]:
    name, player = state.catalog.name, state.player(city.owner)
    built = [
        (f"{owners(state, colour)} " if colour != city.owner else "")
        + name(kind)
        + (
            f" on {space_name(city.port)}"
            if city.port is not None and state.catalog.buildings[kind].faces_sea
            else ""
        )
        for kind, colour in city.buildings
    ]
    text = ", ".join([f"size {city.size}", city.mood.word, *built, *map(name, city.wonders)])
    yield Fact(_subject(state, city.owner, "city"), text, city.owner)
    if cards := [name(card) for card in (*city.notes, *city.this_turn)]:
        yield Fact("Marked by", listing(list(dict.fromkeys(cards))), minor=True)
    if player is None:
        return
    if city.activations and state.has_turn(player):
        why = cities.activation_obstacle(state, player, city) or cities.drop_warning(city)
        yield Fact("Activated", why.replace("becomes", "again and it is") or "this turn")
    for subject, number in (
        ("Collects", numbers.count(state, city)),
        ("Influence range", numbers.influence_range(state, city)),
    ):
        working = f" = {number.working}" if len(number.terms) > 1 else ""
        yield Fact(subject, number.text + working, minor=True)


def _units(state: State, owner: int, there: list[Unit]) -> Fact:
    player, afloat = state.player(owner), any(unit.kind == SHIP for unit in there)
    led = player and any(unit.kind == LEADER for unit in there)
    parts = [state.catalog.name(player.leader)] if player and led else []
    if others := [unit.kind for unit in there if unit.kind != LEADER]:
        parts.append(units_text(others))
    text = ", ".join(parts)
    if player and state.has_turn(player):
        marked = [unit for unit in there if unit.marks]
        notes = [routes.unit_obstacle(state, player, unit) for unit in marked]
        notes += [
            words for unit in marked for bit, words in _HINDRANCES.items() if unit.marks & bit
        ]
        text += next((f" ({note})" for note in notes if note), "")
    if player is None and afloat:
        return Fact("Pirates", text, owner)
    city = state.city_at.get(there[0].space)
    if city and city.owner == owner:
        return Fact("Units", text, owner)
    return Fact(_subject(state, owner, "fleet" if afloat else "units"), text, owner)
