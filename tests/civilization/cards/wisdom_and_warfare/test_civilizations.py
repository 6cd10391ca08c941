"""The Aztecs, England, France, Japan, Mongolia and the Zulu."""

import pytest

import civboard
from civboard.civilization.rules import figures, units
from tests.civilization.scenes import WisdomTable, card, proving, wisdom_duel
from tests.civilization.table import WISDOM

ONE_OF_EACH = ["artillery", "infantry", "mounted"]


def set_up(civilization):
    """Ann's sheet at the end of the set-up, with the state and the questions put to her."""
    game = civboard.new_game([f"Ann:{civilization}", "Bo:china"], seed=3, expansions=[WISDOM])
    asked = []
    while game.view(None).state.phase == "setup":
        if game.decision.seat == 0:
            asked.append(game.decision)
        game.choose(game.decision.options[0].id)
    state = game.view(0).state
    return state, state.players[0], asked


@pytest.mark.parametrize(
    ("civilization", "tech", "government", "extra_units", "policies"),
    [
        proving("aztecs", "irrigation", "despotism", [], 1),
        proving("england", "navy", "despotism", [], 1),
        proving("france", "pottery", "despotism", [], 2),
        proving("japan", "chivalry", "feudalism", [], 1),
        proving("mongolia", "horseback-riding", "despotism", ["mounted", "mounted"], 1),
        proving("zulu", "animal-husbandry", "despotism", ["artillery", "artillery"], 1),
    ],
)
def test_what_a_civilization_starts_with(civilization, tech, government, extra_units, policies):
    state, ann, _ = set_up(civilization)
    assert (ann.techs, ann.rows) == ((tech,), (1,))
    assert ann.government == f"{government}-government"
    assert sorted(state.catalog.units[u].type for u in ann.units) == sorted(
        ONE_OF_EACH + extra_units
    )
    assert sum(held in state.catalog.policies for held in ann.cards) == policies
    assert figures.on_map(state, ann) == (1, 1)


@card("aztecs")
def test_water_leaves_the_aztecs_three_sites_for_their_capital():
    _, _, asked = set_up("aztecs")
    assert [len(d.options) for d in asked if d.kind == "capital"] == [3]


@card("japan", "mongolia")
def test_starting_techs_work_from_the_start():
    state, japan, _ = set_up("japan")
    assert units.rank(state, japan, "mounted") == 2
    state, mongolia, _ = set_up("mongolia")
    assert figures.travel_speed(state, mongolia) == 3


@card("aztecs")
def test_the_aztecs_gain_trade_for_a_win_and_culture_for_the_dead_of_both_sides():
    table = wisdom_duel(
        {"civilization": "aztecs", "units": ["infantry-2-2"], "markers": {"a1": "barracks"}},
        {"units": ["infantry-2-2"]},
    ).fight()
    assert table.outcome == ("Ann", 2, 0)
    assert (table.ann.trade, table.ann.culture) == (3, 2)


@card("aztecs")
def test_the_aztecs_gain_only_the_culture_from_a_lost_battle():
    table = wisdom_duel(
        {"civilization": "aztecs", "units": ["infantry-2-2"]}, {"units": ["infantry-2-2"]}
    ).fight()
    table.choose("pass")
    assert table.outcome[0] == "Bo"
    assert (table.ann.trade, table.ann.culture) == (0, 2)


@card("aztecs")
def test_the_aztecs_gain_trade_for_a_defence_too():
    assert wisdom_duel(bo={"civilization": "aztecs"}).bo.trade == 3


@card("aztecs")
def test_killing_a_lone_scout_is_no_battle_for_the_aztecs():
    table = wisdom_duel({"civilization": "aztecs"}, {"armies": [], "scouts": ["h9"]})
    assert table.figures("h9") == ("Ann", 1, 0)
    assert (table.ann.trade, table.ann.culture) == (0, 0)


@card("aztecs")
def test_a_great_person_brings_the_aztecs_two_unlocked_units():
    table = WisdomTable().player("Ann", "aztecs", track=2, culture=3).choose("advance", "square:a1")
    assert table.offered == ["unit:infantry", "unit:mounted", "unit:artillery", "pass"]
    table.choose("unit:mounted", "unit:artillery")
    assert table.types(table.ann) == ["artillery", "mounted"]
    assert table.decision.kind == "city-management"


@card("england")
@pytest.mark.parametrize(("civilization", "gathers"), [("england", True), ("", False)])
def test_english_armies_gather_as_scouts_do(civilization, gathers):
    table = WisdomTable("start-of-turn", land={"h8": "Fw", "h9": "D$"}, begin=True)
    table.player("Ann", civilization, armies=["h8", "h9"]).pass_until("city-management")
    assert table.production() == 1 + 2 * gathers
    assert (table.ann.trade, table.coins(table.ann)) == (gathers, gathers)
    assert ("harvest:wheat" in table.choose("city:b2").offered) == gathers


@card("england")
def test_english_armies_neither_found_cities_nor_gather_combat_bonuses():
    table = WisdomTable("start-of-turn", begin=True).player("Ann", "england", armies=["h8", "n14"])
    table.player("Bo", armies=["h9"], markers={"n14": "barracks"})
    assert "found:h8" not in table.offered
    assert table.pass_until("movement").move("h8", "h9").outcome == ("Bo", 0, 0)


@card("england")
@pytest.mark.parametrize("figure", ["armies", "scouts"])
def test_english_figures_cross_water_but_do_not_stop_in_it(figure):
    table = WisdomTable("movement", land={"h9": "W"}).player("Ann", "england", **{figure: ["h8"]})
    table.choose("move:h8")
    assert "square:h10" in table.offered
    assert "square:h9" not in table.offered


@card("france")
def test_france_has_two_more_in_attack_and_in_defence():
    assert wisdom_duel({"civilization": "france"}).outcome == ("Ann", 2, 0)
    assert wisdom_duel(bo={"civilization": "france"}).outcome == ("Bo", 2, 0)


@card("france")
def test_france_with_three_cities_holds_a_policy_of_every_card():
    table = WisdomTable("start-of-turn")
    table.player("Ann", "france", techs=["irrigation"], cities=["f2"], scouts=["h8"])
    table.choose("found:h8")
    assert table.offered == ["adopt:natural-religion", "adopt:organized-religion"]
    assert len(table.choose("adopt:natural-religion").policies(table.ann)) == 4


@card("japan")
def test_japanese_infantry_hits_harder_but_is_no_tougher():
    table = wisdom_duel(bo={"civilization": "japan", "units": ["infantry-2-2", "mounted-2-2"]})
    labels = [option.label for option in table.decision.options]
    assert labels == ["Spearman 3/2 opens a front", "Horseman 2/2 opens a front"]
    assert table.fight().outcome == ("Bo", 4, 0)


@card("japan")
@pytest.mark.parametrize(
    ("tech", "trade"),
    [("navy", 3), ("logistics", 8), ("education", 13), ("flight", 18), ("space-flight", 23)],
)
def test_japan_researches_with_three_less_trade(tech, trade):
    known = ["pottery", "writing", "currency", "philosophy", "masonry", "navigation"]
    known += ["sailing", "irrigation", "monarchy", "construction"]
    known += ["banking", "biology", "theology"]
    known += ["steam-power", "engineering", "ballistics", "combustion"] * (tech == "space-flight")
    if tech == "education":
        known = known[:-1]
    if tech == "space-flight":
        known.remove("navigation")

    def offered(amount):
        return WisdomTable("research").player("Ann", "japan", techs=known, trade=amount).offered

    assert f"research:{tech}" in offered(trade)
    assert f"research:{tech}" not in offered(trade - 1)


@card("japan", "rationalism")
def test_japan_pays_the_full_price_under_rationalism():
    table = WisdomTable("start-of-turn").player("Ann", "japan", cards=["rationalism"], trade=5)
    assert "use:rationalism:level-1" not in table.offered


@card("mongolia")
@pytest.mark.parametrize("loser", [{}, {"armies": [], "scouts": ["h9"]}])
def test_mongolia_wins_two_loot_from_figures_that_it_attacks(loser):
    table = wisdom_duel(
        {"civilization": "mongolia", "markers": {"a1": "barracks"}}, {"trade": 9, **loser}
    )
    table.choose("loot:trade", "loot:trade")
    assert (table.ann.trade, table.decision.kind) == (6, "movement")


@card("mongolia")
def test_mongolia_wins_three_loot_from_a_city():
    generals = {"a1": "general", "b1": "general"}
    table = wisdom_duel(
        {"civilization": "mongolia", "markers": generals},
        {"armies": [], "cities": ["h9"], "trade": 12},
    )
    table.choose("loot:trade", "loot:trade", "loot:trade")
    assert (table.ann.trade, table.decision.kind) == (9, "drop-policy")


@card("mongolia")
def test_mongolia_wins_no_more_loot_in_defence():
    table = wisdom_duel({"trade": 9}, {"civilization": "mongolia"}).choose("loot:trade")
    assert (table.bo.trade, table.decision.kind) == (3, "movement")


@card("zulu")
def test_zulu_armies_take_a_village_without_a_battle():
    table = WisdomTable("movement").player("Ann", "zulu", armies=["h8"]).token("h9", "village-iron")
    table.move("h8", "h9")
    assert table.ann.hand == ("village-iron",)
    assert table.figures("h9") == ("Ann", 1, 0)
    assert not table.said("attacks")


@card("zulu")
def test_zulu_scouts_still_keep_out_of_villages():
    table = WisdomTable("movement").player("Ann", "zulu", scouts=["h8"], cards=["pacifism"])
    assert "square:h9" not in table.token("h9", "village-iron").choose("move:h8").offered


@card("zulu")
@pytest.mark.parametrize(
    ("civilization", "token", "allowed"),
    [("zulu", "hut-silk", True), ("zulu", "village-iron", False), ("", "hut-silk", False)],
)
def test_only_the_zulu_found_cities_next_to_huts(civilization, token, allowed):
    table = (
        WisdomTable("start-of-turn").player("Ann", civilization, scouts=["h8"]).token("i9", token)
    )
    assert ("found:h8" in table.offered) == allowed


@card("zulu")
def test_the_zulu_must_explore_each_hut_beside_a_new_city():
    table = WisdomTable("start-of-turn").player("Ann", "zulu", scouts=["h8"])
    table.token("g7", "hut-silk").token("i9", "hut-wheat").choose("found:h8")
    assert (table.ann.hand, table.state.board.tokens) == (("hut-silk", "hut-wheat"), {})


@card("zulu", "hut-city-state")
def test_a_city_state_found_by_a_new_zulu_city_turns_into_three_culture():
    table = WisdomTable("start-of-turn").player("Ann", "zulu", scouts=["h8"])
    table.token("i9", "hut-city-state").choose("found:h8")
    assert (table.ann.culture, table.marker("i9")) == (3, None)
