"""The Influence culture action, and the advances that help or hinder it."""

import pytest

from tests.clash.cards.scenes import ann, army, moods
from tests.clash.rules.scenes import cities, collect, colours, influence

card = pytest.mark.card
AIM = "d4:temple:d2"


def rivals(target="temple", at="d4", bo=None, **hers):
    """Ann's city at D2 has size 2, and so just reaches D4."""
    table = ann(**{"cities": {"d2": "fortress"}, **hers})
    return table.player("Bo", food=1, cities={at: target}, **bo or {})


@pytest.mark.parametrize(("die", "colour"), [(4, 1), (5, 0), (6, 0)])
def test_a_5_or_6_turns_a_building_to_your_colour(die, colour):
    table = influence(rivals(), AIM, die)
    assert (colours(table, "d4"), table.city("d4").owner) == ({"temple": colour}, 1)
    assert (table.goods(), table.score(), moods(collect(table), "d2")) == (
        {},
        4 - colour,
        "neutral",
    )


def test_culture_buys_range_before_the_roll_and_pips_after_it():
    table = rivals(at="d6", cities={"d2": "fortress academy"}, culture=4)
    assert influence(table, "d6:temple:d2", 3).goods() == {"culture": 3}
    assert (table.choose("boost").goods(), colours(table, "d6")) == ({"culture": 1}, {"temple": 0})


def test_the_range_is_lost_on_a_failure():
    table = influence(rivals(at="d5", culture=2), "d5:temple:d2", 4).choose("pass")
    assert (table.goods(), colours(table, "d5")) == ({"culture": 1}, {"temple": 1})


def test_range_ignores_mood_and_crosses_sea_and_enemies_but_no_unexplored_region():
    assert not rivals(cities={"d2": "happy"}).offers("influence")
    assert rivals(
        cities={"d2": "angry fortress"}, land={"d3": "S"}, bo={"units": {"d3": "ship"}}
    ).offers("influence")
    assert not rivals(at="d5", cities={"d2": "fortress academy"}, facedown=["d3"]).offers(
        "influence"
    )


def test_a_failure_may_be_repeated_but_a_success_ends_the_attempts():
    table = influence(influence(rivals("temple academy"), AIM, 1), AIM, 5)
    assert (table.state.actions, table.offers("influence")) == (1, False)


@card("obelisk")
def test_no_settlement_wonder_or_obelisk_is_a_target_nor_a_kind_that_has_run_out():
    assert not rivals("obelisk great-wall", expansion=True).offers("influence")
    assert not rivals(cities=dict.fromkeys(cities(5, d2=""), "temple")).offers("influence")


def test_a_building_in_a_barbarian_city_is_a_target():
    table = ann(cities={"d2": "fortress"}).barbarians({"d4": "temple@1"})
    assert colours(influence(table, AIM, 5), "d4") == {"temple": 0}


def test_an_influenced_city_aims_only_at_itself_and_cannot_boost():
    table = influence(rivals(cities={"d2": "fortress@1"}, culture=5), "", 4)
    assert (table.decision.kind, colours(table, "d2")) == ("turn", {"fortress": 1})
    assert colours(influence(table, "", 5), "d2") == {"fortress": 0}


def test_another_city_of_yours_may_boost_to_win_a_building_back():
    table = ann(
        cities={"d2": "", "d3": "happy temple@1"}, culture=1, advances=["separation-of-power"]
    )
    assert colours(influence(table, "d3:temple:d2", 4).choose("boost"), "d3") == {"temple": 0}


@pytest.mark.parametrize(
    ("advance", "guarded", "units", "open_"),
    [
        pytest.param(
            "separation-of-power", "happy academy", "", "academy", marks=card("separation-of-power")
        ),
        pytest.param(
            "totalitarianism", "academy", army(1), "academy", marks=card("totalitarianism")
        ),
        pytest.param("devotion", "academy temple@0", "", "academy", marks=card("devotion")),
    ],
)
def test_a_government_bars_boosts_of_range_and_roll(advance, guarded, units, open_):
    def target(words, at, there):
        return rivals(words, at, {"advances": [advance], "units": {at: there}}, culture=5)

    assert not target(guarded, "d5", units).offers("influence")
    assert influence(target(guarded, "d4", units), "", 4).decision.kind == "turn"
    assert target(open_, "d5", "settler").offers("influence")


@card("conversion")
def test_conversion_adds_1_even_where_boosts_are_barred_and_gives_1_culture():
    table = influence(rivals(advances=["conversion"], bo={"advances": ["devotion"]}), AIM, 4)
    assert (colours(table, "d4"), table.goods()) == ({"temple": 0}, {"culture": 1})


@card("monuments")
def test_monuments_shield_a_city_with_a_wonder():
    his = {"advances": ["monuments"]}
    assert not rivals("temple great-wall", bo=his).offers("influence")
    assert rivals("temple", bo=his).offers("influence")


@card("arts")
def test_arts_buy_one_attempt_a_turn_for_no_action():
    table = influence(rivals(advances=["arts"], culture=2), AIM, 1, "use:arts")
    assert (table.goods(), table.state.actions) == ({"culture": 1}, 3)
    assert not table.offers("use:arts")
    assert not rivals(at="d5", advances=["arts"], culture=1).offers("use:arts")


@card("arts")
def test_arts_are_not_spent_on_a_cultural_awe_that_is_cancelled():
    table = ann(hand=["cultural-awe"], advances=["arts"], culture=1).barbarians(["d3"])
    table.player("Bo", "japan", advances=["tactics"], hand=["spies"], cities=["d4"])
    table.choose("use:arts", "play:cultural-awe")
    table.choose(table.offered[-1]).pass_until()
    assert (table.ann.hand["action"], table.goods()) == ((), {"culture": 1})
    assert table.refusal("Arts") == "no attempt is possible"


@pytest.mark.parametrize("culture", [1, 2])
def test_arts_are_offered_for_a_cultural_awe_only_if_its_range_can_be_paid_too(culture):
    table = ann(hand=["cultural-awe"], advances=["arts"], culture=culture).barbarians(["d4"])
    assert table.offers("use:arts") == (culture == 2)
