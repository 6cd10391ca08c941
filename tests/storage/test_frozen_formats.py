"""Every format that was ever released still loads, and none changes unnoticed."""

import json
import shutil

import pytest

from civboard.civilization.ruleset import RULES
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from tests.storage.frozen import TURN, frozen_save, frozen_schema, schema
from tests.storage.toy import outline, wander


def test_the_schema_is_the_one_frozen_for_this_format():
    frozen = json.loads(frozen_schema(RULES.format).read_text())
    assert schema() == frozen, "A new schema needs a new format: see docs/save-format.md."


def test_every_older_format_has_a_migration():
    assert sorted(RULES.migrations) == list(range(1, RULES.format))


@pytest.mark.parametrize("version", range(1, RULES.format + 1))
def test_a_frozen_save_loads_in_the_middle_of_its_action_and_plays_on(version, path):
    shutil.copyfile(frozen_save(version), path)
    with Journal.open(RULES, path) as journal:
        game = journal.driver
        assert journal.notices == ()
        assert game.state.names == ("Ann", "Zoë", "Cy")
        assert game.controllers == (None, None, "easy")
        assert game.state.turn >= TURN
        assert game.position.answers[-1].startswith("build:")
        stored = len(game.steps)
        wander(game, 100)
    assert outline(load(RULES, path).driver) == outline(game)
    assert Replay.open(RULES, path).choices == stored + 100
