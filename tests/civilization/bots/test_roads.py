"""Which victory a bot goes for."""

import pytest

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.levels import LEVELS
from tests.civilization.table import Table

RING = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]
STRONG = ["infantry-3", "mounted-3", "artillery-3", "infantry-3", "mounted-3"]
pytestmark = pytest.mark.parametrize("level", ["hard", "master"])


def road(table, level):
    driver = table.game._driver
    return Bot(driver.view(0).state, driver.decision, None, LEVELS[level]).road


def test_land_that_is_rich_in_culture_leads_to_culture(level):
    land = {**dict.fromkeys(RING, "Wc"), "a1": "Dn"}
    table = Table(land=land).player("Ann", "china", techs=["currency"], track=4)
    assert road(table, level) == "culture"


def test_a_strong_army_by_a_weak_capital_leads_to_conquest(level):
    table = Table().player("Ann", techs=["gunpowder", "railroad"], armies=["l13"] * 2, units=STRONG)
    assert road(table, level) == "military"


def test_coins_well_under_way_are_followed(level):
    coins = {"pottery": 2, "democracy": 2, "code-of-laws": 2}
    assert road(Table().player("Ann", techs=list(coins), coins=coins), level) == "economic"


def test_it_gives_up_a_conquest_that_walls_and_units_have_blocked(level):
    def road_against(**defences):
        table = Table().player(
            "Ann",
            techs=["gunpowder", "pottery"],
            coins={"pottery": 3},
            armies=["l13"] * 2,
            units=STRONG,
        )
        return road(table.player("Bo", **defences), level)

    guard = ["infantry-2", "mounted-2", "artillery-2"] * 2
    arms = ["gunpowder", "railroad", "metal-casting"]
    assert road_against() == "military"
    assert road_against(walls=["o15"], techs=arms, units=guard) != "military"
