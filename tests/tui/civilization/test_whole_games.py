"""Long runs through the real screens."""

import os
import random
from string import digits

import pytest

from civboard.api import start
from civboard.civilization.bots import decide
from civboard.tui.civilization.screens import SCREENS
from civboard.tui.play.phase_screen import PhaseScreen
from tests.tui.civilization.positions import BOTH
from tests.tui.civilization.recorded import count_presses, recorded_game
from tests.tui.civilization.typist import Typist, record
from tests.tui.sitting import sit
from tests.tui.user import SMALL

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli"]


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def late_game(players, seed, turn, **options):
    driver = start(NAMES[:players], seed=seed, **options)
    while driver.state.turn < turn:
        driver.choose(decide(driver, "easy"))
    return driver


async def test_arrows_and_enter_play_a_game_from_set_up_to_victory(tmp_path):
    driver = start(NAMES[:2], seed=1)
    choices = record(driver, lambda twin: decide(twin, "normal"))
    pressed, screens = set(), set()
    async with sit(driver, tmp_path, SMALL) as table:
        typist = Typist(table.play, choices, shortcuts=False)
        while typist.to_come:
            screens.add(type(table.app.screen))
            pressed.update(keys := typist.next_keys())
            await table.press(*keys)
        assert table.chosen == [choice.option for choice in choices]
        assert driver.state.result.winners
        await table.pilot.pause()
        assert driver.state.result.victory in table.text.lower()
    assert pressed == {"up", "down", "left", "right", "enter"}
    assert screens == set(SCREENS.phases)


async def test_the_recorded_game_takes_at_most_906_keys_and_127_stops():
    presses = await count_presses(*recorded_game(), size=SMALL, waives=True)
    assert presses.total() <= 906
    assert presses["curtain"] <= 99
    assert presses["curtain"] + presses["declined"] <= 127


KEYS = [
    *["enter"] * 12,
    *["up", "down", "left", "right", "escape", "tab", "shift+tab", "space"] * 2,
]
KEYS += [*digits[:5], *"puhiozrwabACZ9", "exclamation_mark"]


@pytest.mark.parametrize("seed", [1, 2])
async def test_mashing_keys_clicking_and_resizing_break_nothing(tmp_path, seed):
    chance = random.Random(seed)
    driver = late_game(2 + seed, seed, 5, expansions=BOTH[: 2 * (seed - 1)])
    began = len(driver.steps)
    async with sit(driver, tmp_path, bot_pace="instant") as table:
        for _ in range(40):
            width, height = table.app.size
            if not isinstance(table.app.screen, PhaseScreen):
                await table.press("escape")
            elif (luck := chance.random()) < 0.1:
                await table.pilot.resize_terminal(chance.randint(80, 170), chance.randint(24, 55))
            elif luck < 0.3:
                spot = chance.randrange(width), chance.randrange(height - 1)
                await table.pilot.click(offset=spot, times=2)
            else:
                await table.mash(*chance.choices(KEYS, k=12))
        assert table.app.is_running
        assert [e.text for e in table.session.events] == [e.text for e in driver.events()]
        assert len(driver.steps) > began
