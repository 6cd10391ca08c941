"""The Maya and their leaders."""

import pytest

from tests.clash.cards.civilizations.scenes import bonus, led
from tests.clash.cards.scenes import ann, army, attack, discards, front
from tests.clash.rules.scenes import (
    BRICKS,
    build,
    buy,
    collect,
    colours,
    go,
    hits,
    items,
    values,
)

card = pytest.mark.card


def maya(*advances, **holdings):
    return ann(civilization="maya", advances=advances, **holdings)


@card("terracing")
def test_mountains_yield_food_wood_or_ore():
    table = maya("irrigation", land={"d3": "M"}).choose("collect")
    assert sorted(one for one in items(table) if "d3" in one) == ["d3:food", "d3:ore", "d3:wood"]


@card("terracing")
def test_mountains_stop_only_the_others_in_a_group_with_settlers_and_the_leader():
    table = led(
        "pakal",
        beside="settler infantry",
        civilization="maya",
        advances=["irrigation", "tactics"],
        land={"d3": "M"},
    )
    go(go(table, "d2", "to:d3", group="leader settler infantry"), "d3")
    assert table.choose("to:d4").units("d4") == ["leader"]
    assert go(table, "d3", "to:c3").units("d3") == ["infantry"]


@card("stelas")
def test_stelas_pay_for_an_obelisk_a_new_city_and_a_capture():
    table = maya("arts", "tactics", units={"d3": "settler", "d4": army(1)}, **BRICKS).barbarians(
        ["d5"]
    )
    table.choose("found", "gain:1-culture")
    build(table, "obelisk").choose("gain:1-ideas")
    assert attack(table).choose("gain:1-ideas").goods() == {"ideas": 2, "gold": 1, "culture": 1}


@card("ballcourts")
@pytest.mark.parametrize("action", ["collect", "recruit"])
def test_ballcourts_sell_1_more_for_1_mood_except_in_an_angry_city(action):
    table = maya("circus-and-sports", mood=2, gold=7).choose(action, "use:ballcourts")
    assert (table.decision.picking.most, table.ann.goods["mood"]) == (3, 1)
    assert not table.offers("use:ballcourts")
    assert (
        not maya("circus-and-sports", mood=2, gold=7, cities={"d2": "angry"})
        .choose(action)
        .offers("use:ballcourts")
    )


@card("ballcourts")
def test_ballcourts_take_1_food_off_one_spirituality_advance_a_turn():
    table = buy(maya("circus-and-sports", food=2), "myths")
    assert (table.ann.goods["food"], table.offers("advance")) == (1, False)


@card("calendar")
def test_the_calendar_shows_the_next_event_in_private_and_buries_it_for_1_culture():
    table = maya("astronomy", culture=1, food=2, tracker=1).top("event", "volcano", "local-flood")
    table.choose("use:calendar:look")
    assert ("Volcano" in " ".join(table.log(0)), "Volcano" in " ".join(table.log(1))) == (
        True,
        False,
    )
    table.choose("use:calendar:bury")
    assert (table.goods(), table.state.actions) == ({"food": 2}, 3)
    assert table.game.view(1).state.decks["event"].bottom == ("?",)
    assert discards(buy(table, "storage"), "event") == ["local-flood"]


@card("calendar")
def test_the_calendar_comes_too_late_for_the_event_that_astronomy_brings():
    table = buy(maya("math", food=2, tracker=1).top("event", "local-flood"), "astronomy")
    assert (discards(table, "event"), table.offers("use:calendar:look")) == (["local-flood"], True)


@card("pakal")
@pytest.mark.parametrize(("city", "dealt"), [("obelisk", 0), ("obelisk@0", 1)])
def test_pakal_cancels_a_hit_in_round_1_behind_his_own_obelisk(city, dealt):
    table = attack(
        front(army(1), "leader", city=city, bo={"leader": "pakal"}), "5 2 5 2"
    ).pass_until()
    assert (hits(table)[0], table.city("d5").owner) == (dealt, 0)


@card("pakal")
def test_pakal_pays_1_culture_for_any_2_resources_of_a_building():
    table = led("pakal", cities={"a2": ""}, advances=["tactics"], culture=2, wood=1, ore=1)
    table.choose("construct", "pay?")
    assert sorted(table.offered) == ["pay:1-ore+1-culture", "pay:1-wood+1-culture"]


@card("siyaj-kak")
def test_siyaj_kak_adds_the_citys_size_in_round_1():
    table = front("leader", army(2), city="temple", ann={"leader": "siyaj-kak"})
    assert values(attack(table, "2 1 1 2 1 1").choose("fight-on"), 3) == [4, 2, 2]


@card("siyaj-kak")
def test_siyaj_kak_attempts_influence_from_his_city_after_it_builds():
    table = led("siyaj-kak", cities={"a2": ""}, advances=["tactics"], **BRICKS)
    build(table.player("Bo", cities={"d4": "temple academy"}).dice(5), "fortress")
    table.choose("influence:d4:temple:d2")
    assert (colours(table, "d4")["temple"], table.state.actions, table.offers("influence")) == (
        0,
        2,
        False,
    )


@card("wak-chanil-ajaw")
def test_wak_chanil_ajaw_gets_2_within_2_of_a_city_of_yours():
    assert (bonus("wak-chanil-ajaw", hers={"cities": ["d3"]}), bonus("wak-chanil-ajaw")) == (2, 0)


@card("wak-chanil-ajaw")
def test_wak_chanil_ajaw_replaces_a_building_in_the_city_that_she_captured():
    hers = {"leader": "wak-chanil-ajaw", "advances": ["writing"]}
    table = attack(front("leader", "", city="temple obelisk", ann=hers))
    assert table.offered == ["rebuild:temple:academy", "rebuild:temple:fortress", "pass"]
    table.choose("rebuild:temple:academy")
    assert (colours(table, "d5"), table.goods()) == (
        {"academy": 0, "obelisk": 1},
        {"ideas": 2, "gold": 3},
    )
    assert collect(table, city="d5").city("d5").activations == 1


@card("ballcourts", "forced-labor")
def test_ballcourts_works_in_a_city_that_collects_as_if_neutral():
    table = maya("circus-and-sports", "forced-labor", cities={"d2": "angry"}, mood=2)
    table.choose("use:forced-labor", "collect", "use:ballcourts")
    assert table.decision.picking.most == 2
