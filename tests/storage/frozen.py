"""Freezes the current save format: a save in `saves/`, and the shape of its state and lines.

    python -m tests.storage.frozen

Run it once for each new format. What is frozen for a released format is never written again,
so it replaces nothing unless it is given `--again`.
"""

import json
import sys
from itertools import count
from pathlib import Path

from pydantic import TypeAdapter

from civboard import api
from civboard.civilization.ruleset import RULES
from civboard.civilization.snapshot import adapter
from civboard.storage import records
from civboard.storage.journal import Journal
from tests.storage.toy import wander

HERE = Path(__file__).parent
PLAYERS = ["Ann:rome", "Zoë:egypt", "Cy:china"]
TURN = 4


def frozen_save(version):
    return HERE.parents[1] / "saves" / f"format-{version}.jsonl"


def frozen_schema(version):
    return HERE / "schemas" / f"format-{version}.json"


def schema():
    """The fields, types and defaults of the state and of the lines."""
    lines = TypeAdapter(records.Header | records.Record)
    state = adapter().json_schema()
    del state["$defs"]["Result"]["properties"]["scores"]  # this game's snapshot leaves it out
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


def write_save(path):
    """A short game with every kind of line, stopped in the middle of building something."""
    game = api.start(PLAYERS, seed=1)
    with Journal.create(game, path):
        game.hand_over(2, "easy")
        for seed in count():
            wander(game, 1, seed)
            if seed % 20 == 0 and game.trail:
                game.undo()
            answers = game.position.answers
            if game.state.turn >= TURN and answers and answers[-1].startswith("build:"):
                return
            assert game.decision, "the game ended before anything was built"


def main():
    save, pin = frozen_save(RULES.format), frozen_schema(RULES.format)
    if (save.exists() or pin.exists()) and "--again" not in sys.argv:
        raise SystemExit(f"Format {RULES.format} is frozen. Raise the format and add a migration.")
    save.unlink(missing_ok=True)
    write_save(save)
    pin.parent.mkdir(exist_ok=True)
    pin.write_text(json.dumps(schema(), indent=1, sort_keys=True) + "\n", newline="\n")


if __name__ == "__main__":
    main()
