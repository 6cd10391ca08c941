"""The six civilizations of the base game."""

from functools import cache

import pytest

import civboard
from civboard.civilization.content.ground import ground
from civboard.civilization.state.squares import around
from tests.civilization.scenes import (
    BASE_CARDS,
    BELOW_II,
    BELOW_III,
    BELOW_IV,
    TWO_GENERALS,
    duel,
    proving,
    weak_village,
)
from tests.civilization.table import Table, sq

card = pytest.mark.card


@cache
def after_setup(civilization):
    rival = "china" if civilization == "germany" else "germany"
    game = civboard.new_game([f"Ann:{civilization}", f"Bo:{rival}"], seed=3)
    while game.snapshot()["phase"] == "setup":
        game.choose(game.decision.options[0].id)
    state = game.view(0).state
    return state, state.players[0]


def in_outskirts(state, player):
    return [state.board.markers[s] for s in player.capital.outskirts if s in state.board.markers]


@pytest.mark.parametrize(
    ("civilization", "leader", "tech", "government", "walls", "infantry", "armies", "markers"),
    [
        proving("america", "Lincoln", "currency", "despotism", False, 1, 1, ["great-person"]),
        proving("china", "Wu Zetian", "writing", "despotism", True, 1, 1, []),
        proving("egypt", "Cleopatra", "construction", "despotism", False, 1, 1, ["wonder"]),
        proving("germany", "Bismarck", "metalworking", "despotism", False, 3, 1, []),
        proving("rome", "Caesar", "code-of-laws", "republic", False, 1, 1, []),
        proving("russia", "Catherine", "communism", "communism", False, 1, 2, []),
    ],
)
def test_what_a_civilization_starts_with(
    civilization, leader, tech, government, walls, infantry, armies, markers
):
    state, ann = after_setup(civilization)
    stacks = [stack for stack in state.board.stacks.values() if stack.seat == 0]
    assert leader in BASE_CARDS[civilization].leader
    assert (ann.techs, ann.rows, ann.government) == ((tech,), (1,), f"{government}-government")
    assert (ann.capital.walls, ann.track) == (walls, 0)
    types = [BASE_CARDS[unit].type for unit in ann.units]
    assert types == ["artillery", *["infantry"] * infantry, "mounted"]
    assert (sum(s.armies for s in stacks), sum(s.scouts for s in stacks)) == (armies, 1)
    assert [BASE_CARDS[marker].kind for marker in in_outskirts(state, ann)] == markers


@card("america")
@pytest.mark.parametrize(("item", "left"), [("army", 6), ("infantry", 3), ("scout", 3)])
def test_america_rushes_2_production_for_3_trade(item, left):
    table = Table().player("Ann", "america", trade=12).choose("city:b2", f"build:{item}")
    if item != "infantry":
        table.choose("square:a1")
    assert table.ann.trade == left


@card("america")
def test_america_cannot_carry_half_a_rush_to_another_city():
    table = Table(land={"a1": "F", "b1": "F", "e1": "F", "f1": "F"})
    table.player("Ann", "america", cities=["f2"], trade=3).choose("city:b2", "build:infantry")
    assert table.ann.trade == 0
    assert "build:infantry" not in table.choose("city:f2").offered


@card("china")
def test_china_gains_3_culture_for_a_hut():
    table = Table("movement").player("Ann", "china", armies=["f6"]).token("f7", "hut-silk")
    assert table.choose("move:f6", "square:f7").ann.culture == 3


@card("china")
@pytest.mark.parametrize(("markers", "culture"), [(TWO_GENERALS, 3), ({}, 0)])
def test_china_gains_3_culture_for_a_village_only_if_it_wins(markers, culture):
    table = Table("movement").player("Ann", "china", armies=["f6"], markers=markers)
    weak_village(table, "f7").choose("move:f6", "square:f7").stand_off()
    assert table.ann.culture == culture


@card("china")
def test_china_saves_a_unit_after_a_defeat():
    table = duel({"civilization": "china", "units": ["infantry-1"]}, {"units": ["infantry-3"]})
    table.choose("play:infantry-1:front-1", "save:infantry-1")
    assert (table.ann.units, table.figures("h9")) == (("infantry-1",), ("Bo", 1, 0))


@card("china")
def test_china_loses_an_army_for_two_dead_units_before_it_saves_one():
    table = Table("movement").player(
        "Ann", "china", armies=["h8", "h8"], units=["infantry-1"] * 2, markers=TWO_GENERALS
    )
    table.player("Bo", armies=["h9"], units=["infantry-3"])
    table.choose("move:h8", "group:2-armies-0-scouts", "square:h9")
    table.choose("play:infantry-1:front-1", "play:infantry-1:front-1", "save:infantry-1")
    assert (table.ann.units, table.figures("h9")) == (("infantry-1",), ("Ann", 1, 0))


@card("egypt")
def test_egypt_starts_with_an_ancient_wonder_and_a_medieval_one_takes_its_place():
    state, ann = after_setup("egypt")
    assert [BASE_CARDS[wonder].era for wonder in ann.wonders] == [1]
    assert sorted(BASE_CARDS[wonder].era for wonder in state.market.wonders) == [1, 1, 1, 2]


@card("egypt")
def test_egypt_builds_one_unlocked_building_a_turn_at_no_cost():
    table = Table().player("Ann", "egypt", cities=["f2"], techs=["banking", "writing", "sailing"])
    table.choose("city:b2", "use:egypt")
    assert set(table.offered) == {"build:bank", "build:library"}
    assert table.choose("build:bank", "square:a1").marker("a1") == "bank"
    assert "city:b2" not in table.offered
    assert "use:egypt" not in table.choose("city:f2").offered


@card("egypt")
def test_egypt_may_take_city_walls_as_its_free_building():
    table = Table().player("Ann", "egypt", techs=["masonry"]).choose("city:b2", "use:egypt")
    assert table.ann.capital.walls


@card("egypt")
def test_egypts_free_building_needs_its_terrain_and_is_never_a_wonder():
    table = Table(land="F F", wonders=["stonehenge"]).player("Ann", "egypt", techs=["construction"])
    assert "use:egypt" not in table.choose("city:b2").offered


@card("egypt", "engineering")
def test_egypt_cannot_split_off_a_second_item_after_its_free_building():
    table = Table(land="F F F").player("Ann", "egypt", techs=["engineering"])
    table.choose("city:b2", "use:egypt", "square:a2")
    assert (table.marker("a2"), table.asked) == ("aqueduct", ("Ann", "city-management"))


@card("egypt", "writing")
def test_egypt_keeps_its_free_building_for_another_city_if_the_action_is_cancelled():
    table = Table().player("Ann", "egypt", cities=["f2"], techs=["pottery"])
    table.player("Bo", techs=["writing"], hand=["hut-spy"])
    table.choose("city:b2", "use:egypt", "square:a1").use("writing", "hut-spy")
    assert table.marker("a1") is None
    assert "use:egypt" in table.choose("city:f2").offered


@card("egypt")
@pytest.mark.parametrize(("variants", "safe"), [((), False), (("advanced-egypt",), True)])
def test_the_wonders_of_advanced_egypt_cannot_be_made_obsolete(variants, safe):
    table = Table(variants=variants).player("Ann", techs=["monarchy"], resources=["silk"])
    table.player("Bo", "egypt", markers={"n14": "colossus"})
    assert ("use:monarchy" not in table.offered) == safe


@card("germany")
@pytest.mark.parametrize(
    ("tech", "below", "unit_type"),
    [
        ("chivalry", BELOW_II, "mounted"),
        ("democracy", BELOW_II, "infantry"),
        ("mathematics", BELOW_II, "artillery"),
        ("gunpowder", BELOW_III, "infantry"),
        ("metal-casting", BELOW_III, "artillery"),
        ("railroad", BELOW_III, "mounted"),
        ("ballistics", BELOW_IV, "artillery"),
        ("combustion", BELOW_IV, "mounted"),
        ("replaceable-parts", BELOW_IV, "infantry"),
        ("flight", BELOW_IV, "aircraft"),
        ("democracy", [*BELOW_II, "philosophy", "gunpowder"], "infantry"),
    ],
)
def test_germany_gains_a_unit_and_a_resource_with_each_unit_tech(tech, below, unit_type):
    table = Table("research").player("Ann", "germany", techs=below, trade=21)
    table.choose(f"research:{tech}", "pass", "take:silk")
    assert [BASE_CARDS[unit].type for unit in table.ann.units] == [unit_type]
    assert (table.ann.resources, table.state.market.resources["silk"]) == (("silk",), 1)


@card("germany")
def test_germany_gains_nothing_with_another_tech():
    table = Table("research").player("Ann", "germany", trade=6).choose("research:masonry", "pass")
    assert (table.ann.techs, table.ann.units, table.ann.resources) == (("masonry",), (), ())


@card("germany", "knowledge-shared")
def test_germany_is_armed_by_a_tech_that_a_rivals_event_teaches_it():
    table = Table("start-of-turn").player("Ann", techs=["chivalry"], hand=["knowledge-shared"])
    table.player("Bo", "germany", techs=BELOW_II)
    table.choose("play:knowledge-shared", "learn:masonry", "take:iron")
    assert (len(table.bo.units), table.bo.resources) == (1, ("iron",))


@card("germany")
def test_germany_goes_without_what_the_deck_and_the_market_lack():
    table = Table("research").player("Ann", "germany", techs=BELOW_II, trade=11).deck("mounted")
    table.player("Bo", resources=["wheat", "silk", "iron", "incense"] * 2)
    table.choose("research:chivalry", "pass")
    assert (table.ann.techs[-1], table.ann.units, table.ann.resources) == ("chivalry", (), ())


@card("rome")
def test_rome_advances_and_takes_the_reward_for_a_new_city():
    table = Table("start-of-turn").player("Ann", "rome", scouts=["f6"]).deck("event-1", "drought")
    assert (table.choose("found:f6").ann.track, table.ann.hand) == (1, ("drought",))


@card("rome")
def test_rome_advances_for_a_wonder_without_paying_the_dearer_space():
    table = Table(land="F F F\nF G F", wonders=["stonehenge"]).player("Ann", "rome", track=7)
    table.choose("city:b2", "build:stonehenge", "square:b3")
    assert (table.ann.track, BASE_CARDS[table.ann.hand[0]].level) == (8, 2)


@card("rome")
def test_rome_advances_for_a_conquered_city():
    table = Table("movement").player("Ann", "rome", armies=["h8"], markers=TWO_GENERALS)
    assert table.player("Bo", cities=["h9"]).choose("move:h8", "square:h9").ann.track == 1


@card("rome")
def test_rome_can_win_by_conquering_a_village():
    table = Table("movement").player("Ann", "rome", armies=["f6"], markers=TWO_GENERALS, track=20)
    weak_village(table, "f7").choose("move:f6", "square:f7").stand_off()
    assert table.game.result.victory == "culture"


@card("rome")
def test_rome_does_not_advance_for_a_hut_or_for_beating_an_army():
    table = Table("movement").player("Ann", "rome", armies=["f6"]).token("f7", "hut-silk")
    assert table.choose("move:f6", "square:f7").ann.track == 0
    table = duel({"civilization": "rome", "units": ["infantry-2"]}, {})
    assert (table.figures("h9"), table.ann.track) == (("Ann", 1, 0), 0)


@card("russia")
@pytest.mark.parametrize(("techs", "limit"), [([], 3), (["masonry"], 4), (["biology"], 6)])
def test_russia_stacks_one_figure_more(techs, limit):
    for waiting in (limit - 1, limit):
        table = Table("movement").player(
            "Ann", "russia", techs=techs, armies=["f6"] * waiting, scouts=["f7"]
        )
        assert ("f6" in table.choose("move:f7").squares) == (waiting < limit)


@card("russia")
@pytest.mark.parametrize(("armies", "another"), [(6, True), (7, False)])
def test_russia_can_build_a_seventh_army(armies, another):
    table = Table(land="F F").player("Ann", "russia", armies=[f"h{n + 1}" for n in range(armies)])
    assert ("build:army" in table.choose("city:b2").offered) == another


@card("russia")
@pytest.mark.parametrize("figures", ["armies", "scouts"])
def test_russia_gives_up_one_figure_a_turn_to_learn_a_tech_without_a_battle(figures):
    table = Table("movement").player("Ann", "russia", **{figures: ["o13", "m15"]})
    table.player("Bo", techs=["pottery", "writing", "sailing"]).choose("move:o13", "use:russia")
    assert set(table.offered) == {"learn:pottery", "learn:writing"}
    table.choose("learn:writing")
    assert table.ann.techs == ("writing",)
    assert (table.figures("o13"), table.figures("o15"), table.state.battle) == (None, None, None)
    assert "use:russia" not in table.choose("move:m15").offered


@card("russia")
@pytest.mark.parametrize(("start", "techs"), [("o12", ["pottery"]), ("o13", ["sailing"])])
def test_russia_needs_the_movement_and_the_pyramid_space(start, techs):
    table = Table("movement").player("Ann", "russia", scouts=[start]).player("Bo", techs=techs)
    assert "use:russia" not in table.choose(f"move:{start}").offered


@card("russia", "democracy-government")
def test_a_russian_democracy_may_still_steal_a_tech():
    table = Table("movement").player(
        "Ann", "russia", government="democracy", techs=["democracy"], armies=["o13"]
    )
    table.player("Bo", techs=["pottery"]).choose("move:o13", "use:russia")
    assert "pottery" in table.ann.techs


@card("russia", "communism")
def test_a_halted_russian_learns_nothing():
    table = Table("movement").player("Ann", "russia", scouts=["o13"])
    table.player("Bo", techs=["communism", "pottery"], hand=["hut-spy"])
    table.choose("move:o13", "use:russia", "use:communism", "square:o14", "pay:hut-spy")
    assert (table.ann.techs, table.figures("o14")) == ((), ("Ann", 0, 1))
    assert table.state.board.halted == (sq("o14"),)


@card("america")
def test_americas_great_person_is_placed_after_the_trade_dial_is_set():
    for seed in range(6):
        game = civboard.new_game(["Ann:america", "Bo:rome"], seed=seed)
        state = game._driver.state
        capital = game.decision.options[0]
        printed = sum(ground(state.board.land[s]).icons.trade for s in around(capital.value))
        while game.decision.seat == 0:
            game.choose(game.decision.options[0].id)
        assert state.board.markers
        assert state.players[0].trade == printed
