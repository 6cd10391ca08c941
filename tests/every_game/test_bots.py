"""A computer player goes by what its seat may know, and by no wording."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import IllegalChoice, SetupError
from civboard.kit.bots import RANDOM, Answer
from tests.every_game import tables
from tests.every_game.checks import secrets_of
from tests.every_game.rewording import NONSENSE, reworded

SAMPLES = (50, 50, 30, 8, 3)
"""How many positions each player is tried in, from `random` up. The strong ones are slow."""
PLAYERS = [
    pytest.param(listed.load(), level, samples, id=f"{listed.id}-{level}")
    for listed in games.GAMES
    for level, samples in zip((RANDOM, *listed.load().levels), SAMPLES, strict=False)
]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """A search makes thousands of choices, and random play has proved the rest points."""
    monkeypatch.setattr(Driver, "checks_rest_points", False)


@pytest.mark.parametrize(("game", "level", "samples"), PLAYERS)
def test_a_choice_stays_when_the_secrets_and_the_words_change(game, level, samples):
    garbled, changed = reworded(game).rules, 0
    for driver in tables.spread(tables.positions(tables.largest(game)), samples):
        decision, before = driver.decision, driver.state.copy()
        choice = game.decide(driver, level)
        assert decision.find(choice), decision
        assert (driver.state, driver.decision) == (before, decision), "deciding changed the game"
        other = driver.redeal(decision.seat, 7)
        assert game.decide(other, level) == choice, f"a secret decided {decision}"
        changed += secrets_of(other) != secrets_of(driver)
        other = Driver(garbled, driver.position)
        assert game.decide(other, level) == choice, f"the wording decided {decision}"
    assert changed


def test_rewording_every_prompt_and_label_gives_the_same_bot_game(game):
    table, levels = tables.largest(game)._replace(players=2), game.levels[:2] or [RANDOM]
    plain, garbled = table.start(), table.start(game=reworded(game))
    while plain.decision and len(plain.steps) < 300:
        words = {garbled.decision.prompt, *(option.label for option in garbled.decision.options)}
        assert words == {NONSENSE}
        level = levels[plain.decision.seat % len(levels)]
        choice = game.decide(plain, level)
        assert game.decide(garbled, level) == choice, plain.decision
        plain.choose(choice)
        garbled.choose(choice)
    assert (garbled.state, plain.state.turn > 1) == (plain.state, True)


def test_a_bot_that_reads_labels_is_found_out(game):
    def by_label(question):
        return Answer(max(question.decision.options, key=lambda option: option.label).id)

    reader = replace(game, bot=by_label, setup=replace(game.setup, levels=("easy",)))
    with pytest.raises(AssertionError, match="the wording decided"):
        test_a_choice_stays_when_the_secrets_and_the_words_change(reader, "easy", 50)


def test_a_choice_stays_through_a_whole_game_when_the_secrets_change(game):
    driver, changed = tables.usual(game, game.setup.expansions, 3).start(11), 0
    while decision := driver.decision:
        choice = game.decide(driver, "normal")
        if len(decision.options) > 1:
            other = driver.redeal(decision.seat, len(driver.steps))
            changed += secrets_of(other) != secrets_of(driver)
            assert game.decide(other, "normal") == choice, decision
        driver.choose(choice)
    assert changed > 15


@pytest.mark.parametrize(("game", "level", "_"), PLAYERS)
def test_deciding_remembers_nothing(game, level, _):
    first, *_, driver = tables.positions(tables.smallest(game), 150)
    choice = game.decide(driver, level)
    game.decide(first, level)
    assert game.decide(driver.copy(), level) == choice


def test_a_seed_repeats_a_game_on_any_hash_seed(game):
    script = f"""
from civboard import games
from tests.every_game import tables
game = games.load({game.id!r})
driver = tables.usual(game, game.setup.expansions, 3).start(5)
while driver.decision and len(driver.steps) < 400:
    driver.choose(game.decide(driver, ("hard", "normal", "random")[driver.decision.seat]))
print([step.option for step in driver.steps])"""
    one, other = (
        subprocess.run(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    )
    assert one == other
    assert one.count(b",") > 100


def test_an_unknown_level_and_a_finished_game_are_refused(game):
    driver = tables.smallest(game).start()
    with pytest.raises(SetupError, match="random, easy, normal, hard"):
        game.decide(driver, "brutal")
    with pytest.raises(IllegalChoice, match="over"):
        game.decide(tables.wander(driver), "easy")
