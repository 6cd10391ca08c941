"""The arts, the culture track, the hand of events, and great people."""

import pytest

from tests.civilization.scenes import culture_from_arts, making
from tests.civilization.table import Table

GREAT_PERSON_SPACES = (3, 7, 12, 18)


def gaining(person="artist", land="", **holdings):
    table = Table(land=land).deck("great-person", person)
    return table.player("Ann", track=2, culture=3, **holdings)


def test_the_arts_give_one_culture_and_one_for_each_icon_of_that_city():
    table = Table(land={"a1": "Mc"}).player(
        "Ann", cities=["f2"], markers={"b1": "temple", "c1": "library", "e1": "library"}
    )
    assert (culture_from_arts(table, "b2"), culture_from_arts(table, "f2")) == (5, 2)


@pytest.mark.parametrize("space", range(1, 21))
def test_each_space_has_its_price_and_reward(space):
    level = (space + 6) // 7
    culture, trade = {1: (3, 0), 2: (5, 3), 3: (7, 6)}[level]
    table = Table().player("Ann", track=space - 1, culture=culture, trade=trade).choose("advance")
    assert (table.ann.track, table.ann.culture, table.ann.trade) == (space, 0, 0)
    drew = table.game.view(None).state.players[0].hand, len(table.ann.reserve)
    assert drew == (((), 1) if space in GREAT_PERSON_SPACES else ((f"event-{level}",), 0))


@pytest.mark.parametrize(
    ("culture", "trade", "reason"),
    [(4, 9, "needs 5 culture, you have 4"), (9, 2, "needs 3 trade, you have 2")],
)
def test_both_prices_of_the_space_entered_are_paid_in_full(culture, trade, reason):
    table = Table().player("Ann", track=7, culture=culture, trade=trade)
    assert "advance" not in table.offered
    assert table.refused["Advance to space 8"] == reason


def test_any_number_of_steps_are_bought_before_or_after_a_city_acts():
    table = Table().player("Ann", culture=5).player("Bo", track=2).choose("advance")
    culture_from_arts(table)
    assert (table.choose("advance").ann.track, table.ann.culture) == (2, 0)


@pytest.mark.parametrize("phase", ["start-of-turn", "trade", "movement", "research"])
def test_steps_are_bought_only_in_city_management(phase):
    assert "advance" not in Table(phase).player("Ann", culture=9).offered


def test_a_third_event_forces_a_discard_before_any_can_be_played():
    table = Table().deck("event-1", "we-love-the-despot-day")
    table.player("Ann", culture=3, hand=["lost", "disaster"]).choose("advance")
    assert set(table.offered) == {f"discard:{card}" for card in table.ann.hand}
    table.choose("discard:lost")
    assert table.ann.hand == ("disaster", "we-love-the-despot-day")
    assert table.state.market.discards["event-2"] == ("lost",)


def test_huts_and_villages_do_not_count_against_the_hand():
    table = Table().player("Ann", culture=3, hand=["lost", "hut-spy", "village-iron"])
    assert table.choose("advance").decision.kind == "city-management"


def test_hand_size_techs_add_up():
    techs = ["pottery", "writing", "civil-service"]
    table = Table().player("Ann", techs=techs, culture=6, hand=["lost", "disaster", "catastrophe"])
    assert table.choose("advance").decision.kind == "city-management"
    assert table.choose("advance").decision.kind == "discard"


def test_an_empty_event_deck_is_made_anew_from_its_discards():
    table = Table().deck("event-1", discards=["drought"]).player("Ann", culture=3)
    assert table.choose("advance").ann.hand == ("drought",)


def test_an_event_is_played_only_in_its_phase_and_is_then_discarded():
    card = "we-love-the-despot-day"
    table = Table("trade").player("Ann", hand=[card])
    assert not table.named("play")
    table.pass_until("city-management").choose(f"play:{card}")
    assert (table.ann.hand, table.state.market.discards["event-1"]) == ((), (card,))


def test_a_great_person_goes_on_unblockaded_land_in_any_of_the_owners_cities():
    table = gaining(land={"a1": "W"}, cities=["f2"]).player("Bo", scouts=["c3"]).choose("advance")
    capital = {"b1", "c1", "a2", "c2", "a3", "b3"}
    assert table.squares == capital | {"e1", "f1", "g1", "e2", "g2", "e3", "f3", "g3"}
    assert table.choose("square:e1").marker("e1") == "artist"


def test_a_great_person_in_reserve_does_nothing_until_placed_at_a_start_of_turn():
    table = gaining("builder").choose("advance", "pass")
    assert (table.ann.reserve, table.coins(table.ann)) == (("builder",), 0)
    assert not table.named("place")
    table.pass_until("start-of-turn", "Ann").choose("place:builder", "square:a1")
    assert (table.ann.reserve, table.coins(table.ann)) == ((), 1)


@pytest.mark.parametrize(
    ("old", "reserve", "box"),
    [("library", (), ()), ("oracle", (), ("oracle",)), ("general", ("general",), ())],
)
def test_a_great_person_replaces_what_lies_on_the_square(old, reserve, box):
    table = gaining(markers={"a1": old}).choose("advance", "square:a1")
    assert table.marker("a1") == "artist"
    assert (table.ann.reserve, table.boxed) == (reserve, box)


def test_a_great_person_who_is_built_over_goes_to_the_reserve():
    table = Table(land=making(5)).player("Ann", techs=["writing"], markers={"c3": "artist"})
    table.choose("city:b2", "build:library", "square:c3")
    assert (table.marker("c3"), table.ann.reserve) == ("library", ("artist",))


def test_two_great_people_cannot_displace_each_other_for_ever():
    table = Table("start-of-turn").player("Ann", reserve=["artist"], markers={"a1": "general"})
    table.choose("place:artist", "square:a1", "place:general", "square:a1")
    assert table.offered == ["done"]


def test_with_no_great_person_left_the_step_brings_nothing():
    table = Table().deck("great-person").player("Ann", track=2, culture=3).choose("advance")
    assert (table.ann.track, table.ann.reserve) == (3, ())
