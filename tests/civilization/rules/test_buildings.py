"""Buildings and wonders: prices, sites, icons, supply, replacing and upgrading."""

import pytest

from civboard.civilization.rules import markers
from tests.civilization.scenes import culture_from_arts, making, proving
from tests.civilization.table import Table

# Each kind of land once, and more water: 3 production in all.
SAMPLER = {"a1": "G", "b1": "F", "c1": "M", "a2": "D", "c2": "W", "a3": "W", "b3": "W", "c3": "W"}
WATER, LAND = "c2 a3 b3 c3", "a1 b1 c1 a2"
# Tech, price, sites in the sampler, supply, then production, trade, culture, coins and combat.
BUILDINGS = [
    ("harbor", "navigation", 7, WATER, 10, (1, 2, 0, 0, 0)),
    ("trading-post", "code-of-laws", 7, "a2", 6, (0, 2, 1, 0, 0)),
    ("workshop", "construction", 7, "c1", 6, (3, 0, 0, 0, 0)),
    ("iron-mine", "railroad", 10, "c1", 6, (4, 0, 0, 0, 0)),
    ("library", "writing", 5, "a1", 6, (0, 1, 1, 0, 0)),
    ("university", "printing-press", 8, "a1", 6, (0, 2, 2, 0, 0)),
    ("granary", "pottery", 5, "a1", 6, (1, 1, 0, 0, 0)),
    ("aqueduct", "engineering", 8, "a1", 6, (2, 2, 0, 0, 0)),
    ("market", "currency", 7, LAND, 5, (1, 1, 1, 0, 0)),
    ("bank", "banking", 10, LAND, 5, (1, 1, 1, 1, 0)),
    ("temple", "philosophy", 7, LAND, 5, (0, 0, 2, 0, 0)),
    ("cathedral", "theology", 10, LAND, 5, (0, 0, 3, 0, 0)),
    ("barracks", "metalworking", 7, LAND, 5, (0, 2, 0, 0, 2)),
    ("academy", "military-science", 10, LAND, 5, (0, 2, 0, 0, 4)),
]
GREAT_PEOPLE = [
    ("artist", (0, 1, 2, 0, 0)),
    ("builder", (2, 0, 0, 1, 0)),
    ("general", (0, 0, 0, 0, 4)),
    ("humanitarian", (1, 1, 1, 1, 0)),
    ("industrialist", (0, 0, 2, 1, 0)),
    ("scientist", (1, 2, 0, 0, 0)),
]
UPGRADES = [
    ("workshop", "construction", "iron-mine", "railroad"),
    ("library", "writing", "university", "printing-press"),
    ("granary", "pottery", "aqueduct", "engineering"),
    ("market", "currency", "bank", "banking"),
    ("temple", "philosophy", "cathedral", "theology"),
    ("barracks", "metalworking", "academy", "military-science"),
]


def building(item, made=10, land=None, wonders=(), **holdings):
    table = Table(land=making(made) | (land or {}), wonders=wonders)
    return table.player("Ann", **holdings).choose("city:b2", f"build:{item}")


@pytest.mark.parametrize(
    ("item", "tech", "price", "sites", "supply"), [proving(*row[:5]) for row in BUILDINGS]
)
def test_a_building_has_its_tech_price_terrain_and_supply(item, tech, price, sites, supply):
    locked = Table(land=SAMPLER).player("Ann", trade=27).choose("city:b2")
    assert item not in locked.named("build")
    table = Table(land=SAMPLER).player("Ann", techs=[tech], trade=27)
    table.choose("city:b2", f"build:{item}")
    sites = sites.split()
    if len(sites) > 1:
        assert table.squares == set(sites)
        table.choose(f"square:{sites[0]}")
    if table.decision.kind == "second-item":
        table.choose("pass")
    assert (table.marker(sites[0]), table.ann.trade) == (item, 27 - 3 * (price - 3))
    assert markers.supply(table.state, table.state.catalog[item]) == supply - 1


@pytest.mark.parametrize(
    ("marker", "icons"), [proving(row[0], row[-1]) for row in BUILDINGS + GREAT_PEOPLE]
)
def test_a_markers_icons_replace_all_those_of_its_square(marker, icons):
    table = Table("trade", land="Fc$", begin=True)
    table.player("Ann", markers={"a1": marker}, armies=["h8"], units=["infantry-1"])
    table.player("Bo", armies=["h9"]).pass_until("city-management")
    found = (
        table.production(),
        table.ann.trade,
        culture_from_arts(table) - 1,
        table.coins(table.ann),
    )
    table.pass_until("movement").march("h8", "h9").stand_off()
    assert (*found, table.outcome[1] - 1) == icons


def test_a_temple_in_a_forest_trades_two_production_for_two_culture():
    table = building("temple", techs=["philosophy"]).choose("square:a1")
    table.pass_until("research").pass_until("city-management", "Ann")
    assert (table.production(), culture_from_arts(table)) == (8, 3)


def test_a_city_may_have_many_of_one_ordinary_building():
    table = building("library", techs=["writing"], markers={"a3": "library", "b3": "library"})
    assert [table.marker(square) for square in ("a3", "b3", "c3")] == ["library"] * 3


def test_a_building_needs_its_terrain():
    table = Table(land=making(10)).player("Ann", techs=["navigation"]).choose("city:b2")
    assert "water" in table.refused["Harbor"]


def test_a_second_limited_building_can_only_replace_the_first():
    table = building("temple", techs=["philosophy"], markers={"c3": "market"})
    assert (table.marker("c3"), table.decision.kind) == ("temple", "city-management")
    assert markers.supply(table.state, table.state.catalog["market"]) == 5


def test_a_blockaded_limited_building_still_bars_another():
    table = Table(land=making(10)).player("Ann", techs=["philosophy"], markers={"c3": "market"})
    table.player("Bo", armies=["c3"]).choose("city:b2")
    assert "limited" in table.refused["Temple"]


def test_each_city_has_a_limited_building_of_its_own():
    table = building("temple", techs=["philosophy"], cities=["f2"], markers={"e1": "temple"})
    assert len(table.squares) == 8


def test_both_sides_of_a_marker_share_one_supply():
    theirs = dict.fromkeys(["n14", "o14", "p14"], "library")
    theirs |= dict.fromkeys(["n16", "o16", "p16"], "university")
    table = Table(land=making(10)).player("Ann", techs=["writing"]).player("Bo", markers=theirs)
    assert table.choose("city:b2").refused["Library"] == "none left in the market"


@pytest.mark.parametrize(("basic", "old_tech", "better", "tech"), UPGRADES)
def test_an_upgrade_flips_the_owners_buildings_and_ends_the_basic_one(
    basic, old_tech, better, tech
):
    known = [old_tech, "masonry", "navigation", "horseback-riding", "irrigation", "sailing"]
    table = Table("research", land=making(11, c3="G"))
    table.player(
        "Ann",
        "russia",
        techs=known,
        rows=[1, 1, 1, 1, 2, 2],
        trade=16,
        cities=["f2"],
        markers={"e1": basic},
    )
    table.player("Bo", markers={"n14": basic}).choose(f"research:{tech}")
    table.pass_until("city-management", "Ann").choose("city:b2")
    assert (table.marker("e1"), table.marker("n14")) == (better, basic)
    assert table.named("build") & {basic, better} == {better}


@pytest.mark.card("city-walls")
def test_walls_cost_seven_stand_in_the_centre_and_come_one_to_a_city():
    table = Table(land=making(6)).player("Ann", techs=["masonry"], markers={"c3": "temple"})
    assert table.choose("city:b2").refused["City Walls"] == "needs 7 production, this city has 6"
    table = building("city-walls", 7, techs=["masonry"], markers={"c3": "temple"})
    assert table.ann.capital.walls
    table.pass_until("research").pass_until("city-management", "Ann").choose("city:b2")
    assert "city-walls" not in table.named("build")


@pytest.mark.parametrize(("techs", "price"), [([], 15), (["metalworking"], 10)])
def test_the_right_tech_makes_a_wonder_cheaper(techs, price):
    table = Table(land=making(9), wonders=["colossus"]).player("Ann", techs=techs, trade=27)
    table.choose("city:b2", "build:colossus", "square:c3")
    assert (table.marker("c3"), table.ann.trade) == ("colossus", 27 - 3 * (price - 9))


def test_a_wonder_goes_on_any_land_and_beside_a_limited_building():
    table = building("stonehenge", 10, {"c3": "W"}, ["stonehenge"], markers={"b3": "temple"})
    assert table.squares == {"a1", "b1", "c1", "a2", "c2", "a3", "b3"}
    table.choose("square:a3")
    assert (table.marker("a3"), table.marker("b3")) == ("stonehenge", "temple")


def ancient_market(**options):
    table = Table(wonders=["stonehenge", "colossus", "oracle", "hanging-gardens"], **options)
    return table.edit(lambda state: setattr(state.market, "wonder_deck", (2, 2, 2, 2, 3, 3, 3, 3)))


def eras(table):
    return sorted(table.state.catalog[wonder].era for wonder in table.state.market.wonders)


def test_a_bought_wonder_is_replaced_in_the_market_at_once():
    table = ancient_market(land=making(10)).choose("city:b2", "build:stonehenge", "square:c3")
    assert eras(table) == [1, 1, 1, 2]


def test_a_wonder_made_obsolete_in_the_market_is_discarded_and_replaced():
    table = ancient_market().player("Ann", techs=["monarchy"], resources=["silk"])
    table.choose("use:monarchy", "obsolete:oracle")
    assert (eras(table), table.boxed) == ([1, 1, 1, 2], ("oracle",))


def test_an_obsolete_wonder_keeps_its_marker_and_culture_but_not_its_ability():
    table = Table().player("Ann", techs=["monarchy"], resources=["silk"])
    table.player("Bo", markers={"n14": "stonehenge"}).choose("use:monarchy")
    table.pass_until("research").pass_until("city-management", "Bo")
    assert (table.marker("n14"), table.bo.culture, culture_from_arts(table, "o15")) == (
        "stonehenge",
        0,
        2,
    )


def test_a_second_wonder_can_only_replace_the_first_which_leaves_the_game():
    table = building("stonehenge", wonders=["stonehenge"], markers={"c3": "oracle"})
    assert (table.marker("c3"), list(table.ann.wonders)) == ("stonehenge", ["stonehenge"])
    assert table.boxed == ("oracle",)


def test_a_building_may_replace_a_wonder():
    table = building("library", techs=["writing"], markers={"c3": "oracle"}).choose("square:c3")
    assert (table.marker("c3"), table.ann.wonders) == ("library", {})
    assert table.boxed == ("oracle",)


def test_a_wonder_may_replace_a_building_which_goes_back_to_the_market():
    table = building("stonehenge", wonders=["stonehenge"], markers={"c3": "library"})
    assert table.choose("square:c3").marker("c3") == "stonehenge"
    assert markers.supply(table.state, table.state.catalog["library"]) == 6


def test_a_replacement_must_suit_the_terrain_under_the_old_building():
    table = building("library", 12, techs=["writing"], markers={"a1": "temple"})
    assert table.squares == {"b3", "c3"}
