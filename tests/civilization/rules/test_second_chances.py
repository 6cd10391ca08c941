"""A chance stays open as long as the rules leave it, and a choice is remembered."""

import pytest

from tests.civilization.scenes import (
    BELOW_II,
    WisdomTable,
    card,
)
from tests.civilization.table import Table, sq

SOT, MOVES = "start-of-turn", "movement"


def trading():
    table = Table("trade").player("Ann", techs=["horseback-riding"], trade=3)
    return table.player("Bo", resources=["silk"], trade=2).player("Cy", trade=1)


@card("horseback-riding")
def test_a_player_who_has_gone_on_can_use_what_a_later_deal_brings():
    table = trading().choose("done", "deal", "player:0", "give:silk", "propose", "accept")
    table.choose("done", "done")
    assert table.asked == ("Ann", "trade")
    assert table.choose("use:horseback-riding", "player:1").ann.trade == 12
    assert table.choose("done").asked == ("Bo", "trade")
    assert table.choose("done").state.phase == "city-management"


def test_a_third_player_may_ask_for_an_item_that_has_changed_hands():
    table = trading().choose("done", "deal", "player:2", "give:silk", "propose", "accept")
    table.choose("done", "done", "deal", "player:2")
    assert (table.deciding, "ask:silk" in table.offered) == ("Ann", True)


@pytest.mark.parametrize(
    "deal",
    [
        ("player:0", "give:silk", "propose", "refuse"),
        ("player:2", "give:trade", "amount:1", "propose", "accept"),
    ],
    ids=["refused", "only points, between others"],
)
def test_trade_goes_round_once_when_nothing_is_new(deal):
    assert trading().choose("done", "deal", *deal, "done", "done").state.phase == "city-management"


def test_a_refused_proposal_is_remembered_by_what_everybody_saw():
    table = Table("trade").player("Ann", hand=["hut-spy"]).player("Bo", trade=2)
    table.choose("deal", "give:hut-spy", "ask:trade", "amount:2", "propose", "refuse")
    assert table.ann.refused == ("1:0,0,hut/2,0",)


def watching(**bo):
    table = Table(MOVES).player("Ann", hand=["defection"], scouts=["h4"])
    return table.player("Bo", **bo).token("h8", "hut-silk").choose("done")


@card("defection")
def test_a_figure_that_comes_in_range_by_taking_a_hut_can_still_be_struck():
    table = watching(armies=["h9"]).move("h9", "h8").choose("done")
    assert table.asked == ("Ann", "respond")
    assert table.choose("play:defection", "square:h8").figures("h8") is None


@card("defection")
def test_a_target_that_was_passed_up_is_not_offered_again():
    table = watching(armies=["g8"]).move("g8", "g7").choose("pass", "done")
    assert table.state.phase == "research"


@card("defection")
def test_a_target_that_was_let_be_during_a_later_move_is_not_offered_again():
    table = watching(armies=["h9"], scouts=["m12"]).move("h9", "h8").move("m12", "m11")
    assert "play:defection" in table.offered
    assert table.choose("pass", "done").state.phase == "research"


@card("democracy-government", "knowledge-shared")
def test_a_government_adopted_after_ones_own_part_still_pays_its_income():
    table = WisdomTable(SOT, begin=True).player(
        "Ann", "america", techs=[*BELOW_II, "pottery"], markers={"a1": "stonehenge"}
    )
    table.player("Bo", techs=[*BELOW_II, "democracy"], hand=["knowledge-shared"])
    table.play("done", "play:knowledge-shared", "done", "government:democracy")
    assert (table.state.phase, table.ann.trade, table.ann.culture) == ("trade", 2, 1)


def gathering(scout="a1", **holdings):
    table = Table(SOT, begin=True, land={"a1": "F", "b1": "F", "h8": "F", "h9": "F", "d1": "F"})
    return table.player("Ann", cities=["j2"], scouts=[scout], **holdings)


def test_a_scout_that_stays_in_the_outskirts_keeps_sending_its_square_away():
    table = gathering().choose("send:a1").next_turn()
    assert table.productions(table.ann) == [2, 2]


def test_a_scout_that_moves_into_the_outskirts_does_not_take_the_square_from_its_city():
    table = gathering("d1").choose("send:d1").pass_until(MOVES).march("d1", "b1").next_turn()
    assert table.productions(table.ann) == [4, 0]


def test_a_scout_in_the_open_keeps_its_city_when_it_moves():
    table = gathering("h8").choose("send:h8").pass_until(MOVES).march("h8", "h9").next_turn()
    assert table.productions(table.ann) == [4, 2]


def test_an_army_that_joins_a_scout_does_not_change_where_it_sends():
    def habit(state):
        stacks = state.board.stacks
        stacks[sq("h7")] = stacks[sq("h7")]._replace(sends_to=sq("b2"), sent_from=sq("h7"))

    table = gathering("h8", armies=["h7"]).edit(habit).choose("send:h8")
    table.pass_until(MOVES).march("h7", "h8").next_turn()
    assert table.productions(table.ann) == [4, 2]


def test_a_new_city_leaves_a_sent_square_alone_and_can_be_sent_it():
    table = Table(SOT, begin=True, land={"h8": "F"})
    table.player("Ann", techs=["irrigation"], cities=["j2"], scouts=["h8", "i9"])
    assert table.choose("send:h8", "found:i9").productions(table.ann) == [0, 2, 0]
    assert table.choose("send:h8", "city:i9").productions(table.ann) == [0, 0, 2]


@card("hanging-gardens")
def test_a_scout_gathers_from_the_turn_after_it_is_placed():
    table = Table(SOT, begin=True).player("Ann", cities=["j2"], markers={"a1": "hanging-gardens"})
    assert "send:a1" not in table.choose("use:hanging-gardens", "build:scout").offered
    assert "send:a1" in table.next_turn().offered
