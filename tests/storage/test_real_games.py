"""Saves, undo and replay in seeded random games of Civilization."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from civboard import api
from civboard.civilization.ruleset import RULES
from civboard.engine.errors import SaveError
from civboard.storage.errors import DamagedSave
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.writing import save
from tests.storage.edits import records_of, rewrite
from tests.storage.toy import outline, wander

BOTH = ["fame-and-fortune", "wisdom-and-warfare"]
TABLES = {
    "two": {"players": ["Ann", "李"], "seed": 1, "variants": ["advanced-setup"]},
    "five": {
        "players": ["Ann", "Bo", "Cy", "Di", "Ed"],
        "seed": 3,
        "expansions": BOTH,
        "variants": ["great-person-deck", "investments"],
    },
}


def position(driver):
    return RULES.dump(driver.state), driver.decision


@pytest.mark.parametrize(("table", "most"), [("two", 300), ("five", 300)])
def test_at_every_decision_the_file_and_undo_give_the_same_state_and_options(table, most, path):
    game, chance = api.start(**TABLES[table]), random.Random(0)
    seen = [position(game)]
    with Journal.create(game, path):
        while game.decision and len(game.steps) < most:
            choice = chance.choice(game.decision.options).id
            game.choose(choice)
            seen.append(position(game))
            if game.trail:
                step = game.steps[-1]
                game.undo()
                assert position(game) == seen[-2]
                game.choose(choice)
                assert (position(game), game.steps[-1]) == (seen[-1], step)
    assert outline(load(RULES, path).driver) == outline(game)
    # Sorting the keys also shows that no rule leans on the order within a mapping.
    rewrite(path, records_of(path), sort_keys=True)
    replay = Replay.open(RULES, path)
    for index, expected in enumerate(seen):
        assert position(replay.at(index)) == expected, f"after {index} choices"
    assert first_difference(replay) is None


def test_a_cut_save_loads_an_earlier_position_or_is_refused(path):
    game = api.start(["Ann", "Zoë"], seed=4)
    seen = [position(game), *(position(wander(game, 1, seed)) for seed in range(40))]
    save(game, path)
    data = path.read_bytes()
    first_snapshot_ends = len(b"\n".join(data.splitlines()[:2]))
    for size in range(0, len(data), len(data) // 80):
        path.write_bytes(data[:size])
        if size < first_snapshot_ends:
            with pytest.raises(DamagedSave, match=r", line [12]: "):
                load(RULES, path)
        else:
            whole = data[: size + 1].split(b"\n")[:-1]
            choices = sum(line.startswith(b'{"type":"choice"') for line in whole)
            assert position(load(RULES, path).driver) == seen[choices]


PLAYER = """
import pathlib, random, sys
from civboard import api
from civboard.storage.journal import Journal

game, chance = api.start(["Ann", "Bo", "Cy", "Di"], seed=6), random.Random(0)
Journal.create(game, pathlib.Path(sys.argv[1]))
while game.decision:
    game.choose(chance.choice(game.decision.options).id)
    print(len(game.steps), flush=True)
input()
"""


def test_a_killed_process_loses_no_answered_choice_and_leaves_no_lock(path):
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER, path],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            answered = [int(process.stdout.readline()) for _ in range(150)]
            with pytest.raises(SaveError, match="being played"):
                Journal.open(RULES, path)
        finally:
            process.kill()
        answered += map(int, process.stdout.read().split())
    with Journal.open(RULES, path) as journal:
        game = journal.driver
        assert len(game.steps) - max(answered) in (0, 1)
        same = wander(api.start(["Ann", "Bo", "Cy", "Di"], seed=6), len(game.steps))
        assert outline(game) == outline(same)
        wander(game, 5)
    assert outline(load(RULES, path).driver) == outline(game)
