"""Advance, Found city, the three activations, and Increase happiness."""

import pytest

from tests.clash.cards.scenes import ann, army, moods
from tests.clash.rules.scenes import (
    BRICKS,
    activate,
    build,
    buy,
    cities,
    collect,
    go,
    items,
    next_turn,
    recruit,
    values,
)
from tests.clash.table import Table, sp

card = pytest.mark.card
SIZES = ["", "temple", "temple academy", "temple academy fortress"]


def test_an_advance_costs_2_food_ideas_or_gold_in_any_mix():
    table = ann(food=1, ideas=1, gold=1, wood=7).choose("advance", "advance:myths", "pay?")
    assert sorted(table.offered) == [
        "pay:1-food+1-gold",
        "pay:1-food+1-ideas",
        "pay:1-ideas+1-gold",
    ]
    table.choose("pay:1-ideas+1-gold")
    assert (table.goods(), table.ann.tracker) == ({"food": 1, "wood": 7, "mood": 1}, 2)
    assert not table.offers("advance")


def test_the_top_of_a_category_comes_first_and_opens_the_other_three():
    table = ann(food=2, advances=["fishing"]).choose("advance")
    assert all(table.offers(f"advance:{one}") for one in ("navigation", "warships", "cartography"))
    assert (table.refusal("Draft"), table.refusal("Voting")) == (
        "needs Tactics",
        "needs Philosophy",
    )


def test_only_one_government_can_be_held():
    table = ann(food=2, advances=["voting", "draft"]).choose("advance")
    assert table.refusal("Nationalism") == "your government is Democracy"


def test_every_third_advance_brings_an_event_and_then_the_tracker_is_refilled():
    table, seen = ann(ideas=6).top("event", "local-flood"), []
    for advance in ("arts", "math", "myths"):
        seen.append((buy(table, advance).ann.tracker, len(table.state.decks["event"].discards)))
    assert seen == [(2, 0), (1, 0), (3, 1)]


def test_a_civilization_advance_comes_with_its_link_and_takes_no_cube_from_the_tracker():
    table = buy(ann(civilization="aztecs", food=2), "tactics")
    assert (table.ann.owns("captives"), table.ann.tracker, table.score()) == (True, 2, 1 + 2)


@card("settler", "settlement")
def test_a_settler_founds_a_neutral_city_even_beside_another_and_it_may_act_at_once():
    table = ann(units={"d3": "settler"}).choose("found")
    assert (moods(table, "d3"), table.city("d3").size, table.units("d3")) == ("neutral", 1, [])
    assert collect(table, "d4:food", city="d3").goods() == {"food": 1}


def test_of_two_settlers_the_one_that_cannot_move_on_founds_the_city():
    towns, pieces = ["d2", "d3"], {"d4": "settler", "d1": "settler"}
    table = ann(
        land={"d2": "F", "e3": "M"}, cities=towns, units=pieces, food=1, ore=1, advances=["roads"]
    )
    table.edit(lambda state: setattr(state, "actions", 4))
    go(go(table, "d1", "to:d2"), "d4", "to:e3")
    go(table, "d2", "to:e3:roads:via-e2").choose("found")
    assert go(table, "e3", "to:e4").units("e4") == ["settler"]


def exhaust(space):
    return lambda state: setattr(state, "exhausted", (sp(space),))


def test_where_no_city_can_be_founded():
    there = {"d4": "settler"}
    for why, table in {
        "barren": ann(units=there, land={"d4": "B"}),
        "not land": ann(units={"d4": "settler ship"}, land={"d4": "S"}),
        "exhausted": ann(units=there).edit(exhaust("d4")),
        "a city is there": ann(units=there, cities=["d4"]),
        "no settlement": ann(units=there, cities=cities(7, d2="")),
    }.items():
        assert why in table.refusal("Found")


def test_each_activation_after_the_first_lowers_the_mood_and_an_angry_city_acts_once():
    table, seen = ann().edit(lambda state: setattr(state, "actions", 5)), []
    for _ in range(4):
        seen.append(moods(collect(table), "d2"))
    assert seen == ["happy", "neutral", "angry", "angry"]
    assert not table.offers("collect")
    assert next_turn(table).offers("collect")


def test_the_mood_drops_only_after_the_action():
    table = collect(ann(advances=["storage"]), "d2:food", "d3:food")
    assert collect(table, "d2:food", "d3:food").goods() == {"food": 4}


def test_raising_the_mood_does_not_reset_the_activations():
    table = collect(ann(cities={"d2": "angry"}, mood=1)).choose("happiness")
    assert moods(collect(table), "d2") == "angry"


@pytest.mark.parametrize("action", ["collect", "recruit"])
@pytest.mark.parametrize(("mood", "count"), [("happy", 4), ("neutral", 3), ("angry", 1)])
def test_a_city_collects_and_recruits_by_size_and_mood(action, mood, count):
    table = ann(cities={"d2": f"{mood} temple academy"}, gold=7, food=2).choose(action)
    assert table.decision.picking.most == count


@card("farming", "mining", "fishing")
def test_food_ore_and_wood_can_be_collected_but_not_a_mountain_that_barbarians_hold():
    land = {"d1": "S", "c1": "F", "e1 e2": "M", "d2 d3 c2": "B"}
    table = ann(land=land, advances=["fishing"], cities={"d2": "happy temple"})
    table.barbarians(units={"e2": army(1)}).choose("collect")
    assert sorted(items(table)) == ["c1:wood", "d1:food", "e1:ore"]
    assert not table.allows("take:e1:ore", "take:e1:ore")
    assert table.pick("take:c1:wood", "take:d1:food", "take:e1:ore").goods() == BRICKS


def test_cities_enemies_exhausted_land_and_unexplored_regions_give_nothing():
    table = ann(cities=["d2", "d1"], facedown=["d3"], units={"e1": "settler"}, land={"c1": "S"})
    table.player("Bo", units={"c2": "settler"}).edit(exhaust("e2"))
    assert sorted(items(activate(table, "collect", "d2"))) == ["d2:food", "e1:food"]


def test_two_cities_may_collect_from_one_space_in_a_turn():
    table = collect(ann(cities=["d2", "d4"]), "d3:food")
    assert collect(table, "d3:food", city="d4").goods() == {"food": 2}


def test_what_exceeds_a_cap_is_lost_but_tokens_have_none():
    table = collect(ann(land={"d3": "F"}, food=2, wood=7, mood=20), "d2:food", "d3:wood")
    assert buy(table, "myths").goods() == {"wood": 7, "mood": 21}
    assert collect(ann(food=1), "d2:food", "d3:food").goods() == {"food": 2}


@card("academy", "writing")
def test_where_an_academy_can_be_built():
    towns = {"d2": "", "a2": "angry", "g2": "temple fortress great-wall", "a4": "academy"}
    table = ann(advances=["writing"], cities=towns, **BRICKS).choose("construct")
    assert (table.city("d2").has("academy"), table.goods()) == (True, {"ideas": 2})
    assert not ann(advances=["writing"], cities=towns | {"d2": "angry"}, **BRICKS).offers(
        "construct"
    )
    assert not ann(cities=towns, **BRICKS).offers("construct")


@pytest.mark.parametrize(("owned", "size", "grows"), [(1, 1, 0), (3, 2, 1), (3, 3, 0), (5, 4, 1)])
def test_no_city_grows_beyond_the_number_of_cities(owned, size, grows):
    towns = dict.fromkeys(cities(owned, d2=""), "angry") | {"d2": SIZES[size - 1]}
    table = ann(expansion=True, advances=["arts"], cities=towns, **BRICKS)
    assert table.offers("construct") == grows


def test_no_city_grows_beyond_5():
    towns = dict.fromkeys(cities(7, d2=""), "angry") | {"d2": f"{SIZES[3]} market"}
    assert not ann(expansion=True, advances=["arts"], cities=towns, **BRICKS).offers("construct")


def test_a_building_needs_a_piece_and_gold_but_no_idea_pays_for_it():
    temples = dict.fromkeys(["b6", "b7", "f6", "f7", "d7"], "temple@0")
    table = ann(advances=["myths"], cities=["d2", "a2"], gold=3).player("Bo", cities=temples)
    assert not table.offers("construct")
    assert not ann(advances=["myths"], cities=["d2", "a2"], ideas=3).offers("construct")
    assert build(ann(advances=["tactics"], cities=["d2", "a2"], gold=3), "fortress").goods() == {}


@card("temple")
def test_a_temple_gives_a_token_of_either_kind():
    table = build(ann(advances=["myths"], cities=["d2", "a2"], **BRICKS), "temple")
    assert table.offered == ["gain:1-mood", "gain:1-culture"]
    assert table.choose("gain:1-culture").goods() == {"culture": 1}


@card("observatory")
def test_an_observatory_draws_an_action_card():
    table = ann(expansion=True, advances=["math"], cities=["d2", "a2"], **BRICKS)
    assert len(build(table, "observatory").ann.hand["action"]) == 1


@card("port", "ship")
def test_a_port_faces_a_chosen_sea_into_which_ships_are_recruited():
    hers = {"advances": ["fishing"], "cities": ["d2", "a2"], **BRICKS, "wood": 3}
    assert not ann(**hers).offers("construct")
    table = build(ann(land={"d1 d3": "S"}, **hers), "port")
    assert table.offered == ["space:d1", "space:d3"]
    table = recruit(table.choose("space:d3"), "ship")
    assert (table.units("d3"), table.goods()) == (["ship"], {})


@card("port")
def test_a_port_takes_gold_or_mood_from_any_one_sea_whatever_its_colour():
    table = ann(land={"d1 d3": "S"}, cities={"d2": "happy port:d3@1"}).choose("collect")
    assert [one for one in items(table) if "d1" in one] == ["d1:gold", "d1:mood"]
    assert not table.allows("take:d1:gold", "take:d3:mood")
    assert table.pick("take:d1:mood", "take:d2:food").goods() == {"food": 1, "mood": 1}


@pytest.mark.parametrize(
    ("kind", "price"),
    [
        pytest.param(kind, price, marks=card(kind, "market"))
        for kind, price in {
            "settler": {"food": 2},
            "infantry": {"food": 1, "ore": 1},
            "cavalry": {"food": 1, "wood": 1},
            "elephant": {"food": 2},
        }.items()
    ],
)
def test_the_price_of_a_land_unit(kind, price):
    table = recruit(ann(expansion=True, cities={"d2": "market"}, **price), kind)
    assert (table.units("d2"), table.goods()) == ([kind], {})


def test_ships_need_a_port_and_cavalry_and_elephants_a_market():
    table = ann(expansion=True, land={"d3": "S"}, gold=7).choose("recruit")
    assert items(table) == ["settler", "infantry"]


def test_with_all_four_settlers_on_the_map_one_is_taken_from_there():
    table = ann(advances=["storage"], food=3, ore=1, units={"a2": "settler " * 3, "g2": "settler"})
    recruit(table, "infantry", "settler").pick("unit:g2:settler")
    assert (table.units("d2"), table.units("g2"), table.goods()) == (
        ["infantry", "settler"],
        [],
        {},
    )


def test_a_ship_that_its_passengers_need_cannot_be_taken_from_the_map():
    fleet = {"a2": "ship " * 4 + army(7)}
    table = ann(land={"d3 a2": "S"}, cities={"d2": "port:d3"}, units=fleet, wood=2)
    assert not table.offers("recruit")


def test_a_stack_holds_4_army_units_and_any_settlers():
    table = ann(units={"d2": army(3, "settler")}, gold=7).choose("recruit")
    assert table.allows("unit:infantry", "unit:settler")
    assert not table.allows("unit:infantry", "unit:infantry")


def test_recruits_may_move_in_the_same_turn():
    assert go(recruit(ann(food=2), "settler"), "d2", "to:d3").units("d3") == ["settler"]


def test_ships_recruited_onto_enemies_fight_at_once_and_cannot_retreat():
    table = Table(land={"d3": "S"}).player("Ann", cities={"d2": "port:d3"}, wood=2)
    recruit(table.player("Bo", units={"d3": "ship"}, food=1).dice(1, 2, 5, 3), "ship")
    assert (values(table, 4), table.units("d3", 0), table.units("d3", 1)) == (
        [1, 2, 5, 3],
        ["ship"],
        [],
    )


@card("leader")
def test_a_leader_costs_two_tokens_and_the_next_replaces_them_for_good():
    table = recruit(ann(civilization="rome", mood=3, culture=3, cities=["d2", "d4"]), "leader")
    assert table.offered == ["leader:augustus", "leader:caesar", "leader:sulla"]
    assert table.choose("leader:sulla").goods() == {"mood": 2, "culture": 2}
    recruit(table, "leader", city="d4").choose("leader:caesar")
    assert (table.units("d2"), table.units("d4"), table.ann.leaders) == (
        [],
        ["leader"],
        ("augustus",),
    )
    assert table.score("Bo") == 2


def test_after_the_third_leader_there_is_no_other():
    table = ann(civilization="rome", mood=1, culture=1)
    assert not table.edit(lambda state: setattr(state.players[0], "leaders", ())).offers("recruit")


@pytest.mark.parametrize(("mood", "price"), [("neutral", 2), ("happy", 4)])
def test_each_step_of_happiness_costs_the_citys_size(mood, price):
    table = ann(cities={"d2": "angry temple"}, mood=5).choose("happiness").pick(f"raise:d2:{mood}")
    assert (moods(table, "d2"), table.goods(), table.state.actions) == (
        mood,
        {"mood": 5 - price},
        2,
    )


def test_one_action_raises_any_cities_and_activates_none():
    table = ann(cities={"d2": "", "d4": "angry"}, mood=3).choose("happiness")
    table.pick("raise:d2:happy", "raise:d4:happy")
    assert moods(collect(table), "d2", "d4") == "happy happy"


def test_neither_gold_nor_culture_pays_for_happiness():
    assert not ann(cities=["d2"], gold=7, culture=7).offers("happiness")
