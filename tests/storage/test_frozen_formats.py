"""Every format that was ever released still loads, and none changes unnoticed."""

import json
import shutil

import pytest

from civboard import games
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from tests.storage.frozen import RECIPES, TURN, frozen_save, frozen_schema, schema
from tests.storage.toy import outline, wander

RULES = {game: games.load(game).rules for game in games.BY_ID}
FORMATS = [(game, n) for game, rules in RULES.items() for n in range(1, rules.format + 1)]


@pytest.mark.parametrize("game", RULES)
def test_the_schema_is_the_one_frozen_for_this_format(game):
    frozen = json.loads(frozen_schema(game, RULES[game].format).read_text())
    assert schema(game) == frozen, "A new schema needs a new format: see docs/save-format.md."


@pytest.mark.parametrize("game", RULES)
def test_every_older_format_has_a_migration(game):
    assert sorted(RULES[game].migrations) == list(range(1, RULES[game].format))


@pytest.mark.parametrize(("game_id", "version"), FORMATS)
def test_a_frozen_save_loads_in_the_middle_of_its_action_and_plays_on(game_id, version, path):
    rules = RULES[game_id]
    shutil.copyfile(frozen_save(game_id, version), path)
    with Journal.open(rules, path) as journal:
        game = journal.driver
        assert journal.notices == ()
        assert game.state.names == ("Ann", "Zoë", "Cy")
        assert game.controllers == (None, None, "easy")
        assert game.state.turn >= TURN
        assert game.position.answers[-1].startswith(RECIPES[game_id].stops_after)
        stored = len(game.steps)
        wander(game, 100)
    assert outline(load(rules, path).driver) == outline(game)
    assert Replay.open(rules, path).choices == len(game.steps) > stored
