import pytest

from civboard.clash.game import GAME
from tests.clash.cards.scenes import (
    ann,
    army,
    attack,
    discards,
    draws,
    front,
    moods,
    past_the_icon,
    rolls,
)
from tests.every_game.checks import Referee

card = pytest.mark.card
FREE_ADVANCES = {
    "great-discoverer": "fishing",
    "great-artist": "arts",
    "great-prophet": "myths",
    "great-philosopher": "writing",
    "great-scientist": "math",
    "great-warlord": "tactics",
    "great-merchant": "bartering",
    "great-engineer": "engineering sanitation roads",
    "great-athlete": "arts",
}
BUILDING = {"food": 1, "wood": 1, "ore": 1}


@pytest.mark.parametrize("person", [*FREE_ADVANCES, "great-statesman", "great-oracle"])
def test_the_drawer_may_keep_a_great_person_for_1_culture(person):
    table = draws(ann(expansion=True, culture=1), person).choose("yes")
    assert (table.ann.hand["action"], table.goods(), discards(table, "event")) == (
        (person,),
        {},
        [],
    )


def test_the_others_may_take_a_great_person_for_2_culture_in_turn_order():
    table = ann(culture=2).player("Bo", culture=1).player("Cy", culture=2)
    assert draws(table, "great-artist", seat=1).choose("no").deciding == "Cy"
    table.choose("no", "yes")
    assert (table.ann.hand["action"], table.goods()) == (("great-artist",), {})


def test_a_great_person_whom_nobody_takes_is_discarded():
    assert discards(draws(ann(), "great-artist"), "event") == ["great-artist"]


@pytest.mark.parametrize(("person", "advances"), FREE_ADVANCES.items())
def test_a_great_person_takes_an_action_and_gives_an_advance_from_the_supply(person, advances):
    table = ann(expansion=True, hand=[person], tracker=1).choose(f"play:{person}")
    if table.decision.kind == "advance":
        offered = [option.value for option in table.decision.options if not option.passes]
        assert offered == advances.split()
        table.default()
    assert table.pass_until().ann.owns(advances.split()[0])
    assert (table.ann.tracker, table.state.actions, discards(table, "action")) == (1, 2, [person])


@card("great-discoverer")
def test_the_great_discoverer_reveals_a_region_and_founds_a_city_in_it_for_2_food():
    table = ann(hand=["great-discoverer"], food=2, facedown=["d3"]).regions(17)
    table.choose("play:great-discoverer", "pass", "lay:mfmb", "yes")
    assert table.offered == ["space:d3", "space:c3", "space:e3"]
    assert (table.choose("space:c3").city("c3").owner, table.goods()) == (0, {})


@card("great-artist")
def test_the_great_artist_makes_an_angry_city_happy():
    table = ann(hand=["great-artist"], cities={"d2": "angry"}).choose("play:great-artist", "pass")
    assert (moods(table, "d2"), table.ann.owns("arts")) == ("happy", False)


@card("great-prophet")
def test_the_great_prophet_builds_a_temple_with_the_myths_just_taken():
    table = ann(hand=["great-prophet"], cities={"d2": "", "b2": "angry"}, **BUILDING)
    table.choose("play:great-prophet", "city:d2", "gain:1-culture")
    assert (table.city("d2").has("temple"), table.city("d2").activations) == (True, 0)
    assert table.goods() == {"mood": 1, "culture": 1}


@card("great-prophet")
def test_a_prophets_temple_can_lead_through_dogma_to_an_event_a_battle_and_an_objective():
    table = ann(
        hand=["great-prophet", "goal-defiance"],
        advances=["dogma"],
        tracker=1,
        cities={"d2": "", "a2": "angry"},
        units={"d2": army(2)},
        **BUILDING,
    )
    table.barbarians(units={"d3": army(2)}).top("event", "famine").dice("1 1 6 6")
    table.choose("play:great-prophet", "pass", "gain:1-mood", "advance:devotion", "claim:defiance")
    past_the_icon(table).pass_until()
    assert [claim.goal for claim in table.ann.claims] == ["goal-defiance"]
    assert (table.state.actions, table.ann.tracker, table.state.table) == (2, 3, ())
    assert (discards(table, "event"), discards(table, "action")) == (["famine"], ["great-prophet"])


@card("great-engineer")
def test_the_great_engineer_builds_any_unlocked_building_without_activating():
    table = ann(
        hand=["great-engineer"], advances=["writing", "tactics"], cities=["d2", "b2"], gold=3
    )
    table.choose("play:great-engineer", "advance:roads", "city:b2")
    assert table.offered == ["build:academy", "build:fortress"]
    city = table.choose("build:fortress").city("b2")
    assert (city.has("fortress"), city.activations, table.goods()) == (True, 0, {"culture": 1})


@pytest.mark.parametrize(
    ("person", "ideas", "cards"),
    [
        pytest.param(*row, marks=card(row[0]))
        for row in (
            ("great-philosopher", 2, 0),
            ("great-scientist", 1, 1),
            ("great-statesman", 0, 2),
        )
    ],
)
def test_ideas_and_action_cards(person, ideas, cards):
    table = ann(hand=[person]).choose(f"play:{person}").pass_until()
    assert (table.ann.goods["ideas"], len(table.ann.hand["action"])) == (ideas, cards)


@card("great-statesman")
def test_the_great_statesman_gives_any_government_whose_need_is_met():
    table = ann(hand=["great-statesman"], advances=["philosophy", "draft"])
    table.choose("play:great-statesman")
    assert table.offered == ["advance:voting", "advance:nationalism", "pass"]


@card("great-warlord")
def test_the_great_warlord_adds_2_to_every_round_of_the_first_battle_of_his_move():
    table = ann(hand=["great-warlord"], units={"d4": army(1), "b4": army(1)})
    table.barbarians(units={"d5": army(1), "b5": army(1)}).choose("play:great-warlord")
    attack(table, "1 1 4C 1").choose("fight-on")
    attack(table, "4C 1", "b4", "b5")
    assert ([value for value, _ in rolls(table)[::2]], table.state.actions) == ([3, 6, 4], 2)


@card("great-merchant")
def test_the_great_merchant_brings_the_income_of_trade_routes_just_taken():
    table = ann(hand=["great-merchant"], advances=["bartering"], units={"d5": "settler"})
    assert table.choose("play:great-merchant", "advance:trade-routes").goods() == {"food": 1}


@card("great-merchant")
def test_without_trade_routes_the_great_merchant_brings_no_income():
    table = ann(hand=["great-merchant"], units={"d5": "settler"})
    assert table.choose("play:great-merchant").goods() == {"mood": 1}


@card("great-athlete")
@pytest.mark.parametrize(
    ("answer", "after"), [("turn:3-mood", {"culture": 4}), ("turn:1-culture", {"mood": 4})]
)
def test_the_great_athlete_turns_tokens_either_way(answer, after):
    table = ann(expansion=True, hand=["great-athlete"], mood=3, culture=1)
    assert table.choose("play:great-athlete", "pass", answer).goods() == after


@card("great-oracle")
def test_the_great_oracle_fixes_each_players_next_objective_in_secret():
    table = ann(expansion=True, hand=["great-oracle"], food=2).player("Bo")
    table.top("objective", "goal-food", "goal-wood").choose("play:great-oracle")
    Referee(GAME, table.driver, 1).check_redeal(1)
    table.choose("assign:wood-fortified")
    assert (table.state.actions, "Food" in " ".join(table.log(1))) == (2, False)
    assert {promise.card for promise in table.driver.view(1).state.promised} == {"?"}
    table.choose("advance", "advance:writing")
    assert table.ann.hand["objective"] == ("wood-fortified",)
    assert [promise[:2] for promise in table.state.promised] == [(1, "food-standing-army")]


def architect(*advances, culture=3, mood="happy"):
    table = ann(
        expansion=True,
        hand=["great-wall"],
        advances=advances,
        cities={"d2": mood, "d1": ""},
        food=2,
        wood=2,
        ore=7,
        gold=1,
        culture=culture,
    )
    return draws(table, "great-architect").choose("yes")


@card("great-architect")
def test_the_great_architect_takes_3_culture_off_a_wonder_and_waives_its_advance():
    table = architect("engineering", culture=6)
    assert (table.ann.cards, table.ann.hand["action"]) == (("great-architect",), ())
    table.choose("wonder", "build:great-wall", "pay?")
    assert (table.goods(), table.state.actions) == ({"culture": 3}, 2)
    assert (table.ann.cards, discards(table, "action")) == ((), ["great-architect"])


@card("great-architect")
def test_the_great_architect_may_be_kept_for_a_later_wonder():
    table = architect("engineering", "siegecraft", culture=6)
    table.choose("wonder", "build:great-wall", "pay?")
    table.choose(next(option for option in table.offered if "5-culture" in option))
    assert (table.ann.wonders, table.ann.cards) == (("great-wall",), ("great-architect",))


@card("great-architect")
def test_the_great_architect_still_needs_engineering_and_a_happy_city():
    assert not architect().offers("wonder")
    assert not architect("engineering", mood="neutral").offers("wonder")


def peace(hers, his=0):
    table = front(army(1), "", city="", ann={"culture": hers}, expansion=True, bo={
        "culture": his, "units": {"d3": army(1)}
    })  # fmt: skip
    return draws(table, "great-diplomat").choose("yes")


@card("great-diplomat")
def test_to_attack_past_the_great_diplomat_costs_2_culture_and_ends_the_peace():
    assert not peace(2).choose("move").move("d4").offers("attack:d5")
    table = attack(peace(3)).pass_until()
    assert (table.ann.goods["culture"], table.bo.goods["culture"]) == (0, 2)
    assert (table.ann.cards, discards(table, "action")) == ((), ["great-diplomat"])


@card("great-diplomat")
def test_the_great_diplomat_binds_the_other_player_too():
    table = attack(peace(1, his=2).choose("end-turn"), start="d3", end="d2")
    assert (table.ann.goods["culture"], table.bo.goods["culture"], table.ann.cards) == (2, 0, ())


@card("great-diplomat")
def test_the_holder_may_discard_the_great_diplomat_as_an_action():
    table = peace(1).choose("use:great-diplomat:discard")
    assert (table.state.actions, attack(table).city("d5").owner) == (2, 0)


@card("great-architect", "great-diplomat")
@pytest.mark.parametrize("person", ["great-architect", "great-diplomat"])
def test_one_drawn_as_an_action_card_is_laid_faceup_for_nothing(person):
    table = ann(expansion=True, hand=[person]).choose(f"play:{person}")
    assert (table.ann.cards, table.state.actions, discards(table, "action")) == ((person,), 3, [])


@card("great-artist")
def test_the_great_artist_may_give_the_advance_alone():
    table = ann(hand=["great-artist"], cities={"d2": "angry"})
    table.choose("play:great-artist", "advance:arts", "pass")
    assert (moods(table, "d2"), table.ann.owns("arts")) == ("angry", True)
