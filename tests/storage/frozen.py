"""Freezes a game's current save format: a save in `saves/`, and the shape of its state and lines.

    python -m tests.storage.frozen GAME

Run it once for each new format. What is frozen for a released format is never written again,
so it replaces nothing unless it is given `--again`.
"""

import argparse
import json
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from civboard import api, games
from civboard.storage import records
from civboard.storage.journal import Journal
from tests.storage.toy import wander

HERE = Path(__file__).parent
PLAYERS = ["Ann:rome", "Zoë:egypt", "Cy:china"]
TURN = 4


class Recipe(NamedTuple):
    prefix: str
    """Of the files' names."""
    stops_after: str
    """The start of an answer that leaves an action half made."""
    expansions: tuple[str, ...] = ()


RECIPES = {
    "civilization": Recipe("", "build:"),
    "clash-of-cultures": Recipe("clash-", "take:", ("civilizations",)),
}


def frozen_save(game, version):
    return HERE.parents[1] / "saves" / f"{RECIPES[game].prefix}format-{version}.jsonl"


def frozen_schema(game, version):
    return HERE / "schemas" / f"{RECIPES[game].prefix}format-{version}.json"


def schema(game):
    """The fields, types and defaults of the state and of the lines."""
    lines = TypeAdapter(records.Header | records.Record)
    model = import_module(f"civboard.{games.BY_ID[game].package}.state.game").State
    state = TypeAdapter(model).json_schema()
    if not games.load(game).scored:
        del state["$defs"]["Result"]["properties"]["scores"]  # its snapshot leaves that out
    return {
        "state": _without_prose(state),
        "lines": _without_prose(lines.json_schema()),
    }


def _without_prose(node):
    if isinstance(node, list):
        return [_without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: _without_prose(value)
        for key, value in node.items()
        if not (key in ("title", "description") and isinstance(value, str))
    }


def write_save(game_id, path):
    """A short game with every kind of line, stopped in the middle of an action."""
    recipe = RECIPES[game_id]
    game = api.start(PLAYERS, game=game_id, seed=1, expansions=recipe.expansions)
    with Journal.create(game, path):
        game.hand_over(2, "easy")
        for seed in count():
            wander(game, 1, seed)
            if seed % 20 == 0 and game.trail:
                game.undo()
            answers = game.position.answers
            if game.state.turn >= TURN and answers and answers[-1].startswith(recipe.stops_after):
                return
            assert game.decision, "the game ended before such an action"


def main():
    parser = argparse.ArgumentParser(description="Freeze a game's current save format.")
    parser.add_argument("game", choices=games.BY_ID)
    parser.add_argument("--again", action="store_true", help="replace an unreleased format")
    asked = parser.parse_args()
    game, version = asked.game, games.load(asked.game).rules.format
    save, pin = frozen_save(game, version), frozen_schema(game, version)
    if (save.exists() or pin.exists()) and not asked.again:
        raise SystemExit(f"Format {version} is frozen. Raise the format and add a migration.")
    save.unlink(missing_ok=True)
    write_save(game, save)
    pin.parent.mkdir(exist_ok=True)
    pin.write_text(json.dumps(schema(game), indent=1, sort_keys=True) + "\n", newline="\n")


if __name__ == "__main__":
    main()
