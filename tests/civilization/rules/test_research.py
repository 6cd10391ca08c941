"""Research: thresholds, the pyramid, and what coins keep."""

import pytest

from tests.civilization.scenes import FOURTEEN_TECHS, LEVEL_1, LEVEL_2, LEVEL_3
from tests.civilization.table import Table

BASE = ["pottery", "writing"]
WIDE = [*FOURTEEN_TECHS, "navigation", "sailing", "gunpowder", "metalworking", "democracy"]
WIDE += ["code-of-laws", "mathematics", "railroad", "horseback-riding"]
"""A pyramid of 9, 7, 5 and 2 techs, with a space in every row."""


def researching(**holdings):
    return Table("research").player("Ann", "rome", **holdings)


def levels(table):
    return {table.state.catalog[tech].level for tech in table.named("research")}


def learn(table, tech):
    return table.choose(f"research:{tech}").pass_until("start-of-turn")


@pytest.mark.parametrize(("level", "trade"), [(1, 6), (2, 11), (3, 16), (4, 21), (5, 26)])
def test_each_level_needs_five_more_trade(level, trade):
    assert levels(researching(techs=WIDE, trade=trade)) == set(range(1, level + 1))
    assert levels(researching(techs=WIDE, trade=trade - 1)) == set(range(1, level))


@pytest.mark.parametrize(("held", "kept"), [(0, 0), (4, 4), (5, 5)])
def test_research_spends_all_trade_but_one_for_each_coin(held, kept):
    table = learn(researching(techs=BASE, trade=18, coins=held), "sailing")
    assert (table.ann.techs, table.ann.trade) == ((*BASE, "sailing"), kept)


def test_coins_never_add_trade():
    assert learn(researching(trade=6, coins=9), "pottery").ann.trade == 6


def test_the_new_techs_printed_coin_already_keeps_trade():
    assert learn(researching(techs=BASE, trade=11, coins=2), "civil-service").ann.trade == 3


def test_a_market_that_the_new_tech_makes_a_bank_already_keeps_trade():
    table = researching(techs=LEVEL_1 + LEVEL_2, trade=16, markers={"a1": "market"})
    assert learn(table, "banking").ann.trade == 1


@pytest.mark.parametrize(("tech", "coin"), [("railroad", 1), ("metal-casting", 0)])
def test_railroad_has_a_coin_and_metal_casting_has_none(tech, coin):
    table = learn(researching(techs=LEVEL_1 + LEVEL_2, trade=16), tech)
    assert table.coins(table.ann) == coin


def test_a_player_who_researches_nothing_keeps_all_trade():
    assert researching(trade=18).pass_until("start-of-turn").ann.trade == 18


@pytest.mark.parametrize(
    ("techs", "open_levels"),
    [
        (LEVEL_1[:1], {1}),
        (LEVEL_1[:2], {1, 2}),
        (LEVEL_1[:2] + LEVEL_2[:1], {1}),
        (LEVEL_1[:3] + LEVEL_2[:1], {1, 2}),
        (LEVEL_1[:3] + LEVEL_2[:2], {1, 3}),
        (LEVEL_1[:4] + LEVEL_2[:2], {1, 2, 3}),
        (LEVEL_1[:4] + LEVEL_2[:3] + LEVEL_3[:2], {1, 4}),
        (FOURTEEN_TECHS[:-1], {1, 4}),
        (FOURTEEN_TECHS, {1, 5}),
    ],
)
def test_a_tech_rests_on_two_of_the_level_below(techs, open_levels):
    assert levels(researching(techs=techs, trade=27)) == open_levels


def test_a_starting_tech_supports_the_pyramid_as_a_level_one_tech():
    assert levels(researching(techs=["communism", "pottery"], rows=[1, 1], trade=27)) == {1, 2}


def test_a_tech_that_is_out_of_reach_says_why():
    table = researching(techs=BASE, trade=10)
    assert table.refused["Sailing"] == "needs 11 trade, you have 10"
    assert "level II" in table.refused["Banking"]
    assert "pottery" not in table.named("research")


def test_each_player_learns_one_tech_for_themselves_and_all_are_revealed_together():
    table = researching(trade=27).player("Bo", trade=6).player("Cy").choose("research:pottery")
    assert (table.deciding, table.ann.techs) == ("Bo", ())
    learn(table, "pottery")
    assert [player.techs for player in table.state.players] == [("pottery",), ("pottery",), ()]
