"""Random games end, and keep every rule of `checks.py` on the way."""

import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import RulesFault
from civboard.kit.seats import Seat
from tests.every_game import tables
from tests.every_game.checks import Referee

MUST_MEET = {"rest point", "half-made action", "refusal", "secret dealt anew", "undo", "barrier"}


def test_the_tables_leave_nothing_out(game):
    covering, choices = tables.covering(game), game.setup.everything
    assert {table.players for table in covering} == set(choices.players)
    assert {table.expansions for table in covering} == set(tables.expansion_sets(game))
    assert {name for table in covering for name in table.variants} == set(choices.variants)


@pytest.mark.parametrize("table", tables.every_table())
def test_a_random_game_ends_and_keeps_every_invariant(table):
    game, driver, kinds = games.load(table.game), table.start(), Counter()
    referee = Referee(game, driver, seed=1)
    while decision := driver.decision:
        assert driver.state.turn <= tables.MOST_TURNS, "an endless game"
        kinds[decision.kind] += 1
        # The rare kinds of decision are where the faults are.
        driver.checks_rest_points = kinds[decision.kind] <= 20 or referee.chance.random() < 0.1
        thorough = kinds[decision.kind] <= 2 or referee.chance.random() < 0.02
        (referee.choose_checked if thorough else referee.choose)(referee.any_option())
    referee.check_state()
    result = driver.state.result
    assert result.turn == driver.state.turn
    assert set(result.winners) <= set(range(table.players))
    assert result.victory in game.victories if result.winners else result.victory is None
    assert result.scores is None or len(result.scores) == table.players


def play_an_opening(game, table):
    """Every check at every step, until each of them has had something to check ten times."""
    referee = Referee(game, table.start(2, game), seed=2)
    while idle := sorted(name for name in MUST_MEET if referee.met[name] < 10):
        assert referee.driver.decision, f"never met: {idle}"
        assert len(referee.driver.steps) < 400, f"never met: {idle}"
        referee.choose_checked(referee.any_option())


@pytest.mark.parametrize("table", [tables.smallest, tables.largest])
def test_every_check_holds_at_every_step_of_an_opening(game, table):
    play_an_opening(game, table(game))


def forgetting_a_draw(dump):
    def broken(state):
        data = dump(state)
        return data | {"chance": data["chance"] | {"draws": 0}}

    return broken


def counting_outside_the_state(step):
    calls = Counter()

    def broken(state):
        calls["step"] += 1
        state.chance.draws += calls["step"]
        return step(state)

    return broken


@pytest.mark.parametrize(
    ("part", "breaking", "complaint"),
    [
        ("conceal", lambda _: lambda state, seat: None, "changed the seat's view"),
        ("redeal", lambda _: lambda state, seat, seed: None, "never met.*dealt anew"),
        ("dump", forgetting_a_draw, "a save differs"),
        ("step", counting_outside_the_state, "a copy differs|rest point"),
    ],
    ids=["views-hide-nothing", "redeal-does-nothing", "saves-forget", "state-is-not-all"],
)
def test_the_checks_notice_broken_rules(game, part, breaking, complaint):
    rules = replace(game.rules, **{part: breaking(getattr(game.rules, part))})
    with pytest.raises((AssertionError, RulesFault), match=complaint):
        play_an_opening(replace(game, rules=rules), tables.smallest(game))


def test_the_checks_notice_a_broken_undo(game, monkeypatch):
    monkeypatch.setattr(Driver, "undo", lambda driver: None)
    with pytest.raises(AssertionError, match="undo led elsewhere"):
        play_an_opening(game, tables.smallest(game))


def test_every_civilization_can_be_led(game):
    table = tables.largest(game)
    for sheet in game.setup.everything.civilizations_with(table.variants):
        seats = [Seat("Ann", sheet), Seat("Bo")]
        driver = tables.wander(game.start(seats, 1, table.expansions, table.variants), 15)
        game.check(driver.state)
        assert game.civilization_of(driver.state, 0) == sheet


PLAY = """
import hashlib, json, random, sys, civboard
name, expansions, variants = json.loads(sys.argv[1])
game, chance = civboard.new_game(["A", "B", "C"], 15, expansions, variants, name), random.Random(1)
for _ in range(1500):
    if game.decision:
        game.choose(chance.choice(game.decision.options).id)
print(hashlib.sha256(json.dumps([game.snapshot(), game.log(0)]).encode()).hexdigest())
"""


def test_the_hash_seed_does_not_change_a_game(game):
    table = tables.largest(game)
    command = [sys.executable, "-c", PLAY, json.dumps([game.id, table.expansions, table.variants])]
    one, other = (
        subprocess.check_output(
            command, cwd=Path(__file__).parents[2], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert one == other != b""
