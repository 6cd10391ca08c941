"""Rome and its leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus, led
from tests.clash.cards.scenes import ann, army, attack, discards, front, moods
from tests.clash.rules.scenes import (
    build,
    buy,
    collect,
    go,
    items,
    values,
)

card = pytest.mark.card

PROVINCES = {"civilization": "rome", "advances": ["voting"], "culture": 1}


def rome(*advances, **holdings):
    return ann(civilization="rome", advances=advances, **holdings)


@card("aqueducts")
def test_aqueducts_ward_off_famines():
    table = rome("engineering", food=2).event("severe-famine").pass_until()
    assert table.goods() == {"food": 2}


@card("aqueducts")
def test_sanitation_costs_either_no_food_or_no_action():
    table = buy(rome("engineering", food=2), "sanitation")
    assert (table.ann.goods["food"], table.state.actions) == (2, 2)
    table = rome("engineering", food=2).choose("use:aqueducts")
    assert (table.goods(), table.state.actions, table.ann.tracker) == ({"mood": 1}, 3, 2)
    assert not rome("engineering").offers("use:aqueducts")


@card("imperial-roads")
def test_imperial_roads_join_cities_up_to_4_spaces_of_open_land_apart():
    def roads(end, **more):
        return rome("roads", cities=["d1", end], units={"d1": "settler"}, food=1, ore=1, **more)

    table = go(roads("d5", land={"d3 d5": "M"}), "d1", "to:d5:imperial-roads")
    assert (table.units("d5"), table.goods(), table.offers("move")) == (["settler"], {}, True)
    for table in (roads("d6"), roads("d5", land={"d3": "S"}), roads("d5").barbarians(["d3"])):
        assert not any("imperial" in option for option in go(table, "d1").offered)


@card("slave-economy")
def test_mood_pays_for_any_part_of_a_building():
    assert build(rome("bartering", cities=["d2", "a2"], mood=2, wood=1), "market").goods() == {}


@card("slave-economy")
@pytest.mark.parametrize(
    ("against", "dice", "goods"),
    [("settler", "", 1), ("infantry", "5 1", 1), ("infantry", "5 5", 0)],
)
def test_each_battle_won_gives_1_gold_and_1_mood(against, dice, goods):
    table = attack(
        front(army(1), against, ann={"civilization": "rome", "advances": ["bartering"]}), dice
    )
    assert (table.ann.goods["gold"], table.ann.goods["mood"]) == (goods, goods)


@card("provinces")
@pytest.mark.parametrize(("city", "may"), [("d5", True), ("d4", False)])
def test_a_city_3_spaces_from_where_rome_began_recruits_cavalry(city, may):
    assert ("cavalry" in items(rome("voting", cities=[city], gold=2).choose("recruit"))) is may


@card("provinces")
@pytest.mark.parametrize(("answer", "mood"), [("yes", "happy"), ("no", "neutral")])
def test_a_captured_city_ends_neutral_or_for_1_culture_happy_after_the_gold(answer, mood):
    table = attack(front(army(1), "", city="angry temple", ann=PROVINCES)).choose(answer)
    assert (moods(table, "d5"), table.ann.goods["gold"]) == (mood, 1)


@card("provinces")
def test_provinces_ask_nothing_for_a_city_that_the_leader_makes_happy():
    table = attack(front("leader", "", city="temple@0", ann=PROVINCES | {"leader": "ithobaal"}))
    assert (table.decision.kind, moods(table, "d5"), table.ann.goods["culture"]) == (
        "turn",
        "happy",
        1,
    )


@card("augustus")
def test_augustus_draws_two_cards_and_then_discards_one_of_each_kind():
    table = collect(led("augustus", culture=1, hand=["spies", "goal-draft"])).choose("use:augustus")
    assert len(table.offered) == 2
    table.default().default()
    assert [len(table.ann.hand[deck]) for deck in ("action", "objective")] == [1, 1]
    assert [len(discards(table, deck)) for deck in ("action", "objective")] == [1, 1]
    assert (table.goods(), table.state.actions, moods(table, "d2")) == ({"food": 2}, 1, "neutral")


@card("augustus")
def test_augustus_gets_2_in_a_region_where_you_have_no_city():
    assert (
        bonus("augustus", hers={"cities": ["d3"]}),
        bonus("augustus", hers={"cities": ["c5"]}),
    ) == (2, 0)


@card("caesar")
def test_caesar_activates_his_city_to_raise_it_for_no_action():
    table = led("caesar", "temple", cities={"a2": ""}, mood=3).choose("use:caesar")
    assert (moods(table, "d2", "a2"), table.goods(), table.state.actions) == (
        "happy neutral",
        {"mood": 1},
        3,
    )
    assert moods(collect(table), "d2") == "neutral"


@card("caesar")
def test_after_a_move_in_which_caesar_captured_a_city_1_gold_buys_an_infantry_there():
    table = attack(front("leader", "", city="", ann={"leader": "caesar"})).choose("yes")
    assert (table.units("d5"), table.goods()) == (["infantry", "leader"], {})
    table = front(army(1), "", city="", ann={"leader": "caesar", "units": {"d2": "leader"}})
    assert attack(table).choose("done").decision.kind == "turn"


@card("sulla")
@pytest.mark.parametrize(("space", "open_"), [("d3", False), ("d7", True)])
def test_sullas_city_cannot_be_influenced(space, open_):
    table = ann().player("Bo", leader="sulla", cities={"d3": "temple"}, units={space: "leader"})
    assert table.offers("influence") is open_


@card("sulla")
@pytest.mark.parametrize(("holds", "ends"), [("yes", "d4"), ("no", "d3")])
def test_barbarians_within_2_of_sulla_move_only_if_he_allows_it_in_anyones_event(holds, ends):
    table = ann(food=1).player("Bo", leader="sulla", units={"d6": "leader"})
    assert table.barbarians(units={"d4": army(1)}).event("famine").deciding == "Bo"
    assert table.choose(holds).units(ends) == ["infantry"]


@card("sulla")
def test_sulla_gets_2_against_barbarians_only():
    table = ann(leader="sulla", advances=["tactics"], units={"d4": "leader"})
    assert values(attack(table.barbarians(units={"d5": army(1)}), "2 1")) == [4, 1]
    assert bonus("sulla") == 0
