import pytest

from civboard.clash.rules.supply import spare
from tests.clash.cards.scenes import ann, army, discards, draws, moods

card = pytest.mark.card
BUILDERS = {"food": 2, "wood": 2, "ore": 2}


@card("plague")
@pytest.mark.parametrize("contagious", ["roads", "navigation", "trade-routes"])
def test_plague_lowers_one_city_or_two_with_contagion_and_spares_a_lone_city(contagious):
    table = ann(cities=["e3", "e2", "f2"], advances=[contagious])
    draws(table.player("Bo", cities=["g7", "g8"]).player("Cy"), "plague")
    table.choose("city:e3")
    assert table.offered == ["city:e2", "city:f2"]
    table.choose("city:f2", "city:g8")
    assert moods(table, "e3", "e2", "f2") == "angry neutral angry"
    assert moods(table, "g7", "g8", "b6") == "neutral angry happy"


@card("plague")
def test_plague_stops_building_without_sanitation_until_its_drawer_draws_again():
    cities = {"d2": "happy", "d1": "happy"}
    table = ann(cities=cities, advances=["myths"], gold=7, **BUILDERS)
    table.player("Bo", cities=["d7", "d8"], advances=["myths", "sanitation"], tracker=1, **BUILDERS)
    table.event("plague")
    table.choose("city:d1")
    assert "Plague" in table.refusal("Construct")
    assert (moods(table, "d7", "d8"), discards(table, "event")) == ("neutral neutral", [])
    assert table.choose("end-turn").offers("construct")
    table.choose("advance", "advance:arts").pass_until()
    assert table.state.in_play == ("plague",)
    table.choose("end-turn").pass_until()
    for advance in ("arts", "math", "fishing"):
        table.choose("advance", f"advance:{advance}").pass_until()
    assert (table.state.in_play, "plague" in discards(table, "event")) == ((), True)


@card("epidemic")
@pytest.mark.parametrize(
    ("advances", "before", "after"),
    [([], 1, 1), ([], 3, 2), (["roads"], 3, 1), (["roads"], 2, 0), (["sanitation"], 3, 3)],
)
def test_an_epidemic_strikes_every_player(advances, before, after):
    table = ann().player("Bo", advances=advances, units={"d7": army(before)})
    assert len(draws(table, "epidemic").units("d7")) == after


@card("epidemic")
def test_passengers_are_lost_with_their_ship():
    table = draws(ann(units={"d3": "ship settler"}, land={"d3": "S"}), "epidemic")
    assert table.choose("unit:ship").units("d3") == []


@card("local-flood", "major-flood")
@pytest.mark.parametrize(("event", "his"), [("local-flood", "happy"), ("major-flood", "neutral")])
def test_a_flood_lowers_a_coastal_city_that_is_not_yet_angry(event, his):
    table = ann(cities={"d2": "happy", "c3": "angry", "a2": "happy"}, land={"d3 d6": "S"})
    assert moods(draws(table, event), "d2", "a2", "d7") == f"neutral happy {his}"


@card("volcano")
def test_the_volcano_needs_4_cities():
    table = draws(ann(cities=["d2", "d4", "b2"]), "volcano")
    assert (len(table.state.cities_of(0)), discards(table, "event")) == (3, ["volcano"])


@card("volcano")
def test_each_piece_that_the_volcano_destroys_scores_2_for_its_colour_and_is_gone_for_good():
    cities = {"d2": "temple academy@1 great-wall@1", "d4": "", "b2": "", "f2": ""}
    table = draws(ann(cities=cities, units={"d2": army(2, "settler")}), "volcano")
    hers, his = table.score("Ann"), table.score("Bo")
    table.choose("city:d2")
    assert (table.city("d2"), table.units("d2"), table.ann.wonders) == (None, [], ())
    assert (table.score("Ann") - hers, table.score("Bo") - his) == (2, 1)
    assert [spare(table.state, 0, "settlement"), spare(table.state, 1, "academy")] == [3, 4]
    assert discards(table, "event") == []


@card("volcano")
@pytest.mark.parametrize("wonder", ["great-pyramid", "great-statue"])
def test_a_destroyed_wonder_keeps_its_points(wonder):
    table = draws(ann(cities={"d2": wonder, "d4": "", "b2": "", "f2": ""}), "volcano")
    before = table.score()
    assert table.choose("city:d2").score() == before + 1


def shaken(event="earthquake"):
    cities = {"d2": "happy temple academy", "d4": "happy port:d5", "b2": ""}
    table = ann(cities=cities, units={"b2": army(1)}, land={"d5": "S"})
    return draws(table.player("Bo", cities=["d7", "b7", "f7"]), event)


@card("earthquake")
def test_an_earthquake_takes_1_to_3_pieces_and_a_settlement_only_with_its_city():
    table, capital = shaken(), [f"destroy:d2:{p}" for p in ("temple", "academy", "settlement")]
    assert table.allows(*capital) and table.allows("destroy:b2:settlement")
    assert not table.allows()
    assert not table.allows(*capital[1:])
    assert not table.allows(*capital, "destroy:d4:port")


@card("earthquake")
def test_an_earthquake_lowers_each_city_hit_once_and_spares_the_units():
    table = shaken()
    before = table.score()
    table.pick("destroy:d2:temple", "destroy:d2:academy", "destroy:b2:settlement")
    assert (moods(table, "d2", "d4"), table.city("b2")) == ("neutral happy", None)
    assert (table.units("b2"), table.score(), table.deciding) == (["infantry"], before + 3, "Ann")


@card("earthquake")
def test_an_earthquake_needs_3_cities():
    assert draws(ann(cities=["d2", "d4"]), "earthquake").decision.kind == "turn"


@card("major-earthquake")
def test_a_major_earthquake_strikes_every_player():
    table = shaken("major-earthquake").pick("destroy:d4:port")
    assert (table.deciding, table.city("d4").port) == ("Bo", None)
    assert table.pick("destroy:f7:settlement").city("f7") is None


@card("pandemic")
def test_a_pandemic_takes_anything_but_wonders_for_every_2_cities():
    cities = ["d2", "d1", "c1", "e1", "b2", "f2", "a2"]
    hand = ["spies", "militia", "goal-food", "great-wall"]
    table = ann(expansion=True, cities=cities, ore=1, mood=1, hand=hand, units={"d2": army(1)})
    draws(table.player("Bo", cities=["d7", "d8"], advances=["sanitation"], ore=1), "pandemic")
    assert [item.id for item in table.decision.picking.items] == [
        *("lose:ore", "lose:mood", "lose:action-card", "lose:objective-card", "unit:d2:infantry")
    ]
    assert not table.allows("lose:ore", "lose:mood")
    table.pick("lose:mood", "lose:action-card", "unit:d2:infantry")
    table.choose("discard:militia-high-morale")
    assert (table.goods(), table.units("d2"), table.goods("Bo")) == ({"ore": 1}, [], {"ore": 1})
    assert discards(table, "action") == ["militia-high-morale"]


@card("pandemic")
def test_a_pandemic_takes_what_there_is():
    table = ann(expansion=True, cities=["d2", "d1", "c1", "e1"], hand=["goal-food"])
    assert discards(draws(table, "pandemic"), "objective") == ["food-standing-army"]


@card("black-death")
@pytest.mark.parametrize(
    ("advances", "number", "lost"),
    [(["roads"], 3, 0), (["sanitation"], 7, 1), ([], 8, 2), (["roads"], 4, 2)],
)
def test_the_black_death_takes_a_unit_in_four_for_1_point_each(advances, number, lost):
    units = {"d7": army(min(4, number)), "d8": army(number - 4)}
    table = draws(ann(expansion=True).player("Bo", advances=advances, units=units), "black-death")
    table.pass_until()
    assert len(table.state.units_of(1)) == number - lost
    assert sum(award.halves for award in table.bo.awards) == 2 * lost


@card("black-death")
def test_stranded_passengers_score_nothing_in_the_black_death():
    table = ann(expansion=True, units={"d3": army(2, "ship"), "d2": "settler"}, land={"d3": "S"})
    before = draws(table, "black-death").score()
    assert (table.choose("unit:d3:ship").units("d3"), table.score()) == ([], before + 1)


@card("pests")
@pytest.mark.parametrize(
    ("advances", "before", "after", "mood"),
    [
        ([], 1, 1, "happy"),
        (["storage"], 1, 0, "happy"),
        (["storage"], 0, 0, "angry"),
        (["storage", "irrigation"], 1, 1, "happy"),
    ],
)
def test_pests_strike_every_player_with_storage(advances, before, after, mood):
    table = draws(ann(expansion=True).player("Bo", advances=advances, food=before), "pests")
    assert (table.bo.goods["food"], moods(table, "d7")) == (after, mood)


@card("drought")
@pytest.mark.parametrize(
    ("barren", "advance", "before", "after", "mood"),
    [
        ("d1 d3 d5", "storage", 5, 3, "happy"),
        ("d1 d3 c1 e1", "storage", 5, 2, "happy"),
        ("d1 d3", "storage", 1, 0, "angry"),
        ("d1 d3", "irrigation", 1, 1, "happy"),
    ],
)
def test_drought_takes_a_food_for_each_barren_space_up_to_3(barren, advance, before, after, mood):
    cities = {"d2": "happy", "a4": "happy"}
    table = ann(expansion=True, land={barren: "B"}, cities=cities, advances=[advance], food=before)
    draws(table, "drought")
    assert (table.ann.goods["food"], moods(table, "d2", "a4")) == (after, f"{mood} happy")


@card("wildfire", "myths")
def test_wildfire_lowers_every_city_in_one_forest_and_each_owner_may_use_myths():
    table = ann(expansion=True, land={"d2 d3 d4 d5 d6 a4": "F"}, cities=["d2", "d3", "a4"])
    table.player("Bo", cities=["d5", "d6", "d7"], advances=["myths"], mood=1)
    assert draws(table, "wildfire").offered == ["city:d2", "city:a4"]
    table.choose("city:d2", "yes")
    assert moods(table, "d2", "d3", "a4") == "angry angry neutral"
    assert moods(table, "d5", "d6", "d7") == "neutral angry neutral"


@card("wildfire")
def test_with_no_forest_city_wildfire_takes_1_wood():
    assert draws(ann(expansion=True, wood=2), "wildfire").goods() == {"wood": 1, "gold": 2}


@pytest.mark.card("epidemic", "great-library")
def test_a_borrowed_advance_brings_no_contagion():
    table = ann(units={"d2": army(3)})
    table.edit(lambda state: setattr(state.players[0], "lasting", ("roads",)))
    assert draws(table, "epidemic").units("d2") == ["infantry"] * 2
