"""Babylonia and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus, led
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    build,
    buy,
    collect,
    colours,
    influence,
)

card = pytest.mark.card


def babylonia(*advances, **holdings):
    return ann(civilization="babylonia", advances=advances, **holdings)


@card("canals")
def test_canals_add_a_food_to_every_collect_with_exactly_one():
    table = babylonia("engineering", "storage", land={"d1": "F"})
    assert collect(table, "d1:wood", "d2:food").goods() == {"food": 2, "wood": 1}
    assert collect(table, "d2:food", "d3:food").ann.goods["food"] == 4
    assert collect(table, "d2:food").ann.goods["food"] == 6


@card("code-of-laws")
@pytest.mark.parametrize(("held", "die", "after"), [(4, 5, 5), (5, 5, 5), (0, 4, 0)])
def test_code_of_laws_draws_a_card_after_a_success_with_4_or_fewer(held, die, after):
    table = babylonia("writing", hand=["high-morale"] * held).player("Bo", cities={"d3": "temple"})
    assert len(influence(table, "d3:temple:d2", die).ann.hand["action"]) == after


@card("star-catalogues")
def test_star_catalogues_pay_before_the_event_is_drawn():
    table = babylonia("astronomy").event("local-flood")
    assert (table.offered, table.state.table) == (["gain:1-ideas", "gain:1-culture"], ())
    assert table.choose("gain:1-culture").goods() == {"culture": 1}


@card("ziggurats")
def test_ziggurats_lift_dogmas_cap_and_pay_for_temples_with_ideas():
    table = buy(
        babylonia("state-religion", "tactics", cities=["d2", "a2"], food=2, ideas=5), "dogma"
    )
    assert table.goods() == {"ideas": 5}
    build(table, "temple").choose("gain:1-mood", "pass")
    assert (table.goods(), table.offers("construct")) == ({"ideas": 3, "mood": 1}, True)
    assert not babylonia(
        "dogma", "tactics", cities={"d2": "temple", "a2": "temple", "g2": "temple"}, ideas=7
    ).offers("construct")


@card("ziggurats")
def test_ziggurats_come_with_a_change_of_government_and_stay_after_the_next():
    table = babylonia("voting", "state-religion", mood=2, culture=2, ideas=5).status_phase()
    table.choose("advance:storage").pass_until("government").choose("government:category-theocracy")
    assert (table.ann.owns("ziggurats"), table.ann.goods["ideas"]) == (True, 5)
    table.pass_until().pass_until("government").choose("government:category-democracy")
    assert (table.ann.owns("dogma"), table.ann.owns("ziggurats")) == (False, True)


@card("hammurabi")
def test_hammurabi_makes_his_city_happy_for_1_culture():
    table = led("hammurabi", "angry temple academy", cities={"a2": ""}, culture=2).choose(
        "happiness"
    )
    assert (moods(table, "d2", "a2"), table.goods()) == ("happy neutral", {"culture": 1})


@card("hammurabi")
def test_a_fortress_in_hammurabis_city_costs_only_its_ore():
    table = build(
        led("hammurabi", cities={"a2": ""}, advances=["tactics", "myths"], ore=2), "fortress"
    )
    assert (colours(table, "d2"), table.goods(), table.offers("construct")) == (
        {"fortress": 0},
        {"ore": 1},
        False,
    )


@card("nabopolassar")
def test_nabopolassar_gets_2_against_a_player_with_at_least_as_many_cities():
    assert bonus("nabopolassar") == 2
    assert bonus("nabopolassar", hers={"cities": ["d2", "a2"]}) == 0


@card("nabopolassar")
@pytest.mark.parametrize(("guards", "joins"), [(0, "a6"), (3, "d7")])
def test_an_infantry_joins_nabopolassar_when_a_city_is_lost(guards, joins):
    table = front(
        army(1), "", city="", bo={"leader": "nabopolassar", "units": {"a6": army(guards, "leader")}}
    )
    assert attack(table).units(joins).count("infantry") == 1


@card("nebuchadnezzar")
def test_nebuchadnezzar_gets_2_attacking_a_city_with_a_temple():
    assert (bonus("nebuchadnezzar", city="temple"), bonus("nebuchadnezzar", city="academy")) == (
        2,
        0,
    )
