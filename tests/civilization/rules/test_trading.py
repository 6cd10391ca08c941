"""The Trade phase: collecting, and deals."""

import pytest

from tests.civilization.table import FAME, Table


def dealing(ann=None, bo=None):
    return Table("trade").player("Ann", **ann or {}).player("Bo", **bo or {}).choose("deal")


@pytest.mark.parametrize(("saved", "total"), [(0, 12), (3, 15), (15, 27), (20, 27)])
def test_all_cities_add_to_the_saved_trade_up_to_27(saved, total):
    land = "D D D G W W W / W D G G W G W / G G G G D D D"
    table = Table("trade", land=land, begin=True).player("Ann", cities=["f2"], trade=saved)
    assert table.ann.trade == total


def test_trade_culture_and_resources_change_hands_when_a_deal_is_accepted():
    table = dealing({"trade": 9, "resources": ["silk"]}, {"culture": 5, "resources": ["iron"] * 2})
    table.choose("give:trade", "amount:4", "give:silk", "ask:culture", "amount:2", "ask:iron")
    assert table.choose("propose").deciding == "Bo"
    table.choose("accept")
    assert (table.ann.trade, table.ann.culture, table.ann.resources) == (5, 2, ("iron",))
    assert (table.bo.trade, table.bo.culture, table.bo.resources) == (4, 3, ("iron", "silk"))


def test_a_refused_deal_changes_nothing():
    table = dealing({"trade": 9, "culture": 1, "hand": ["drought"]}, {"resources": ["iron"]})
    table.choose("give:trade", "amount:4", "give:drought", "ask:iron", "propose", "refuse")
    assert (table.ann.trade, table.ann.hand, table.ann.resources) == (9, ("drought",), ())
    assert (table.bo.trade, table.bo.hand, table.bo.resources) == (0, (), ("iron",))


@pytest.mark.parametrize("item", ["hut-spy", "village-uranium", "drought"])
def test_a_facedown_item_can_be_given_for_nothing_but_a_promise(item):
    table = dealing({"hand": [item], "trade": 1}).choose(f"give:{item}", "propose", "accept")
    assert (table.ann.hand, table.bo.hand) == ((), (item,))


@pytest.mark.parametrize(("answer", "gets"), [("accept", ("hut-spy",)), ("refuse", ())])
def test_a_facedown_item_is_asked_for_by_its_back_and_shown_before_the_deal_is_made(answer, gets):
    table = dealing({"trade": 3}, {"hand": ["hut-spy", "hut-silk"]})
    table.choose("ask:hut", "propose", "accept", "give:hut-spy")
    assert table.deciding == "Ann"
    assert table.choose(answer).ann.hand == gets
    assert len(table.bo.hand) == 2 - len(gets)


def test_nothing_else_can_be_traded():
    rich = {
        "trade": 2,
        "culture": 2,
        "coins": 3,
        "techs": ["pottery"],
        "units": ["infantry-2"],
        "reserve": ["artist"],
    }
    table = dealing(rich, rich)
    assert set(table.offered) == {"give:trade", "give:culture", "ask:trade", "ask:culture"}
    assert table.choose("give:trade").named("amount") == {"1", "2"}


def test_a_deal_cannot_take_the_dial_past_27():
    table = dealing({"trade": 9}, {"trade": 25})
    table.choose("give:trade", "amount:5", "propose", "accept")
    assert (table.ann.trade, table.bo.trade) == (4, 27)


def test_a_hand_that_a_deal_overfills_is_cut_down_at_once():
    table = dealing({"hand": ["drought"]}, {"hand": ["sabotage", "defection"]})
    table.choose("give:drought", "propose", "accept")
    assert table.deciding == "Bo"
    assert table.named("discard") == {"drought", "sabotage", "defection"}
    assert table.choose("discard:sabotage").bo.hand == ("defection", "drought")


def test_two_full_hands_can_swap_a_card_without_a_discard():
    table = dealing({"hand": ["drought", "lost"]}, {"hand": ["sabotage", "disaster"]})
    table.choose("give:drought", "ask:event-1", "propose", "accept", "give:sabotage", "accept")
    assert (table.ann.hand, table.bo.hand) == (("lost", "sabotage"), ("disaster", "drought"))
    assert table.decision.kind == "trade"


def test_any_two_players_can_deal():
    table = Table("trade").player("Ann", trade=5).player("Bo", trade=5).player("Cy", trade=5)
    assert table.choose("done", "deal").named("player") == {"0", "2"}


def test_a_player_makes_at_most_fifty_proposals_a_turn():
    table = Table("trade").player("Ann", trade=2, culture=2)
    for _ in range(50):
        table.choose("deal", "give:trade", "amount:1", "propose", "refuse")
    assert table.offered == ["done"]
    assert "50" in table.refused["Propose a deal"]


def test_a_deal_is_not_proposed_until_its_author_says_so():
    table = dealing({"hand": ["drought"]}).choose("give:drought")
    assert (table.deciding, table.offered, table.game.can_undo) == ("Ann", ["propose"], True)


def test_the_same_hut_from_two_boxes_is_one_option():
    huts = ["hut-silk", "hut-silk-ff", "hut-wheat"]
    table = Table("trade", expansions=[FAME]).player("Ann", techs=["horseback-riding"], hand=huts)
    assert table.choose("use:horseback-riding").offered == ["pay:hut-silk"]
    table.game.undo()
    assert table.choose("deal").offered == ["give:hut-silk", "give:hut-wheat"]
