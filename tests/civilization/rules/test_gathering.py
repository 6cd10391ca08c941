"""What a city's squares yield, what scouts send home, and what blockades take away."""

import pytest

from tests.civilization.scenes import culture_from_arts, making
from tests.civilization.table import Table

CITY = {"a1": "F", "b1": "F", "c1": "M", "a2": "Ws", "c2": "Dn", "a3": "W"}
"""Around B2: 3 trade, 5 production, silk and incense."""


def turn(land=None, ann=None, bo=None):
    """The city above and more, played from the start of a turn."""
    table = Table("start-of-turn", land=CITY | (land or {}), begin=True)
    return table.player("Ann", **ann or {}).player("Bo", **bo or {})


def managing(*scene, **holdings):
    return turn(*scene, **holdings).pass_until("city-management")


@pytest.mark.parametrize(
    ("code", "made", "trade", "culture", "coin"),
    [
        ("G", 0, 0, 0, 0),
        ("F", 2, 0, 0, 0),
        ("M", 1, 0, 0, 0),
        ("D", 0, 1, 0, 0),
        ("W", 0, 1, 0, 0),
        ("Fc", 2, 0, 1, 0),
        ("M$", 1, 0, 0, 1),
        ("Di", 0, 1, 0, 0),
    ],
)
def test_each_terrain_yields_its_icons(code, made, trade, culture, coin):
    table = Table("trade", land=code, begin=True).pass_until("city-management")
    assert (table.production(), table.ann.trade, table.coins(table.ann)) == (made, trade, coin)
    assert culture_from_arts(table) == 1 + culture


def test_the_city_on_its_own():
    table = managing()
    assert (table.ann.trade, table.production()) == (3, 5)
    assert table.choose("city:b2").named("harvest") == {"silk", "incense"}
    assert table.choose("arts").ann.culture == 1


def test_a_scout_in_a_forest_adds_two_production():
    assert managing({"h8": "F"}, {"scouts": ["h8"]}).production() == 7


def test_a_scout_on_a_natural_wonder_adds_one_culture():
    assert culture_from_arts(managing({"h8": "Fc"}, {"scouts": ["h8"]})) == 2


def test_a_scout_on_wheat_lets_the_city_harvest_it():
    table = managing({"h8": "Gw"}, {"scouts": ["h8"]}).choose("city:b2")
    assert table.named("harvest") == {"wheat", "silk", "incense"}


def test_a_scout_in_a_desert_adds_one_trade():
    assert managing({"h8": "D"}, {"scouts": ["h8"]}).ann.trade == 4


def test_an_army_gathers_nothing():
    table = managing({"h8": "F$"}, {"armies": ["h8"]})
    assert (table.production(), table.coins(table.ann)) == (5, 0)


@pytest.mark.parametrize(("scouts", "made"), [(["h8", "h8"], 7), (["a1"], 5)])
def test_a_square_never_counts_twice(scouts, made):
    assert managing({"h8": "F"}, {"scouts": scouts}).production() == made


def test_the_owner_picks_the_city_and_the_choice_stands_in_later_turns():
    table = turn({"h8": "F"}, {"scouts": ["h8"], "cities": ["f2"]}).choose("send:h8")
    for _ in range(2):
        table.pass_until("city-management", "Ann")
        assert (table.production("b2"), table.production("f2")) == (5, 2)
        table.pass_until("research")


def test_a_scout_can_send_a_building_from_one_of_its_cities_to_another():
    ann = {"scouts": ["c1"], "cities": ["f2"], "markers": {"c1": "workshop"}}
    table = turn(ann=ann).choose("send:c1").pass_until("city-management")
    assert (table.production("b2"), table.production("f2")) == (4, 3)


def test_a_scout_beside_a_new_city_may_still_send_its_square_to_the_capital():
    table = turn({"g6": "F"}, {"scouts": ["f6", "g6"]}).choose("found:f6", "send:g6")
    table.pass_until("city-management")
    assert (table.production("b2"), table.production("f6")) == (7, 0)


def test_a_rivals_scout_takes_a_forest_from_the_city_for_its_own():
    table = managing(bo={"scouts": ["a1"]})
    assert table.production() == 3
    assert table.choose("done").production("o15") == 2


@pytest.mark.parametrize(("marker", "culture"), [("temple", 2), ("stonehenge", 1), ("artist", 2)])
def test_a_rivals_scout_gathers_the_icons_of_a_marker(marker, culture):
    table = managing(ann={"markers": {"c3": marker}}, bo={"scouts": ["c3"]})
    assert culture_from_arts(table) == 1
    assert culture_from_arts(table.choose("done"), "o15") == 1 + culture


@pytest.mark.parametrize("figure", ["armies", "scouts"])
def test_a_blockaded_square_yields_nothing_to_its_city(figure):
    table = managing({"c3": "Mc$"}, bo={figure: ["a2", "c3"]})
    assert (table.ann.trade, table.production(), table.coins(table.ann)) == (2, 5, 0)
    assert table.choose("city:b2").named("harvest") == {"incense"}
    assert table.choose("arts").ann.culture == 1


def test_a_players_own_figures_blockade_nothing():
    assert managing(ann={"armies": ["a1", "b1"]}).production() == 5


@pytest.mark.parametrize(("blockaders", "culture"), [([], 1), (["c3"], 0)])
def test_a_blockade_stops_a_wonders_ability_and_its_culture(blockaders, culture):
    table = managing(ann={"markers": {"c3": "stonehenge"}}, bo={"armies": blockaders})
    assert table.ann.culture == culture
    assert culture_from_arts(table) == 1 + culture


def test_a_coin_comes_and_goes_with_the_scout():
    table = Table("movement", land={"h8": "M$"}).player("Ann", scouts=["g8"])
    assert table.march("g8", "h8").coins(table.ann) == 1
    table.pass_until("research").pass_until("movement", "Ann")
    assert table.march("h8", "g8").coins(table.ann) == 0


def test_a_coin_goes_and_comes_with_the_blockader():
    table = Table("movement").player("Ann", armies=["m14"]).player("Bo", markers={"n14": "bank"})
    assert table.coins(table.bo) == 1
    assert table.march("m14", "n14").coins(table.bo) == 0
    table.pass_until("research").pass_until("movement", "Ann")
    assert table.march("n14", "m14").coins(table.bo) == 1


@pytest.mark.parametrize("item", ["temple", "stonehenge", "scout"])
def test_nothing_but_an_army_is_placed_on_a_blockaded_square(item):
    table = Table(land=making(10), wonders=["stonehenge"]).player("Ann", techs=["philosophy"])
    table.player("Bo", armies=["c3"]).choose("city:b2", f"build:{item}")
    assert table.squares == {"a1", "b1", "c1", "a2", "c2", "a3", "b3"}


def test_a_new_army_on_a_blockaded_square_attacks_at_once():
    table = Table(land="F F").player("Ann", units=["infantry-2"])
    table.player("Bo", armies=["c3"]).choose("city:b2", "build:army", "square:c3")
    assert "Ann attacks Bo's figures at C3." in table.game.log()
    assert table.figures("c3") == ("Ann", 1, 0)


def test_a_new_army_kills_a_blockading_scout_and_may_still_move():
    table = Table(land="F F").player("Ann").player("Bo", scouts=["c3"], culture=3)
    table.choose("city:b2", "build:army", "square:c3", "loot:culture")
    assert (table.figures("c3"), table.ann.culture) == (("Ann", 1, 0), 3)
    assert "move:c3" in table.pass_until("movement").offered
