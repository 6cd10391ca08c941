"""The Move action: terrain, ships, Navigation and exploring."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, front
from tests.clash.rules.scenes import go, next_turn, terrain
from tests.clash.table import Table

card = pytest.mark.card


def marching(**holdings):
    return ann(**{**holdings, "advances": ["tactics", *holdings.get("advances", ())]})


def reach(table):
    return sorted(option.partition(":")[2] for option in table.offered)


def test_a_land_group_goes_one_space_and_not_onto_empty_sea():
    table = go(ann(land={"c3": "S", "e3": "B"}, units={"d3": "settler"}), "d3")
    assert reach(table) == ["c2", "d2", "d4", "e2", "e3"]


def test_a_move_action_has_three_groups_and_moves_each_unit_once():
    table = ann(units={"d2": "settler " * 4})
    for end in ("d3", "c2", "e2"):
        assert end not in table.offered
        go(table, "d2", f"to:{end}", group="settler")
        assert not table.offers(f"from:{end}")
    assert (table.decision.kind, table.state.actions, table.units("d2")) == ("turn", 2, ["settler"])
    assert go(table, "d3", "to:d4").units("d4") == ["settler"]


@card("tactics")
def test_an_army_cannot_move_without_tactics():
    assert not ann(units={"d2": army(1)}).offers("move")
    assert go(marching(units={"d2": army(1)}), "d2", "to:d3").units("d3") == ["infantry"]


def test_mountains_stop_a_unit_for_the_turn_and_leaving_them_is_free():
    table = go(ann(land={"d3": "M"}, units={"d2": "settler"}), "d2", "to:d3")
    assert (table.offers("move"), table.offers("found")) == (False, True)
    assert go(go(next_turn(table), "d3", "to:d4"), "d4", "to:d5").units("d5") == ["settler"]


def test_after_a_forest_a_unit_moves_on_but_not_into_battle():
    table = marching(land={"d3": "F"}, units={"d2": army(1)}).barbarians(["d5"])
    go(go(go(table, "d2", "to:d3"), "d3", "to:d4"), "d4")
    assert table.refusal("D5") == "no attack after a forest"


def test_the_marks_belong_to_the_unit_and_not_to_those_that_it_joins():
    table = marching(land={"d3": "F"}, units={"d2": army(1), "d3": army(1)}).barbarians(["d4"])
    go(table, "d2", "to:d3").choose("done")
    go(table, "d3", "attack:d4", group="infantry")
    assert (table.city("d4").owner, table.units("d3")) == (0, ["infantry"])


def test_units_that_have_fought_even_an_empty_city_move_no_more():
    table = attack(front(army(1, "settler"), "", city=""), group="infantry settler")
    assert not table.offers("move")


def test_settlers_enter_enemy_spaces_only_with_an_army():
    table = go(front("settler", "settler"), "d4")
    assert table.refusal("D5") == "settlers need an army to enter"


def test_a_move_cannot_stack_more_than_4():
    table = go(marching(units={"d2": army(2), "d3": army(3, "settler")}), "d2")
    assert table.refusal("D3") == "the stack would be too large"


CHANNEL = {"d3 d4 d5 d6": "S"}


@card("ship")
def test_a_ship_sails_any_distance_but_stops_at_an_enemy():
    assert reach(go(ann(land=CHANNEL | {"a2": "S"}, units={"d3": "ship"}), "d3")) == [
        "d4",
        "d5",
        "d6",
    ]
    table = ann(land=CHANNEL, units={"d3": "ship"}).player("Bo", units={"d5": "ship"})
    assert go(table, "d3").offered == ["to:d4", "attack:d5"]


def test_boarding_and_sailing_fit_in_one_action_but_landing_needs_another():
    table = marching(land=CHANNEL, units={"d2": army(1), "d3": "ship", "a2": "settler"})
    go(go(table, "d2", "to:d3"), "d3", "to:d5")
    assert (table.state.move.groups, table.offered) == (1, ["from:a2", "done"])
    go(table.choose("done"), "d5", "to:c5", group="infantry")
    assert (table.state.move.groups, table.state.actions, table.units("c5")) == (2, 1, ["infantry"])


def test_those_aboard_sail_and_land_in_one_action_and_suffer_the_terrain():
    table = ann(land=CHANNEL | {"c5": "M"}, units={"d3": "ship settler"})
    go(go(table, "d3", "to:d5"), "d5", "to:c5")
    assert (table.units("c5"), table.state.actions) == (["settler"], 2)
    assert table.choose("move").decision.place == table.state.units_of(0)[0].space


@card("ship")
def test_a_ship_carries_two_and_an_army_at_sea_has_no_other_limit():
    table = marching(land=CHANNEL, units={"d2": army(2), "d3": "ship settler"})
    assert go(table, "d2").refusal("D3") == "needs a ship with room"
    table = marching(land=CHANNEL, units={"d2": army(2), "d3": "ship ship ship " + army(4)})
    assert go(table, "d2", "to:d3").units("d3").count("infantry") == 6


def test_when_ships_part_their_owner_shares_out_the_passengers():
    table = ann(land=CHANNEL, units={"d3": "ship ship settler " + army(2)})
    go(table, "d3", "to:d5", group="ship")
    assert table.allows("unit:settler")
    assert table.allows("unit:infantry", "unit:infantry")
    assert not table.allows()
    assert not table.allows("unit:settler", "unit:infantry", "unit:infantry")


def test_a_ship_that_has_fought_stays_but_its_passengers_may_land():
    table = ann(land=CHANNEL, units={"d3": "ship settler"}).player("Bo", units={"d5": "ship"})
    go(table.dice(5, 1), "d3", "attack:d5")
    assert go(table, "d5", "to:c5").units("c5") == ["settler"]
    assert table.choose("move").decision.place == table.state.units_of(0)[1].space


def test_a_landing_retreats_to_its_ships():
    table = front("ship " + army(1), army(1), land={"d4": "S"})
    assert attack(table, "1 1", group="infantry").choose("retreat").units("d4") == [
        "infantry",
        "ship",
    ]


def navigator(land, facedown=(), enemy=None, advance="navigation"):
    table = ann(
        land={"a4 c4": "S", **land}, facedown=facedown, advances=[advance], units={"a4": "ship"}
    )
    return go(table.player("Bo", food=1, units=enemy or {}), "a4")


@card("navigation")
def test_navigation_reaches_the_first_sea_each_way_round_the_rim_and_sails_on_in_it():
    seas = {"b5 b2 c2 g2 f7 d4": "S"}
    assert reach(navigator(seas, advance="fishing")) == ["b5", "c4", "d4"]
    assert reach(navigator(seas)) == ["b2", "b5", "c2", "c4", "d4", "f7"]


@card("navigation")
def test_navigation_stops_at_an_enemy_in_the_entrance_and_at_an_unexplored_region():
    table = navigator({"b5 b2 c2 g2": "S"}, ["f7"], {"b2": "ship"})
    assert [one for one in table.offered if one[-2:] not in ("b5", "c4")] == ["attack:b2", "to:f7"]


def test_a_sea_that_does_not_touch_the_rim_cannot_be_left():
    table = ann(land={"d4 d5 a2": "S"}, advances=["navigation"], units={"d4": "ship"})
    assert go(table, "d4").units("d5") == ["ship"]


TILES = "SMSM SSMP FFSS PSFS FMMS MSPM SPFM FSPF PSBM SBFP SPPB PSPB MFMB FMPM PFMP FPPP"
"""From tile 5 on."""
MIDDLE, EDGE = "d3 c3 e3 d4", "b2 a2 c2 b3"


def explorer(tile, start, end, land=""):
    table = Table(land=land, facedown=[end]).player("Ann", units={start: "settler"})
    return go(table.regions(tile), start, f"to:{end}")


def ways(table, spaces):
    laying = table.decision.kind == "orientation"
    return {way[4:].upper() for way in table.offered} if laying else {terrain(table, spaces)}


@pytest.mark.parametrize(
    ("number", "tile"),
    [pytest.param(n, t, marks=card(f"region-{n}")) for n, t in enumerate(TILES.split(), 5)],
)
def test_a_region_lies_either_way_round_but_never_with_sea_under_the_explorer(number, tile):
    dry = {way for way in (tile, tile[::-1]) if way[0] != "S"}
    assert ways(explorer(number, "d2", "d3"), MIDDLE) == dry


def test_an_explorer_on_a_mountain_stops_but_may_found_a_city():
    table = explorer(11, "d2", "d3")
    assert (terrain(table, "d3"), table.offers("move"), table.offers("found")) == ("M", False, True)
    assert not table.game.can_undo


def test_sea_is_laid_against_sea_unless_that_would_drown_the_explorer():
    assert ways(explorer(16, "d2", "d3", {"f4": "S"}), MIDDLE) == {"BPSP"}
    assert ways(explorer(15, "d2", "d3", {"c2": "S"}), MIDDLE) == {"BPPS"}


def test_failing_that_sea_is_laid_on_the_edge_of_the_map():
    assert ways(explorer(16, "c1", "b2"), EDGE) == {"PSPB"}
    assert ways(explorer(15, "d2", "c2"), EDGE) == {"SPPB", "BPPS"}
    assert ways(explorer(16, "c1", "b2", {"d3": "S"}), EDGE) == {"BPSP"}


def voyage(tile):
    table = Table(land={"b3 b2": "S"}, facedown=["d3"]).player("Ann", units={"b2": "ship"})
    return go(table.regions(tile), "b2", "to:c3")


def test_a_ship_sails_into_the_region_that_it_explores_and_picks_its_space():
    table = voyage(6)
    assert (terrain(table, MIDDLE), table.offered) == ("SSMP", ["space:d3", "space:c3"])
    assert table.choose("space:d3").units("d3") == ["ship"]


def test_a_ship_that_finds_no_sea_lays_the_region_freely_and_stays_where_it_began():
    table = voyage(20)
    assert ways(table, MIDDLE) == {"FPPP", "PPPF"}
    table.default()
    assert (table.units("b2"), table.decision.kind, table.state.actions) == (["ship"], "turn", 2)


@card("navigation")
def test_a_ship_that_comes_round_the_rim_gets_in_by_sea_on_the_rim():
    table = Table(land={"a4": "S"}, facedown=["b2"])
    table.player("Ann", advances=["navigation"], units={"a4": "ship"}).regions(16)
    assert go(table, "a4", "to:b2").units("a2") == ["ship"]
