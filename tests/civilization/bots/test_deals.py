"""Ann makes offers to Bo, a bot."""

import random

import pytest

from civboard.civilization.bots import decide
from tests.civilization.table import Table

pytestmark = pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])


def market(coins=0):
    table = Table("trade").player("Ann", trade=12, culture=4, resources=["wheat"], coins=coins)
    return table.player("Bo", trade=3, culture=6, resources=["iron", "silk"], hand=["hut-spy"])


def answer(table, level, *terms):
    table.choose("deal", *terms, "propose")
    return decide(table.game._driver, level)


def test_a_gift_is_accepted(level):
    assert answer(market(), level, "give:wheat") == "accept"


def test_trade_that_pays_for_a_tech_buys_an_idle_resource(level):
    assert answer(market(), level, "give:trade", "amount:6", "ask:iron") == "accept"


@pytest.mark.parametrize(
    "terms",
    [
        ["ask:iron"],
        ["ask:hut"],
        ["give:trade", "amount:1", "ask:silk"],
        ["give:wheat", "ask:iron", "ask:silk"],
        ["give:trade", "amount:3", "ask:culture", "amount:6"],
    ],
)
def test_a_bad_deal_is_refused(level, terms):
    assert answer(market(), level, *terms) == "refuse"


def test_nothing_is_sold_to_a_rival_who_is_about_to_win(level):
    assert answer(market(coins=14), level, "give:trade", "amount:6", "ask:iron") == "refuse"


def test_no_run_of_offers_leaves_it_poorer(level):
    def wealth(player):
        return player.trade + 1.5 * player.culture + 4 * len(player.resources + player.hand)

    for seed in range(8):
        table, chance = market(), random.Random(seed)
        before = wealth(table.bo)
        while table.decision.kind != "trade" or "deal" in table.offered:
            if table.deciding == "Bo":
                table.choose(decide(table.game._driver, level))
            elif table.decision.kind == "trade":
                table.choose("deal")
            else:
                eager = [option for option in ("propose", "accept") if option in table.offered]
                table.choose(chance.choice(table.offered + 3 * eager))
        assert wealth(table.bo) >= before


def cards(offered, held):
    table = Table("trade").player("Ann", hand=[offered])
    return table.player("Bo", hand=[held])


def test_a_poor_card_does_not_buy_a_good_one(level):
    table = cards("bread-and-circuses", "think-tank")
    assert answer(table, level, "give:bread-and-circuses", "ask:event-3") == "refuse"


def test_a_good_card_buys_a_poor_one(level):
    table = cards("think-tank", "bread-and-circuses")
    assert answer(table, level, "give:think-tank", "ask:event-1") == "accept"
