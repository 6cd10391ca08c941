"""Greece and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus, led
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    BRICKS,
    build,
    collect,
    influence,
    recruit,
    values,
)

card = pytest.mark.card


def greece(*advances, **holdings):
    return ann(civilization="greece", advances=advances, **holdings)


@card("formal-training")
def test_formal_training_gives_an_idea_for_each_recruit_at_an_academy():
    table = greece("public-education", cities={"d2": "happy academy", "a2": ""}, gold=7)
    assert [recruit(table, "settler", city=c).ann.goods["ideas"] for c in ("a2", "d2", "d2")] == [
        0,
        1,
        2,
    ]


@card("spartans")
def test_spartans_draft_for_culture():
    assert recruit(greece("draft", culture=1), "infantry:draft").units("d2") == ["infantry"]


@card("spartans")
def test_the_enemy_plays_no_card_in_a_round_that_spartans_begin_outnumbered():
    hers = {"civilization": "greece", "advances": ["draft"]}
    table = attack(front(army(1), army(2), ann=hers, bo={"hand": ["high-morale"]}), "5 1 1")
    assert table.decision.kind == "retreat"
    assert (table.choose("fight-on").decision.kind, table.deciding) == ("tactic", "Bo")


@card("hellenization")
@pytest.mark.parametrize(("target", "reached"), [("d8", True), ("d1", False)])
def test_one_greek_building_gives_the_range_of_a_whole_foreign_city(target, reached):
    table = greece("arts", cities=["a6"]).player(
        "Bo", cities={"d5": "temple@0 academy", target: "fortress"}
    )
    table.dice(1).choose("influence")
    assert table.offers(f"influence:{target}:fortress:d5") is reached


@card("hellenization")
def test_arts_may_cost_2_mood_and_are_still_once_a_turn():
    table = greece("arts", mood=4, culture=1).player("Bo", cities={"d3": "temple"})
    influence(table, "", 1, "use:hellenization")
    assert (table.goods(), table.state.actions) == ({"mood": 2, "culture": 1}, 3)
    assert (table.offers("use:arts"), table.offers("use:hellenization")) == (False, False)


@card("city-states")
def test_a_second_activation_is_booked_to_a_city_as_large_and_happy_as_before_the_action():
    towns = {
        "d2": "temple",
        "a2": "temple",
        "g2": "happy academy",
        "a4": "happy",
        "g4": "angry temple",
    }
    table = build(collect(greece("nationalism", cities=towns, **BRICKS)), "fortress")
    assert table.offered == ["city:a2", "city:g2", "pass"]
    assert moods(table.choose("city:a2"), "d2", "a2") == "neutral neutral"
    assert (moods(collect(table, city="a2"), "a2"), table.decision.kind) == ("angry", "turn")


@card("city-states")
def test_a_city_that_has_acted_loses_the_mood_instead():
    table = collect(collect(collect(greece("voting", cities=["d2", "a2"]), city="a2")))
    assert moods(table.choose("city:a2"), "d2", "a2") == "neutral angry"


@card("alexander")
def test_alexander_activates_his_city_to_play_a_card_for_1_culture_and_no_action():
    table = collect(led("alexander", hand=["idea-synergy", "militia"], culture=1))
    assert len(table.choose("use:alexander").offered) == 1
    table.default().choose("advance:engineering")
    assert (table.goods(), table.state.actions, moods(table, "d2")) == ({"ideas": 2}, 2, "neutral")


@card("alexander")
def test_a_cancelled_card_costs_alexander_nothing():
    table = collect(
        led("alexander", hand=["idea-synergy"], culture=1).player(
            "Bo", "japan", advances=["tactics"], hand=["spies"], cities=["d4"]
        )
    )
    table.choose("use:alexander").default()
    table.choose(table.offered[-1]).pass_until()
    assert (table.ann.hand["action"], table.goods(), moods(table, "d2")) == (
        (),
        {"food": 2, "culture": 1},
        "happy",
    )


@card("alexander")
def test_alexander_gets_1_for_each_region_with_a_city_but_the_home():
    assert bonus("alexander", hers={"cities": ["d2", "d1", "a2", "b2", "g2"]}) == 2


@card("leonidas")
def test_leonidas_gains_1_culture_for_a_draft_in_his_city():
    table = led(
        "leonidas", civilization="rome", cities={"a2": ""}, advances=["draft"], mood=2, food=2
    )
    assert recruit(table, "infantry:draft", city="a2").ann.goods["culture"] == 0
    assert recruit(table, "settler").ann.goods["culture"] == 0
    assert recruit(table, "infantry:draft").goods() == {"culture": 1}


@card("leonidas")
def test_leonidas_gives_nothing_for_the_recruit_that_brings_him():
    table = recruit(greece("draft", mood=2, culture=1), "leader", "infantry:draft")
    assert table.choose("leader:leonidas").goods() == {}


@card("leonidas")
def test_leonidas_gets_2_for_each_unit_more_that_the_enemy_has_in_that_round():
    table = attack(front("leader", army(3), ann={"leader": "leonidas"}), "2 1 1 1 2 1 1")
    assert values(table.choose("fight-on"), 3) == [2 + 4, 3, 2 + 2]
    assert bonus("leonidas", beside=army(1)) == 0


@card("pericles")
def test_pericles_gets_2_at_sea_and_nothing_on_land():
    table = front("ship leader", "ship", land={"d4 d5": "S"}, ann={"leader": "pericles"})
    assert (values(attack(table, "1 1")), bonus("pericles")) == ([3, 1], 0)


@card("city-states", "great-lighthouse")
def test_the_city_that_takes_the_activation_is_the_one_that_counts_as_activated():
    towns = {"d2": "happy port:d3 great-lighthouse", "f4": "happy temple academy"}
    table = collect(greece("voting", land={"d3": "S"}, cities=towns), city="f4")
    assert collect(table, city="f4").choose("city:d2", "space:d3").units("d3") == ["ship"]
    table = collect(greece("voting", land={"d3": "S"}, cities=towns)).choose("pass")
    assert collect(table).choose("city:f4").decision.kind == "turn"


@card("city-states", "imhotep")
def test_imhotep_learns_from_an_activation_that_is_booked_to_his_city():
    towns, his = {"d2": "happy", "f4": "happy"}, {"d2": "leader"}
    table = collect(greece("voting", leader="imhotep", cities=towns, units=his), city="f4")
    assert recruit(table, "settler", city="f4").choose("city:d2").goods() == {"ideas": 1}
