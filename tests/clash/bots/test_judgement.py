"""Positions with a plainly right move, which the computer players must find."""

import pytest

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import Mood
from civboard.clash.game import GAME
from civboard.clash.rules import scoring
from tests.clash.table import Table

LAND = {"c1": "F", "e1": "M", "c2": "F", "e2": "M"}
THINKERS = ["normal", "hard", "master"]


def play_turn(table, level, **switches):
    """Ann's whole turn, with the computer answering for everybody. Returns the ids chosen."""
    chosen, turn = [], table.state.turn
    while table.decision and (table.state.active, table.state.turn) == (0, turn):
        chosen.append(GAME.decide(table.driver, level, **switches))
        table.driver.choose(chosen[-1])
    return chosen


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_a_settler_on_a_good_site_founds_a_city(level):
    table = Table(land=LAND).player("Ann", units={"d4": "settler"})
    play_turn(table, level)
    assert len(table.state.cities_of(0)) == 2


@pytest.mark.parametrize("level", THINKERS)
def test_an_army_takes_an_undefended_city_next_to_it(level):
    table = Table(turn=8).player("Ann", advances=["tactics"], units={"d4": "infantry infantry"})
    table.player("Bo", cities={"d7": "happy", "d5": "temple"})
    play_turn(table, level)
    assert table.city("d5").owner == 0


@pytest.mark.parametrize("level", THINKERS)
def test_one_infantry_does_not_storm_a_fortress_with_four(level):
    table = Table(turn=8).player("Ann", advances=["tactics"], units={"d6": "infantry"})
    table.player("Bo", cities={"d7": "fortress"}, units={"d7": "infantry " * 4})
    assert "attack:d7" not in play_turn(table, level)


@pytest.mark.parametrize("level", THINKERS)
def test_a_city_with_an_army_at_its_gate_recruits(level):
    table = Table(land=LAND, turn=8).player(
        "Ann", advances=["storage"], food=3, ore=3, cities={"d2": "happy temple academy"}
    )
    table.player("Bo", advances=["tactics"], units={"d3": "infantry"})
    play_turn(table, level)
    assert table.units("d2").count("infantry") >= 2


@pytest.mark.parametrize("level", THINKERS)
def test_the_advance_that_completes_an_objective_is_bought(level):
    sciences = ["math", "medicine", "metallurgy"]
    table = Table(turn=18).player("Ann", advances=sciences, food=2, hand=["goal-science"])
    play_turn(table, level)
    assert table.ann.owns("astronomy")


@pytest.mark.parametrize("turn", [6, 11, 15, 18])
@pytest.mark.parametrize("level", THINKERS)
def test_a_wonder_that_can_be_paid_for_is_built(level, turn):
    table = Table(turn=turn).player(
        "Ann",
        advances=["engineering", "rituals"],
        cities={"d2": "happy", "d4": ""},
        hand=["great-pyramid"],
        food=2,
        wood=3,
        ore=7,
        culture=5,
    )
    play_turn(table, level)
    assert table.ann.wonders == ("great-pyramid",)


@pytest.mark.parametrize("level", THINKERS)
def test_a_collect_loses_nothing_to_the_food_cap(level):
    table = Table(land=LAND).player("Ann", food=2).choose("collect")
    while table.decision.kind == Kind.COLLECT:
        table.choose(GAME.decide(table.driver, level))
    assert (table.goods()["food"], sum(table.goods().values())) == (2, 4)


def test_a_card_is_laid_in_a_battle_that_is_in_doubt():
    table = Table().player(
        "Ann", advances=["tactics"], hand=["high-morale"], units={"d4": "infantry infantry"}
    )
    table.barbarians(units={"d5": "infantry infantry"}).choose("move").move("d4", "attack:d5")
    assert GAME.decide(table.driver, "normal").startswith("tactic:")


def surpluses():
    table = Table(turn=4).player("Ann", wood=7, advances=["storage"], food=2)
    return table.player("Bo", ore=7, food=2)


def test_a_swap_that_helps_both_is_proposed_and_taken():
    table = surpluses()
    chosen = play_turn(table, "normal")
    assert chosen[:5] == ["trade", "give:wood", "ask:ore", "done", "accept"]
    assert chosen.count("trade") == 1


def test_a_refused_swap_is_not_proposed_again():
    table = surpluses().choose("trade").pick("give:wood", "ask:ore").choose("refuse")
    table.choose("end-turn").pass_until(name="Ann")
    assert GAME.decide(table.driver, "normal") != "trade"


def test_the_setting_spares_people_the_proposals():
    assert "trade" not in play_turn(surpluses(), "normal", proposals=False)


def test_a_gift_is_accepted_and_a_robbery_countered():
    gift = surpluses().choose("trade").pick("give:wood")
    robbery = surpluses().choose("trade").pick("give:wood", *["ask:ore"] * 5)
    assert [GAME.decide(t.driver, "normal") for t in (gift, robbery)] == ["accept", "counter"]


def test_a_hint_says_what_its_action_would_do():
    table = Table(land=LAND).player("Ann", units={"d4": "settler"})
    hint = GAME.hint(table.driver)
    assert (hint.option, "founds a city at D4" in hint.reason) == ("found", True)


@pytest.mark.parametrize("level", THINKERS)
def test_a_wonder_that_is_out_of_reach_does_not_idle_the_last_turn(level):
    table = Table(turn=18).player(
        "Ann",
        advances=["engineering", "irrigation", "storage"],
        cities={"d2": "happy temple", "d4": "happy temple"},
        hand=["great-gardens"],
        food=2,
        wood=7,
        ore=5,
        gold=3,
        culture=5,
    )
    before = scoring.score(table.state, table.ann)
    play_turn(table, level)
    # The food and gold buy two advances of half a point, or a settler for a city of one.
    assert scoring.score(table.state, table.ann) >= before + 1


def test_a_settler_with_nothing_else_to_do_walks_to_a_late_city():
    near = "a2 b2 b3 b4 c1 c2 c3 c4 d1 d3 d4 e1 e2 e3 e4 f2 f3 f4 g2"
    barren = dict.fromkeys(near.split(), "B")
    table = Table(land=barren, turn=16).player("Ann", units={"d2": "settler"})
    for _ in range(3):
        play_turn(table, "normal")
        if table.decision:
            table.pass_until(name="Ann")
    assert len(table.state.cities_of(0)) == 2


def test_a_captured_city_is_cheered_up():
    table = Table(turn=8).player("Ann", cities={"d2": "happy", "d4": "angry temple"}, mood=4)
    play_turn(table, "normal")
    assert table.city("d4").mood is Mood.HAPPY
