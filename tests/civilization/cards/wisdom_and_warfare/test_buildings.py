"""The shipyard and the building program."""

import pytest

from tests.civilization.scenes import WisdomTable, card
from tests.civilization.table import Table

START = "use:wisdom-and-warfare:building-program"


def coast(**holdings):
    return WisdomTable(land="W W F\nF G F").player("Ann", **{"techs": ["navy"], **holdings})


@card("shipyard", "navy")
def test_navy_unlocks_a_shipyard_on_water_for_five():
    assert "build:shipyard" not in coast(techs=["navigation"]).choose("city:b2").offered
    table = coast(techs=["navy", "navigation"]).choose("city:b2")
    assert (table.price("shipyard"), table.price("harbor")) == (5, 7)
    assert table.choose("build:shipyard").offered == ["square:a1", "square:b1"]
    assert table.choose("square:a1").marker("a1") == "shipyard"


@card("shipyard")
@pytest.mark.parametrize(("blockade", "gain"), [([], 2), (["a1"], 0)])
def test_a_shipyard_yields_two_production_and_two_combat_but_no_trade(blockade, gain):
    table = WisdomTable("trade", land="W", begin=True)
    table.player("Ann", markers={"a1": "shipyard"}, armies=["h8"])
    table.player("Bo", armies=["h9", *blockade]).pass_until("city-management")
    assert (table.production(), table.ann.trade) == (1 + gain, 0)
    assert table.pass_until("movement").move("h8", "h9").outcome[1:] == (gain, 0)


@card("shipyard")
def test_a_shipyard_is_a_citys_one_limited_building():
    assert "build:shipyard" not in coast(markers={"a3": "temple"}).choose("city:b2").offered
    table = coast(techs=["navy", "philosophy"], markers={"a1": "shipyard"}).choose("city:b2")
    assert {"build:shipyard", "build:temple"}.isdisjoint(table.offered)


@card("shipyard")
@pytest.mark.parametrize(("built", "left"), [(4, True), (5, False)])
def test_there_are_five_shipyards(built, left):
    yards = dict.fromkeys(["n14", "j14", "f14", "n1", "j1"][:built], "shipyard")
    bo, cy = ({square: yards[square] for square in part} for part in ([*yards][:3], [*yards][3:]))
    table = coast().player("Bo", techs=["irrigation"], cities=["k15", "g15"], markers=bo)
    table.player("Cy", cities=["k2"], markers=cy).choose("city:b2")
    assert ("build:shipyard" in table.offered) == left


@card("shipyard")
def test_no_building_turns_into_a_shipyard_and_a_shipyard_into_none():
    table = WisdomTable("research", land="W W")
    table.player(
        "Ann", techs=["military-science"], trade=6, markers={"a1": "harbor", "b1": "shipyard"}
    )
    table.choose("research:navy", "pass")
    assert (table.marker("a1"), table.marker("b1")) == ("harbor", "shipyard")


def next_turn(table):
    return table.pass_until("start-of-turn").pass_until("city-management", "Ann")


@card("building-program", "statue-of-zeus")
def test_rulebook_example_a_program_doubles_nine_production_for_the_statue_of_zeus():
    table = WisdomTable(land="F F F\nF G W", wonders=["statue-of-zeus"])
    table.player("Ann", government="republic", techs=["code-of-laws"], markers={"c2": "harbor"})
    assert table.production() == 9
    assert "city:b2" not in table.choose("city:b2", START).offered
    assert next_turn(table).production() == 18
    table.choose("city:b2", "build:statue-of-zeus", "square:a3")
    assert (table.marker("a3"), table.ann.trade) == ("statue-of-zeus", 2)
    assert next_turn(table).production() == 9


def planned(**holdings):
    """A capital with 4 production in its outskirts and a building program."""
    table = WisdomTable(land="F Fw").player("Ann", **holdings)
    return table.edit(lambda s: setattr(s.players[0].capital, "markers", ("building-program",)))


@card("building-program", "despotism-government", "urban-development")
def test_a_program_doubles_nothing_from_a_government_a_policy_or_an_event():
    table = planned(
        hand=["we-love-the-despot-day"],
        cards=["urban-development"],
        markers={"a3": "library", "b3": "temple"},
    )
    assert table.choose("play:we-love-the-despot-day").production() == 4 * 2 + 1 + 3 + 4


@card("building-program")
def test_a_program_doubles_no_rushed_production_and_no_blockaded_square():
    table = planned(techs=["gunpowder"], trade=27).player("Bo", armies=["a1"])
    assert table.production() == 2 * 2 + 1
    assert table.choose("city:b2", "build:infantry").ann.trade == 27 - 4 * 3


@card("building-program")
@pytest.mark.parametrize("action", ["arts", "harvest:wheat"])
def test_a_city_keeps_its_one_program_through_other_actions(action):
    table = planned().choose("city:b2")
    assert START not in table.offered
    assert next_turn(table.choose(action)).production() == 9


@card("building-program")
@pytest.mark.parametrize(
    "choices", [["build:army", "square:a3"], ["build:mounted"], ["build:library", "square:a3"]]
)
def test_anything_produced_uses_the_program_up(choices):
    assert next_turn(planned(techs=["writing"]).choose("city:b2", *choices)).production() == 5


@card("building-program")
def test_both_halves_of_a_split_share_the_doubled_production():
    table = planned(techs=["engineering"]).choose("city:b2", "build:mounted")
    assert table.offered == ["build:army", "pass"]


@card("building-program")
def test_egypts_free_building_uses_the_program_up():
    table = planned(civilization="egypt", techs=["writing"])
    assert table.choose("city:b2", "use:egypt", "square:a3").ann.capital.markers == ()


@card("building-program")
def test_a_cancelled_production_keeps_the_program():
    table = planned().player("Bo", techs=["writing"], hand=["hut-spy"])
    table.choose("city:b2", "build:mounted", "use:writing").pay_anyhow()
    assert (table.ann.units, table.ann.capital.markers) == ((), ("building-program",))


@card("building-program")
def test_starting_a_program_can_be_cancelled():
    table = WisdomTable().player("Ann").player("Bo", techs=["writing"], hand=["hut-spy"])
    table.choose("city:b2", START, "use:writing").pay_anyhow()
    assert (table.ann.capital.markers, table.offered) == ((), ["done"])


@card("building-program")
def test_a_game_without_the_expansion_has_no_programs():
    table = Table(land="F F").player("Ann")
    assert START not in table.choose("city:b2").offered
