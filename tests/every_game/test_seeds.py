"""A seed that nobody typed cannot be searched for."""

import json
from collections import Counter

from civboard import api
from civboard.engine.chance import Chance
from tests.every_game import tables


def test_a_drawn_seed_is_long_and_gives_the_same_game_when_typed(game):
    first = tables.wander(tables.smallest(game).start(None), 80)
    seed = first.setup["seed"]
    assert seed > 2**128
    assert tables.wander(tables.smallest(game).start(seed), 80).state.copy() == first.state.copy()


def test_its_save_survives_a_tool_that_reads_numbers_as_doubles(game, path):
    played = api.new_game(["Ann", "Bo"], game=game.id)
    played.save(path)

    def as_double(digits):
        return int(float(digits))

    lines = [json.loads(line, parse_int=as_double) for line in path.read_text("utf-8").splitlines()]
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    assert api.load(path).snapshot() == played.snapshot()


def test_a_long_seed_rolls_a_fair_die():
    chance = Chance.seeded(2**256)
    rolls = Counter(chance.below(6) for _ in range(6000))
    assert sorted(rolls) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in rolls.values())
