"""Trade Routes: how they are paired, and what blocks or changes them."""

import pytest

from tests.clash.cards.scenes import ann
from tests.clash.rules.scenes import items

pytestmark = pytest.mark.card("trade-routes")


def trading(units, towns, *advances, **more):
    table = ann(advances=["trade-routes", "storage", *advances], units=units, **more)
    return table.player("Bo", cities=towns, food=1).turn_begins()


def test_four_ships_and_settlers_with_three_cities_in_reach_give_3_food():
    units = {"d4": "ship ship settler", "d5": "settler"}
    assert trading(units, ["d6", "c5", "e5", "a2"], land={"d4": "S"}).goods() == {"food": 3}


def test_each_unit_makes_one_route_and_there_are_at_most_4():
    towns = ["d6", "c5", "e5", "c4", "e4"]
    assert trading({"d5": "settler infantry"}, towns).goods() == {"food": 1}
    assert trading(
        {"d5": "settler " * 4 + "ship"},
        towns,
        land={"d5": "S"},
    ).goods() == {"food": 4}


def test_the_pairing_that_makes_most_routes_is_found():
    assert trading({"d5": "settler", "d3": "settler"}, ["d4", "d7"]).goods() == {"food": 2}


def test_no_route_goes_to_an_angry_or_barbarian_city_or_through_an_unexplored_region():
    assert trading({"d5": "settler"}, {"d6": "angry"}).barbarians(["d4"]).goods() == {}
    assert trading({"c2": "settler"}, ["c4"]).goods() == {"food": 1}
    assert trading({"c2": "settler"}, ["c4"], facedown=["d3"]).goods() == {}


@pytest.mark.parametrize(
    ("trader", "sea", "pirate", "food"),
    [
        ({"d4": "ship"}, "d4 d3", "d3", 0),
        ({"d4": "settler"}, "d5 e5", "e5", 0),
        ({"c4": "settler"}, "d5 e5", "e5", 1),
    ],
)
def test_a_route_neither_starts_in_nor_crosses_sea_beside_pirates(trader, sea, pirate, food):
    table = trading(trader, ["d6"], land={sea: "S"}).barbarians(units={pirate: "ship"})
    assert table.ann.goods["food"] == food


@pytest.mark.card("currency")
def test_with_currency_each_route_may_pay_gold():
    table = trading({"d5": "settler settler"}, ["d6", "d7"], "currency")
    assert table.pick("gain:food", "gain:gold").goods() == {"food": 1, "gold": 1}


@pytest.mark.card("market")
@pytest.mark.parametrize(("used", "gold"), [(["d6", "d7", "e5"], 1), (["e5"], 0)])
def test_markets_gain_1_gold_in_all_unless_their_routes_are_left_unused(used, gold):
    towns = {"d6": "market", "d7": "market", "e5": ""}
    table = trading({"d5": "settler " * 3}, towns, expansion=True)
    assert sorted(items(table)) == ["d6:food", "d7:food", "e5:food"]
    table.pick(*(f"route:{city}:food" for city in used))
    assert (table.goods(), table.bo.goods["gold"]) == ({"food": len(used)}, gold)
