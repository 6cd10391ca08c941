"""The battle search goes by what its seat may know. `tests/every_game` tests the rest."""

import pytest

from civboard.civilization.bots import decide
from tests.civilization.table import Table


@pytest.mark.parametrize("enemy", [["infantry-1", "infantry-1"], ["mounted-3", "artillery-3"]])
def test_a_battle_search_does_not_see_the_enemys_hand(enemy):
    units = ["infantry-2", "mounted-2", "artillery-2"]
    rest = [u for u in ("infantry-1", "infantry-1", "mounted-3", "artillery-3") if u not in enemy]
    table = Table("movement").player("Ann", armies=["e5"], units=[*enemy, *rest])
    table.player("Bo", armies=["e6"], units=units).choose("move:e5", "square:e6")
    driver = table.game._driver
    assert table.deciding == "Bo"
    assert {decide(driver.redeal(1, seed), "hard") for seed in range(6)} == {decide(driver, "hard")}
