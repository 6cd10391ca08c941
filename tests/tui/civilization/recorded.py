"""A recorded game of four players, and the count of the keys that play it."""

import tempfile
from collections import Counter
from pathlib import Path

from civboard.api import start
from civboard.engine.responses import RESPOND
from civboard.tui.play.session import ScreenState
from tests.tui.civilization.typist import Typist, record
from tests.tui.sitting import sit
from tests.tui.user import LARGE

PLAYERS = ["Ann", "Bo", "Cy", "Dee"]


def recorded_game():
    driver = start(PLAYERS, seed=1)
    answers = iter(Path(__file__).with_name("recorded_game.txt").read_text("utf-8").split())
    return driver, record(driver, lambda _: next(answers))


async def count_presses(driver, choices, size=LARGE, **habits):
    presses = Counter()
    with tempfile.TemporaryDirectory() as folder:
        async with sit(driver, Path(folder), size) as table:
            typist = Typist(table.play, choices, **habits)
            while typist.to_come:
                curtain = table.session.screen_state is ScreenState.CURTAIN
                waiting, keys = typist.to_come, typist.next_keys()
                await table.press(*keys)
                answered = waiting[: len(waiting) - len(typist.to_come)]
                declined = answered and answered[0].kind == RESPOND and answered[0].passes
                stop = "curtain" if curtain else "declined" if declined else "play"
                # A stop counts once, however many keys answer it.
                presses[stop] += 1
                presses["play"] += len(keys) - 1
            assert table.chosen == [choice.option for choice in choices]
    return presses
