"""Disbanding figures, for a fortification or a caravan."""

import pytest

from tests.civilization.scenes import FameTable

card = pytest.mark.card
DISBAND = "use:fame-and-fortune:disband"
CARAVAN = "use:fame-and-fortune:caravan"


def mark(table, marker, seat=0, city=0):
    return table.edit(lambda state: setattr(state.players[seat].cities[city], "markers", (marker,)))


@card("disbanding")
@pytest.mark.parametrize(("figure", "marker"), [("armies", "fortification"), ("scouts", "caravan")])
def test_a_figure_that_reaches_its_own_city_can_disband_there(figure, marker):
    table = FameTable("movement").player("Ann", **{figure: ["d2"]}).play("move:d2", DISBAND)
    assert (table.state.board.stacks, table.ann.capital.markers) == ({}, (marker,))


@card("disbanding")
@pytest.mark.parametrize(("square", "land"), [("e2", {}), ("d2", {"c2": "W"}), ("m15", {})])
def test_no_figure_disbands_out_of_reach_or_in_a_rivals_city(square, land):
    table = FameTable("movement", land=land).player("Ann", scouts=[square])
    assert DISBAND not in table.play(f"move:{square}").offered


@card("disbanding")
def test_a_figure_may_still_pass_through_its_city():
    table = FameTable("movement").player("Ann", armies=["c2"]).play("move:c2", "square:a2")
    assert (table.figures("a2"), table.ann.capital.markers) == (("Ann", 1, 0), ())


@card("disbanding")
def test_either_square_of_a_metropolis_will_do():
    table = FameTable("movement").player("Ann", capital=("b2", "c2"), armies=["e2"])
    assert table.play("move:e2", DISBAND).ann.capital.markers == ("fortification",)


@card("disbanding")
def test_an_army_and_a_scout_together_leave_one_marker():
    table = FameTable("movement").player("Ann", armies=["c2"], scouts=["c2"])
    table.play("move:c2", "group:1-armies-1-scouts", DISBAND, "leave:caravan")
    assert (table.state.board.stacks, table.ann.capital.markers) == ({}, ("caravan",))


@card("disbanding")
@pytest.mark.parametrize(
    ("old", "picks", "new"),
    [
        ("fortification", [], "fortification"),
        ("caravan", ["leave:fortification"], "fortification"),
        ("caravan", ["pass"], "caravan"),
    ],
)
def test_a_city_holds_one_marker_and_either_may_replace_the_other(old, picks, new):
    table = mark(FameTable("movement").player("Ann", armies=["c2"]), old)
    table.play("move:c2", DISBAND, *picks)
    assert (table.state.board.stacks, table.ann.capital.markers) == ({}, (new,))


@card("fortification")
def test_a_fortification_adds_two_to_one_successful_defence():
    table = FameTable("movement").player("Ann", armies=["h7", "h9"]).player("Bo", cities=["h8"])
    mark(table, "fortification", 1, 1).play("move:h7", "square:h8").stand_off()
    assert table.score == (0, 6 + 2)
    assert table.play("move:h9", "square:h8").stand_off().score == (0, 6)


@card("fortification")
def test_a_fortification_helps_neither_figures_nor_another_city():
    table = FameTable("movement").player("Ann", armies=["h6", "n15"])
    table.player("Bo", cities=["h8"], armies=["h7"])
    assert mark(table, "fortification", 1, 1).play("move:h6", "square:h7").stand_off().score == (
        0,
        0,
    )
    assert table.play("move:n15", "square:o15").stand_off().score == (0, 12)
    assert table.bo.cities[1].markers == ("fortification",)


@card("caravan")
def test_a_caravan_is_discarded_for_two_production_as_the_city_builds():
    table = mark(FameTable(land="F M"), "caravan").play("city:b2")
    assert "build:army" not in table.offered
    table.play(CARAVAN)
    assert "build:scout" not in table.offered
    table.play("build:infantry")
    assert (len(table.ann.units), table.ann.capital.markers) == (1, ())


@card("caravan")
def test_a_caravan_that_is_not_needed_stays():
    table = mark(FameTable(land="F F F"), "caravan").play("city:b2", "build:infantry")
    assert table.next_turn().ann.capital.markers == ("caravan",)


@card("caravan")
def test_a_caravan_comes_back_when_the_action_is_cancelled():
    table = FameTable(land="F M").player("Ann").player("Bo", techs=["writing"], hand=["hut-spy"])
    mark(table, "caravan").play("city:b2", CARAVAN, "build:infantry", "use:writing", "pay:hut-spy")
    assert (table.ann.units, table.ann.capital.markers) == ((), ("caravan",))
    assert table.productions(table.ann) == [3]
