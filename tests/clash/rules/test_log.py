"""The log gives each gain, loss and bonus with its cause, and not only among the payments."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, front
from tests.clash.rules.scenes import build, buy, collect, influence


def story(table):
    """The lines that the log shows unasked. It folds plain payments away."""
    return [event.text for event in table.driver.events() if event.text and event.kind != "paid"]


def neighbours(**hers):
    table = ann(cities={"d2": "academy"}, **hers)
    return table.player("Bo", cities={"d4": "temple", "d5": "academy"})


def test_the_culture_that_turns_a_roll_of_3_into_a_success():
    table = influence(neighbours(culture=2), "d4:temple:d2", 3).choose("boost")
    said = "Ann influences the Temple at D4: a roll of 3, +2 for 2 culture makes 5."
    assert story(table)[-1] == said


def test_the_culture_for_range_and_the_bonus_of_conversion():
    table = influence(neighbours(culture=1, advances=["conversion"]), "d5:academy:d2", 4)
    assert story(table) == [
        "Ann rolls 4 for the Academy at D5, with +1 range for 1 culture.",
        "Ann influences the Academy at D5: a roll of 4, +1 Conversion makes 5.",
        "Ann gains 1 culture (Conversion).",
    ]


def test_a_fortress_gives_a_die_and_cancels_a_hit():
    log = story(attack(front(army(1), "", city="fortress"), "6 1"))
    assert "(1 cancelled by Fortress)" in log[2] and "(+1 die Fortress)" in log[3]


def test_a_cap_on_bonuses():
    his = {"leader": "hannibal"}
    table = attack(front("cavalry infantry", "leader", bo=his), "2C 6I 2E")
    assert "capped at +2 by Hannibal, makes 10" in story(table)[2]


def test_what_an_offer_was_paid_for():
    table = ann(advances=["myths"], mood=1).event("migration").choose("yes")
    assert "Ann pays 1 mood to spare the mood of D2 from Migration (Myths)." in story(table)


def test_food_that_a_card_adds_to_a_collect():
    table = collect(ann(civilization="babylonia", advances=["engineering"]), "d3:food")
    assert story(table) == ["Ann collects at D2: 2 food (+1 food from Canals)."]


def test_a_card_that_waives_a_price():
    assert story(buy(ann(advances=["math"]), "roads"))[0] == "Ann pays nothing for Roads (Math)."


def test_a_card_that_lowers_a_price():
    table = ann(advances=["state-religion"], cities=["d2", "a2"], wood=1, ore=1)
    assert story(build(table, "temple"))[0] == "Ann pays less for Temple (State Religion)."


@pytest.mark.parametrize(("payment", "told"), [("pay:1-mood", True), ("pay:2-food", False)])
def test_an_optional_discount_is_told_only_if_it_is_used(payment, told):
    table = ann(civilization="india", advances=["drama-and-music"], food=2, mood=1)
    table.choose("advance", "advance:math", payment)
    assert ("Ann pays less for Math (Peace & Poetry)." in story(table)) is told


def test_an_extra_action():
    table = ann(advances=["absolute-power"], mood=2).choose("use:absolute-power")
    assert story(table)[-1] == "Ann gains an action (Absolute Power)."


def test_an_action_that_a_leader_makes_free():
    table = ann(leader="dido", units={"d4": "leader settler"}).choose("found")
    assert story(table)[0] == "Ann spends no action (Queen Dido)."


def test_income_for_which_there_is_no_room():
    table = ann(advances=["taxation"], mood=1, food=2, wood=7, ore=7).choose("use:taxation")
    assert story(table)[-1] == "Ann has no room for 1 more (Taxation)."


def test_a_wonder_that_is_captured():
    table = attack(front(army(1), "", city="great-statue"))
    assert "The Great Statue now serves Ann." in story(table)
