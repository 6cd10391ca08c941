"""Barbarians: where they appear, how they are reinforced, and how they move."""

from collections.abc import Iterable, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARBARIANS, BARREN, INFANTRY, SETTLEMENT
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import March
from civboard.clash.rules import battle, cities, units
from civboard.clash.rules.ask import ask, choose_space
from civboard.clash.rules.supply import spare
from civboard.clash.rules.tasks import task
from civboard.clash.rules.words import space_text, units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.log import tell

NEAR: Final = 2


def armies(state: State) -> list[int]:
    """The spaces that hold barbarian armies."""
    return sorted({unit.space for unit in state.units_of(BARBARIANS) if unit.kind in ARMY})


def armies_among(state: State, ids: Sequence[int]) -> dict[int, list[Unit]]:
    """The barbarian units with these ids that are still on the map, by space."""
    found: dict[int, list[Unit]] = {}
    for unit in state.units_of(BARBARIANS):
        if unit.id in ids:
            found.setdefault(unit.space, []).append(unit)
    return found


def near_cities(state: State, player: Player, space: int, *, by_land: bool = False) -> bool:
    within = state.geography.within
    return any(within(NEAR, space, c.space, by_land=by_land) for c in state.cities_of(player.seat))


def sites(state: State, player: Player) -> list[int]:
    """Where a barbarian settlement may appear in this player's event."""
    geography, mine = state.geography, [city.space for city in state.cities_of(player.seat)]
    theirs = [city.space for city in state.cities if city.owner not in (player.seat, BARBARIANS)]
    open_land = [
        space
        for space in sorted(geography.land)
        if state.terrain[space] != BARREN
        and space not in state.exhausted
        and units.is_empty(state, space)
        and not any(other in theirs for other in geography.neighbours[space])
    ]
    adjacent = [s for s in open_land if any(other in mine for other in geography.neighbours[s])]
    return [
        space
        for space in open_land
        if space not in adjacent
        and any(geography.distances(city, by_land=True).get(space) == NEAR for city in mine)
    ] or adjacent


def _settle(state: State, player: Player) -> Flow[None]:
    spaces = sites(state, player) if spare(state, BARBARIANS, SETTLEMENT) > 0 else []
    if not spaces:
        return
    prompt = "Where do the barbarians settle?"
    space = yield from choose_space(state, player, prompt, spaces, kind=DecisionKind.BARBARIAN_SITE)
    cities.add_city(state, BARBARIANS, space)
    if spare(state, BARBARIANS, INFANTRY) > 0:
        units.add(state, BARBARIANS, INFANTRY, space)
    tell(state, None, "barbarians", f"Barbarians settle at {space_name(space)}.", places=(space,))


def reinforce(state: State, player: Player, among: Iterable[City]) -> Flow[None]:
    """Add one unit to one of these barbarian cities, if any has room."""
    options = [
        Option(
            f"add:{space_id(city.space)}:{kind}",
            f"{kind.title()} at {space_name(city.space)}",
            place=city.space,
            value=(city.space, kind),
        )
        for city in among
        for kind in recruits(state, city)
    ]
    if options:
        prompt = "The barbarians get one more unit."
        space, kind = yield from ask(player, DecisionKind.BARBARIAN_UNIT, prompt, options)
        units.add(state, BARBARIANS, kind, space)
        text = f"The barbarians at {space_name(space)} get {units_text([kind])}."
        tell(state, None, "barbarians", text, places=(space,))


def recruits(state: State, city: City) -> list[str]:
    """The kinds of unit that could be added to a barbarian city."""
    has_infantry = any(unit.kind == INFANTRY for unit in state.units_at(city.space))
    return [
        kind
        for kind in state.catalog.units
        if kind in ARMY
        and (has_infantry or kind == INFANTRY)
        and spare(state, BARBARIANS, kind) > 0
        and units.fits(state, BARBARIANS, city.space, [kind])
    ]


def spawn(state: State, player: Player) -> Flow[None]:
    """Resolve the event icon "barbarians spawn"."""
    yield from _settle(state, player)
    yield from reinforce(state, player, state.cities_of(BARBARIANS))


def let_cards_hold_armies(state: State, march: March) -> Flow[None]:
    """Let every player's cards hold barbarian armies still, before they move."""
    for player in state.starting_with(march.drawer.seat):
        yield from triggers.HOLDS_BARBARIANS.fire(state, player, march)


def move(state: State, player: Player) -> Flow[None]:
    """Resolve the event icon "barbarians move". With no army nearby, they settle instead."""
    if not any(near_cities(state, player, space) for space in armies(state)):
        yield from _settle(state, player)
        return
    march = March(player, [s for s in armies(state) if near_cities(state, player, s, by_land=True)])
    yield from let_cards_hold_armies(state, march)
    yield from triggers.STEERS_BARBARIANS.fire(state, player, march)
    ids = [unit.id for space in march.armies for unit in state.units_at(space)]
    _march.later(state, player, int(march.steered), *ids)
    _reinforce_near.later(state, player)


def open_steps(state: State, army: Sequence[Unit]) -> list[int]:
    """The adjacent land that has room for a barbarian army."""
    kinds = [unit.kind for unit in army]
    land = state.geography.land_next_to(army[0].space)
    return [space for space in land if units.fits(state, BARBARIANS, space, kinds)]


def _towards(state: State, player: Player, start: int) -> set[int]:
    """The adjacent spaces that bring a barbarian army closer to the player's nearest cities."""
    geography = state.geography
    maps = [geography.distances(c.space, by_land=True) for c in state.cities_of(player.seat)]
    nearest = min((steps[start] for steps in maps if start in steps), default=0)
    return {
        space
        for steps in maps
        for space in geography.neighbours[start]
        if steps.get(start) == nearest and steps.get(space) == nearest - 1
    }


def step_option(state: State, start: int, end: int) -> Option:
    return Option(
        f"step:{space_id(start)}:{space_id(end)}",
        f"{space_name(start)} to {space_name(end)}",
        space_text(state, end),
        place=end,
        value=(start, end),
        places=(start,),
        attack=units.enemy_in(state, BARBARIANS, end) is not None,
    )


def advance(state: State, army: Sequence[Unit], space: int) -> None:
    """Move a barbarian army one space, and queue a battle if an enemy is there."""
    start = army[0].space
    units.relocate(state, army, space)
    text = f"Barbarians move from {space_name(start)} to {space_name(space)}."
    tell(state, None, "barbarians", text, places=(start, space))
    if units.enemy_in(state, BARBARIANS, space) is not None:
        battle.begin(state, BARBARIANS, space, start)


@task("barbarians-march")
def _march(state: State, player: Player, steered: int, *ids: int) -> Flow[None]:
    waiting = armies_among(state, ids)
    options, wanted = [], [*waiting]
    for start, army in sorted(waiting.items()):
        steps = (
            set(state.geography.land_next_to(start)) if steered else _towards(state, player, start)
        )
        options += [
            step_option(state, start, end) for end in open_steps(state, army) if end in steps
        ]
        wanted += steps
    if not options:
        return
    # Ask for the order only if an army could fight, or get in another's way.
    if len(wanted) == len(set(wanted)) and not any(option.attack for option in options):
        options = [option for option in options if option.places == options[0].places]
    options.sort(key=lambda option: option.attack)
    prompt = "Move the next barbarian army."
    start, end = (
        yield Decision(player.seat, DecisionKind.BARBARIAN_STEP, prompt, options, rest=True)
    ).value
    advance(state, waiting.pop(start), end)
    _march.later(state, player, steered, *(unit.id for army in waiting.values() for unit in army))


@task("barbarians-reinforce")
def _reinforce_near(state: State, player: Player) -> Flow[None]:
    near = [city for city in state.cities_of(BARBARIANS) if near_cities(state, player, city.space)]
    while near := [city for city in near if recruits(state, city)]:
        # The player picks the order only if the supply is too short for every city.
        plenty = spare(state, BARBARIANS, INFANTRY) >= len(near)
        before = state.units
        yield from reinforce(state, player, near[:1] if plenty else near)
        near = [city for city in near if city.space != state.units[len(before)].space]
