"""Phoenicia and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    colours,
    hits,
    values,
)

card = pytest.mark.card

PHOENICIA = {"civilization": "phoenicia", "advances": ["fishing"]}
MARKETS = ["d6", "c5", "e5", "c4", "e4"]


def phoenicia(*advances, **holdings):
    return ann(civilization="phoenicia", advances=advances, **holdings)


@card("city-independence")
def test_a_phoenician_port_resists_influence_and_capture():
    table = front(army(1), "", city="port:d6", land={"d6": "S"}, ann={"culture": 5}, bo=PHOENICIA)
    assert not table.offers("influence")
    assert colours(attack(table), "d5") == {"port": 1}


@card("city-independence")
def test_ports_score_one_and_a_half_and_government_advances_nothing():
    table = phoenicia("fishing", "nationalism", land={"d3": "S"}, cities={"d2": "port:d3"})
    # Farming, Mining, Fishing, Tactics, Draft and City Independence.
    assert table.score() == 1 + 1.5 + 6 / 2


@card("biremes")
@pytest.mark.parametrize(("his", "second"), [("fishing", 3), ("warships", 1)])
def test_biremes_add_2_at_sea_but_against_warships_only_in_round_1(his, second):
    hers = {"civilization": "phoenicia", "advances": ["warships"]}
    table = front("ship", "ship", land={"d4 d5": "S"}, ann=hers, bo={"advances": [his]})
    assert values(attack(table, "1 1 1 1").choose("fight-on"), 3) == [3, 1, second]
    assert values(attack(front(army(1), army(1), ann=hers), "1 1")) == [1, 1]


@card("alphabet")
def test_up_to_two_routes_pay_1_culture_or_2_ideas():
    table = phoenicia("writing", "trade-routes", units={"d5": "settler " * 3})
    table.player("Bo", cities=MARKETS[:3]).turn_begins()
    assert not table.allows("route:d6:culture", "route:c5:ideas", "route:e5:ideas")
    table.pick("route:d6:culture", "route:c5:ideas", "route:e5:food")
    assert table.goods() == {"food": 1, "ideas": 2, "culture": 1}


@card("cedars-and-dyes")
@pytest.mark.parametrize(
    ("hers", "seas", "food"),
    [
        ({"units": {"d4": "ship"}}, "d4 d8", 1),
        ({"units": {"d4": "ship"}}, "d4", 0),
        ({"units": {"d3": "ship"}}, "d3 d8", 0),
        ({"units": {"d4": "settler"}}, "d8", 0),
        ({"cities": {"d4": "port:d3"}}, "d3 d8", 1),
        ({"cities": {"d5": "port:d4"}}, "d4", 0),
    ],
)
def test_ships_and_ports_trade_with_coastal_cities_within_3(hers, seas, food):
    assert (
        phoenicia("trade-routes", land={seas: "S"}, **hers).turn_begins().ann.goods["food"] == food
    )


@card("ithobaal")
@pytest.mark.parametrize(("city", "mood"), [("temple@0", "happy"), ("temple", "angry")])
def test_a_city_under_your_influence_that_ithobaal_captures_ends_happy(city, mood):
    assert moods(attack(front("leader", "", city=city, ann={"leader": "ithobaal"})), "d5") == mood


@card("ithobaal")
def test_ithobaal_gets_2_within_2_of_a_city_of_yours_with_a_temple():
    assert bonus("ithobaal", hers={"cities": {"d3": "temple"}}) == 2
    assert bonus("ithobaal", hers={"cities": {"d3": "", "d2": "temple"}}) == 0


@card("hiram")
@pytest.mark.parametrize(("space", "food"), [("d5", 5), ("d2", 4)])
def test_one_route_from_hirams_space_is_outside_the_limit(space, food):
    pieces = {"d5": "ship ship ship settler settler", "d2": ""}
    pieces[space] += " leader"
    table = ann(
        leader="hiram", advances=["trade-routes", "storage"], land={"d5": "S"}, units=pieces
    )
    table.player("Bo", cities=MARKETS).turn_begins()
    assert (table.default() if food == 5 else table).goods() == {"food": food}


@card("pygmalion")
def test_one_route_from_pygmalions_space_also_gives_gold_or_culture():
    table = ann(
        leader="pygmalion", advances=["trade-routes"], units={"d5": "leader settler settler"}
    )
    table.player("Bo", cities=MARKETS[:2]).turn_begins().default()
    assert table.choose("gain:1-gold").goods() == {"food": 2, "gold": 1}
    assert table.decision.kind == "turn"


@card("pygmalion")
@pytest.mark.parametrize(("dice", "culture"), [("5 5", 2), ("5 2 5 2", 1)])
def test_pygmalion_cancels_one_hit_in_a_city_and_is_refunded_if_he_wins(dice, culture):
    table = front(army(1), "leader", city="", bo={"leader": "pygmalion", "culture": 2})
    assert attack(table, dice).choose("yes").pass_until().bo.goods["culture"] == culture
    assert hits(
        attack(front(army(1), "leader", bo={"leader": "pygmalion", "culture": 2}), "5 2")
    ) == [1, 0]
