"""The habits that the review of Clash of Cultures looks for. They tell only what was public."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final, NamedTuple

from civboard.clash.content.terms import ARMY, LEADER, SHIP, Mood
from civboard.clash.rules.deals import TRADED
from civboard.clash.state.game import ROUNDS, Phase, State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.clash.where import where
from civboard.kit.habits import FinishedGame, Habit
from civboard.kit.standings import BATTLE, BATTLE_RESULT
from civboard.kit.wording import count, listing

_LARGE_CITY: Final = 3
_MARITIME: Final = "category-maritime"
_FOR_SHIPS: Final = ("navigation", "warships", "cartography")
_SOON: Final = 2 * ROUNDS
"""The most rounds between a sale of culture and the wonder that it is said to pay for."""


class Defeat(NamedTuple):
    """A battle that a seat lost to a rival's attack."""

    at: int
    end: int
    space: int
    army: list[Unit]
    """The seat's army units in the space as the attack came."""


def habits(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    defeats = list(_defeats(record, seat))
    yield from _exposed(record, seat, defeats)
    yield from _unguarded(record, seat, defeats)
    yield from _sold_culture(record, seat)
    yield from _crowded(record, seat)
    yield from _angry(record, seat)
    yield from _no_ships(record, seat)


def _date(record: FinishedGame[State], at: int) -> str:
    return where(record.turns[at], Phase.TURNS).lower()


def _army(state: State, seat: int) -> list[Unit]:
    return [unit for unit in state.units_of(seat) if unit.kind in ARMY]


def _defeats(record: FinishedGame[State], seat: int) -> Iterator[Defeat]:
    for at, attack in record.logged(BATTLE):
        end, space = record.following(BATTLE_RESULT, at), attack.places[0]
        if attack.seat not in (None, seat) and end and end.event.seat == attack.seat:
            army = [unit for unit in _army(record.before(at), seat) if unit.space == space]
            yield Defeat(at, end.at, space, army)


def _exposed(record: FinishedGame[State], seat: int, defeats: list[Defeat]) -> Iterator[Habit]:
    lost = {}
    for at, end, space, army in defeats:
        state, left = record.before(at), {unit.id for unit in record.after(end).units}
        if army and space not in state.city_at and not any(unit.id in left for unit in army):
            place = f"at {space_name(space)} in {_date(record, at)}"
            if any(unit.kind == LEADER for unit in army):
                lost[at] = f"the leader {place}"
            elif 1 < len(army) == len(_army(state, seat)):
                lost[at] = f"the last army {place}"
    if lost:
        text = (
            f"Lost {', and '.join(lost.values())}, to a rival's attack outside any city. A rival "
            "can recruit and attack in one turn, so the land near their cities is never safe."
        )
        yield Habit(seat, min(lost), max(lost), "Forces left exposed", text)


def _unguarded(record: FinishedGame[State], seat: int, defeats: list[Defeat]) -> Iterator[Habit]:
    lost = {}
    for at, end, space, army in defeats:
        city, later = record.before(at).city_at.get(space), record.after(end).city_at.get(space)
        taken = later is None or later.owner != seat
        if city and city.owner == seat and city.size >= _LARGE_CITY and taken and not army:
            lost[at] = f"{space_name(space)} (size {city.size}) in {_date(record, at)}"
    if lost:
        text = (
            f"No army stood in the city when a rival took {', and '.join(lost.values())}. "
            "A captured city's points go to its captor."
        )
        yield Habit(seat, min(lost), max(lost), "A large city left empty", text)


def _sold_culture(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    for built, wonder in record.logged("wonder"):
        if wonder.seat is None or wonder.seat == seat:
            continue
        sales = {}
        for at, _ in record.logged(TRADED, wonder.seat):
            if at < built and wonder.turn - record.turns[at] <= _SOON:
                lots = {
                    lot.seat: lot.goods.count("culture") for lot in record.before(at).deal or ()
                }
                if sold := lots.get(seat, 0):
                    sales[at] = sold - lots[wonder.seat]
        state, sold = record.after(built), sum(sales.values())
        if sold > (left := state.players[wonder.seat].goods["culture"]):
            text = (
                f"Traded {sold} culture to {state.names[wonder.seat]}, who built the wonder "
                f"{state.catalog.name(wonder.topic)} in {_date(record, built)} with "
                f"{left or 'no'} culture to spare. Every wonder costs culture."
            )
            yield Habit(seat, min(sales), built, "Culture sold for a rival's wonder", text)
            return


def _crowded(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    """Tells of three cities that all touch, if they were founded early enough for it to matter."""
    for at, founding in record.logged("founded", seat):
        state, site = record.after(at), founding.places[0]
        around = state.shape.neighbours
        beside = [city.space for city in state.cities_of(seat) if city.space in around[site]]
        pair = next(((a, b) for a, b in combinations(beside, 2) if a in around[b]), None)
        if pair and 2 * founding.turn <= record.turns[-1]:
            three = listing(sorted(map(space_name, (site, *pair))))
            text = (
                f"By {_date(record, at)}, the cities at {three} stood side by side. A city "
                "collects from the six spaces around it, but not from one with another city, so "
                "each lost two."
            )
            yield Habit(seat, at, at, "Cities side by side", text)
            return


def _angry(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    ends, spells, longest = record.ends_of_turns(), dict[int, list[int]](), list[int]()
    space = 0
    for at in ends:
        angry = [city for city in record.before(at).cities_of(seat) if city.mood is Mood.ANGRY]
        spells = {city.id: [*spells.get(city.id, ()), at] for city in angry}
        for city in angry:
            if len(spells[city.id]) > len(longest):
                longest, space = spells[city.id], city.space
    if len(longest) > max(ROUNDS, len(ends) / 2):
        text = (
            f"The city at {space_name(space)} stayed Angry for {len(longest)} of the {len(ends)} "
            "rounds. An Angry city cannot grow, and collects and recruits as if it had size 1. "
            "The Happiness action mends that."
        )
        yield Habit(seat, longest[0], longest[-1], "A city left Angry", text)


def _no_ships(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    """An advance of the last age may be bought for its half point alone, and so is no fault."""
    last = record.last
    taken = [one for one in record.logged("advance", seat) if one.event.topic in _FOR_SHIPS]
    early = [at for at, event in taken if event.turn <= last.turn - ROUNDS]
    needed = {last.catalog.wonders[one].needs for one, by in last.builders.items() if by == seat}
    if len(early) < 2 or needed.intersection(_FOR_SHIPS):
        return
    gains = [at for kind in ("recruit", "free-unit") for at, _ in record.logged(kind, seat)]
    for at in (*gains, *record.ends_of_turns()):
        if any(unit.kind == SHIP for unit in record.after(at).units_of(seat)):
            return
    advances, owned = last.catalog.advances, last.players[seat].advances
    maritime = sum(one in advances and advances[one].category == _MARITIME for one in owned)
    text = (
        f"Took {count(maritime, 'Maritime advance')} and never had a ship. "
        f"{listing(last.catalog.name(one.event.topic) for one in taken)} work only for ships, "
        "which are recruited in a city with a Port."
    )
    yield Habit(seat, taken[0].at, taken[-1].at, "Advances for ships, and no ship", text)
