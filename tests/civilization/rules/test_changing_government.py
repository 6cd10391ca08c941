"""Changing governments, and Anarchy."""

from tests.civilization.table import Table


def after_researching(tech, **holdings):
    table = Table("research").player("Ann", trade=27, **holdings).choose(f"research:{tech}")
    return table.pass_until("start-of-turn", "Ann")


def next_turn(table):
    return table.pass_until("research").pass_until("start-of-turn", "Ann")


def test_with_only_despotism_there_is_nothing_to_change_to():
    assert not Table("start-of-turn").named("government")


def test_a_government_is_adopted_directly_in_the_turn_after_it_is_unlocked():
    table = after_researching("code-of-laws").choose("government:republic")
    assert table.ann.government == "republic-government"
    assert "city:b2" in table.pass_until("city-management", "Ann").offered


def test_a_turn_later_the_only_way_there_is_anarchy():
    table = next_turn(after_researching("code-of-laws"))
    assert table.named("government") == {"anarchy"}
    assert "Anarchy" in table.refused["Republic"]


def test_a_new_government_opens_no_short_cut_to_an_old_one():
    table = after_researching("monarchy", techs=["code-of-laws", "pottery"])
    assert table.named("government") == {"monarchy", "anarchy"}


def test_anarchy_lasts_a_turn_and_then_any_known_government_may_follow():
    table = Table("start-of-turn").player("Ann", techs=["code-of-laws", "pottery", "monarchy"])
    table.choose("government:anarchy")
    assert not table.named("government")
    assert next_turn(table).named("government") == {"despotism", "republic", "monarchy"}
    table.choose("government:monarchy")
    assert not table.named("government")


def test_a_player_may_stay_in_anarchy():
    table = Table("start-of-turn").player("Ann", government="anarchy")
    assert next_turn(table).named("government") == {"despotism"}


def test_in_anarchy_the_capital_takes_no_action_but_still_yields_trade():
    table = Table("trade", land={"a1": "D", "e1": "D"}, begin=True)
    table.player("Ann", government="anarchy", cities=["f2"]).pass_until("city-management")
    assert (table.ann.trade, table.named("city")) == (2, {"f2"})
    assert "Anarchy" in table.refused["Capital at B2"]


def test_a_governments_benefit_ends_when_it_is_left():
    table = Table("start-of-turn").player("Ann", techs=["chivalry"], government="feudalism")
    assert table.coins(table.ann) == 1
    assert table.choose("government:anarchy").coins(table.ann) == 0


def test_a_government_won_as_loot_needs_no_anarchy_next_turn():
    table = Table("movement").player("Ann", armies=["f6"], units=["aircraft-7"])
    table.player("Bo", cities=["g6"], techs=["code-of-laws"])
    table.march("f6", "g6").stand_off().choose("loot:tech")
    assert "republic" in next_turn(table).named("government")


def test_a_government_unlocked_after_ones_own_start_of_turn_is_adopted_in_that_phase():
    table = Table("start-of-turn").player("Ann", techs=["pottery"])
    table.player("Bo", techs=["code-of-laws"], hand=["exchange-of-ideas"])
    table.choose("done", "play:exchange-of-ideas", "done")
    assert (table.deciding, table.state.phase) == ("Ann", "start-of-turn")
    assert table.choose("government:republic").ann.government == "republic-government"


def test_a_government_unlocked_just_after_choosing_anarchy_does_not_cut_it_short():
    table = Table("start-of-turn").player("Ann", techs=["code-of-laws", "writing"])
    table.player("Bo", techs=["code-of-laws", "pottery", "monarchy"], hand=["knowledge-shared"])
    table.choose("government:anarchy", "done", "play:knowledge-shared", "learn:monarchy", "done")
    assert (table.decision.kind, table.ann.government) == ("trade", "anarchy-government")
