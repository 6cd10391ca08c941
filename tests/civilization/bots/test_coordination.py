"""Choices that are right only in the light of the player's other cities, armies or plans."""

import pytest

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.levels import LEVELS
from tests.civilization.table import Table

STRONG = ["infantry-3", "mounted-3", "artillery-3", "infantry-3", "mounted-3"]


def test_master_has_two_cities_harvest_the_two_resources_of_a_coin(plays):
    land = {"a1": "Gw", "e1": "Gw", **dict.fromkeys(["b1", "c1", "a2", "f1", "g1", "e2"], "F")}
    table = Table(land=land).player("Ann", cities=["f2"], techs=["pottery"], coins=14)
    plays(table, "master")
    assert table.game.result.victory == "economic"


def test_master_fears_no_army_that_would_come_after_its_victory():
    def danger(coins):
        table = Table().player("Ann", techs=["pottery", "democracy"], coins=coins)
        table.player("Bo", techs=["gunpowder", "railroad"], armies=["e5", "e5"], units=STRONG)
        driver = table.game._driver
        return Bot(driver.view(0).state, driver.decision, None, LEVELS["master"]).danger

    assert danger(14) == 0
    assert danger(2) > 0.5


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_armies_with_units_to_spare_keep_together_near_an_enemy(plays, level):
    table = Table("movement").player("Ann", armies=["h8", "h8"], units=STRONG)
    table.player("Bo", armies=["l8"], units=["infantry-2", "mounted-2", "artillery-2"])
    plays(table, level)
    assert [s.armies for s in table.state.board.stacks.values() if s.seat == 0] == [2]
