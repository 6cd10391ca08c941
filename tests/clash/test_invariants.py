"""An impossible position is refused, and the checks of random play notice a broken limit."""

import pytest

from civboard.clash import invariants
from civboard.clash.rules import units
from civboard.clash.state.pieces import Building
from tests.clash.cards.scenes import ann
from tests.clash.own_checks import check_limits
from tests.clash.table import sp


def position():
    table = ann(
        civilization="rome",
        leader="sulla",
        land={"d3": "S"},
        cities={"d2": "port:d3 temple great-wall"},
        units={"d2": "leader", "d3": "ship"},
    )
    return table.edit(lambda state: setattr(state, "regions", state.regions[8:])).state.copy()


def put(owner, kinds, space):
    return lambda state: [units.add(state, owner, kind, sp(space)) for kind in kinds.split()]


def hers(**fields):
    return lambda state: [setattr(state.players[0], *field) for field in fields.items()]


def her_city(**fields):
    return lambda state: [setattr(state.cities[0], *field) for field in fields.items()]


def buildings(kinds):
    return her_city(buildings=tuple(Building(kind, 0) for kind in kinds.split()))


def cubes(more):
    return hers(advances=tuple(sorted(["farming", "mining", *more.split()])))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (put(0, "settler " * 5, "d4"), "too many pieces of the kind settler"),
        (put(9, "infantry " * 5, "d4"), "a stack is too large"),
        (put(0, "ship", "d4"), "a ship is on land"),
        (put(1, "leader", "d4"), "Bo's leader lacks a card"),
        (hers(leaders=("sulla",)), "a leader's card is in two places"),
        (hers(wonders=()), "Ann's wonder cards and cities differ"),
        (hers(hand={"action": (), "objective": (), "wonder": ("great-wall",)}), "too many of it"),
        (lambda state: state.players[0].goods.update(food=3), "Ann cannot hold 3 food"),
        (cubes("draft"), "Ann cannot have Draft"),
        (cubes("writing philosophy voting tactics draft nationalism"), "Ann cannot have"),
        (cubes("canals"), "Ann cannot have Canals"),
        (buildings("academy market port temple"), "the city at D2 is too large"),
        (buildings("port temple temple"), "has a building twice"),
        (her_city(port=None), "does not face the sea"),
        (her_city(wonders=("great-arena", "great-wall")), "that nobody has built"),
        (lambda state: setattr(state, "exhausted", tuple(range(21, 28))), "too much land"),
    ],
)
def test_an_impossible_position_is_named(damage, message):
    state = position()
    invariants.check(state)
    damage(state)
    with pytest.raises(ValueError, match=message):
        invariants.check(state)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (put(1, "settler", "d2"), "enemies share D2"),
        (put(0, "settler", "d7"), "enemies share D7"),
        (put(0, "settler " * 3, "d3"), "too few ships"),
        (hers(tracker=0), "an empty tracker"),
        (cubes("roads"), "Imperial Roads has not come"),
        (lambda state: setattr(state, "regions", ()), "a region tile is missing"),
    ],
)
def test_a_limit_that_is_broken_at_rest_is_noticed(damage, message):
    state = position()
    check_limits(state)
    damage(state)
    with pytest.raises(AssertionError, match=message):
        check_limits(state)
