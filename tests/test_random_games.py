import os
import random
import subprocess
import sys

import pytest

from tests import random_play


@pytest.mark.parametrize("seed", [0, 4, 8, 13, 6, 3, 15])
def test_a_random_game_ends_and_keeps_every_invariant(seed):
    game, chance = random_play.start(seed), random.Random(seed)
    while game.decision is not None:
        assert game.turn < 300
        option_id = chance.choice(game.decision.options).id
        if chance.random() < 0.06:
            random_play.choose_checked(game, option_id, chance)
        else:
            random_play.check_options(game)
            game.choose(option_id)
    assert game.result.turn == game.turn


@pytest.mark.parametrize("seed", [0, 4, 8, 15])
def test_every_check_holds_at_every_step_of_an_opening(seed):
    game, chance = random_play.start(seed), random.Random(seed)
    while game.turn < 5:
        random_play.choose_checked(game, chance.choice(game.decision.options).id, chance)
    assert game.result is None


PLAY = """
import hashlib, json, random
from tests import random_play
game, chance = random_play.start(15), random.Random(1)
while game.decision and game.turn < 25:
    game.choose(game.decision.options[int(chance.random() * len(game.decision.options))].id)
print(hashlib.sha256(json.dumps([game.snapshot(), game.log(0)]).encode()).hexdigest())
"""


def test_the_hash_seed_does_not_change_a_game():
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", PLAY], env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    }
    assert len(digests) == 1
