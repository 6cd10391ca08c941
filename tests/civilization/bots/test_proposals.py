"""Ann, a bot, has silk that she cannot use and wants incense. Bo has the opposite trouble."""

import pytest

from civboard.civilization.game import GAME
from tests.civilization.table import Table

LEVELS = pytest.mark.parametrize("level", ["normal", "hard", "master"])


def market(**bo):
    table = Table("trade").player(
        "Ann", "china", techs=["currency", "writing", "chivalry"], resources=["silk"], track=16
    )
    return table.player("Bo", techs=["horseback-riding"], resources=["incense"], **bo)


def offer(table, level, **switches):
    """What Ann chooses until Bo has to decide."""
    chosen = []
    while table.deciding == "Ann":
        chosen.append(GAME.decide(table.game._driver, level, **switches))
        table.choose(chosen[-1])
    return chosen


@LEVELS
def test_it_proposes_a_swap_from_which_both_gain(level):
    table = market()
    assert offer(table, level) == ["deal", "give:silk", "ask:incense"]
    table.choose(GAME.decide(table.game._driver, "normal"))
    assert (table.ann.resources, table.bo.resources) == (("incense",), ("silk",))


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_swap_that_helps_the_rival_more_is_refused(level):
    """Incense brings Ann 8 culture five steps from her victory, and silk brings Bo only trade."""
    table = market()
    offer(table, "normal")
    assert GAME.decide(table.game._driver, level).startswith("refuse")


def test_an_easy_bot_proposes_nothing():
    assert offer(market(), "easy") == ["done"]


@LEVELS
def test_it_proposes_nothing_that_the_partner_would_lose_by(level):
    table = Table("trade").player("Ann", techs=["currency"], resources=["silk"])
    table.player("Bo", techs=["currency"], resources=["incense"])
    assert offer(table, level) == ["done"]


@LEVELS
def test_it_proposes_nothing_to_a_rival_who_is_about_to_win(level):
    assert offer(market(coins=13), level) == ["done"]


@LEVELS
def test_it_proposes_once_a_turn_and_never_a_refused_deal_again(level):
    table = market()
    offer(table, level)
    table.choose("refuse")
    assert offer(table, level) == ["done"]
    table.next_turn().pass_until("trade", "Ann")
    assert offer(table, level)[:3] != ["deal", "give:silk", "ask:incense"]


@LEVELS
def test_the_switch_spares_people_but_not_computers(level):
    assert offer(market(), level, proposals=False) == ["done"]
    table = market()
    table.game._driver.hand_over(1, "normal")
    assert offer(table, level, proposals=False)[0] == "deal"
