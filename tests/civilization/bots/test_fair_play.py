"""A bot's choice depends only on what its seat may know."""

import os
import subprocess
import sys

import pytest

import civboard
from civboard import api
from civboard.civilization.bots import PLAYERS, decide
from civboard.civilization.game import GAME
from civboard.civilization.ruleset import RULES
from civboard.kit.matches import Fixture, play_out
from tests.civilization.table import FAME, WISDOM, Table

EVERYTHING = {"expansions": [FAME, WISDOM], "variants": ["great-person-deck", "investments"]}


@pytest.mark.parametrize(
    ("level", "players", "rules", "every"),
    [
        ("random", 2, {}, 5),
        ("easy", 3, {}, 3),
        ("normal", 2, {}, 1),
        ("normal", 3, EVERYTHING, 1),
        ("hard", 2, EVERYTHING, 13),
        ("master", 2, {}, 19),
    ],
)
def test_the_choice_stays_when_all_that_is_hidden_changes(level, players, rules, every):
    driver = api.start(["Ann", "Bo", "Cy"][:players], seed=11, **rules)
    changed = 0
    while decision := driver.decision:
        if len(driver.steps) % every == 0 and len(decision.options) > 1:
            other = driver.redeal(decision.seat, len(driver.steps))
            changed += other.state.players != driver.state.players
            assert decide(other, level) == decide(driver, level), decision
        driver.choose(decide(driver, "normal"))
    assert changed > 15


@pytest.mark.parametrize("enemy", [["infantry-1", "infantry-1"], ["mounted-3", "artillery-3"]])
def test_a_battle_search_does_not_see_the_enemys_hand(enemy):
    units = ["infantry-2", "mounted-2", "artillery-2"]
    rest = [u for u in ("infantry-1", "infantry-1", "mounted-3", "artillery-3") if u not in enemy]
    table = Table("movement").player("Ann", armies=["e5"], units=[*enemy, *rest])
    table.player("Bo", armies=["e6"], units=units).choose("move:e5", "square:e6")
    driver = table.game._driver
    assert table.deciding == "Bo"
    assert {decide(driver.redeal(1, seed), "hard") for seed in range(6)} == {decide(driver, "hard")}


@pytest.mark.parametrize("level", PLAYERS)
def test_deciding_changes_nothing_and_remembers_nothing(level):
    driver = api.start(["Ann", "Bo"], seed=3)
    while driver.state.turn < 4 or driver.decision.kind != "research":
        driver.choose(decide(driver, "easy"))
    before, steps = RULES.dump(driver.state), len(driver.steps)
    choice = decide(driver, level)
    decide(api.start(["Cy", "Di"], seed=4), level)
    assert decide(driver.copy(), level) == choice
    assert (RULES.dump(driver.state), len(driver.steps)) == (before, steps)


def test_a_seed_repeats_a_game_on_any_hash_seed():
    script = (
        "from civboard import api\n"
        "from civboard.civilization.game import GAME\n"
        "from civboard.kit.matches import Fixture, play_out\n"
        f"game = Fixture(5, ('hard', 'normal', 'random'), ('{FAME}', '{WISDOM}'), (), 2)\n"
        "driver = api.start(game.players(), seed=5, expansions=game.expansions)\n"
        "play_out(GAME, driver, game)\n"
        "print([step.option for step in driver.steps])"
    )
    games = [
        subprocess.run(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    ]
    assert games[0] == games[1]
    assert b"research:" in games[0]


def test_an_unknown_level_and_a_finished_game_are_refused():
    driver = api.start(["Ann", "Bo"], seed=1)
    with pytest.raises(civboard.SetupError, match="random, easy, normal, hard"):
        decide(driver, "brutal")
    play_out(GAME, driver, Fixture(1, ("easy", "easy")))
    with pytest.raises(civboard.IllegalChoice, match="over"):
        decide(driver, "easy")
