import pytest

from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.table import sp

card = pytest.mark.card


def after_beating(defenders, name, city=None, **holdings):
    cities = {"d2": "angry temple", "b2": ""}
    hers = {"hand": [name, name], "cities": cities, **holdings}
    return attack(front(army(1), defenders, city=city, ann=hers), "6 1").pass_until()


@card("heroic-general")
@pytest.mark.parametrize(
    ("answers", "after", "mood"),
    [
        (["no"], "neutral neutral", 1),
        (["yes", "city:d2"], "happy neutral", 0),
        (["yes", "city:b2"], "neutral happy", 0),
    ],
)
def test_heroic_general_raises_a_city_and_sells_a_second_step(answers, after, mood):
    table = after_beating(army(1), "heroic-general", mood=1)
    table.choose("play:heroic-general", "city:d2", *answers)
    assert (moods(table, "d2", "b2"), table.ann.goods["mood"]) == (after, mood)
    assert (table.state.actions, table.offers("play:heroic-general")) == (2, False)


@card("heroic-general", "good-ideas")
@pytest.mark.parametrize(
    ("name", "defenders", "city", "playable"),
    [
        ("heroic-general", "settler", None, False),
        ("heroic-general", "", "", False),
        ("good-ideas", "settler", None, False),
        ("good-ideas", "", "", True),
    ],
)
def test_settlers_and_empty_cities_are_no_armies(name, defenders, city, playable):
    assert after_beating(defenders, name, city).offers(f"play:{name}") == playable


@card("heroic-general", "good-ideas")
@pytest.mark.parametrize("name", ["heroic-general", "good-ideas"])
def test_a_win_counts_only_in_its_own_turn(name):
    table = after_beating(army(1), name).choose("end-turn").choose("end-turn")
    assert (table.deciding, table.offers(f"play:{name}")) == ("Ann", False)


@card("good-ideas")
def test_good_ideas_gives_2_ideas_once_for_a_battle():
    table = after_beating(army(1), "good-ideas").choose("play:good-ideas")
    assert (table.goods(), table.offers("play:good-ideas")) == ({"ideas": 2}, False)


@card("city-growth")
def test_city_growth_builds_for_1_culture_and_one_action_and_activates_the_city():
    cities = {"d2": "", "b2": "angry"}
    table = ann(hand=["city-growth"], culture=1, advances=["writing"], cities=cities)
    table.choose("play:city-growth")
    assert (table.city("d2").has("academy"), table.city("d2").activations) == (True, 1)
    assert (table.goods(), table.state.actions) == ({"ideas": 2}, 2)


@card("city-growth")
def test_city_growth_obeys_the_limit_on_size():
    table = ann(hand=["city-growth"], culture=1, advances=["writing"])
    assert table.refusal("City Growth") == "no city can build"


@card("focused-collection")
def test_focused_collection_repeats_land_but_not_sea_and_keeps_the_count():
    hand, land = ["focused-collection", "mass-collection"], {"d1": "M", "c1": "S"}
    table = ann(hand=hand, advances=["fishing"], land=land)
    table.choose("collect", "play:focused-collection")
    assert not table.offers("play:mass-collection")
    assert not table.allows(*["take:c1:food"] * 2)
    assert not table.allows(*["take:d1:ore"] * 3)
    assert table.pick(*["take:d1:ore"] * 2).goods() == {"ore": 2}


@card("mass-collection")
def test_an_angry_city_with_mass_collection_collects_from_3_spaces():
    table = ann(hand=["mass-collection"] * 2, advances=["storage"], cities={"d2": "angry"})
    table.choose("collect", "play:mass-collection")
    assert not table.offers("play:mass-collection")
    assert not table.allows("take:d1:food", "take:d1:food")
    assert (table.default().goods(), table.state.actions) == ({"food": 3}, 2)


@card("militia")
def test_militia_puts_an_infantry_where_there_is_room_without_activating():
    table = ann(hand=["militia"], culture=1, cities=["d2", "b2"], units={"d2": army(4)})
    table.choose("play:militia")
    assert (table.units("b2"), table.city("b2").activations) == (["infantry"], 0)
    assert (table.goods(), table.state.actions) == ({}, 3)


def explorers():
    table = ann(hand=["explorers"], culture=1, facedown=["d3", "b2", "d5"])
    table.regions(17, 18, 20)
    return table.choose("play:explorers")


@card("explorers")
@pytest.mark.parametrize(("answer", "units"), [("city:d2", ["settler"]), ("pass", [])])
def test_explorers_reveal_a_region_next_to_a_city_and_may_bring_a_settler(answer, units):
    table = explorers()
    assert table.offered == ["region:b2", "region:d3", "pass"]
    table.choose("region:d3").default().choose(answer)
    assert (sp("d3") in table.state.geography.land, table.units("d2")) == (True, units)
    assert (table.goods(), table.state.actions) == ({}, 2)


@card("explorers")
def test_explorers_may_bring_only_the_settler():
    table = explorers().choose("pass")
    assert (table.state.terrain[sp("d3")], table.units("d2")) == ("?", ["settler"])
