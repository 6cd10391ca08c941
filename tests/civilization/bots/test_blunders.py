"""Positions that tempt a bot into a mistake which an experienced player would not make."""

import pytest

from tests.civilization.table import FAME, Table, sq

pytestmark = pytest.mark.parametrize("level", ["normal", "hard", "master"])

FORESTS = dict.fromkeys(["a1", "b1", "c1", "a2"], "F")
RING = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]
STRONG = ["infantry-3", "mounted-3", "artillery-3", "infantry-3", "mounted-3"]
ARMS = ["gunpowder", "railroad", "democracy"]


def test_it_arms_against_a_democracy_whose_armies_near_its_capital(plays, level):
    table = Table(land=FORESTS).player("Ann", techs=["writing"], units=["infantry-1"] * 3)
    table.player("Bo", government="democracy", techs=ARMS, armies=["e4", "e4"], units=STRONG)
    plays(table, level)
    assert len(table.ann.units) == 4


def test_its_scout_keeps_out_of_a_democracys_reach(plays, level):
    table = Table("movement", land={"h8": "F", "f6": "M"})
    table.player("Ann", cities=["b6", "b10"], techs=["irrigation"], scouts=["g7"], coins=5)
    table.player("Bo", government="democracy", techs=["democracy"], armies=["i8"], units=STRONG)
    plays(table, level)
    assert table.figures("f6") == ("Ann", 0, 1)


@pytest.mark.parametrize("coins", [(12, 2), (2, 12)])
def test_the_coin_of_a_gift_goes_to_the_poorest_rival(plays, level, coins):
    table = Table().player(
        "Ann", techs=["pottery"], resources=["iron"], hand=["a-gift-from-afar"], coins=9
    )
    table.player("Bo", coins=coins[0]).player("Cy", coins=coins[1])
    plays(table, level)
    assert sorted(p.coin_tokens["sheet"] for p in (table.bo, table.cy)) == [3, 12]


def test_it_goes_without_rather_than_give_away_the_fifteenth_coin(plays, level):
    table = Table().player("Ann", techs=["pottery"], resources=["iron"], hand=["a-gift-from-afar"])
    table.player("Bo", coins=14)
    plays(table, level)
    assert (table.game.result, table.ann.hand) == (None, ("a-gift-from-afar",))


def test_the_trade_of_horseback_riding_goes_to_the_rival_who_is_behind(plays, level):
    table = Table("trade").player("Ann", techs=["horseback-riding"], resources=["silk"])
    table.player("Bo", coins=12).player("Cy")
    plays(table, level)
    assert (table.bo.trade, table.cy.trade) == (0, 6)


@pytest.mark.parametrize(
    ("theirs", "trump"),
    [("mounted", "infantry"), ("artillery", "mounted"), ("infantry", "artillery")],
)
def test_it_builds_the_unit_that_trumps_the_enemys(plays, level, theirs, trump):
    table = Table(land=FORESTS).player("Ann")
    units = [f"{theirs}-{number}" for number in (1, 2, 2, 3, 3)]
    table.player("Bo", techs=ARMS, armies=["e4", "e4"], units=units)
    assert f"build:{trump}" in plays(table, level)


def test_it_keeps_a_boost_that_buys_nothing_better(plays, level):
    table = Table(land=FORESTS).player("Ann", techs=["writing"], hand=["we-love-the-despot-day"])
    plays(table, level)
    assert table.ann.hand == ("we-love-the-despot-day",)


def test_a_boost_goes_on_something_that_needed_it(plays, level):
    table = Table(land=FORESTS, wonders=["colossus"])
    table.player(
        "Ann",
        "china",
        armies=["g8", "g9", "g10"],
        scouts=["h8", "h9"],
        hand=["we-love-the-president-day"],
    )
    plays(table, level)
    assert (table.ann.hand, list(table.ann.wonders)) == ((), ["colossus"])


def test_it_does_not_replace_its_wonder_with_a_worse_one(plays, level):
    table = Table(land=dict.fromkeys(RING, "F"), wonders=["stonehenge"])
    table.player("Ann", markers={"a1": "united-nations"}, scouts=["h8", "h9"])
    plays(table, level)
    assert table.marker("a1") == "united-nations"


def test_it_places_a_general_even_on_good_land(plays, level):
    table = Table("start-of-turn", land=dict.fromkeys(RING, "F"))
    table.player("Ann", reserve=["general"])
    plays(table, level)
    assert table.ann.reserve == ()


def test_an_army_fortifies_a_capital_under_siege(plays, level):
    """Five units of strength 3 beat the capital's 12 and one unit, but not a fortification too."""
    table = Table("movement", expansions=[FAME]).player("Ann", armies=["b3"], units=["infantry-1"])
    table.player("Bo", techs=["democracy"], armies=["d2", "d2"], units=["infantry-2"] * 5)
    plays(table, level)
    assert table.ann.capital.markers == ("fortification",)


def test_it_takes_a_route_out_of_range_of_a_defection(plays, level):
    def route(rival):
        table = Table("movement").player("Ann", armies=["h8"]).token("i9", "hut-silk")
        table.player("Bo", scouts=[rival], hand=["defection"])
        return plays(table, level)

    # I8 is four squares from L7, and H9 from F11. The start and the hut are five from both.
    routes = [route("l7"), route("f11")]
    assert [chosen[1:4] for chosen in routes if "via" in chosen] in (
        [["via", "square:h9", "square:i9"]],
        [["via", "square:i8", "square:i9"]],
    )


def test_it_sends_a_forest_to_the_city_that_needs_it(plays, level):
    land = {**dict.fromkeys(RING[:5], "F"), "e1": "F", "f1": "F", "g1": "M", "j6": "F"}
    table = Table("start-of-turn", land=land, begin=True)
    table.player("Ann", cities=["f2"], scouts=["j6"], coins=1)
    plays(table, level)
    assert table.ann.sent == {sq("j6"): sq("f2")}


def test_it_makes_the_culture_for_its_fifteenth_coin(plays, level):
    table = Table(land=FORESTS).player(
        "Ann", cities=["f2"], techs=["printing-press"], coins=14, culture=3
    )
    plays(table, level)
    assert table.game.result.victory == "economic"


def test_it_rushes_nothing_with_the_trade_for_its_fifteenth_coin(plays, level):
    table = Table().player("Ann", techs=["democracy", "writing", "currency"], coins=14, trade=6)
    plays(table, level)
    assert table.game.result.victory == "economic"


def test_it_raids_a_rival_who_races_for_coins(plays, level):
    table = Table("movement").player("Ann", armies=["h8"], units=STRONG).token("g7", "hut-silk")
    racer = {"pottery": 3, "democracy": 2, "code-of-laws": 2}
    table.player("Bo", techs=list(racer), coins=racer, armies=["i9"], units=["infantry-1"])
    table.game._driver.choose("move:h8")
    assert plays(table, level)[0] == "square:i9"
