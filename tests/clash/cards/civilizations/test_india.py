"""India and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import led
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    buy,
    collect,
    go,
    influence,
    items,
    values,
)

card = pytest.mark.card


def india(*advances, **holdings):
    return ann(civilization="india", advances=advances, **holdings)


@card("indian-elephants")
@pytest.mark.parametrize(("land", "may"), [({"d2": "F"}, True), ({"d3": "F"}, False)])
def test_a_city_on_forest_recruits_elephants(land, may):
    assert ("elephant" in items(india("husbandry", land=land, gold=4).choose("recruit"))) is may


@card("indian-elephants")
@pytest.mark.parametrize(
    ("towns", "trades"), [({"d5": ""}, True), ({"d5": "angry"}, False), ({"d2": ""}, False)]
)
def test_an_elephant_in_a_calm_city_forms_a_trade_route(towns, trades):
    table = india("husbandry", "trade-routes", cities=towns, units={"d5": "elephant"}).turn_begins()
    assert (table.decision.kind == "gain-mix") is trades


@card("proselytism")
@pytest.mark.parametrize(
    ("towns", "settlers", "furthest"), [(["g2"], 1, 3), (["g2"], 3, 5), ({"d1": "fortress"}, 3, 6)]
)
def test_settlers_have_range_2_and_1_more_each_and_add_to_a_citys(towns, settlers, furthest):
    for row, reached in ((furthest, True), (furthest + 1, False)):
        table = india("state-religion", cities=towns, units={"d1": "settler " * settlers})
        assert table.player("Bo", cities={f"d{row}": "temple"}).offers("influence") is reached


@card("proselytism")
def test_settlers_do_not_win_back_your_own_buildings():
    table = india("state-religion", cities={"d2": "temple@1"}, units={"d3": "settler"}, culture=1)
    assert influence(table, "", 4).decision.kind == "turn"


@card("prosperity")
def test_a_route_may_pay_mood_or_from_an_influenced_city_culture():
    table = india("trade-routes", units={"d5": "settler settler"})
    table.player("Bo", cities={"d6": "temple@0", "d7": ""}).turn_begins()
    assert items(table) == ["d6:food", "d6:mood", "d6:culture", "d7:food", "d7:mood"]
    assert table.pick("route:d6:culture", "route:d7:mood").goods() == {"mood": 1, "culture": 1}


@card("peace-and-poetry")
def test_one_advance_action_a_turn_may_cost_1_mood():
    table = india("drama-and-music", mood=2, food=2).choose(
        "advance", "advance:engineering", "pay?"
    )
    assert table.offered == ["pay:2-food", "pay:1-mood"]
    assert buy(table.choose("pay:2-food"), "tactics").goods() == {"mood": 1, "culture": 1}
    assert not table.offers("advance")


@card("akbar")
def test_akbars_tusks_add_1_for_each_living_elephant_even_after_he_dies():
    table = front("leader elephant elephant", army(4), ann={"leader": "akbar", "ore": 1})
    attack(table, "2C 2C 2C 4 4 1 1 2C 1 1 1").choose("yes").pick("unit:leader", "unit:elephant")
    assert (values(table.choose("fight-on"), 3), table.goods()) == ([6 + 2, 10, 2 + 1], {})


@card("akbar")
def test_akbar_gains_1_gold_for_each_move_into_a_city_of_yours_but_not_for_a_capture():
    table = led("akbar", cities={"d3": ""}, advances=["tactics"]).barbarians(["d4"])
    assert go(go(table, "d2", "to:d3"), "d3", "to:c3").goods() == {"gold": 1}
    assert go(table, "c3", "attack:d4").goods() == {"gold": 1 + 1}


@card("ashoka")
@pytest.mark.parametrize(("own", "target"), [("temple", "academy"), ("academy", "temple")])
def test_ashoka_rerolls_once_a_turn_from_or_against_a_temple(own, target):
    table = led("ashoka", own).player("Bo", cities={"d3": target})
    influence(table, "", "1 2").choose("yes")
    assert "rerolls: 2" in " ".join(table.log())
    assert influence(table, "", 1).decision.kind == "turn"
    table = led("ashoka", "academy").player("Bo", cities={"d3": "fortress"})
    assert influence(table, "", 1).decision.kind == "turn"


@card("ashoka")
@pytest.mark.parametrize(("city", "culture"), [("academy", 1), ("temple", 2)])
def test_ashoka_gains_culture_for_a_capture(city, culture):
    assert (
        attack(front("leader", "", city=city, ann={"leader": "ashoka"})).ann.goods["culture"]
        == culture
    )


@card("sri-gupta")
def test_sri_gupta_activates_his_city_to_buy_an_advance_of_a_new_category():
    table = collect(led("sri-gupta", advances=["tactics"], culture=1)).choose("use:sri-gupta")
    tops = ["fishing", "writing", "myths", "bartering", "arts", "math"]
    assert table.offered == [f"advance:{top}" for top in tops]
    table.choose("advance:myths")
    assert (table.goods(), table.ann.tracker, table.state.actions) == ({"mood": 1}, 2, 2)
    assert moods(table, "d2") == "neutral"


@card("sri-gupta")
def test_sri_gupta_gets_2_in_rounds_without_a_card():
    table = front("leader", army(1), ann={"leader": "sri-gupta", "hand": ["high-ground"]})
    attack(table, "2 1 2 1").choose("tactic:high-ground", "fight-on")
    assert values(table, 3) == [2, 1, 4]
