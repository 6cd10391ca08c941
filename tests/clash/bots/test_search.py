"""What `hard` and `master` see that `normal` does not."""

import pytest

from civboard.clash.bots import reach
from civboard.clash.content.terms import Mood
from civboard.clash.game import GAME
from civboard.clash.rules import advances
from tests.clash.bots.test_judgement import LAND, play_turn
from tests.clash.table import Table, sp

pytestmark = pytest.mark.parametrize("level", ["hard", "master"])
STRAIT = {"a4 b4 c4 d4 e4 f4 g4 b5 f5": "S"}
"""A sea that cuts the map in two."""


def threats_of_bo(table):
    return reach.threats(table.state, reach.posts_of(table.state), table.state.players[1])


def test_ships_carry_an_army_to_a_city_across_the_sea(level):
    table = Table(land=STRAIT, turn=14).player(
        "Ann",
        advances=["tactics", "fishing"],
        cities={"d2": "happy", "d3": "port:d4"},
        units={"d3": "infantry infantry", "d4": "ship"},
    )
    table.player("Bo", cities={"d7": "happy", "c5": "temple academy"})
    play_turn(table, level)
    assert table.city("c5").owner == 0


def test_roads_are_paid_for_to_attack_through_a_forest(level):
    table = Table(land={"c3 d4 e3 c4 e4": "F"}, turn=14).player(
        "Ann",
        advances=["tactics", "roads"],
        cities={"d2": "happy", "d3": ""},
        units={"d3": "infantry infantry"},
        food=1,
        ore=1,
    )
    table.player("Bo", cities={"d7": "happy", "d5": "temple academy"})
    play_turn(table, level)
    assert table.city("d5").owner == 0


def test_an_attack_is_made_for_the_objective_that_it_completes(level):
    table = Table(turn=18).player(
        "Ann", advances=["tactics"], units={"d4": "infantry " * 3}, hand=["goal-legend"]
    )
    table.player("Bo", cities={"d7": "", "d5": "great-pyramid"}, units={"d5": "infantry " * 4})
    play_turn(table, level)
    assert [claim.goal for claim in table.ann.claims] == ["goal-legend"]


def test_a_settler_walks_on_to_the_site_that_completes_an_objective(level):
    table = Table(turn=18).player("Ann", units={"b6": "settler"}, hand=["goal-new-founder"])
    play_turn(table, level)
    assert [claim.goal for claim in table.ann.claims] == ["goal-new-founder"]


def test_a_weak_government_is_changed_for_a_stronger_one(level):
    table = Table(turn=6).player(
        "Ann", advances=["dogma", "fanaticism", "philosophy", "draft"], mood=4, culture=2
    )
    table.pass_until("government")
    while table.decision.seat == 0 and table.decision.kind != "turn":
        table.choose(GAME.decide(table.driver, level))
    assert advances.government(table.state.catalog, table.ann.advances) != "category-theocracy"


def test_a_large_city_is_not_left_empty_within_reach_of_a_recruit_and_a_move(level):
    table = Table(land=LAND, turn=14).player(
        "Ann",
        advances=["tactics"],
        cities={"d2": "happy", "d4": "happy temple academy", "b2": ""},
        units={"d2": "infantry " * 3},
    )
    table.player("Bo", advances=["tactics"], cities={"d7": "", "d6": "happy"}, food=2, ore=2)
    play_turn(table, level)
    threat = threats_of_bo(table).get(sp("d4"))
    assert threat is None or threat.soldiers <= len(table.units("d4"))


def test_a_lone_leader_leaves_the_reach_of_a_recruit_and_a_move(level):
    table = Table(turn=14).player(
        "Ann", "rome", advances=["tactics"], leader="caesar", units={"d5": "leader"}
    )
    table.player(
        "Bo",
        "greece",
        advances=["tactics", "storage"],
        cities={"d7": "happy fortress temple", "b7": "", "f7": ""},
        units={"d7": "infantry", "b7": "infantry infantry", "f7": "infantry infantry"},
        food=3,
        ore=3,
    )
    play_turn(table, level)
    (leader,) = [unit for unit in table.state.units_of(0) if unit.kind == "leader"]
    threat = threats_of_bo(table).get(leader.space)
    assert threat is None or not threat.spare_actions


def wonder_builder(**goods):
    table = Table(turn=14).player(
        "Ann",
        advances=["engineering", "irrigation", "storage"],
        cities={"d2": "happy", "d4": ""},
        hand=["great-gardens"],
        **{"food": 5, "wood": 5, "ore": 4, "culture": 4} | goods,
    )
    return table.player("Bo", culture=6)


def test_the_culture_that_could_pay_for_a_wonder_is_not_sold_for_one_good(level):
    table = wonder_builder().choose("trade").pick("give:ore", "ask:culture")
    assert GAME.decide(table.driver, level) != "accept"


def test_a_gift_is_accepted_and_a_robbery_is_not(level):
    gift = wonder_builder().choose("trade").pick("give:ore")
    robbery = wonder_builder().choose("trade").pick("give:ore", *["ask:culture"] * 5)
    assert [GAME.decide(t.driver, level) == "accept" for t in (gift, robbery)] == [True, False]


def test_a_card_that_is_of_no_use_is_sold_for_a_good_price(level):
    table = Table(turn=8).player("Ann", advances=["storage"], food=3, ore=3, gold=2)
    table.player("Bo", hand=["goal-science", "goal-blockade"], advances=["math", "medicine"])
    table.choose("trade").pick("give:food", "give:ore", "give:gold", "ask:objective")
    kept = [card for card in table.state.players[1].hand["objective"] if "science" in card]
    while table.decision.seat == 1:
        table.choose(GAME.decide(table.driver, level))
    table.choose("accept")
    assert list(table.state.players[1].hand["objective"]) == kept


def test_a_card_is_offered_for_a_good_that_is_needed(level):
    table = Table(turn=16).player("Ann", hand=["great-gardens"], food=1, wood=1)
    table.player("Bo", ore=7)
    assert play_turn(table, level)[:3] == ["trade", "give:wonder", "ask:ore"]


def test_a_hint_gives_the_plan_and_the_reason(level):
    table = Table(turn=14).player("Ann", advances=["tactics"], units={"d4": "infantry infantry"})
    table.player("Bo", cities={"d7": "happy", "d5": "temple"})
    hint = GAME.hint(table.driver, level)
    plan, reason = hint.reason.split("; ")
    assert ("attacks D5" in plan, reason) == (True, "D5 can be taken")


def test_a_large_angry_city_is_cheered_up(level):
    cities = {"d2": "", "d4": "angry temple academy", "b2": ""}
    table = Table(land=LAND, turn=8).player("Ann", cities=cities, mood=6)
    play_turn(table, level)
    assert table.city("d4").mood is not Mood.ANGRY
