"""The games that a model learns from: played once, kept as their choices, and replayed."""

import random
from collections.abc import Iterator
from typing import Any

from benchmarks import sparring
from benchmarks.records import Record
from civboard import games
from civboard.engine.errors import SetupError
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import question_for

LAST_TURN = 30
TABLE_SIZES = {2: 14, 3: 3, 4: 3, 5: 1}
"""How often each is played. Small tables are cheap, and their results say most about a seat."""
VARIANT_SHARE = 0.06


def _tables(
    game: BoardGame[Any], seed: int, league: dict[str, float], luck: random.Random
) -> Iterator[Record]:
    """Set-ups drawn at random, of which the rules may refuse some."""
    while True:
        expansions = [name for name in game.setup.expansions if luck.random() < 0.5]
        offered = game.setup.choices(tuple(expansions))
        size = luck.choices(offered.players, [TABLE_SIZES[size] for size in offered.players])[0]
        variants = [name for name in offered.variants if luck.random() < VARIANT_SHARE]
        players = luck.choices(list(league), list(league.values()), k=size)
        yield Record(seed, players, expansions, variants, [])


def play(game_id: str, league: dict[str, float], noise: float, seed: int) -> Record:
    """One game between players of the league.

    A share `noise` of the choices is drawn from the search's candidates instead, so that the model
    meets the positions that the search will ask it about.
    """
    game, luck = games.load(game_id), random.Random(seed)
    for record in _tables(game, seed, league, luck):
        try:
            driver = record.start(game)
            break
        except SetupError:
            continue
    players = [sparring.contestant(game.id, name) for name in record.players]
    while (decision := driver.decision) and driver.state.turn <= LAST_TURN:
        if len(decision.options) > 1 and luck.random() < noise:
            question = question_for(driver, game.levels[-1], proposals=False)
            option = luck.choice(game.strategy().candidates(question, 6)).option
        else:
            option = players[decision.seat](driver)
        record.choices.append(option)
        driver.choose(option)
    return record
