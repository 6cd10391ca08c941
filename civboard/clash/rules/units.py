"""Placing, moving and removing units, within the limits on stacks and ships."""

from collections.abc import Iterable, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import (
    ARMY,
    CAVALRY,
    ELEPHANT,
    INFANTRY,
    LEADER,
    SETTLER,
    SHIP,
    Row,
)
from civboard.clash.hooks import stats
from civboard.clash.rules.ask import choose_city
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.words import owners, units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import (
    CROSSED_PLAINS,
    FOUGHT,
    HALTED,
    IN_FOREST,
    IN_MOUNTAINS,
    SAILED,
    City,
    Unit,
)
from civboard.clash.state.player import Award, Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.wording import a, because

STACK: Final = 4
SHIP_LOAD: Final = 2
LEADER_POINTS: Final = 2
CHEAPEST_FIRST: Final = (INFANTRY, SETTLER, SHIP, CAVALRY, ELEPHANT, LEADER)
_MARK_WORDS: Final = {
    IN_MOUNTAINS: "mountains",
    IN_FOREST: "forest",
    FOUGHT: "fought",
    HALTED: "halted",
    CROSSED_PLAINS: "plains",
}


def own_units(state: State, owner: int, space: int) -> list[Unit]:
    return [unit for unit in state.units_at(space) if unit.owner == owner]


def army(state: State, owner: int, space: int) -> list[Unit]:
    return [unit for unit in state.units_at(space) if unit.owner == owner and unit.kind in ARMY]


def enemy_in(state: State, owner: int, space: int) -> int | None:
    """The owner of the enemy units or the enemy city in a space."""
    for unit in state.units_at(space):
        if unit.owner != owner:
            return unit.owner
    city = state.city_at.get(space)
    return city.owner if city and city.owner != owner else None


def has_enemy_units(state: State, owner: int, space: int) -> bool:
    there = state.units_at(space)
    return bool(there) and any(unit.owner != owner for unit in there)


def is_empty(state: State, space: int) -> bool:
    return space not in state.city_at and not state.units_at(space)


def fresh(state: State, units: Iterable[Unit]) -> list[Unit]:
    """These units as they are now, without those that are gone."""
    ids = {unit.id for unit in units}
    return [unit for unit in state.units if unit.id in ids]


def stack_holds(state: State, owner: int, kinds: Sequence[str]) -> bool:
    """Whether a stack of these kinds of unit is within the owner's stacking limit."""
    size = len([kind for kind in kinds if kind in ARMY])
    if size <= STACK:
        return True
    player = state.player(owner)
    return player is not None and size <= STACK + stats.STACK_LIMIT(state, player, kinds)


def fits(state: State, owner: int, space: int, kinds: Sequence[str]) -> bool:
    """Whether the stacking limit lets these kinds of unit join a land space."""
    there = [unit.kind for unit in state.units_at(space) if unit.owner == owner]
    return stack_holds(state, owner, [*there, *kinds])


def ship_load(state: State, owner: int) -> int:
    player = state.player(owner)
    return SHIP_LOAD + (stats.SHIP_CAPACITY(state, player) if player else 0)


def passengers(state: State, owner: int, space: int) -> list[Unit]:
    return [unit for unit in own_units(state, owner, space) if unit.kind != SHIP]


def berths(state: State, owner: int, space: int) -> int:
    """The free room on the owner's ships in a sea space. Negative if there are too few."""
    ships = [unit.kind == SHIP for unit in own_units(state, owner, space)]
    return sum(ships) * ship_load(state, owner) - ships.count(False)


def add(state: State, owner: int, kind: str, space: int) -> Unit:
    unit = Unit(state.new_id(), owner, kind, space)
    state.units += (unit,)
    return unit


def replace(state: State, changed: Iterable[Unit]) -> list[Unit]:
    """Put changed units in the place of those with the same ids."""
    by_id = {unit.id: unit for unit in changed}
    state.units = tuple([by_id.get(unit.id, unit) for unit in state.units])
    return list(by_id.values())


def relocate(state: State, units: Iterable[Unit], space: int, marks: int = 0) -> list[Unit]:
    return replace(
        state, [Unit(u.id, u.owner, u.kind, space, u.marks | marks, u.borrowed) for u in units]
    )


def borrowed(state: State, space: int) -> list[Unit]:
    return [unit for unit in state.units_at(space) if unit.borrowed]


def stranded_by_attack(state: State, owner: int, space: int, arriving: int) -> int:
    """How many passengers lose their room if `arriving` ships attack their borrowed ships."""
    lent = sum(unit.owner == owner for unit in borrowed(state, space))
    if not lent:
        return 0
    return max(0, (lent - arriving) * ship_load(state, owner) - berths(state, owner, space))


def give_back(state: State, owner: int, space: int) -> None:
    """Return the units that this owner has borrowed in a space to the barbarians or pirates."""
    if lent := [unit for unit in borrowed(state, space) if unit.owner == owner]:
        replace(state, [unit._replace(owner=unit.colour, borrowed=False) for unit in lent])


def mark(state: State, units: Iterable[Unit], marks: int) -> list[Unit]:
    return replace(state, [unit._replace(marks=unit.marks | marks) for unit in units])


def remove(state: State, units: Sequence[Unit], killer: Player | None = None) -> None:
    """Take units off the map, without a log line. A leader is gone for good."""
    for unit in units:
        if unit.kind == LEADER:
            _lose_leader(state, state.players[unit.owner], killer)
    ids = {unit.id for unit in units}
    state.units = tuple([unit for unit in state.units if unit.id not in ids])


def _lose_leader(state: State, player: Player, killer: Player | None) -> None:
    stats.LEADER_LOST.answers(state, player)
    leader, player.leader = player.leader, ""
    player.past_leaders += (leader,)
    text = f"{player.name}'s leader {state.catalog.name(leader)} is gone for good."
    if killer:
        killer.awards += (Award(Row.LEADERS, leader, 2 * LEADER_POINTS),)
        text += f" {killer.name} scores {LEADER_POINTS} VP."
    tell(state, player, "leader-lost", text, topic=leader)


def destroy(state: State, units: Sequence[Unit], cause: str, killer: Player | None = None) -> None:
    """Remove some units of one owner, and log the loss."""
    if not units:
        return
    owner, spaces = units[0].owner, tuple(sorted({unit.space for unit in units}))
    whose = owners(state, owner, at_sea=units[0].kind == SHIP)
    where = ", ".join(map(space_name, spaces))
    text = f"Lost at {where}: {whose} {units_text(u.kind for u in units)}{because(cause)}."
    tell(state, state.player(owner), "units-lost", text, places=spaces)
    remove(state, units, killer)


def unit_option(unit: Unit, *, with_space: bool = False) -> Option:
    notes = [word for bit, word in _MARK_WORDS.items() if unit.marks & bit]
    notes += ["borrowed"] if unit.borrowed else []
    where = [space_id(unit.space)] if with_space else []
    label = unit.kind.title() + (f" at {space_name(unit.space)}" if with_space else "")
    option_id = ":".join(["unit", *where, unit.kind, *notes])
    return Option(option_id, label, ", ".join(notes), place=unit.space, value=unit)


def alike(units: Iterable[Unit], marks: int = ~SAILED) -> list[list[Unit]]:
    """Sort units into sets that no rule tells apart, the cheapest set first."""
    sets: dict[tuple[bool, int, int, int], list[Unit]] = {}
    for unit in sorted(units, key=lambda unit: -unit.marks):
        key = not unit.borrowed, CHEAPEST_FIRST.index(unit.kind), unit.space, unit.marks & marks
        sets.setdefault(key, []).append(unit)
    return [sets[key] for key in sorted(sets)]


def choose_units(
    chooser: Player,
    prompt: str,
    units: Sequence[Unit],
    least: int,
    most: int | None = None,
    topic: str = "",
    *,
    kind: DecisionKind = DecisionKind.UNITS,
) -> Flow[list[Unit]]:
    """Ask for `least` to `most` of one owner's units. If there are too few, all are taken."""
    if least >= len(units):
        return list(units)
    sets = alike(units)
    apart = len({unit.space for unit in units}) > 1
    items = [unit_option(same[0], with_space=apart) for same in sets]
    limits, most = [len(same) for same in sets], least if most is None else most
    place = None if apart else units[0].space
    picked = yield from pick(
        chooser, bounded(kind, prompt, items, limits, least, most, topic, place)
    )
    return [unit for same in sets for unit in same[: picked.count(same[0])]]


def choose_stranded(state: State, owner: int, space: int) -> Flow[list[Unit]]:
    """Ask which passengers their owner gives up because too few ships are left."""
    excess = -berths(state, owner, space) if space in state.geography.sea else 0
    if excess <= 0:
        return []
    prompt = f"Too few ships are left at {space_name(space)}. Lose {excess} of those aboard."
    aboard = passengers(state, owner, space)
    return (
        yield from choose_units(
            state.players[owner], prompt, aboard, excess, kind=DecisionKind.CASUALTIES
        )
    )


def cities_with_room(state: State, player: Player, kind: str) -> list[City]:
    """The cities where a free unit could go. Empty if the supply has no such piece."""
    if spare(state, player.seat, kind) <= 0:
        return []
    return [c for c in state.cities_of(player.seat) if fits(state, player.seat, c.space, [kind])]


def place_free(state: State, player: Player, kind: str, space: int, cause: str) -> Unit:
    text = f"{player.name} gets {a(kind)} at {space_name(space)}{because(cause)}."
    tell(state, player, "free-unit", text, places=(space,))
    return add(state, player.seat, kind, space)


def free_unit_in_a_city(state: State, player: Player, kind: str, card: str) -> Flow[Unit | None]:
    cities, name = cities_with_room(state, player, kind), state.catalog.name(card)
    if not cities:
        return None
    prompt = f"Which city gets {a(kind)}{because(name)}?"
    city = yield from choose_city(state, player, prompt, cities, card)
    return place_free(state, player, kind, city.space, name)
