"""Long runs through the real screens."""

import os
import random
from string import digits

import pytest

from civboard.api import start
from civboard.clash.rules.words import points_text
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from civboard.tui.clash.screens import SCREENS
from tests.tui.civilization.typist import record
from tests.tui.clash.positions import late_game, two_players
from tests.tui.clash.typist import Typist, restless
from tests.tui.sitting import Sitting, sit
from tests.tui.user import LARGE, SMALL, opened


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


async def play(table, choices, **habits):
    """Returns the keys that were pressed, and the screens that came up."""
    typist, pressed, screens = Typist(table.play, choices, **habits), [], set()
    while typist.to_come:
        screens.add(type(table.app.screen))
        pressed += (keys := typist.next_keys())
        await table.press(*keys)
        assert table.app.failure is None
        assert len(pressed) < 30 * len(choices), table.text
    assert table.chosen == [choice.option for choice in choices]
    return pressed, screens


async def test_keys_play_a_short_game_from_the_menu_to_the_score(saves):
    async with opened(saves) as user:
        await user.pick("New game")
        await user.click("Game:")
        await user.pick("Clash")
        await user.click("Shorter game")
        user.app.screen.query_one(".seed").focus()
        await user.settle()
        await user.type("5")
        await user.press("ctrl+s")
        table = Sitting(user.pilot)
        await play(table, record(table.driver, restless(5)))
        await user.settle()
        result = table.driver.state.result
        assert user.screen == "VictoryScreen"
        assert f"with {points_text(max(result.scores))} victory points" in user.text
        assert all(source in user.text for source in ("Built", "Adv", "Obj", "Wond"))


async def test_arrows_and_enter_are_enough(tmp_path):
    driver = two_players().driver
    choices = record(driver, restless(2), until=lambda twin: twin.state.turn == 11)
    async with sit(driver, tmp_path, SMALL) as table:
        pressed, screens = await play(table, choices, shortcuts=False)
    assert set(pressed) == {"up", "down", "left", "right", "enter"}
    assert len(screens) >= 3


@pytest.mark.parametrize("seed", range(2))
async def test_no_run_of_keys_breaks_the_table(seed, tmp_path):
    keys = [*digits, *digits, *"BCDghuipoz", "dollar_sign", "slash", "escape", "tab", "shift+tab"]
    keys += ["up", "down", "left", "right"] * 2 + ["enter"] * 8
    async with sit(late_game().driver, tmp_path, (SMALL, LARGE)[seed % 2]) as table:
        await table.press(*random.Random(seed).choices(keys, k=200))
        assert table.app.failure is None
        assert table.chosen


async def test_a_game_saved_inside_a_list_goes_on_from_there(saves, tmp_path):
    driver = two_players().choose("collect", "city:d2").driver
    driver.choose(driver.decision.options[0].id)
    journal = Journal.create(driver, tmp_path / "game.jsonl")
    async with opened(saves, journal=journal) as user:
        Sitting(user.pilot)
        await user.press("enter")
        assert "D2 collects up to 4." in user.text
        await user.press("enter")
        assert driver.decision.kind == "turn"


async def test_a_replay_shows_every_choice_of_an_age(saves, tmp_path):
    driver = start(["Ann", "Bo"], seed=3, game="clash", expansions=["civilizations"])
    decide = restless(3)
    while driver.state.age == 1:
        driver.choose(decide(driver))
    save(driver, tmp_path / "game.jsonl")
    replay = Replay.open(SCREENS.game.rules, tmp_path / "game.jsonl")
    async with opened(saves, replay=replay) as user:
        await user.press(*["right"] * replay.choices)
        assert user.app.failure is None
        assert "Age 2" in user.lines[0]
