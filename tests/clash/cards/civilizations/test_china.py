"""China and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus
from tests.clash.cards.scenes import ann, army, attack, front
from tests.clash.rules.scenes import (
    collect,
    go,
    hits,
    recruit,
    values,
)

card = pytest.mark.card

FIREWORKS = {"civilization": "china", "advances": ["metallurgy"], "wood": 2, "ore": 2}


def china(*advances, **holdings):
    return ann(civilization="china", advances=advances, **holdings)


@card("rice-paddies")
@pytest.mark.parametrize(
    ("settled", "extra"),
    [("d2", 0), ("d3 d3", 1), ("d1", 0), ("d3 c2", 2), ("d3 c2 e2", 2), ("c1", 0)],
)
def test_rice_paddies_add_up_to_2_food_for_settled_plains_outside_the_city(settled, extra):
    settlers = {space: "settler " * settled.count(space) for space in settled.split()}
    town = {"d2": "happy temple academy fortress"}
    table = china("irrigation", "storage", cities=town, units=settlers, land={"d1": "F"})
    collect(table, "d1:wood", "d2:food", "d3:food", "c2:food", "e2:food")
    assert table.goods() == {"food": 4 + extra, "wood": 1}


@card("sprawling")
def test_sprawling_moves_only_the_settlers_in_cities_after_one_is_recruited():
    pieces = {"d2": army(1), "a2": "settler", "d5": "settler"}
    table = recruit(
        china("husbandry", "tactics", cities=["d2", "a2"], units=pieces, food=2), "settler"
    )
    assert table.offered == ["from:a2", "from:d2", "done"]
    go(table, "d2", "to:d3").choose("done")
    assert (table.units("d2"), table.units("d3"), table.state.actions) == (
        ["infantry"],
        ["settler"],
        2,
    )
    table = china("husbandry", units={"d2": "settler"}, food=1, ore=1)
    assert recruit(table, "infantry").decision.kind == "turn"


@card("fireworks")
@pytest.mark.parametrize(("unit", "land"), [("infantry", ""), ("ship", {"d4 d5": "S"})])
def test_fireworks_cancel_a_hit_in_round_1_of_any_battle(unit, land):
    table = attack(front(unit, unit, ann=FIREWORKS, land=land), "1 5 1 5").choose("yes", "fight-on")
    assert (hits(table, 4), table.goods()) == ([0, 0, 0, 1], {"wood": 1, "ore": 1})


@card("fireworks")
@pytest.mark.parametrize("dice", ["1 1 1", "1 5 5"])
def test_fireworks_are_not_offered_when_they_would_save_nobody(dice):
    assert len(values(attack(front(army(1), army(2), ann=FIREWORKS), dice))) == 2


@card("fireworks", "qin-shi-huang")
def test_two_paid_cancels_are_offered_when_only_both_would_save_a_unit():
    table = front("leader", army(2), ann=FIREWORKS | {"leader": "qin-shi-huang", "culture": 2})
    assert attack(table, "2 5 5").choose("yes", "yes").units("d5", 0) == ["leader"]


@card("fighting-bands")
def test_fighting_bands_swap_settlers_and_infantry_in_place_once_a_turn():
    table = china("voting", units={"d2": army(4, "settler"), "d4": "settler"}).choose(
        "use:fighting-bands"
    )
    assert not table.allows("unit:d2:settler")
    assert not table.allows(*["unit:d2:infantry"] * 3)
    table.pick("unit:d2:infantry", "unit:d2:infantry", "unit:d4:settler")
    assert (table.units("d2").count("settler"), table.units("d4")) == (3, ["infantry"])
    assert (table.state.actions, table.offers("use:fighting-bands")) == (2, False)


@card("wu-zetian")
def test_wu_zetian_gets_2_with_at_least_as_many_units():
    assert (bonus("wu-zetian"), bonus("wu-zetian", against=army(2))) == (2, 0)


@card("qin-shi-huang")
def test_qin_cancels_one_hit_in_a_battle_for_2_culture():
    table = front("leader", army(1), ann={"leader": "qin-shi-huang", "culture": 4})
    attack(table, "2 5 2 5").choose("yes", "fight-on")
    assert (hits(table, 4), table.goods()) == ([0, 0, 0, 1], {"culture": 2})


@card("sun-tzu")
@pytest.mark.parametrize(
    ("against", "dice", "paid"),
    [("infantry", "5 1", 1), ("infantry", "2 1 5 1", 0), ("settler", "", 0)],
)
def test_sun_tzu_gains_two_tokens_for_beating_an_army_in_one_round(against, dice, paid):
    table = attack(front("leader", against, ann={"leader": "sun-tzu"}), dice).pass_until()
    assert (table.ann.goods["mood"], table.ann.goods["culture"]) == (paid, paid)
