"""Loot under both tables, and what a conquered city leaves behind."""

import pytest

from civboard.civilization.rules import markers
from tests.civilization.table import Table

RICH = {
    "trade": 10,
    "culture": 2,
    "resources": ["silk"],
    "hand": ["hut-spy", "village-iron", "drought"],
    "techs": ["pottery"],
    "coins": {"pottery": 2},
}
TOKENS = {"take:silk", "take:hut", "take:village"}
POINTS = {"loot:trade", "loot:culture"}
ORIGINAL = ["original-loot"]


def beating(target, variants=(), ann=None, **bo):
    """Ann wins at I8 against Bo's "armies", "scouts" or "cities"."""
    table = Table("movement", variants=variants)
    table.player("Ann", armies=["h8"], units=["aircraft-7"] * 2, **ann or {})
    table.player("Bo", **{target: ["i8"]}, **bo)
    return table.march("h8", "i8").stand_off()


def finished(table):
    return table.decision.kind == "movement"


@pytest.mark.parametrize("target", ["armies", "scouts"])
def test_beating_figures_buys_one_cheap_reward(target):
    table = beating(target, **RICH)
    assert set(table.offered) == POINTS | TOKENS | {"loot:discard-coin", "pass"}
    table.choose("loot:trade")
    assert (table.ann.trade, table.bo.trade, finished(table)) == (3, 7, True)


def test_lone_scouts_die_without_a_battle():
    table = beating("scouts", units=["aircraft-6"] * 3)
    assert table.figures("i8") == ("Ann", 1, 0)
    assert not any("battle" in line for line in table.game.log())


def test_a_defender_who_wins_takes_one_loot_even_at_a_city():
    table = Table("movement").player("Ann", armies=["h8"], trade=9).player("Bo", cities=["i8"])
    assert table.march("h8", "i8").deciding == "Bo"
    table.choose("loot:trade")
    assert (table.ann.trade, table.bo.trade, finished(table)) == (6, 3, True)


def test_the_winner_takes_no_more_than_the_loser_has():
    table = beating("armies", **RICH).choose("loot:culture")
    assert (table.ann.culture, table.bo.culture) == (2, 0)


def test_coins_keep_no_trade_back_from_loot():
    assert beating("armies", trade=3, coins=5).choose("loot:trade").bo.trade == 0


def test_a_loser_with_nothing_gives_nothing():
    assert finished(beating("cities"))


def test_a_city_buys_two_cheap_rewards_which_may_be_the_same():
    table = beating("cities", **RICH)
    dear = {"loot:tech", "take:event-1", "loot:coin"}
    assert set(table.offered) == POINTS | TOKENS | dear | {"loot:discard-coin", "pass"}
    assert not dear & set(table.choose("loot:trade").offered)
    table.choose("loot:trade")
    assert (table.ann.trade, table.bo.trade, finished(table)) == (6, 4, True)


def test_tokens_are_taken_by_their_backs():
    table = beating("cities", **RICH).choose("take:hut", "take:silk")
    assert (table.ann.hand, table.ann.resources) == (("hut-spy",), ("silk",))
    assert (table.bo.hand, table.bo.resources) == (("drought", "village-iron"), ())


def test_the_winner_picks_which_coin_token_is_discarded():
    table = beating("armies", techs=["pottery"], coins={"pottery": 2, "sheet": 1})
    table.choose("loot:discard-coin", "coin:pottery")
    assert table.bo.coin_tokens == {"pottery": 1, "sheet": 1}
    assert table.coins(table.ann) == 0


def test_a_stolen_coin_token_costs_both_loot_and_goes_on_the_winners_sheet():
    table = beating("cities", **RICH).choose("loot:coin")
    assert (table.ann.coin_tokens, table.bo.coin_tokens) == ({"sheet": 1}, {"pottery": 1})
    assert finished(table)


def test_printed_coins_are_no_loot():
    table = beating("cities", techs=["civil-service"], markers={"n14": "bank"}, trade=1)
    assert set(table.offered) == {"loot:trade", "pass"}


@pytest.mark.parametrize("variants", [[], ORIGINAL])
def test_a_looted_tech_is_free_and_needs_a_space_at_its_own_level(variants):
    techs = ["pottery", "writing", "currency", "sailing", "communism"]
    ann = {"techs": ["pottery", "masonry"], "trade": 9}
    table = beating("cities", variants, ann, techs=techs, rows=[1, 1, 1, 2, 1]).choose("loot:tech")
    assert table.named("learn") == {"writing", "currency", "sailing"}
    table.choose("learn:sailing")
    assert (table.ann.techs[-1], table.ann.rows[-1], table.ann.trade) == ("sailing", 2, 9)
    assert "sailing" in table.bo.techs
    assert finished(table)


@pytest.mark.parametrize("variants", [[], ORIGINAL])
def test_a_looted_event_is_picked_by_its_back_and_may_overfill_the_hand(variants):
    table = beating(
        "cities", variants, {"hand": ["lost", "sabotage"]}, hand=["drought", "disaster"]
    )
    assert table.named("take") == {"event-1", "event-3"}
    table.choose("take:event-3", "discard:lost")
    assert (table.ann.hand, table.bo.hand) == (("disaster", "sabotage"), ("drought",))
    assert finished(table)


@pytest.mark.card("original-loot")
def test_original_loot_from_figures_is_one_of_three_rewards():
    table = beating("armies", ORIGINAL, **RICH)
    assert set(table.offered) == POINTS | TOKENS | {"pass"}
    assert finished(table.choose("take:silk"))


@pytest.mark.card("original-loot")
def test_original_loot_from_a_city_is_a_tech_an_event_or_two_tokens():
    table = beating("cities", ORIGINAL, **RICH)
    assert set(table.offered) == TOKENS | {"loot:tech", "take:event-1", "pass"}
    assert set(table.choose("take:silk").offered) == {"take:hut", "take:village", "pass"}
    table.choose("take:village")
    assert (table.ann.resources, table.ann.hand) == (("silk",), ("village-iron",))
    assert finished(table)


def test_a_conquered_city_is_razed_with_all_that_stood_in_it():
    built = {"j7": "bank", "j8": "oracle", "j9": "artist", "n14": "library"}
    table = beating("cities", markers=built, walls=["i8"], scouts=["i9"])
    assert (len(table.bo.cities), table.figures("i8")) == (1, ("Ann", 1, 0))
    assert list(table.state.board.markers.values()) == ["library"]
    assert (table.boxed, table.bo.reserve) == (("artist", "oracle"), ())
    assert markers.supply(table.state, table.state.catalog["bank"]) == 5
    assert (table.coins(table.bo), table.bo.wonders) == (0, {})
    assert table.figures("i9") == ("Bo", 0, 1)


def test_a_razed_city_can_be_founded_again_elsewhere():
    table = beating("cities", scouts=["l4"]).pass_until("start-of-turn", "Bo")
    assert table.named("found") == {"l4"}
