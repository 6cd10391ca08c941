"""The four victories, each at the moment that it happens."""

import pytest

import civboard
from tests.civilization.scenes import FOURTEEN_TECHS, making
from tests.civilization.table import Table


def outcome(table):
    result = table.game.result
    return result and (result.winners, result.victory)


def test_the_last_space_of_the_track_wins_in_mid_phase():
    table = Table().player("Ann", track=20, culture=7, trade=6).choose("advance")
    assert (outcome(table), table.game.result.turn) == (((0,), "culture"), 2)
    assert table.decision is None
    with pytest.raises(civboard.IllegalChoice):
        table.choose("done")


def test_space_flight_wins_as_the_fifteenth_tech():
    table = Table("research").player("Ann", techs=FOURTEEN_TECHS, trade=26)
    assert outcome(table.choose("research:space-flight")) is None
    assert outcome(table.choose("pass")) == ((0,), "technology")


def test_fifteen_techs_without_space_flight_do_not_win():
    table = Table("research").player("Ann", techs=FOURTEEN_TECHS, trade=26)
    assert outcome(table.choose("research:navigation", "pass")) is None


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_space_flights_the_earlier_in_turn_order_wins(first):
    table = Table("research").edit(lambda state: setattr(state, "first", first))
    table.player("Ann", techs=FOURTEEN_TECHS, trade=26).player("Bo", techs=FOURTEEN_TECHS, trade=26)
    table.choose("research:space-flight", "research:space-flight")
    assert outcome(table) == ((first,), "technology")


@pytest.mark.parametrize(("held", "result"), [(13, None), (14, ((0,), "economic"))])
@pytest.mark.parametrize(
    ("phase", "land", "holdings", "choices"),
    [
        ("movement", {"h9": "M$"}, {"scouts": ["h8"]}, "move:h8 square:h9"),
        ("start-of-turn", {"h9": "M$"}, {"scouts": ["h8"]}, "found:h8"),
        ("start-of-turn", {}, {"reserve": ["builder"]}, "place:builder square:a1"),
        (
            "start-of-turn",
            {},
            {"techs": ["chivalry"], "government": "anarchy"},
            "government:feudalism",
        ),
        ("city-management", making(10), {"techs": ["banking"]}, "city:b2 build:bank square:a1"),
        ("city-management", {}, {"techs": ["democracy"], "trade": 6}, "use:democracy"),
        (
            "research",
            {},
            {"techs": ["pottery", "writing"], "trade": 11},
            "research:civil-service pass",
        ),
    ],
)
def test_a_fifteenth_coin_from_any_source_wins_at_once(
    phase, land, holdings, choices, held, result
):
    table = Table(phase, land=land).player("Ann", coins=held, **holdings)
    assert outcome(table.choose(*choices.split())) == result


def blockading_a_bank(**bo):
    table = Table("movement").player("Ann", armies=["n14"], units=["aircraft-7"] * 2)
    return table.player("Bo", coins=14, markers={"n14": "bank"}, **bo)


def test_a_blockader_who_leaves_the_fifteenth_coin_hands_over_the_game():
    assert outcome(blockading_a_bank().march("n14", "m14")) == ((1,), "economic")


def test_the_fifteenth_coin_wins_before_the_departing_blockader_storms_the_capital():
    assert outcome(blockading_a_bank().march("n14", "o15")) == ((1,), "economic")


def test_the_fifteenth_coin_wins_before_the_departing_blockader_takes_loot():
    assert outcome(blockading_a_bank(scouts=["m14"]).march("n14", "m14")) == ((1,), "economic")


def test_the_fifteenth_coin_wins_while_the_blockader_walks_from_one_coin_to_another():
    table = Table("movement", land={"n16": "M$"}).player("Ann", armies=["n14"])
    table.player("Bo", coins=13, markers={"n14": "bank"})
    assert outcome(table.march("n14", "n16")) == ((1,), "economic")


@pytest.mark.parametrize(("second", "result"), [(5, None), (6, ((0,), "military"))])
def test_taking_any_one_capital_wins(second, result):
    table = Table("movement").player(
        "Ann", armies=["n15"], units=["aircraft-7", f"aircraft-{second}"]
    )
    table.player("Bo").player("Cy")
    assert outcome(table.march("n15", "o15").stand_off()) == result


def test_the_last_standings_count_the_units_that_took_the_capital():
    table = Table("movement").player("Ann", armies=["n15"], units=["aircraft-7", "aircraft-6"])
    table.choose("move:n15", "square:o15", "play:aircraft-7:new-front")
    assert table.game.result.victory == "military"
    standings = [event for event in table.game._driver.events() if event.kind == "standing"]
    assert [event.data[-1] for event in standings] == [2, 0]
