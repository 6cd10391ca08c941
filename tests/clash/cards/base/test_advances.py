"""The 48 advances. Those that bear on influence are tested with that action."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, discards, front, moods
from tests.clash.rules.scenes import (
    BRICKS,
    activate,
    build,
    buy,
    cities,
    collect,
    go,
    hits,
    items,
    next_turn,
    recruit,
    values,
)

card = pytest.mark.card
TWO = ["d2", "a2"]
SEA = {"d4 d5": "S"}
BOARD = {
    "agriculture": "farming storage+m irrigation+m husbandry+m",
    "construction": "mining engineering sanitation+m roads+c",
    "maritime": "fishing+m navigation+c warships cartography",
    "education": "writing+c public-education+m free-education+m philosophy+m",
    "warfare": "tactics+c siegecraft steel-weapons draft+c",
    "spirituality": "myths+m rituals+c priesthood state-religion+m",
    "economics": "bartering+m trade-routes taxation currency+c",
    "culture": "arts+c circus-and-sports+m monuments+c drama-and-music+m",
    "science": "math+c astronomy+c medicine+c metallurgy+c",
    "democracy": "voting separation-of-power civil-liberties economic-liberty",
    "autocracy": "nationalism totalitarianism absolute-power forced-labor",
    "theocracy": "dogma devotion conversion fanaticism",
}
"""With the mood or culture token that each gives."""
GOVERNMENTS = {"voting": "philosophy", "nationalism": "draft", "dogma": "state-religion"}


@pytest.mark.parametrize(
    "row", [pytest.param(row, marks=card(f"category-{key}")) for key, row in BOARD.items()]
)
def test_each_advance_needs_only_the_top_of_its_category_and_gives_its_token(row):
    top = row.split()[0].partition("+")[0]
    for advance, _, token in (word.partition("+") for word in row.split()):
        if advance in ("farming", "mining"):
            continue
        needs = GOVERNMENTS.get(top) if advance == top else top
        goods = buy(ann(food=2, advances=[needs] if needs else []), advance).ann.goods
        assert (goods["food"], goods["mood"], goods["culture"]) == (0, token == "m", token == "c")
        if needs not in (None, "farming", "mining"):
            assert not ann(food=2).choose("advance").offers(f"advance:{advance}")


@card("storage")
def test_storage_lifts_the_cap_on_food_to_7():
    assert collect(ann(advances=["storage"], food=6), "d2:food", "d3:food").goods() == {"food": 7}


@card("irrigation")
def test_irrigation_makes_barren_land_yield_food_but_not_take_a_city():
    table = ann(land={"d3": "B"}, advances=["irrigation"], units={"d3": "settler"})
    assert collect(table, "d3:food").goods() == {"food": 1}
    assert not table.offers("found")


@card("husbandry")
def test_husbandry_reaches_one_space_2_land_steps_away_once_a_turn():
    table = ann(land={"d4 b2 f2": "F", "e1 e2": "S"}, advances=["husbandry"]).barbarians(["d3"])
    assert "f2:wood" not in items(table.choose("collect"))
    assert not table.allows("take:d4:wood", "take:b2:wood")
    assert table.pick("take:d4:wood", "take:d2:food").goods() == {"food": 1, "wood": 1}
    assert "d4:wood" not in items(table.choose("collect"))


@card("husbandry")
def test_husbandry_is_spent_only_when_used_and_reaches_two_spaces_with_roads():
    table = collect(ann(land={"d4 b2": "F"}, advances=["husbandry", "roads"]), "d2:food")
    assert collect(table, "d4:wood", "b2:wood").goods() == {"food": 1, "wood": 2}


@card("engineering", "monuments")
@pytest.mark.parametrize("advance", ["engineering", "monuments"])
def test_engineering_and_monuments_draw_a_wonder(advance):
    assert len(buy(ann(food=2, advances=["arts"]), advance).ann.hand["wonder"]) == 1


@card("sanitation", "draft")
def test_one_settler_and_one_infantry_in_each_recruit_may_cost_1_mood():
    table = ann(advances=["sanitation", "draft"], mood=4).choose("recruit")
    assert not table.allows("unit:settler:sanitation", "unit:settler:sanitation")
    assert not table.allows("unit:infantry:draft", "unit:infantry:draft")
    table.pick("unit:settler:sanitation", "unit:infantry:draft")
    assert (table.units("d2"), table.goods()) == (["infantry", "settler"], {"mood": 2})
    assert recruit(table, "infantry:draft").goods() == {"mood": 1}


def paved(**holdings):
    return ann(advances=["roads", "tactics"], food=2, ore=2, **holdings)


@card("roads")
def test_roads_are_paid_for_each_group_and_leave_no_marks():
    table = paved(land={"d3": "M", "d4": "F"}, units={"d2": army(2, "settler settler")})
    go(table.barbarians(["d5"]), "d2", "to:c1", group="settler")
    go(table, "d2", "to:f2:roads:via-e1", group="settler")
    go(table, "d2", "to:d4:roads:via-d3")
    assert (table.goods(), table.state.actions) == ({}, 2)
    assert go(table, "d4", "attack:d5").city("d5").owner == 0


def by_road(table, start="d2"):
    return {option.split(":")[1] for option in go(table, start).offered if "roads" in option}


@card("roads")
def test_roads_start_or_end_in_a_city_of_yours():
    assert by_road(paved(units={"d4": "settler"}), "d4") == {"d2"}


@card("roads")
def test_roads_pass_no_sea_enemy_full_stack_or_unexplored_region():
    one = {"d2": army(1)}
    assert "d4" in by_road(paved(units=one))
    assert "d4" not in by_road(paved(units=one, land={"d3": "S"}))
    assert "d4" not in by_road(paved(units=one).barbarians(["d3"]))
    assert "d4" not in by_road(paved(units=one | {"d3": army(4)}))
    assert "f2" not in by_road(paved(units=one, facedown=["f2"]))


@card("roads")
def test_an_attack_by_road_retreats_one_space():
    table = paved(units={"d2": army(1)}).barbarians(units={"d4": army(1)}).dice(1, 1)
    assert go(table, "d2", "attack:d4:roads:via-d3").choose("retreat").units("d3") == ["infantry"]


@card("roads")
def test_roads_lead_out_of_mountains_that_were_entered_this_turn():
    table = go(paved(land={"d3": "M"}, units={"d4": "settler"}), "d4", "to:d3")
    assert go(table, "d3").units("d2") == ["settler"]


@card("fishing")
def test_fishing_takes_food_from_one_sea_space():
    table = ann(land={"d1 d3": "S"}, advances=["fishing"]).choose("collect")
    assert table.allows("take:d1:food", "take:d2:food")
    assert not table.allows("take:d1:food", "take:d3:food")


@card("warships")
def test_warships_cancel_a_hit_in_round_1_at_sea_on_either_side():
    both = {"advances": ["warships"]}
    table = attack(front("ship", "ship", land=SEA, ann=both, bo=both), "5 5 5 5").choose("fight-on")
    assert hits(table, 4) == [0, 0, 1, 1]


@card("warships")
@pytest.mark.parametrize(
    ("land", "units", "taken"), [({"d4": "S"}, "ship infantry", 0), ("", "infantry", 1)]
)
def test_on_land_warships_help_only_an_army_that_comes_from_ships(land, units, taken):
    both = {"advances": ["warships"]}
    table = attack(front(units, army(1), land=land, ann=both, bo=both), "5 5", group="infantry")
    assert hits(table) == [1, taken]


@card("cartography")
@pytest.mark.parametrize(("end", "culture"), [("b4", {}), ("f7", {"culture": 1})])
def test_cartography_pays_once_for_a_move_with_ships(end, culture):
    table = ann(
        land={"a4 b4 f7": "S"},
        advances=["cartography", "navigation"],
        units={"a4": "ship ship", "d2": "settler"},
    )
    assert go(table, "d2", "to:d3").choose("done").goods() == {}
    go(go(table, "a4", f"to:{end}", group="ship"), "a4", f"to:{end}").choose("done")
    assert table.goods() == {"ideas": 1, **culture}


@card("writing")
def test_writing_draws_an_action_card_and_an_objective_card():
    assert [len(cards) for cards in buy(ann(food=2), "writing").ann.hand.values()] == [1, 1, 0]


@card("public-education")
def test_public_education_pays_once_a_turn_for_a_city_with_an_academy():
    table = ann(advances=["public-education"], cities={"d2": "academy", "a2": ""})
    seen = [collect(table, city=city).ann.goods["ideas"] for city in ("a2", "d2", "d2")]
    assert seen == [0, 1, 1]


@card("free-education")
def test_free_education_sells_a_mood_once_a_turn_after_paying_with_ideas_or_gold():
    table = ann(advances=["free-education"], food=2, ideas=6).top("event", "local-flood")
    assert buy(table, "arts").decision.kind == "turn"
    assert buy(table, "math").choose("yes").goods() == {"ideas": 3, "mood": 1, "culture": 2}
    assert buy(table, "tactics").decision.kind == "turn"
    assert buy(ann(advances=["writing"], ideas=3), "free-education").decision.kind == "turn"


@card("philosophy")
def test_philosophy_gives_an_idea_at_once_and_for_each_later_science():
    table = ann(advances=["writing", "math", "storage"], food=6).top("event", "local-flood")
    seen = [buy(table, one).ann.goods["ideas"] for one in ("philosophy", "medicine", "arts")]
    assert seen == [1, 2, 2]


@card("siegecraft")
@pytest.mark.parametrize(
    ("answers", "rolled", "left"),
    [("yes no", (3, 0), {"ore": 2}), ("no yes", (4, 1), {"wood": 2}), ("yes yes", (3, 1), {})],
)
def test_siegecraft_buys_off_the_fortresss_die_or_its_cancel(answers, rolled, left):
    table = front(
        army(1), army(2), city="fortress", ann={"advances": ["siegecraft"], "wood": 2, "ore": 2}
    )
    attack(table, "5 1 2 1").choose(*answers.split())
    assert ((values(table)[1], hits(table)[0]), table.goods()) == (rolled, left)


STEEL = {"advances": ["steel-weapons"], "ore": 1}


@card("steel-weapons")
def test_steel_weapons_add_2_in_every_round_for_1_ore():
    table = attack(front(army(1), army(1), ann=STEEL), "1 1 2 1").choose("yes", "fight-on")
    assert (values(table, 4), table.goods()) == ([3, 1, 4, 1], {})


@card("steel-weapons")
def test_steel_weapons_add_1_against_an_owner_who_does_not_use_them_and_nothing_at_sea():
    table = attack(front(army(1), army(1), ann=STEEL, bo=STEEL), "1 1").choose("yes", "no")
    assert values(table) == [2, 1]
    assert values(attack(front("ship", "ship", land=SEA, ann=STEEL), "1 1")) == [1, 1]


@card("rituals")
def test_with_rituals_any_resources_pay_for_happiness():
    table = ann(advances=["rituals"], cities={"d2": "temple academy"}, mood=1, ore=1, ideas=1)
    assert (moods(table.choose("happiness"), "d2"), table.goods()) == ("happy", {})


@card("priesthood")
def test_priesthood_waives_one_science_advance_a_turn():
    table = buy(ann(advances=["priesthood"]), "math")
    assert (table.ann.owns("math"), table.ann.tracker, table.state.actions) == (True, 2, 2)
    assert not table.choose("advance").offers("advance:medicine")


@card("state-religion")
def test_state_religion_takes_the_food_off_one_temple_a_turn():
    table = ann(advances=["state-religion"], cities=TWO, wood=2, ore=2)
    assert build(table, "temple").choose("gain:1-mood").goods() == {"wood": 1, "ore": 1, "mood": 1}
    assert not table.offers("construct")


@card("bartering")
@pytest.mark.parametrize("good", ["gold", "culture"])
def test_bartering_sells_any_card_once_a_turn(good):
    table = ann(advances=["bartering"], hand=["spies", "goal-draft", "great-wall"])
    assert len(table.choose("use:bartering").offered) == 3
    table.choose("discard:great-wall", f"gain:1-{good}")
    assert (table.goods(), discards(table, "wonder"), table.state.actions) == (
        {good: 1},
        ["great-wall"],
        3,
    )
    assert not table.offers("use:bartering")


@card("taxation")
def test_taxation_gives_a_resource_for_each_city_once_a_turn():
    table = ann(advances=["taxation"], cities=cities(3, d2=""), mood=2).choose("use:taxation")
    assert items(table) == ["food", "wood", "ore"]
    table.pick("gain:ore", "gain:ore", "gain:food")
    assert (table.goods(), table.state.actions) == ({"food": 1, "ore": 2, "mood": 1}, 2)
    assert (table.offers("use:taxation"), moods(collect(table), "d2")) == (False, "neutral")


@card("currency")
def test_with_currency_taxes_may_be_gold():
    table = ann(advances=["taxation", "currency"], cities=TWO, mood=1).choose("use:taxation")
    assert table.pick("gain:gold", "gain:wood").goods() == {"wood": 1, "gold": 1}


@card("circus-and-sports")
@pytest.mark.parametrize(("mood", "left"), [("neutral", 2), ("happy", 1)])
def test_circus_and_sports_raise_a_city_of_any_size_for_1_culture_a_step(mood, left):
    table = ann(advances=["circus-and-sports"], cities={"d2": "angry temple academy"}, culture=3)
    table.choose("use:circus-and-sports", f"raise:d2:{mood}")
    assert (moods(table, "d2"), table.goods(), table.state.actions) == (mood, {"culture": left}, 2)


@card("drama-and-music")
@pytest.mark.parametrize("token", ["mood", "culture"])
def test_drama_and_music_turn_one_token_a_turn(token):
    table = ann(advances=["drama-and-music"], mood=1, culture=1).choose(
        f"use:drama-and-music:{token}"
    )
    assert (table.goods(), table.state.actions) == ({token: 2}, 3)
    assert not any("drama" in option for option in table.offered)


@card("math", "astronomy")
def test_math_and_astronomy_each_waive_the_price_of_two_advances():
    assert ann(advances=["math", "fishing"]).choose("advance").offered == [
        "advance:engineering",
        "advance:roads",
    ]
    table = ann(advances=["astronomy", "fishing", "engineering", "roads"]).choose("advance")
    assert table.offered == ["advance:navigation", "advance:cartography"]


@card("medicine")
def test_medicine_gives_back_one_resource_after_the_whole_price_is_paid():
    table = recruit(ann(advances=["medicine"], food=2, ore=2), "infantry", "infantry")
    assert sorted(table.offered) == ["gain:1-food", "gain:1-ore"]
    assert table.choose("gain:1-food").goods() == {"food": 1}
    assert not table.offers("recruit")


@card("medicine")
def test_medicine_gives_back_the_gold_that_was_paid_and_never_a_token():
    assert recruit(ann(advances=["medicine"], gold=2), "settler").goods() == {"gold": 1}
    assert recruit(ann(advances=["medicine", "draft"], mood=1), "infantry:draft").goods() == {}


@card("medicine", "nationalism")
def test_what_a_recruit_gives_comes_after_its_battle_at_sea():
    table = ann(
        land={"d3": "S"}, advances=["medicine", "nationalism"], cities={"d2": "port:d3"}, wood=2
    )
    recruit(table.barbarians(units={"d3": "ship"}).dice(1, 5), "ship")
    assert (hits(table), table.goods(), table.decision.topic) == (
        [0, 1],
        {"wood": 1},
        "nationalism",
    )


@card("metallurgy")
def test_metallurgy_may_turn_one_of_two_ore_into_gold():
    table = ann(land={"d1 d3": "M"}, advances=["metallurgy"])
    assert collect(table, "d1:ore", "d3:ore").choose("yes").goods() == {"ore": 1, "gold": 1}
    assert collect(table, "d1:ore").decision.kind == "turn"


@card("metallurgy")
def test_metallurgy_makes_steel_weapons_free_only_against_those_who_lack_them():
    hers = {"advances": ["steel-weapons", "metallurgy"]}
    assert values(attack(front(army(1), army(1), ann=hers), "1 1")) == [3, 1]
    assert values(attack(front(army(1), army(1), ann=hers, bo=hers), "1 1")) == [1, 1]


@card("voting")
def test_voting_increases_happiness_for_1_more_mood_and_no_action_as_often_as_you_like():
    table = ann(advances=["voting"], cities={"d2": "angry"}, mood=4)
    table.choose("use:voting").pick("raise:d2:neutral").choose("use:voting")
    assert (moods(table, "d2"), table.goods(), table.state.actions) == ("happy", {}, 3)
    assert not ann(advances=["voting", "rituals"], cities=["d2"], wood=7).offers("use:voting")


@card("civil-liberties")
def test_civil_liberties_give_3_mood_for_an_action_and_make_draft_cost_2():
    table = ann(advances=["civil-liberties", "draft"]).choose("use:civil-liberties")
    assert (table.goods(), table.state.actions) == ({"mood": 3}, 2)
    assert recruit(table, "infantry:draft").goods() == {"mood": 1}


@card("economic-liberty")
def test_economic_liberty_must_be_the_turns_only_collect_and_activates_the_city():
    table = ann(advances=["economic-liberty"], mood=2).choose("use:economic-liberty").default()
    assert (table.goods(), table.state.actions) == ({"food": 2, "mood": 1}, 3)
    assert (table.offers("collect"), table.offers("use:economic-liberty")) == (False, False)
    assert moods(recruit(table, "settler"), "d2") == "neutral"
    assert not collect(next_turn(table)).offers("use:economic-liberty")


@card("nationalism")
def test_nationalism_gives_one_token_for_a_recruit_with_any_army_unit():
    table = recruit(ann(advances=["nationalism"], gold=6), "infantry", "infantry")
    assert table.choose("gain:1-culture").goods() == {"gold": 2, "culture": 1}
    assert recruit(table, "settler").decision.kind == "turn"


@card("absolute-power")
def test_absolute_power_sells_one_action_a_turn_for_2_mood():
    table = ann(advances=["absolute-power"], mood=4).choose("use:absolute-power")
    assert (table.state.actions, table.goods(), table.offers("use:absolute-power")) == (
        4,
        {"mood": 2},
        False,
    )


@card("forced-labor")
def test_with_forced_labor_angry_cities_act_as_neutral_but_still_only_once():
    table = ann(
        advances=["forced-labor"], cities={"d2": "angry temple", "a2": "angry"}, mood=1, **BRICKS
    )
    build(table.choose("use:forced-labor"), "fortress", "a2")
    assert activate(table, "collect").decision.picking.most == 2
    assert (moods(table.default(), "d2", "a2"), table.offers("collect")) == ("angry angry", False)
    assert activate(next_turn(table), "collect", "d2").decision.picking.most == 1


@card("dogma")
def test_dogma_caps_ideas_at_once_and_gives_an_advance_from_the_tracker_for_a_temple():
    table = buy(
        ann(advances=["state-religion"], cities=TWO, food=2, ideas=5, wood=1, ore=1), "dogma"
    )
    assert table.ann.goods["ideas"] == 2
    build(table, "temple").choose("gain:1-mood")
    assert table.offered == ["advance:devotion", "advance:conversion", "advance:fanaticism", "pass"]
    assert (table.choose("advance:devotion").ann.tracker, table.state.actions) == (1, 1)
    taken = attack(front(army(1), "", city="temple", ann={"advances": ["dogma"]}))
    assert taken.decision.kind == "turn"


@card("fanaticism")
def test_fanaticism_adds_2_in_round_1_at_a_temple_and_gives_the_loser_an_infantry():
    both = {"advances": ["fanaticism"]}
    table = attack(front(army(1), army(1), city="temple", ann=both, bo=both), "1 2 1 5")
    assert values(table.choose("fight-on"), 4) == [3, 4, 1, 5]
    assert (table.units("d2"), table.units("d7")) == (["infantry"], [])


@card("fanaticism")
def test_fanaticism_gives_nothing_for_a_retreat_or_without_a_temple():
    hers = {"advances": ["fanaticism"]}
    assert (
        attack(front(army(1), army(1), city="temple", ann=hers), "1 1")
        .choose("retreat")
        .units("d2")
        == []
    )
    table = attack(front(army(1), army(1), city="", ann=hers), "1 5")
    assert (values(table), table.units("d2")) == ([1, 5], [])
