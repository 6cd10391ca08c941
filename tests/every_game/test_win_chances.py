"""The learned win chance, and `suggest`."""

import subprocess
import sys

import pytest

import civboard
from civboard.engine.driver import Driver
from civboard.kit.search.model import FILE_NAME
from civboard.resources import shipped
from tests.every_game import tables


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(Driver, "checks_rest_points", False)


def test_chances_add_up_change_nothing_and_know_no_secret(game):
    for driver in tables.spread(tables.positions(tables.largest(game)), 25):
        played, before = civboard.Game(driver), driver.state.copy()
        for seat in (None, driver.decision.seat):
            chances = played.win_chances(seat)
            assert (len(chances), sum(chances)) == (len(before.names), pytest.approx(1))
            assert all(type(chance) is float and 0 <= chance <= 1 for chance in chances)
            assert played.redeal(seat, 3).win_chances(seat) == chances
        assert driver.state == before


def test_suggestions_finish_a_game_and_its_winners_share_the_whole_chance(game):
    played = civboard.new_game(["Ann", "Bo"], seed=2, game=game.id)
    assert played.decision.find(played.suggest())
    with pytest.raises(civboard.SetupError, match="easy, normal, hard, master"):
        played.suggest("genius")
    with pytest.raises(civboard.CivboardError, match="no seat 2"):
        played.win_chances(2)
    while played.decision:
        played.choose(played.suggest("easy"))
    winners = played.result.winners
    assert played.win_chances(0) == tuple((seat in winners) / len(winners) for seat in (0, 1))
    with pytest.raises(civboard.IllegalChoice, match="over"):
        played.suggest()


def test_the_model_is_a_small_data_file(game):
    assert len((shipped("assets") / game.id / FILE_NAME).read_bytes()) < 1_000_000


def test_a_game_of_people_and_gentle_computers_does_not_load_numpy(game):
    script = (
        "import sys, civboard\n"
        f"game = civboard.new_game(['Ann', 'Bo'], 1, game={game.id!r})\n"
        "for _ in range(20): game.choose(game.suggest('easy'))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
