"""The sparring partners, and the released players, which any renaming in the rules may break."""

import subprocess

import pytest

from benchmarks import released, sparring
from civboard.clash.game import GAME
from civboard.games import GAMES
from civboard.kit.seats import Seat
from tests.clash.table import Table


def choices_of_two_turns(game, name):
    driver, made = game.start([Seat("Ann"), Seat("Bo")], 1), 0
    player = sparring.contestant(game.id, name)
    while driver.state.turn <= 2:
        driver.choose(player(driver))
        made += 1
    return made


@pytest.mark.parametrize("listed", GAMES, ids=lambda listed: listed.id)
def test_every_partner_plays(listed):
    for name in sparring.module_of(listed.id).PARTNERS:
        assert choices_of_two_turns(listed.load(), name) >= 8


@pytest.mark.parametrize("listed", GAMES, ids=lambda listed: listed.id)
def test_the_released_master_plays_on_todays_rules(listed):
    look = ["git", "cat-file", "-e", released.RELEASE]
    if subprocess.run(look, cwd=released.REPOSITORY, check=False).returncode:
        pytest.skip("this copy of the repository lacks the release's commit")
    assert choices_of_two_turns(listed.load(), "released-master") >= 8


@pytest.mark.parametrize("name", ["conqueror", "ambusher"])
def test_a_warlike_partner_recruits_and_takes_an_empty_city(name):
    table = Table(turn=8).player(
        "Ann", advances=["tactics"], cities={"d2": "", "d4": "happy"}, food=2, ore=2
    )
    table.player("Bo", cities={"d7": "", "d5": "temple academy"})
    partner = sparring.contestant(GAME.id, name)
    while table.state.active == 0:
        table.driver.choose(partner(table.driver))
    assert table.city("d5").owner == 0


def test_the_builder_uses_influence():
    table = Table(turn=8).player("Ann", cities={"d2": "", "d4": "happy academy"}, culture=4)
    table.player("Bo", cities={"d7": "", "d5": "temple"})
    assert sparring.contestant(GAME.id, "builder")(table.driver) == "influence"
