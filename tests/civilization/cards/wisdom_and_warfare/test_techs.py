"""Navy, Bureaucracy, Logistics and Education, and the two corrected techs."""

import pytest

from civboard.civilization.rules import units
from tests.civilization.scenes import BOTH, LEVEL_1, WisdomTable, card, proving
from tests.civilization.table import WISDOM

FOUR = ["incense", "iron", "silk", "wheat"]
FORESTS = "F F F G F F F\nF G F G F G F\nF F F G F F F"


@pytest.mark.parametrize(
    ("tech", "trade"),
    [
        proving("navy", 6),
        proving("bureaucracy", 11),
        proving("logistics", 11),
        proving("education", 16),
    ],
)
def test_the_level_of_a_tech(tech, trade):
    def offered(amount):
        known = [*LEVEL_1, "sailing", "irrigation"]
        return WisdomTable("research").player("Ann", techs=known, trade=amount).offered

    assert f"research:{tech}" in offered(trade)
    assert f"research:{tech}" not in offered(trade - 1)


@pytest.mark.parametrize(("expansions", "cards"), [((WISDOM,), 40), (BOTH, 44)])
def test_the_size_of_the_tech_deck(expansions, cards):
    techs = WisdomTable(expansions=expansions).state.catalog.techs.values()
    assert sum(tech.level < 5 for tech in techs) == cards


def port(techs=("navy",)):
    table = WisdomTable(land={"a1": "F", "b1": "F", "c1": "F", "h7": "W"})
    return table.player(
        "Ann",
        techs=[*techs, "irrigation"],
        cities=["h8", "l8"],
        cards=["pacifism"],
        markers={"h7": "shipyard"},
    )


@card("navy", "shipyard")
def test_navy_puts_a_new_army_at_any_city_with_a_shipyard():
    table = port().choose("city:b2", "build:army")
    assert {"square:a1", "square:i9"} <= set(table.offered)
    assert {"square:h7", "square:k8"}.isdisjoint(table.offered)
    assert table.choose("square:i9").figures("i9") == ("Ann", 1, 0)


@card("navy")
def test_navy_carries_no_scouts():
    assert "square:i9" not in port().choose("city:b2", "build:scout").offered


@card("navy", "shipyard")
def test_a_shipyard_takes_no_army_without_navy_or_under_blockade():
    assert "square:i9" not in port(techs=()).choose("city:b2", "build:army").offered
    blockaded = port().player("Bo", techs=["sailing"], armies=["h7"])
    assert "square:i9" not in blockaded.choose("city:b2", "build:army").offered


@card("bureaucracy")
def test_bureaucracy_switches_one_policy_in_research_and_research_goes_on():
    table = WisdomTable("movement").player("Ann", techs=["bureaucracy"], cities=["f2"], trade=6)
    assert "use:bureaucracy" not in table.offered
    table.pass_until("research").choose("use:bureaucracy", "drop:rationalism", "adopt:pacifism")
    assert table.policies(table.ann) == {"pacifism", "urban-development"}
    assert "use:bureaucracy" not in table.offered
    assert "research:navy" in table.offered


@card("bureaucracy")
def test_the_coin_of_bureaucracy_keeps_a_trade_as_it_is_researched():
    table = WisdomTable("research").player("Ann", techs=LEVEL_1, trade=11)
    table.choose("research:bureaucracy", "pass")
    assert (table.coins(table.ann), table.ann.trade) == (1, 1)


@card("logistics")
@pytest.mark.parametrize(("others", "ranks"), [([], [2, 2, 2]), (["gunpowder"], [3, 2, 2])])
def test_logistics_raises_all_ground_units_to_rank_two(others, ranks):
    table = WisdomTable().player("Ann", techs=[*others, "logistics"])
    kinds = ["infantry", "mounted", "artillery"]
    assert [units.rank(table.state, table.ann, kind) for kind in kinds] == ranks
    assert "aircraft" not in units.buildable_units(table.state, table.ann)


@card("logistics")
def test_logistics_gives_germany_a_unit_of_each_type_and_one_resource():
    table = WisdomTable("research").player("Ann", "germany", techs=LEVEL_1, trade=11)
    table.choose("research:logistics", "pass", "take:silk")
    assert table.types(table.ann) == ["artillery", "infantry", "mounted"]
    assert (table.ann.resources, table.decision.kind) == (("silk",), "start-of-turn")


@card("education")
@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 4), (4, 4)])
def test_education_earns_one_coin_a_turn_from_wonders_up_to_four(before, after):
    table = WisdomTable(land=FORESTS, wonders=["stonehenge", "oracle"])
    table.player("Ann", techs=["education"], cities=["f2"], coins={"education": before})
    table.choose("city:b2", "build:stonehenge", "square:a1", "city:f2", "build:oracle", "square:e1")
    assert table.ann.coin_tokens == {"education": after}


@card("education")
def test_education_turns_the_four_resources_into_any_tech_that_fits():
    table = WisdomTable().player("Ann", techs=[*LEVEL_1, "education"], resources=FOUR * 2, trade=4)
    table.choose("use:education").pay_anyhow()
    assert "learn:banking" not in table.offered
    assert "sailing" in table.choose("learn:sailing").ann.techs
    assert (table.ann.resources, table.ann.trade) == (tuple(FOUR), 4)
    assert "use:education" not in table.offered


@card("education")
def test_education_needs_one_of_each_resource():
    table = WisdomTable().player("Ann", techs=["education"], resources=["iron", *FOUR[1:]])
    assert "use:education" not in table.offered


@card("education")
def test_education_can_reach_space_flight():
    known = [*LEVEL_1, "sailing", "irrigation", "monarchy", "logistics"]
    known += ["education", "banking", "biology", "flight", "ballistics"]
    table = (
        WisdomTable()
        .player("Ann", techs=known, resources=FOUR)
        .choose("use:education")
        .pay_anyhow()
    )
    assert table.choose("learn:space-flight").game.result.victory == "technology"


@card("education")
def test_a_cancelled_education_costs_the_resources_and_teaches_nothing():
    table = WisdomTable().player("Ann", techs=["education"], resources=FOUR)
    table.player("Bo", hand=["primetime-tv"]).choose("use:education").pay_anyhow()
    table.choose("play:primetime-tv")
    assert (table.ann.techs, table.ann.resources) == (("education",), ())
    assert table.decision.kind == "city-management"


def test_the_corrected_metal_casting_has_no_coin_and_railroad_has_one():
    table = WisdomTable().player("Ann", techs=["metal-casting"], resources=["incense"])
    table.player("Bo", techs=["railroad"])
    assert (table.coins(table.ann), table.coins(table.bo)) == (0, 1)
    assert table.choose("use:metal-casting").ann.culture == 7
